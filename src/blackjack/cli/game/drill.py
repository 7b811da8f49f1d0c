"""``blackjack drill``, which asks how to play one hand after another."""

import argparse

from blackjack import Action
from blackjack.analysis import Grade, basic_strategy
from blackjack.cli.arguments import UsageError
from blackjack.cli.compile_notice import compiling_notice
from blackjack.cli.flags import chart_of, print_notes, rules_of
from blackjack.cli.game.keyboard import Keyboard
from blackjack.cli.game.prompts import ask_action
from blackjack.cli.game.screen import drawn, has_pictures
from blackjack.cli.terminal import say
from blackjack.cli.windows_console import escape_codes_on
from blackjack.strategy import Drill


def run(args: argparse.Namespace) -> None:
    if not 1 <= args.questions <= 1_000_000:
        raise UsageError("--questions must be from 1 to 1,000,000")
    rules, only = rules_of(args), None if args.only is None else args.only.split(",")
    with compiling_notice():
        chart = chart_of(args) or basic_strategy(rules)
        drill = Drill(rules, chart=chart, only=only, seed=args.seed)
    keyboard, answered = Keyboard(), 0
    with keyboard.playing(), escape_codes_on():
        pictures = has_pictures() and not args.plain
        try:
            say(f"Drill: {rules.describe()}")
            print_notes(chart)
            while answered < args.questions:
                view = drill.question()
                print()
                say(f"Question {answered + 1} of {args.questions}", "bold")
                print(*drawn(view, pictures=pictures, money=False), sep="\n")
                action = ask_action(keyboard, view, None)
                marks, answered = drill.answer(action), answered + 1
                say(_verdict(marks, action), "green" if marks.right else "yellow")
        except (EOFError, KeyboardInterrupt):
            pass
    print(f"\nScore: {answered - sum(drill.missed.values())} of {answered}")
    for (row, upcard), times in drill.missed.items():
        again = f" (missed {times} times)" if times > 1 else ""
        say(f"  {row} against {upcard}: {chart.action(row, upcard, rules=rules)}{again}")


def _verdict(marks: Grade, action: Action) -> str:
    if not marks.right:
        return f"Wrong: the play is {marks.by_chart}. To {action} costs {marks.cost:.2%} of a bet."
    if action is not marks.by_chart:
        return f"Right for these exact cards, though the chart says {marks.by_chart}."
    return f"Right: {action}."
