"""Makes PDFs in a long-running child process, so that a slow or broken PDF never holds up a game."""

import contextlib
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import OrderedDict
from typing import NamedTuple

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.wording.language import N_, _, current_language
from scorekeeper.sheets.errors import PdfBusyError, PdfError, PdfUnavailableError
from scorekeeper.sheets.options import BlankSheet, Sheet
from scorekeeper.work_queue import WorkQueue

_BUSY = N_("Several PDFs are being made at the moment; try again in a few seconds.")
# WeasyPrint copies a whole font for each PDF: 20 MB for Chinese, which glibc would otherwise never give back.
_RETURN_LARGE_BLOCKS = {"MALLOC_MMAP_THRESHOLD_": "2000000", "MALLOC_TRIM_THRESHOLD_": "16000000"}
_HUGE_PDF = 200_000
"""After a PDF of more bytes than this the child is restarted, because Python keeps the memory that it took."""


class PrintJob(NamedTuple):
    sheet: Sheet
    language: str


class PdfWorker:
    """Queues sheets for the child process. Thread-safe. The queue is short because each job holds a server thread."""

    def __init__(self, time_limit: float = 30, queue: int = 4, cache_bytes: int = 4_000_000) -> None:
        self.time_limit = time_limit
        self._queue = WorkQueue(queue, lambda: PdfBusyError(_(_BUSY)))
        self._state_lock = threading.Lock()
        self._child: _Child | None = None
        self._cache: OrderedDict[PrintJob, bytes] = OrderedDict()
        self._cache_bytes = cache_bytes

    @property
    def pid(self) -> int | None:
        """The child process's id, or None if there is no child."""
        child = self._child
        return child.process.pid if child else None

    def start(self) -> None:
        """Start the child process now, so that the first PDF doesn't wait for it. A failure to start is ignored."""
        with contextlib.suppress(PdfError):
            self._running_child()

    def close(self) -> None:
        """Kill the child process, even in the middle of a job, and delete its temporary files."""
        with self._state_lock:
            child, self._child = self._child, None
        if child:
            child.process.kill()
            with self._queue.running:
                child.close()

    def make(self, sheet: Sheet) -> bytes:
        """Return the sheet's PDF, waiting for its turn in the queue. Blank sheets are cached.

        Raises `PdfError` if making it failed, or `GolfError` for an invalid sheet.
        """
        job = PrintJob(sheet, current_language().code)
        if isinstance(sheet, BlankSheet) and (cached := self._cached(job)):
            return cached
        with self._queue.turn(self.time_limit):
            pdf = self._run_job(job)
        if isinstance(sheet, BlankSheet):
            self._add_to_cache(job, pdf)
        return pdf

    def _run_job(self, job: PrintJob) -> bytes:
        """Return the child's PDF for a job, or raise its error. Close a child that hangs, dies or makes a huge PDF."""
        # A child that was killed a moment ago may still look alive, so try twice.
        for _attempt in range(2):
            child = self._running_child()
            answer = child.ask(job, self.time_limit)
            if isinstance(answer, bytes):
                if len(answer) > _HUGE_PDF:
                    child.close()
                    self.start()
                return answer
            if isinstance(answer, PdfUnavailableError):
                child.close()  # A fresh one will find Pango once it has been installed.
            if answer is not None:
                raise answer
            child.close()
            if child.timed_out:
                seconds = f"{self.time_limit:g}"
                raise PdfError(_("The PDF took more than {seconds} seconds, and was stopped.", seconds=seconds))
        raise PdfError(_("The program that makes PDFs stopped unexpectedly."))

    def _running_child(self) -> "_Child":
        """Return the child process, and start a new one if there is none or it has died."""
        with self._state_lock:
            if self._child and self._child.process.poll() is not None:
                self._child.close()
                self._child = None
            try:
                self._child = self._child or _Child()
            except OSError as error:
                problem = _("The program that makes PDFs could not start: {reason}.", reason=error.strerror)
                raise PdfError(problem) from error
            return self._child

    def _cached(self, job: PrintJob) -> bytes | None:
        """Return the job's cached PDF, if any, and mark it as the most recently used."""
        with self._state_lock:
            if job in self._cache:
                self._cache.move_to_end(job)
            return self._cache.get(job)

    def _add_to_cache(self, job: PrintJob, pdf: bytes) -> None:
        """Cache a PDF, and drop the least recently used ones until the cache is within its size."""
        with self._state_lock:
            self._cache[job] = pdf
            while sum(map(len, self._cache.values())) > self._cache_bytes:
                self._cache.popitem(last=False)


class _Child:
    """One `worker_process`. Pickled jobs go to its standard input, and the answers come from its standard output."""

    def __init__(self) -> None:
        """Start the process, with a new temporary folder."""
        self.timed_out = False
        # WeasyPrint unpacks fonts into temporary files, which a killed process would leave behind.
        self._folder = tempfile.mkdtemp(prefix="scorekeeper-pdf-")
        try:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "scorekeeper.sheets.render.worker_process", self._folder],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**_RETURN_LARGE_BLOCKS, **os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                start_new_session=True,  # Ctrl-C is for the server; the child exits when its input closes.
            )
        except OSError:
            shutil.rmtree(self._folder, ignore_errors=True)
            raise
        assert self.process.stdin and self.process.stdout  # noqa: PT018
        self._requests, self._answers = self.process.stdin, self.process.stdout

    def ask(self, job: PrintJob, seconds: float) -> bytes | GolfError | None:
        """Send a job and wait for its PDF or error. Return None if the process died, or was killed as too slow."""
        timer = threading.Timer(seconds, self._kill_as_timed_out)
        timer.daemon = True
        timer.start()
        try:
            self._requests.write(pickle.dumps(job))
            self._requests.flush()
            answer: bytes | GolfError = pickle.load(self._answers)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            return None
        finally:
            timer.cancel()
        return answer

    def close(self) -> None:
        """Kill the process, close its pipes and delete its temporary folder."""
        self.process.kill()
        self.process.wait()
        for pipe in (self._requests, self._answers):
            with contextlib.suppress(OSError):
                pipe.close()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _kill_as_timed_out(self) -> None:
        self.timed_out = True
        self.process.kill()
