"""Sets expert mazes beside hard ones, and times them in CPU time: python benchmarks/expert.py"""

import time
from statistics import median

import bookgen

# The smallest of each grid that has 400 cells, and a large one.
MAZES = [
    ("square", "20x20"),
    ("hex", "20x20"),
    ("triangle", "20x20"),
    ("organic", "20x20"),
    ("circle", "11"),
    ("square", "40x50"),
    ("hex", "40x50"),
    ("triangle", "40x50"),
    ("organic", "40x50"),
    ("circle", "25"),
]


def figures(count: int = 21) -> dict[str, dict[str, float]]:
    """By grid and size. Effort and decisions are multiples of the median of hard mazes."""
    return {f"{grid} {size}": _row(grid, size, count) for grid, size in MAZES}


def _row(grid: str, size: str, count: int) -> dict[str, float]:
    hard = [
        bookgen.generate(size, grid=grid, difficulty="hard", seed=seed).grade
        for seed in range(count)
    ]
    expert, times = [], []
    for seed in range(count):
        began = time.process_time()
        expert.append(bookgen.generate(size, grid=grid, difficulty="expert", seed=seed).grade)
        times.append(time.process_time() - began)
    effort, decisions = median(one.effort for one in hard), median(one.decisions for one in hard)
    return {
        "least effort": min(one.effort for one in expert) / effort,
        "fewest decisions": min(one.decisions for one in expert) / decisions,
        "median seconds": median(times),
        "slowest": max(times),
    }


if __name__ == "__main__":
    for name, row in figures().items():
        print(f"{name:14}", ", ".join(f"{what} {value:.2f}" for what, value in row.items()))
