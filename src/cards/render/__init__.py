"""Pictures of cards, for a terminal or a page."""

from cards.render.layout import Shown
from cards.render.svg_picture import svg
from cards.render.text_picture import text

__all__ = ["Shown", "svg", "text"]
