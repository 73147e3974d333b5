"""Ten times the puzzles, pages, names and volumes, each timed once."""

from itertools import pairwise

from processes import BOOKGEN, Job, build, compare, illustrated, mazes, side_by_side

# Eight pages: two covers, belongs-to, three mazes, the certificate and the answers.
BOOKLET = "title: Mazes\nseed: 1\nlayout: booklet\ntheme: animals\nsections: [{age: 7, count: 3}]\n"
ILLUSTRATED = BOOKLET + "scene: true\ncolor: true\n"


def copies(count: int, book: str = BOOKLET) -> Job:
    return build(f"{book}names: [{', '.join(f'Child {n}' for n in range(count))}]\n")


def volumes(count: int) -> Job:
    return build(BOOKLET + "books:\n" + "- subtitle: Volume $volume\n" * count)


def one_maze(size: int) -> Job:
    return Job([*BOOKGEN, "maze", f"{size}", "--algorithm=backtracker", "--seed=1", "-o", "m.pdf"])


# Each job is set beside the one before it.
LADDERS = (
    {f"{count:,} mazes": mazes(count) for count in (100, 1000)},
    # With their answers, 800 fill just over 1,000 pages.
    {f"{count} illustrated mazes": illustrated(count) for count in (80, 800)},
    {f"booklets for {count}": copies(count) for count in (1, 30, 300)},
    {f"illustrated booklets for {count}": copies(count, ILLUSTRATED) for count in (1, 30)},
    {f"{count} volumes": volumes(count) for count in (3, 30)},
    {f"one maze of {size}x{size}": one_maze(size) for size in (100, 300)},
)

if __name__ == "__main__":
    for ladder in LADDERS:
        costs = side_by_side(ladder, rounds=1)
        for smaller, larger in pairwise(ladder):
            compare(costs, larger, smaller)
