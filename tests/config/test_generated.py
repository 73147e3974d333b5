"""Any config builds or gives a clear error. Set FUZZ to a factor for a longer, unseeded run."""

import json
import os
import tempfile
from pathlib import Path
from statistics import mean

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import bookgen
from bookgen.config.order import read_order
from bookgen.core.errors import InputError, Refusal
from bookgen.keys import values
from tests.helpers import ROOT, facts, texts

FUZZ = int(os.environ.get("FUZZ", "1"))


def trials(count):
    return settings(
        max_examples=count * FUZZ,
        derandomize=FUZZ == 1,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def some(**keys):
    choices = {
        k: st.sampled_from(v.split("|")) if isinstance(v, str) else v for k, v in keys.items()
    }
    return st.lists(st.sampled_from(list(keys)), max_size=5).flatmap(
        lambda chosen: st.fixed_dictionaries({key: choices[key] for key in chosen})
    )


TEXT = st.text("aB é<&\n{Ж🚀", max_size=40) | st.text(max_size=3)
SECTION = some(
    title=TEXT,
    caption=TEXT,
    count="1|2|5",
    size="2|3|1x9|7x2|9|6 to 14|20",
    age="3|5 to 7|10",
    grid="square|hex|triangle|circle|organic",
    shape="heart|star|🐢|🥢",
    text="i|Aß|7",
    algorithm="stack|wilson|prim|kruskal",
    difficulty="easy|hard|any",
    ends="corners",
    walls="thin|bold",
    start="🐭|cheese",
    weave="true",
    monsters="1|4",
    word="A|ICE CREAM|Ωμέγα",
    collect="🍬",
    reveal="heart|i",
)
BOOK = some(
    subtitle=TEXT,
    author=TEXT,
    blurb=TEXT,
    dedication=TEXT,
    page="a5|a4 landscape|3x3in|4x12in|21x21cm|24x36in",
    layout="booklet|worksheets",
    mazes_per_page="2|4",
    answers_per_page="0|1|6|12",
    theme="space|christmas",
    language="de|es|fr",
    color="true",
    blank_backs="true",
    omit="stars|contents",
    site=st.sampled_from([{"url": "https://example.org/a b"}, {"answers": "no"}]),
)


def share_accepted(accepts, inputs, count):
    """A test of generated inputs proves little if all of them are refused."""
    outcomes = []

    @trials(count)
    @given(inputs)
    def attempt(value):
        outcomes.append(accepts(value))

    attempt()
    return mean(outcomes)


def assert_clear(error):
    assert error.problems
    assert all(problem.place and problem.remedy for problem in error.problems), str(error)


def builds(keys):
    book, sections = keys
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "book.yaml")
        text = json.dumps({"title": "T", **book, "sections": sections}, ensure_ascii=False)
        config.write_text(text, encoding="utf-8")
        try:
            output = bookgen.build(config, Path(folder, "out"))
        except InputError as error:
            assert_clear(error)
            return False
        assert len(texts(output / "book.pdf")) == facts(output)["pages"]
        return True


def test_any_config_builds_or_gives_a_clear_error():
    configs = st.tuples(BOOK, st.lists(SECTION, min_size=1, max_size=2))
    assert share_accepted(builds, configs, 30) > 0.2


SAMPLE = (ROOT / "config/classic.yaml").read_bytes()
SCRAPS = st.sampled_from(
    [bytes([c]) for c in b"\0\t\n\r \"#&'*,-:<>?[]{|}!%\\\xff"] + [b"<<: ", b"&a ", b"*a"]
)


def is_read(edits):
    data = SAMPLE
    for at, cut, scrap in edits:
        data = data[:at] + scrap + data[at + cut :]
    with tempfile.TemporaryDirectory() as folder:
        (config := Path(folder, "book.yaml")).write_bytes(data)
        try:
            assert read_order(config).config.sections
        except InputError as error:
            assert_clear(error)
            return False
        return True


def test_a_mangled_config_is_read_or_gives_a_clear_error():
    edit = st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 9), SCRAPS | st.binary())
    assert 0.03 < share_accepted(is_read, st.lists(edit, min_size=1, max_size=4), 300) < 1


PIECES = [*'0179 .,x×-²٣"', "to", "in", "mm", "a4", "1000", "landscape", "adult"]


@pytest.mark.parametrize(
    ("read", "usual", "is_sound"),
    [
        (values.size, "9x17", lambda ramp: all(1 <= side <= 1000 for end in ramp for side in end)),
        (values.page, "7x9in", lambda page: all(216 <= side <= 14400 for side in page)),
        (values.age, "7 to 10", lambda ramp: all(0 <= end <= 10 for end in ramp)),
    ],
    ids=["size", "page", "age"],
)
def test_sizes_pages_and_ages_are_within_limits_or_refused(read, usual, is_sound):
    def is_taken(text):
        try:
            assert is_sound(read(text))
        except Refusal as refusal:
            assert refusal.remedy
            return False
        return True

    piece = st.sampled_from(PIECES) | st.text(max_size=2)
    near = st.builds(lambda at, new: usual[:at] + new + usual[at:], st.integers(0, 7), piece)
    assert 0.01 < share_accepted(is_taken, near | st.lists(piece, max_size=8).map("".join), 500) < 1
