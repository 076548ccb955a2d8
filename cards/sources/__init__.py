"""Where cards come from: one reader for each source, chosen by a file's content."""

from cards.sources.published import sources_of
from cards.sources.recognising import source_of
from cards.sources.sheets.templates import template

__all__ = ["source_of", "sources_of", "template"]
