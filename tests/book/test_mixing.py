"""A section with several kinds."""

import re

import pytest

from tests.helpers import config_text, texts

ALL = "kind: [maze, dots, wordsearch, sudoku]"


def kinds(book):
    return [entry.kind.name for entry in book.entries]


@pytest.mark.parametrize("age", [*range(4, 13), "adult"])
def test_an_age_and_a_theme_are_all_that_it_needs(check, warnings, age):
    book = check(config_text(f"{ALL}, age: {age}, theme: ocean"))
    assert kinds(book) == ["maze", "dots", "wordsearch", "sudoku"]
    assert warnings == []


def test_a_kind_joins_in_at_the_age_where_it_starts(check, warnings):
    book = check(config_text(f"{ALL}, age: 3 to 4, count: 8"))
    assert kinds(book) == ["maze", "dots"] * 2 + ["wordsearch", "sudoku", "maze", "dots"]
    left_out = re.findall(r"kind: (\w+) starts at age 4", "".join(warnings))
    assert left_out == ["wordsearch", "sudoku"]


def test_it_holds_the_puzzles_that_separate_sections_would(fingerprints):
    apart = (f"kind: {kind}, age: 7" for kind in ("maze", "dots", "wordsearch", "sudoku"))
    assert fingerprints(config_text(f"{ALL}, age: 7")) == fingerprints(config_text(*apart))


def test_one_kinds_key_is_refused(refusal):
    assert "size" in refusal(config_text(f"{ALL}, size: 9"))


def test_advice_on_a_size_says_where_that_key_may_stand(check, warnings):
    top = "page: a5\npuzzles_per_page: 4"
    check(config_text("kind: [maze, sudoku], age: 5", top=top))
    size = re.search(r"a section of their own for the mazes, with (size: \w+)", warnings[0])[1]
    warnings.clear()
    check(config_text(size, "kind: sudoku, age: 5", top=top))
    assert not any("maze 1" in warning for warning in warnings)


def test_a_lone_puzzle_on_a_divided_page_is_told_of_that(check, warnings):
    check(config_text("age: 5", top="page: a5\npuzzles_per_page: 4"))
    assert "fewer puzzles_per_page" in warnings[0]


def test_advice_on_dots_names_their_own_section_once(refusal):
    said = refusal(config_text("kind: [dots, maze], age: 9", top="page: a5\npuzzles_per_page: 2"))
    assert said.count("a section of their own for the dot-to-dots") == said.count("their own") == 1


def test_one_puzzle_is_counted_in_the_singular(refusal):
    said = refusal(config_text("kind: dots", top="printer: kdp"))
    assert "it has 1 dot-to-dot;" in said


@pytest.mark.parametrize("second", ["size: 6", "kind: sudoku, size: 9, symbols: digits"])
def test_the_title_page_takes_no_symbols_from_another_puzzle(build, second):
    out = build(config_text("kind: sudoku, size: 4, symbols: pictures", second), site=False)
    assert texts(out / "book.pdf")[0].startswith("Test")
