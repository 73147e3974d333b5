"""The output folder: builds are staged, then moved in, and only bookgen's own files are touched."""

from bookgen.output.ledger import part_of
from bookgen.output.publishing import Output
from bookgen.output.staging import open_output

__all__ = ["Output", "open_output", "part_of"]
