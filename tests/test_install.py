"""Installed outside the checkout, with only the declared dependencies, the main job runs."""

import shutil
import subprocess
import sys
import venv

from tests.helpers import ROOT, facts, texts


def test_from_a_wheel_and_from_a_git_url(tmp_path):
    def call(*command, cwd=tmp_path):
        subprocess.run(command, cwd=cwd, check=True)

    source, programs = tmp_path / "source", tmp_path / "venv/bin"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "output", "__pycache__"))
    call("git", "init", "-q", cwd=source)
    call("git", "add", ".", cwd=source)
    call(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-qm.",
        cwd=source,
    )
    call(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, source)
    venv.create(programs.parent, with_pip=True)
    for example, origin in (("kids", *tmp_path.glob("*.whl")), ("kdp", f"git+{source.as_uri()}")):
        call(programs / "pip", "install", "-q", origin)
        call(programs / "bookgen", "init", f"{example}.yaml", "--example", example)
        call(programs / "bookgen", "build", f"{example}.yaml")
        folder = tmp_path / "output" / example
        assert len(texts(folder / "book.pdf")) == facts(folder)["pages"] > 50
        assert (folder / "site/index.html").exists()
        call(programs / "pip", "uninstall", "-qy", "bookgen")
