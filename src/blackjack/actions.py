"""A player's moves."""

from enum import StrEnum

from blackjack.errors import IllegalActionError
from cards.checks import expect, quote


class Action(StrEnum):
    """A player's move.

    Any call that takes an action also takes its name in any case, such as ``"hit"`` or ``"Hit"``.
    """

    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"

    def __repr__(self) -> str:
        return repr(self.value)


STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = Action
_ACTIONS = {action.value: action for action in Action}


def as_action(action: Action | str) -> Action:
    """Return the action that is given, either as an `Action` or by its name."""
    if isinstance(action, str) and action in _ACTIONS:
        return _ACTIONS[action]
    name = expect("an action", action, str, "an Action or its string")[:100].lower()
    if name in _ACTIONS:
        return _ACTIONS[name]
    raise IllegalActionError(f"unknown action {quote(action)}: use {', '.join(Action)}")


def as_legal(action: Action | str, legal: tuple[Action, ...]) -> Action:
    """Return the action that is given, which must be one of these."""
    chosen = as_action(action)
    if chosen not in legal:
        choices = f"choose from {', '.join(legal)}" if legal else "the round is over"
        raise IllegalActionError(f"cannot {chosen.value!r} now: {choices}")
    return chosen
