import http.client
import re
import subprocess

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.helpers import BOOKGEN, config_text, contents, run, texts

BOOK = config_text("size: 5, start: me.png", top="templates: mine")
PATIENCE = {"timeout": 30_000}


@pytest.fixture
def port(write, tmp_path):
    write("", "mine/web/static/empty.txt")
    Image.new("RGB", (40, 40), "red").save(tmp_path / "me.png")
    command = [*BOOKGEN, "serve", write(BOOK), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as process:
        yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
        process.terminate()
        assert process.wait() == 0


def get(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    return response.status, response.read()


def test_the_page_follows_config_templates_and_images_and_recovers(browser, port, write, tmp_path):
    # Not `visit`: a page may still be asking for pictures that the next edition no longer has.
    page = browser.new_page()
    page.goto(f"http://127.0.0.1:{port}/")
    write(BOOK.replace("Test", "Edited"))
    expect(page.locator("h1")).to_have_text("Edited", **PATIENCE)
    write(BOOK.replace("size", "<b>sise"))
    expect(page.locator("pre")).to_contain_text('book.yaml:5:4: unknown key "<b>sise"', **PATIENCE)
    write(BOOK.replace("me.png", "later.png"))
    expect(page.locator("pre")).to_contain_text("no file", **PATIENCE)
    Image.new("RGB", (40, 40), "blue").save(tmp_path / "later.png")
    expect(page.locator("h1")).to_have_text("Test", **PATIENCE)
    badge = page.get_attribute(".card-line img", "src")
    Image.new("RGB", (40, 40), "green").save(tmp_path / "later.png")
    expect(page.locator(".card-line img")).not_to_have_attribute("src", badge, **PATIENCE)
    write(
        '{% extends "builtin/web/base.html" %}{% block footer %}Mine{% endblock %}',
        "mine/web/base.html",
    )
    expect(page.locator("footer")).to_have_text("Mine", **PATIENCE)
    page.close()


def test_the_pdf_is_made_when_asked_for_and_nothing_is_written_here(port, tmp_path):
    status, pdf = get(port, "/book.pdf")
    assert (status, len(texts(pdf))) == (200, 5)
    assert sorted(contents(tmp_path)) == ["book.yaml", "me.png", "mine/web/static/empty.txt"]


def test_only_the_site_is_served_and_only_to_this_computer(port, tmp_path):
    assert get(port, "/mazes/001.svg")[0] == 200
    climb = "/.." * 9 + str(tmp_path / "book.yaml")
    for path in ("/book.yaml", "/mazes", climb, climb.replace("..", "%2e%2e"), "/%00"):
        assert get(port, path)[0] == 404
    assert get(port, "/", Host="example.org")[0] == 403


def test_a_busy_port_is_explained(port, tmp_path):
    result = run("serve", "book.yaml", "--port", port, cwd=tmp_path)
    assert result.returncode == 1
    assert "--port" in result.stderr


def test_a_failed_pdf_shows_in_the_page(browser, port, write):
    page = browser.new_page()
    page.goto(f"http://127.0.0.1:{port}/")
    write("{{ 1 / 0 }}", "mine/print/pages/title.html")
    write(BOOK.replace("Test", "Edited"))
    expect(page.locator("h1")).to_have_text("Edited", **PATIENCE)
    assert get(port, "/book.pdf")[0] == 500
    expect(page.locator("pre")).to_contain_text("title.html:1", **PATIENCE)
    page.close()
