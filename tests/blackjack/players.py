"""Strategies, written as functions, that several tests play by."""

import random

from blackjack import best_total, score


def values(view):
    return sorted(score(card).low for card in view.hand)


def first_legal(view, *wishes):
    return next(wish for wish in (*wishes, "decline", "stand") if wish in view.legal_actions)


def mimic(view):
    return first_legal(view, "hit" if best_total(view.hand) < 17 else "stand")


def insures(view):
    return first_legal(view, "insure") if 10 in values(view) else mimic(view)


def scrambled(view):
    """It gives each position an answer of its own, by all that a function may go by."""
    position = values(view), view.dealer_score.low, view.legal_actions
    eager = [action for action in view.legal_actions if action in ("hit", "split")]
    return random.Random(str(position)).choice([*view.legal_actions, *eager])
