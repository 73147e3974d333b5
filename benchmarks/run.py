"""Times whole processes in turn and reports medians and ratios: python benchmarks/run.py [ROUNDS]

The peer is installed into a throwaway environment. Needs Linux or macOS.
"""

import compileall
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from typing import NamedTuple

import bookgen
from bookgen.puzzles.maze.grids import building as layout

PEER = "ctrlgrid==0.12.0"
PEER_CONFIG = """\
version: 1
page: {format: a4, margin: 12mm}
generator: maze
cells: {x: 20, y: 20}
algorithm: backtracker
solution: separate_page
"""
BOOK = (
    "title: Benchmark\nseed: 1\npage: a4\nsections:\n- {{size: 20, algorithm: backtracker, {}}}\n"
)
BOOKS = {
    "100 mazes": "count: 100",
    "100 hard, animals": "count: 100, difficulty: hard, theme: animals",
    "1,000 mazes": "count: 1000",
    "1,000 hard, animals": "count: 1000, difficulty: hard, theme: animals",
}
RATIOS = (
    ("100 mazes", "peer", 0.75),
    ("100 hard, animals", "peer", 1.25),
    ("1,000 mazes", "100 mazes", 11),
    ("1,000 hard, animals", "100 hard, animals", 11),
    ("one maze of 300", "one maze of 100", 12),
)


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest process


def cost_of(command: list[str], folder: Path) -> Cost:
    shutil.rmtree(folder / "output", ignore_errors=True)
    began = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(time.perf_counter() - began, usage.ru_maxrss * unit / 1e6)


def commands(folder: Path) -> dict[str, list[str]]:
    venv.create(folder / "peer", with_pip=True)
    subprocess.run(
        [folder / "peer/bin/pip", "install", "-q", PEER], check=True, capture_output=True
    )
    (folder / "peer.yaml").write_text(PEER_CONFIG)
    peer = "generate -d peer.yaml --pages 100 --seed 1 -o peer.pdf --force --quiet"
    ours = [sys.executable, "-m", "bookgen"]
    found = {"peer": [str(folder / "peer/bin/ctrlgrid"), *peer.split()]}
    for index, (name, keys) in enumerate(BOOKS.items()):
        (folder / f"{index}.yaml").write_text(BOOK.format(keys))
        found[name] = [*ours, "build", f"{index}.yaml"]
    for size in ("100", "300"):
        options = ["--algorithm", "backtracker", "--seed", "1", "-o", "m.pdf"]
        found[f"one maze of {size}"] = [*ours, "maze", size, *options]
    found["config/kids.yaml"] = [
        *ours,
        "build",
        str(Path(__file__).resolve().parents[1] / "config/kids.yaml"),
    ]
    return found | {"--help": [*ours, "--help"]}


def milliseconds_per_maze(count: int, fresh_grid: bool = False, **keys: str) -> float:
    bookgen.generate(**keys)
    began = time.perf_counter()
    for seed in range(count):
        if fresh_grid:
            layout.forget_grids()
        bookgen.generate(seed=seed, **keys)
    return 1000 * (time.perf_counter() - began) / count


def main(rounds: int) -> None:
    compileall.compile_dir(Path(bookgen.__file__).parent, quiet=1)  # as pip does on install
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        work = commands(Path(scratch))
        runs = [{name: cost_of(work[name], Path(scratch)) for name in work} for _ in range(rounds)]
    median = {name: statistics.median(run[name].seconds for run in runs) for name in work}
    for name in work:
        print(f"{name:24}{median[name]:7.2f} s {max(run[name].megabytes for run in runs):6.0f} MB")
    for ours, other, target in RATIOS:
        print(f"{ours} / {other}: {median[ours] / median[other]:.2f} (target {target})")
    for level in ("any", "easy", "medium", "hard"):
        print(f"20x20, {level}: {milliseconds_per_maze(200, size='20', difficulty=level):.1f} ms")
    for grid in ("square", "organic"):
        cost = milliseconds_per_maze(10, fresh_grid=True, size="28", shape="turtle", grid=grid)
        cells = len(bookgen.generate(size=28, shape="turtle", grid=grid).centers)
        print(f"shaped, {grid}, {cells} cells, with cutting its grid: {cost:.0f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
