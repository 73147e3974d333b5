"""Jinja, sandboxed, with the user's templates laid over the built-in ones."""

import re
import traceback
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from bookgen.core.errors import BookgenError, InputError, Place, Problem, suggest
from bookgen.core.rect import Rect
from bookgen.core.resources import TEMPLATES
from bookgen.puzzles import registry
from bookgen.render.released import RENAMED

STATIC = "web/static"


class _Sandbox(SandboxedEnvironment):
    """Keeps a template from Python's insides, and so from the network and other files."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return not isinstance(obj, Path) and super().is_safe_attribute(obj, attr, value)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is Rect and not attribute.startswith("_"):  # the commonest case, unchecked
            return getattr(obj, attribute)
        if former := RENAMED.get((type(obj), attribute)):
            return former(obj)
        return super().getattr(obj, attribute)


def built_in_folders() -> list[Path]:
    return [TEMPLATES, *(kind.home / "templates" for kind in registry.kinds().values())]


@dataclass(frozen=True)
class Templates:
    own: Path | None = None

    def __reduce__(self) -> tuple[type, tuple[Path | None]]:
        return Templates, (self.own,)  # a worker compiles its own

    @cached_property
    def _environment(self) -> jinja2.Environment:
        built_in = jinja2.FileSystemLoader(built_in_folders())
        own = [jinja2.FileSystemLoader(self.own, encoding="utf-8-sig")] if self.own else []
        loader = jinja2.ChoiceLoader([jinja2.PrefixLoader({"builtin": built_in}), *own, built_in])
        environment = _Sandbox(
            loader=loader,
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        environment.filters["fill"] = _fill
        environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
        return environment

    def render(self, name: str, context: Mapping[str, object]) -> str:
        try:
            return self._environment.get_template(name).render(context)
        except BookgenError:
            raise
        except Exception as error:
            raise InputError(self._explain(error, name)) from error

    def file(self, name: str) -> Path:
        """A file that is copied as it is."""
        paths = (folder / name for folder in filter(None, (self.own, *built_in_folders())))
        return next(filter(Path.is_file, paths), TEMPLATES / name)

    def static_files(self) -> Iterator[tuple[str, Path]]:
        for path in sorted((self.own / STATIC).rglob("*")) if self.own else ():
            if self.own and path.is_file():
                yield path.relative_to(self.own / "web").as_posix(), path

    def warnings(self) -> Iterator[Problem]:
        """A misnamed override would otherwise be ignored in silence."""
        known = [path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*.*")]
        for path in sorted(self.own.rglob("*")) if self.own else ():
            name = path.relative_to(self.own or "").as_posix()
            is_helper = path.name.startswith("_") or name.startswith(STATIC)
            if path.suffix in (".html", ".css", ".js") and name not in known and not is_helper:
                remedy = suggest(name, known, "start its name with _ if another template uses it")
                yield Problem("this replaces no built-in template", remedy, Place(str(path)))
            elif path.suffix in (".html", ".css") and name in known:
                yield from self._stray_blocks(path)

    def _stray_blocks(self, path: Path) -> Iterator[Problem]:
        """Jinja ignores a block that the extended template does not have."""
        text = path.read_text(encoding="utf-8", errors="replace")
        if not re.search(r"extends\s+.builtin/", text):
            return
        try:
            body = self._environment.parse(text).body
        except jinja2.TemplateSyntaxError:
            return  # rendering it will say so
        sources = (file.read_text(encoding="utf-8") for file in sorted(TEMPLATES.rglob("*.*")))
        known = dict.fromkeys(re.findall(r"{%-? block (\w+)", "".join(sources)))
        for node in body:
            if isinstance(node, jinja2.nodes.Block) and node.name not in known:
                place = Place(str(path), node.lineno, 0, text.split("\n")[node.lineno - 1])
                yield Problem(f'there is no block "{node.name}"', suggest(node.name, known), place)

    def _explain(self, error: Exception, name: str) -> Problem:
        frames = [
            (Path(f.filename), f.lineno or 0) for f in traceback.extract_tb(error.__traceback__)
        ]
        if isinstance(error, jinja2.TemplateSyntaxError) and error.filename:
            frames.append((Path(error.filename), error.lineno))
        for folder in filter(None, (self.own, TEMPLATES)):
            if inside := [at for at in frames if at[0].resolve().is_relative_to(folder.resolve())]:
                file, line = inside[-1]
                break
        else:
            file, line = self.file(name), 0
        lines = file.read_text(encoding="utf-8", errors="replace").split("\n")
        place = Place(str(file), line, 0, lines[line - 1] if 0 < line <= len(lines) else "")
        if isinstance(error, RecursionError):
            return Problem("this template extends itself", 'put "builtin/" before the name', place)
        if isinstance(error, jinja2.TemplateNotFound):
            return Problem(f'there is no template "{error.name}"', "check the name", place)
        return Problem(f"template error: {error}", "mend it, or remove it from the folder", place)


def _fill(label: str, **blanks: object) -> str:
    """Not str.format: other braces in a user's label are just text."""
    for name, value in blanks.items():
        label = label.replace(f"{{{name}}}", str(value))
    return label
