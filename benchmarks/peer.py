"""A plain book beside ctrlgrid's, which is installed in a throwaway environment."""

import subprocess
import tempfile
import venv
from pathlib import Path

from processes import BOOKGEN, Job, compare, mazes, side_by_side

PEER = "ctrlgrid==0.12.0"
CONFIG = """\
version: 1
page: {format: a4, margin: 12mm}
generator: maze
cells: {x: 20, y: 20}
algorithm: backtracker
solution: separate_page
"""
ARGUMENTS = "generate -d book.yaml --pages 100 --seed 1 -o peer.pdf --force --quiet"


def main(folder: Path) -> None:
    venv.create(folder, with_pip=True)
    subprocess.run([folder / "bin/pip", "install", "-q", PEER], check=True, capture_output=True)
    jobs = {
        "ctrlgrid": Job([folder / "bin/ctrlgrid", *ARGUMENTS.split()], CONFIG),
        "100 mazes": mazes(100),
        "100 hard, animals": mazes(100, "difficulty: hard, theme: animals"),
        "check of 100 mazes": Job([*BOOKGEN, "check", "book.yaml"], mazes(100).config),
        "--help": Job([*BOOKGEN, "--help"]),
    }
    costs = side_by_side(jobs, rounds=5)
    compare(costs, "100 mazes", "ctrlgrid")
    compare(costs, "100 hard, animals", "ctrlgrid")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
