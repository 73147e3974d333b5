"""Everything that one run of the studio holds."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from bookgen.core.errors import Problem
from bookgen.keys.fields import Json
from bookgen.render.pdf import engine
from bookgen.serve.preview import GRACE
from bookgen.serve.watching import watching
from bookgen.studio.desk import Desk, Urgency
from bookgen.studio.document import Document
from bookgen.studio.finishing import Finisher
from bookgen.studio.proofs import Proofs


class Workshop:
    def __init__(self, config: Path, warn: Callable[[Problem], None]) -> None:
        self.document, self.desk, self.finisher = Document(config), Desk(), Finisher(config)
        self.proofs = Proofs(self.document, self.desk)
        self.stopping = threading.Event()
        self._warn = warn

    @contextmanager
    def following(self) -> Iterator[None]:
        """Redraws on every change, for as long as the block runs."""
        self.desk.do(Urgency.PROOFREADING, engine.load)
        try:
            with watching(self.document.path, self.proofs.refresh, self._warn, "studio"):
                yield
        finally:
            self.stop()
            self.finisher.stop(GRACE)
            self.desk.close(GRACE)

    def stop(self) -> None:
        self.stopping.set()
        self.proofs.stop()

    def save(self, base: str, change: Callable[[str], str]) -> Json:
        saved = self.document.change(base, change)
        self.proofs.refresh()
        return saved.described()

    async def caught_up(self) -> None:
        """Returns once there is a verdict on the latest save."""
        await asyncio.wrap_future(self.desk.do(Urgency.BOOK, lambda: None))

    def state(self) -> Json:
        return {
            "version": self.document.version(),
            "proofs": self.proofs.state(),
            "build": self.finisher.state(),
        }
