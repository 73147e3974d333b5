"""The output folder: builds are staged, then moved in, and only bookgen's own files are touched."""

import errno
import json
import os
import shutil
import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from bookgen.core.errors import BookgenError, Place, Problem

LEDGER = ".bookgen-files"
WORKSHOP = ".bookgen-staging"
FORMAT = 1
REMEDIES = {
    errno.ENOSPC: "free some disk space and build again",
    errno.EDQUOT: "free some disk space and build again",
    errno.EACCES: "close it if another program has it open, or choose another folder with -o",
    errno.EPERM: "close it if another program has it open, or choose another folder with -o",
}

Ledger = dict[str, str]  # each file that bookgen wrote, and the digest of the order it came from


def part_of(name: str) -> str:
    return "site" if name.startswith("site/") else "pdf" if name.endswith(".pdf") else "record"


@dataclass(frozen=True)
class Output:
    folder: Path
    ledger: Ledger

    @property
    def stage(self) -> Path:
        return self.folder / WORKSHOP / "new"

    def publish(self, digest: str, kept: Collection[str], inputs: Sequence[Path]) -> list[str]:
        """Move the staged files in and the stale ones out, except those `kept`; all or nothing."""
        staged = (path for path in self.stage.rglob("*") if path.is_file())
        new = sorted(path.relative_to(self.stage).as_posix() for path in staged)
        staying = {name: self.ledger[name] for name in kept}
        stale = sorted(self.ledger.keys() - {*new, *staying})
        self._refuse_strangers(new, stale, inputs)
        undo = [(self.folder / LEDGER, self._keep_copy(self.folder / LEDGER, 0))]
        try:
            # Listed before they exist, so that a build killed halfway leaves no stray file.
            self._write_ledger(dict.fromkeys(new, "") | self.ledger)
            for name in (*new, *stale):
                target = self.folder / name
                undo.append((target, self._keep_copy(target, len(undo))))
                if (self.stage / name).exists():
                    target.parent.mkdir(parents=True, exist_ok=True)
                    (self.stage / name).replace(target)
                elif target.is_file():
                    target.unlink()
            self._write_ledger(dict.fromkeys(new, digest) | staying)
        except BaseException:
            self._roll_back(undo)
            raise
        self._prune(stale)
        return new

    def _refuse_strangers(
        self, new: Sequence[str], stale: Sequence[str], inputs: Sequence[Path]
    ) -> None:
        sources = {path.resolve() for path in inputs}
        in_the_way = []
        for name in new:
            target = self.folder / name
            is_ours = name in self.ledger and not target.is_dir() and not target.is_symlink()
            if os.path.lexists(target) and not is_ours:
                in_the_way.append(target)
        folders = {self.folder / up for name in new for up in PurePosixPath(name).parents[:-1]}
        in_the_way += sorted(
            path for path in folders if os.path.lexists(path) and not path.is_dir()
        )
        remedy = "move it away, or choose another folder with -o"
        problems = [
            Problem("this is in the way, and bookgen did not write it", remedy, Place(str(path)))
            for path in in_the_way[:10]
        ]
        root = self.folder.resolve()
        problems += [
            Problem(
                "the book is made from this file, and would replace it", remedy, Place(str(path))
            )
            for name in (*new, *stale)
            if (path := root / name) in sources and name in self.ledger
        ]
        if problems:
            raise BookgenError(*problems)

    def _keep_copy(self, target: Path, serial: int) -> Path | None:
        if not target.is_file():
            return None
        copy = self.folder / WORKSHOP / f"old-{serial}"
        try:
            copy.hardlink_to(target)
        except OSError:  # a file system without links
            shutil.copyfile(target, copy)
        return copy

    def _roll_back(self, undo: Sequence[tuple[Path, Path | None]]) -> None:
        for target, copy in reversed(undo):
            with suppress(OSError):
                if copy:
                    copy.replace(target)
                else:
                    target.unlink(missing_ok=True)

    def _prune(self, removed: Sequence[str]) -> None:
        folders = {up for name in removed for up in PurePosixPath(name).parents[:-1]}
        for folder in sorted(folders, reverse=True):
            with suppress(OSError):  # it still holds something
                (self.folder / folder).rmdir()

    def _write_ledger(self, ledger: Mapping[str, str]) -> None:
        draft = self.folder / WORKSHOP / LEDGER
        content = {"format": FORMAT, "files": dict(sorted(ledger.items()))}
        draft.write_text(json.dumps(content, indent=0) + "\n", encoding="utf-8")
        draft.replace(self.folder / LEDGER)


@contextmanager
def open_output(folder: Path) -> Iterator[Output]:
    """Waits for any other build into the folder, and leaves nothing of its own behind."""
    created = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    try:
        with ExitStack() as stack:
            stack.callback(_remove_if_empty, created)
            stack.enter_context(_locked(folder))
            shutil.rmtree(folder / WORKSHOP, ignore_errors=True)  # a killed build's
            stack.callback(shutil.rmtree, folder / WORKSHOP, ignore_errors=True)
            output = Output(folder, _read_ledger(folder))
            output.stage.mkdir(parents=True, exist_ok=True)
            yield output
    except OSError as error:
        file = str(error.filename2 or error.filename or folder)
        place = Place(str(folder) if WORKSHOP in file else file)
        remedy = REMEDIES.get(error.errno or 0, "choose another folder with -o")
        raise BookgenError(Problem(f"cannot write: {error.strerror}", remedy, place)) from error


def _remove_if_empty(folders: Sequence[Path]) -> None:
    with suppress(OSError):
        for folder in folders:
            folder.rmdir()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """A lock that the system drops when its holder dies, and that leaves no file."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        from filelock import FileLock

        with FileLock(folder / ".bookgen-lock"):
            yield
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)


def _read_ledger(folder: Path) -> Ledger:
    try:
        content = json.loads((folder / LEDGER).read_bytes())
        files: Ledger = {name: str(digest) for name, digest in content["files"].items()}
    except FileNotFoundError:
        return {}
    except (ValueError, LookupError, TypeError, AttributeError):
        remedy = "move this folder's files away, or choose another folder with -o"
        place = Place(str(folder / LEDGER))
        raise BookgenError(
            Problem("this list of bookgen's files is damaged", remedy, place)
        ) from None
    # An entry that leads out of the folder is not bookgen's, whoever wrote it.
    return {
        name: digest
        for name, digest in files.items()
        if not Path(name).anchor and ".." not in Path(name).parts
    }
