import pytest

from tests.site.playing import BOOK, MAZES, maze_of


@pytest.fixture
def maze_file(built):
    return lambda kind: built(BOOK, pdf=False) / f"site/mazes/{[*MAZES].index(kind) + 1:03}.html"


@pytest.fixture
def play(maze_file, visit):
    def play(kind, **options):
        page = visit(maze_file(kind), **{"reduced_motion": "reduce", **options})
        page.evaluate("document.fonts.ready")
        return page, maze_of(page.content())

    return play
