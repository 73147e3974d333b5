"""What copies and volumes cost, as whole processes on one core: python benchmarks/copies.py"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

# Eight pages: two covers, belongs-to, three mazes, the certificate and the answers.
BOOKLET = "title: Mazes\nseed: 1\nlayout: booklet\ntheme: animals\nsections: [{age: 7, count: 3}]\n"
ILLUSTRATED = BOOKLET + "scene: true\ncolor: true\n"


class Ratio(NamedTuple):
    name: str
    seconds: float
    against: float  # the seconds of the smaller job
    target: float = 10

    def __str__(self) -> str:
        times = f"{self.seconds:.1f} s / {self.against:.1f} s = {self.seconds / self.against:.1f}"
        return f"{self.name}: {times} (target {self.target:g})"


def cpu_seconds(config: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "book.yaml").write_text(config, encoding="utf-8")
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, "-m", "bookgen", "build", "book.yaml", "--jobs", "1", "-q"]
        subprocess.run(command, cwd=folder, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def copies(count: int, book: str = BOOKLET) -> float:
    return cpu_seconds(f"{book}names: [{', '.join(f'Child {n}' for n in range(count))}]\n")


def volumes(count: int) -> float:
    return cpu_seconds(BOOKLET + "books:\n" + "- subtitle: Volume $volume\n" * count)


def ratios() -> list[Ratio]:
    copies(1)  # so that nothing is compiled in a timed run
    thirty = copies(30)
    return [
        Ratio("30 booklets / 1", thirty, copies(1)),
        Ratio("30 illustrated booklets / 1", copies(30, ILLUSTRATED), copies(1, ILLUSTRATED)),
        Ratio("300 booklets / 30", copies(300), thirty),
        Ratio("30 volumes / 3", volumes(30), volumes(3)),
    ]


if __name__ == "__main__":
    print(*ratios(), sep="\n")
