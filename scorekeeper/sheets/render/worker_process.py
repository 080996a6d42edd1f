"""The child process behind `PdfWorker`. It ends when its standard input does, however its parent ended."""

import gc
import logging
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
from queue import SimpleQueue
from typing import BinaryIO

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.scoring import score_hand
from scorekeeper.golf.wording.language import _, speaking
from scorekeeper.sheets.errors import PdfError, PdfUnavailableError, pango_advice
from scorekeeper.sheets.options import BlankSheet, Sheet
from scorekeeper.sheets.render.pdf import PdfMaker
from scorekeeper.sheets.render.worker import PrintJob
from scorekeeper.translations import load_language


def main(folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.basicConfig(format="PDF maker: %(message)s")
    tempfile.tempdir = folder
    # Anything that a library prints must not be taken for an answer.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # On Windows, loading a library waits for any thread that is reading standard input. So the jobs are read under
    # another descriptor, and only once the libraries are in.
    requests = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    maker = _warm_maker()
    jobs: SimpleQueue[PrintJob] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs, folder), daemon=True).start()

    while True:
        job = jobs.get()
        with speaking(load_language(job.language)):
            answer = _answer(maker, job.sheet)
        try:
            answers.write(pickle.dumps(answer))
            answers.flush()
        except OSError:
            _leave(folder)
        score_hand.cache_clear()  # This process seldom sees the same game twice.
        gc.collect()


def _warm_maker() -> PdfMaker | None:
    # Collecting between PDFs, and never what was imported, takes the collector's time out of each answer.
    gc.disable()
    try:
        maker = PdfMaker()
    except PdfUnavailableError:
        return None
    maker.make(BlankSheet())
    gc.collect()
    gc.freeze()
    return maker


def _answer(maker: PdfMaker | None, sheet: Sheet) -> bytes | GolfError:
    if maker is None:
        return PdfUnavailableError(pango_advice())
    try:
        return maker.make(sheet)
    except GolfError as error:
        return error
    except Exception:
        logging.exception("A sheet could not be made.")
        return PdfError(_("Something went wrong while the PDF was being made; the server’s log has the details."))


def _listen(requests: BinaryIO, jobs: SimpleQueue[PrintJob], folder: str) -> None:
    """In a thread of its own, so that the parent's end is noticed in the middle of a PDF too."""
    try:
        while True:
            jobs.put(pickle.load(requests))
    finally:
        _leave(folder)


def _leave(folder: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
