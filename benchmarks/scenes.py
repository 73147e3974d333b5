"""Books of 40 illustrated mazes beside the same without scenes, and what their PDFs hold."""

import re
import tempfile
from pathlib import Path

import pikepdf
from processes import ROOT, Job, build, compare, cost_of, illustrated, side_by_side


def weigh(job: Job) -> str:
    with tempfile.TemporaryDirectory() as folder:
        cost_of(job, Path(folder))
        with pikepdf.open(file := Path(folder, "out/book.pdf")) as pdf:
            streams = (item for item in pdf.objects if isinstance(item, pikepdf.Stream))
            bitmaps = sum(item.get("/Subtype") == "/Image" for item in streams)
            return f"{len(pdf.pages)} pages, {file.stat().st_size / 1e6:.1f} MB, {bitmaps} bitmaps"


def main() -> None:
    kids = (ROOT / "config/kids.yaml").read_text(encoding="utf-8")
    plain_kids = re.sub("scene: .*", "scene: false", kids)
    books = (
        ("40 mazes for ages 4 to 9", illustrated(40), illustrated(40, scene="false"), 3),
        ("config/kids.yaml", build(kids), build(plain_kids), 1),
    )
    for name, job, plain, rounds in books:
        jobs = {name: job, "without scenes": plain}
        compare(side_by_side(jobs, rounds), *jobs)
        print(f"its PDF: {weigh(job)}")


if __name__ == "__main__":
    main()
