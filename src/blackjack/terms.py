"""The fixed vocabulary of the game."""

from enum import StrEnum
from typing import Literal, TypeAlias

from blackjack.errors import IllegalActionError
from cards.checks import expect, quote

DealerRule: TypeAlias = Literal["s17", "h17", "hard17"]


class Action(StrEnum):
    """A player's move. Its string is accepted wherever it is."""

    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"

    def __repr__(self) -> str:
        return repr(self.value)


class Outcome(StrEnum):
    """How a hand ended for the player. It equals its string."""

    WIN = "win"
    BLACKJACK = "blackjack"
    PUSH = "push"
    LOSE = "lose"
    SURRENDER = "surrender"

    def __repr__(self) -> str:
        return repr(self.value)


STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = Action
_ACTIONS = {action.value: action for action in Action}


def as_action(action: Action | str) -> Action:
    """Read an action or its string."""
    if found := _ACTIONS.get(expect("an action", action, str, "an Action or its string")):
        return found
    raise IllegalActionError(f"unknown action {quote(action)}: use {', '.join(Action)}")
