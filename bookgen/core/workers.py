"""Runs tasks on several cores. Results come back in order, so no output depends on how many."""

import gc
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from bookgen.core.errors import BookgenError, Problem

T = TypeVar("T")
Progress = Callable[[str, int, int], None]  # what is being done, tasks done, tasks in all

MOST_BY_DEFAULT = 8
# A forked worker starts at once, with the book and the libraries already in its memory.
FORKS = sys.platform == "linux"

_tasks: Sequence[Callable[[], Any]] = ()


def cores() -> int:
    available = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return min(MOST_BY_DEFAULT, len(available) or os.cpu_count() or 1)


@dataclass(frozen=True)
class Workers:
    jobs: int = 1
    progress: Progress = lambda *_: None

    def run(
        self,
        label: str,
        tasks: Sequence[Callable[[], T]],
        meanwhile: Callable[[], object] = lambda: None,
    ) -> list[T]:
        """Each task's result. This process calls `meanwhile` as the others work."""
        results: list[T] = []

        def collect(result: T) -> None:
            results.append(result)
            self.progress(label, len(results), len(tasks))

        if min(self.jobs, len(tasks)) <= 1:
            meanwhile()
            for task in tasks:
                collect(task())
            return results
        context = multiprocessing.get_context("fork" if FORKS else "spawn")
        others = set(multiprocessing.active_children())
        with tempfile.TemporaryDirectory(prefix="bookgen-", ignore_cleanup_errors=True) as scratch:
            pool = ProcessPoolExecutor(
                min(self.jobs, len(tasks)), context, _start, (tasks, scratch)
            )
            try:
                pending = [pool.submit(_perform, index) for index in range(len(tasks))]
                meanwhile()
                for future in pending:
                    collect(future.result())
            except BaseException as error:
                for worker in set(multiprocessing.active_children()) - others:
                    worker.kill()
                if isinstance(error, BrokenExecutor):
                    remedy = "if memory ran out, try again with --jobs 1"
                    raise BookgenError(Problem("a worker process was stopped", remedy)) from None
                raise
            finally:
                pool.shutdown()
        return results


def batches(items: Sequence[T], weight: Callable[[T], float], full: float) -> list[Sequence[T]]:
    """Consecutive runs of the items, each closed once it weighs `full`."""
    runs, first, load = [], 0, 0.0
    for index, item in enumerate(items, 1):
        load += weight(item)
        if load >= full or index == len(items):
            runs.append(items[first:index])
            first, load = index, (load - full) % full
    return runs


def _start(tasks: Sequence[Callable[[], Any]], scratch: str) -> None:
    global _tasks
    _tasks = tasks
    tempfile.tempdir = scratch  # a worker ends without cleaning up, so its parent does
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    if FORKS:
        os.nice(5)  # what the parent does meanwhile is what the next step waits for
    gc.freeze()
    threading.Thread(target=_end_with_parent, args=(scratch,), daemon=True).start()


def _end_with_parent(scratch: str) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)


def _perform(index: int) -> Any:
    return _tasks[index]()
