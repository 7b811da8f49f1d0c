"""The read-only property of `cards`, for the environment."""

from cards.read_only import ReadOnly

__all__ = ["ReadOnly"]
