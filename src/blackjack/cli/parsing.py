"""Reading a command line: which command it asks for, its flags, and the words between them."""

import argparse
from collections.abc import Sequence

from blackjack.cli.arguments import Parser, UsageError, make_parsers
from blackjack.cli.bare_words import check_unquoted_lists, is_rules, split_odds, starts_with_rules
from blackjack.cli.hints import unknown_command, unknown_flag
from cards.checks import quote


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Return the command and its flags. Rules are in ``rules``, however they were given."""
    program, commands = make_parsers()
    argv = _with_negative_values_joined(argv)
    first = argv[0] if argv else ""
    if first in program.flags:
        program.parse_args([first])  # This prints the help or the version, and exits.

    if first in commands:
        command, argv = first, argv[1:]
    elif not argv or first.startswith("-") or starts_with_rules(argv):
        command = "play"
    else:
        raise UsageError(unknown_command(first, [*commands, *program.flags]))

    args, words, unknown = _read_flags(commands[command], argv)
    if first != command and not is_rules(words):
        _check_command_is_first(words, commands)
    if unknown:
        flags = {name: parser.flags for name, parser in commands.items()}
        if first != command:
            flags[command] = flags[command] + program.flags
        commands[command].error(unknown_flag(unknown[0], command, flags))

    args.command = command
    if command == "help":
        _parser_asked_about(words, program, commands).parse_args(["--help"])
    if command == "odds":
        args.hand, args.upcard, words = split_odds(words)
    if words:
        check_unquoted_lists(argv, words)
        args.rules = _rules_from(words, args.rules)
    return args


def _with_negative_values_joined(argv: Sequence[str]) -> list[str]:
    """Join ``--ramp -1:0`` into one word, or argparse would take the value for a flag."""
    words: list[str] = []
    for word in argv:
        if words and words[-1] in ("--ramp", "--start") and word[1:2].isdigit():
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words


def _read_flags(parser: Parser, argv: list[str]) -> tuple[argparse.Namespace, list[str], list[str]]:
    """Return the values of the flags, the bare words in order, and the flags that are unknown."""
    end = argv.index("--") if "--" in argv else len(argv)  # Only bare words follow "--".
    args, left_over = parser.parse_known_args(argv[:end])
    # Argparse takes only the first run of bare words, and leaves any that come after a flag.
    words, unknown = list(vars(args).pop("words")), []
    for word in left_over:
        if word.startswith("-") and not word[1:2].isdigit():
            unknown.append(word)
        else:
            words.append(word)
    return args, words + argv[end + 1 :], unknown


def _check_command_is_first(words: list[str], commands: dict[str, Parser]) -> None:
    for word in words:
        if word in commands:
            raise UsageError(f"the command must come first: start with blackjack {word}")


def _parser_asked_about(words: list[str], program: Parser, commands: dict[str, Parser]) -> Parser:
    if not words:
        return program
    if words[0] not in commands:
        raise UsageError(unknown_command(words[0], list(commands)))
    if len(words) > 1:
        raise UsageError(f"help explains one command at a time: try blackjack help {words[0]}")
    return commands[words[0]]


def _rules_from(words: list[str], flag_value: str | None) -> str:
    text = " ".join(words)
    if flag_value is not None:
        raise UsageError(
            f"rules are given both as --rules {quote(flag_value)} and as the bare words "
            f"{quote(text)}: write them all as bare words, or all in quotes after --rules"
        )
    return text
