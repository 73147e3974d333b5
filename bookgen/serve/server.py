"""Serves the previewed site, and nothing else, to this computer alone."""

import mimetypes
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from bookgen.config.decoding import read_text
from bookgen.core.errors import BookgenError, Problem
from bookgen.render.templating import Templates
from bookgen.serve.preview import Edition, Preview
from bookgen.serve.watching import changes

HOST = "127.0.0.1"
EDITION_URL = "/.edition"
_TYPES = mimetypes.MimeTypes()  # Python's own table: Windows' registry can be wrong about .js
_TEMPLATES = Templates()


def serve_forever(
    config: Path, port: int, say: Callable[[str], None], warn: Callable[[Problem], None]
) -> None:
    if not config.is_file():
        read_text(config, [])  # raises, and says why
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="bookgen-") as scratch, suppress(KeyboardInterrupt):
        preview = Preview(config, Path(scratch).resolve(), warn)
        try:
            server = ThreadingHTTPServer((HOST, port), partial(_Handler, preview))
        except OSError as error:
            message = f"cannot listen on port {port}: {error.strerror}"
            raise BookgenError(Problem(message, "choose another with --port")) from None
        with server:
            for _ in changes(preview):
                edition = preview.rebuild()
                if edition.number == 1:
                    threading.Thread(target=server.serve_forever, daemon=True).start()
                    say(f"Previewing at http://{HOST}:{server.server_port}/ (Ctrl-C stops it)")
                if edition.error:
                    print(edition.error, file=sys.stderr, flush=True)
                elif edition.number > 1:
                    say("Rebuilt.")


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, preview: Preview, *request: Any) -> None:
        self.preview = preview
        with suppress(ConnectionError):  # the browser went elsewhere
            super().__init__(*request)

    def do_GET(self) -> None:
        edition, path = self.preview.edition, unquote(urlsplit(self.path).path)
        # A page elsewhere can point a name of its own at this address; it is not answered.
        if self.headers.get("Host", HOST).split(":")[0] not in (HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path == EDITION_URL:
            self._send(str(edition.number).encode(), "text/plain")
        elif edition.error:
            self._send_notice(edition, edition.error, HTTPStatus.OK)
        else:
            try:
                if path == "/book.pdf":
                    self.preview.render_pdf(edition)
                self._send_file(edition, path)
            except BookgenError as error:
                print(error, file=sys.stderr, flush=True)
                self._send_notice(edition, str(error), HTTPStatus.INTERNAL_SERVER_ERROR)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are of no interest to someone writing a book."""

    def _send_file(self, edition: Edition, path: str) -> None:
        try:
            file = (edition.folder / (path.lstrip("/") or "index.html")).resolve()
            content = file.read_bytes() if file.is_relative_to(edition.folder) else None
        except (OSError, ValueError):
            content = None
        if content is None:
            self._send_notice(edition, "The book has no such page.", HTTPStatus.NOT_FOUND)
        elif file.suffix == ".html":
            self._send_page(edition, content, HTTPStatus.OK)
        else:
            self._send(content, _TYPES.guess_type(file.name)[0] or "application/octet-stream")

    def _send_notice(self, edition: Edition, notice: str, status: HTTPStatus) -> None:
        page = _TEMPLATES.render("serve/notice.html", {"notice": notice})
        self._send_page(edition, page.encode(errors="replace"), status)

    def _send_page(self, edition: Edition, page: bytes, status: HTTPStatus) -> None:
        script = _TEMPLATES.render(
            "serve/reload.html", {"url": EDITION_URL, "edition": edition.number}
        )
        self._send(page + script.encode(), "text/html; charset=utf-8", status)

    def _send(self, content: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)
