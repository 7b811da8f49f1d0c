"""The game at a mock of a Windows console."""

import io
import sys
from types import SimpleNamespace

import pytest

import blackjack.cli.game.play  # noqa: F401 (It must be loaded before the platform is mocked.)
from blackjack.cli import main

CODES_OFF, CODES_ON = 0b011, 0b111


class Console(io.StringIO):
    """Both ends of a console. It counts the escape codes that it would have shown as text."""

    def __init__(self, answers, *, is_modern):
        super().__init__()
        self.answers, self.is_modern = iter(answers), is_modern
        self.mode, self.raw_codes, self.keys = CODES_OFF, 0, []

    def isatty(self):
        return True

    def fileno(self):
        return 99

    @property
    def encoding(self):
        return "utf-8"

    def write(self, text):
        if self.mode != CODES_ON:
            self.raw_codes += text.count("\x1b")
        return super().write(text)

    def input(self, prompt):
        self.write(f"{prompt}\n")
        answer = self.keys.pop() if self.keys else next(self.answers)
        if isinstance(answer, BaseException):
            raise answer
        return answer

    def get_mode(self, handle, pointer):
        pointer._obj.value = self.mode
        return 1

    def set_mode(self, handle, mode):
        if mode == CODES_ON and not self.is_modern:
            return 0
        self.mode = mode
        return 1


def play_at(console):
    kernel32 = SimpleNamespace(GetConsoleMode=console.get_mode, SetConsoleMode=console.set_mode)
    msvcrt = SimpleNamespace(
        get_osfhandle=int, kbhit=lambda: bool(console.keys), getwch=console.keys.pop
    )
    with pytest.MonkeyPatch.context() as patch:
        for name in ("TERM", "NO_COLOR"):
            patch.delenv(name, raising=False)
        patch.setenv("PYTHONUTF8", "1")
        patch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel32), raising=False)
        patch.setitem(sys.modules, "msvcrt", msvcrt)
        patch.setattr("time.sleep", lambda seconds: console.keys.append("2"))
        patch.setattr("builtins.input", console.input)
        patch.setattr("sys.stdin", console)
        patch.setattr("sys.stdout", console)
        patch.setattr("sys.platform", "win32")
        assert main(["--bankroll", "100", "--cards", "Ks 2d 9h 3c 4s Qh"]) == 0
    return console.getvalue()


def test_escape_codes_are_on_for_the_game_and_keys_typed_ahead_are_dropped():
    console = Console(["10", "s", "q"], is_modern=True)
    output = play_at(console)
    assert "┌" in output
    assert "\x1b[J" in output
    assert "Round 2" not in output
    assert (console.raw_codes, console.mode) == (0, CODES_OFF)


def test_a_console_that_cannot_obey_escape_codes_gets_plain_text():
    output = play_at(Console(["10", "s", "q"], is_modern=False))
    assert "Dealer: 2♦ 3♣ 4♠ Q♥ (19)" in output
    assert not {"\x1b", "┌"} & set(output)


def test_the_consoles_mode_is_put_back_after_an_error():
    console = Console(["10", RuntimeError()], is_modern=True)
    with pytest.raises(RuntimeError):
        play_at(console)
    assert console.mode == CODES_OFF
