"""Opens a PDF to look at."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pypdfium2

_PDFIUM = threading.Lock()


@contextmanager
def opened(data: bytes) -> Iterator[Any]:
    """PDFium may be used by one thread at a time, even for different documents."""
    with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as document:
        yield document
