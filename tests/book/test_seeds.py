import pytest

import bookgen
from tests.helpers import config_text

SECTIONS = "size: 8, count: 3", "shape: heart, monsters: 2"


def test_looks_change_no_maze(fingerprints):
    looks = "page: a5\ntheme: space\nlanguage: fr\ncolor: true\nmazes_per_page: 2"
    dressed = [f"{section}, title: X, walls: bold, start: 🐭" for section in SECTIONS]
    assert fingerprints(config_text(*SECTIONS)) == fingerprints(config_text(*dressed, top=looks))


def test_more_mazes_and_other_sections_keep_those_there_were(fingerprints):
    before = fingerprints(config_text(*SECTIONS))
    after = fingerprints(config_text("size: 9", "size: 8, count: 5", SECTIONS[1]))
    assert after[1:4] + after[6:] == before


def test_a_list_of_seeds_replaces_one_maze_alone(fingerprints):
    before = fingerprints(config_text("size: 8, count: 3"))
    after = fingerprints(config_text("size: 8, seed: [1, other, 1]"))
    assert [a == b for a, b in zip(before, after)] == [True, False, True]


def test_sections_that_share_a_recipe_continue_one_series(fingerprints):
    split = fingerprints(config_text("size: 8, count: 2", "size: 8x8, count: 2"))
    assert split == fingerprints(config_text("size: 8, count: 4"))


@pytest.mark.slow
def test_no_maze_comes_twice_even_when_all_are_asked_for(check, refusal):
    book = check(config_text("size: 3, ends: corners, count: 192"))
    assert len({frozenset(puzzle.puzzle.passages) for puzzle in book.entries}) == 192
    assert "only 192" in refusal(config_text("size: 3, ends: corners, count: 193"))


def test_the_api_gives_a_books_first_maze(fingerprints):
    maze = bookgen.generate(size=8, seed=1)
    assert maze == bookgen.generate(size="8x8", seed="1") != bookgen.generate(size=8, seed=2)
    assert [maze.fingerprint] == fingerprints(config_text("size: 8"))
