"""The first release's example, built by that release and by this code. Needs the git history."""

import compileall
import subprocess
import tempfile
from pathlib import Path

from processes import ROOT, build, compare, side_by_side

RELEASE = "50fea83"


def main(folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    compileall.compile_dir(folder / "bookgen", quiet=1)
    now = build((ROOT / "tests/released/configs/kids.yaml").read_text(encoding="utf-8"))
    then = now._replace(env={"PYTHONPATH": str(folder)})
    jobs = {"released kids.yaml, now": now, f"at {RELEASE}": then}
    compare(side_by_side(jobs, rounds=3), *jobs)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
