"""Times sudokus in CPU time, beside qqwing: python benchmarks/sudoku.py"""

import resource
import statistics
import subprocess
import time

import bookgen

# qqwing's nearest levels. Its "expert" is any puzzle at which it must guess.
PEER_LEVELS = {"easy": "simple", "medium": "easy", "hard": "intermediate", "expert": "expert"}


def figures(count: int = 41) -> dict[str, dict[str, float]]:
    """Milliseconds for one symmetric 9x9, by level."""
    bookgen.generate(kind="sudoku")  # loads the modules
    found = {}
    for level, peer_level in PEER_LEVELS.items():
        own = [_own(level, seed) for seed in range(count)]
        found[level] = {
            "median": statistics.median(own),
            "slowest": max(own),
            "mean": statistics.mean(own),
            "qqwing's mean": _peer(peer_level, count) / count,
        }
    return found


def _own(level: str, seed: int) -> float:
    began = time.process_time()
    bookgen.generate(kind="sudoku", difficulty=level, seed=seed)
    return 1000 * (time.process_time() - began)


def _peer(level: str, count: int) -> float:
    """All in one process: qqwing seeds itself by the second, so quick runs repeat a puzzle."""
    command = ["qqwing", "--generate", str(count), "--difficulty", level, "--symmetry", "rotate180"]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, check=True, capture_output=True)
    return 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


if __name__ == "__main__":
    for name, row in figures().items():
        print(f"{name:7}", ", ".join(f"{what} {value:.0f} ms" for what, value in row.items()))
