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

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.scoring import score_hand
from scorekeeper.sheets.errors import PdfError, PdfUnavailableError
from scorekeeper.sheets.options import BlankSheet, Sheet
from scorekeeper.sheets.pdf import PdfMaker


def main(folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.basicConfig(format="PDF maker: %(message)s")
    tempfile.tempdir = folder
    # Anything that a library prints must not be taken for an answer.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sheets: SimpleQueue[Sheet] = SimpleQueue()
    threading.Thread(target=_listen, args=(sheets, folder), daemon=True).start()

    maker = _warm_maker()
    while True:
        answer = _answer(maker, sheets.get())
        try:
            answers.write(pickle.dumps(answer))
            answers.flush()
        except OSError:
            _leave(folder)
        score_hand.cache_clear()  # This process seldom sees the same game twice.
        gc.collect()


def _warm_maker() -> PdfMaker | PdfUnavailableError:
    # Collecting between PDFs, and never what was imported, takes the collector's time out of each answer.
    gc.disable()
    try:
        maker = PdfMaker()
    except PdfUnavailableError as error:
        return error
    maker.make(BlankSheet())
    gc.collect()
    gc.freeze()
    return maker


def _answer(maker: PdfMaker | PdfUnavailableError, sheet: Sheet) -> bytes | GolfError:
    if isinstance(maker, PdfUnavailableError):
        return maker
    try:
        return maker.make(sheet)
    except GolfError as error:
        return error
    except Exception:
        logging.exception("A sheet could not be made.")
        return PdfError("Something went wrong while the PDF was being made; the server’s log has the details.")


def _listen(sheets: SimpleQueue[Sheet], folder: str) -> None:
    """In a thread of its own, so that the parent's end is noticed in the middle of a PDF too."""
    try:
        with os.fdopen(os.dup(0), "rb") as requests:
            while True:
                sheets.put(pickle.load(requests))
    finally:
        _leave(folder)


def _leave(folder: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
