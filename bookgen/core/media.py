"""What kind of file a name stands for, the same on every machine."""

from mimetypes import MimeTypes

_TYPES = MimeTypes()  # Python's own table: Windows' registry can be wrong about .js and .css
_TYPES.add_type("image/webp", ".webp")


def media_type(name: str) -> str:
    return _TYPES.guess_type(name)[0] or "application/octet-stream"
