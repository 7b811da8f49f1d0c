import errno
import os
import select
import subprocess
import sys
import time

import pytest

from blackjack import Table, __version__
from tests.blackjack.cli.runner import COMMAND, assert_refused, run, spawn, tally

SOFT_18 = ("--cards", "Ad Kh 7s Js 3c")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes and terminals")


def test_three_games_end_with_their_tally():
    cards = "3d Jh 3s 5d Qs 5s Qh 8s Ts 8d Ac 5c Qc Ad Kh 7s Js"
    result = spawn("--rules", "classic HARD17", "--cards", cards, typed=b"1\n1\n\n2\n\n2\nQ\n")
    assert result.stdout.decode().splitlines()[-4:] == ["total: 3", "win: 2", "lose: 1", "draw: 0"]
    assert (result.returncode, result.stderr) == (0, b"")


def test_both_totals_show_and_the_hole_card_waits():
    before, after = spawn(*SOFT_18, typed=b"s\n", PYTHONUTF8="1").stdout.decode().split("(q)?")
    assert "K♥ ??" in before
    assert "A♦ 7♠ (8 or 18)" in before
    assert "J♠" not in before
    assert "K♥ J♠ (20)" in after


@pytest.mark.parametrize("answer", ["1", "h", "hit", " HIT ", "１", "H\r"])
def test_ways_to_hit(answer):
    assert run(*SOFT_18, typed=f"{answer}\n").stdout.endswith(tally(1, 1, 0, 0))


@pytest.mark.parametrize("answer", ["", "x", "3", "double", "h" * 10**6, "\x1b[2J", "\0"], ids=len)
def test_anything_else_asks_again_once(answer):
    output = run(*SOFT_18, typed=f"{answer}\n2\n").stdout
    assert output.count("not one of the choices") == 1
    assert output.endswith(tally(1, 0, 1, 0))


@pytest.mark.parametrize(("typed", "done"), [("", 0), ("q\n", 0), ("s\nQ\n", 1), ("s\nx\nq", 1)])
def test_quitting_counts_finished_rounds_only(typed, done):
    assert run(*SOFT_18, typed=typed).stdout.endswith(tally(done, 0, done, 0))


def test_a_seed_replays_the_game():
    first, again, other = (run("--seed", seed, typed="s\n\n" * 9).stdout for seed in (0, 0, 1))
    assert first == again != other


@posix_only
@pytest.mark.parametrize("env", [{"PYTHONIOENCODING": "ascii"}, {"LC_ALL": "C", "PYTHONUTF8": ""}])
def test_an_ascii_terminal_gets_letters_for_suits_and_survives_bad_bytes(env):
    result = spawn(*SOFT_18, typed=b"\xff\xfe\ns\n", **env)
    assert "Kh Js (20)" in result.stdout.decode("ascii")
    assert (result.returncode, result.stderr) == (0, b"")


@posix_only
def test_a_closed_pipe_ends_the_game_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(COMMAND, input=b"s\n\n" * 50, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("args", "mention"),
    [
        (["--rules", "H71"], "the nearest entry is 'H17'"),
        (["--cards", "Asx"], "'Asx'"),
        (["--cards", "As As"], "'As' 2 times"),
        (["--cards", "red joker"], "red joker"),
        (["--seats", "8"], "1 to 7"),
        (["--bankroll", "nan"], "'nan'"),
        (["--nope\n\x1b[2J"], "--nope\\n\\x1b[2J"),
        (["poker"], "'poker'"),
    ],
)
def test_bad_usage_is_one_line_and_status_2(args, mention):
    assert_refused(run(*args), mention)


def test_help_and_version():
    assert b"--seed" in spawn("--help").stdout
    assert spawn("--version").stdout.split() == [b"blackjack", __version__.encode()]


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(("no_color", "hearts"), [("", "\x1b[31mK♥\x1b[0m"), ("1", " K♥ ")])
def test_on_a_real_terminal_hearts_are_red_and_ctrl_c_prints_the_tally(no_color, hearts):
    import pty

    ours, theirs = pty.openpty()
    env = os.environ | {"TERM": "xterm", "NO_COLOR": no_color, "PYTHONUTF8": "1"}
    # Opening the terminal in a new session makes it the one whose Ctrl-C the game receives.
    # A test run in the background would otherwise pass on its habit of ignoring that signal.
    launch = (
        "import os, signal, sys; os.login_tty(0); signal.signal(signal.SIGINT, signal.SIG_DFL); "
        "os.execv(sys.argv[1], sys.argv[1:])"
    )
    screen = b""
    with subprocess.Popen(
        [sys.executable, "-c", launch, *COMMAND, *SOFT_18, "--plain"], stdin=theirs, env=env
    ) as game:
        try:
            for awaited, keys in [(b"(q)? ", b"s\r"), (b"to quit: ", b"\x03"), (b"draw: 0", b"")]:
                while awaited not in screen:
                    assert select.select([ours], [], [], 30)[0], screen
                    screen += os.read(ours, 4096)
                time.sleep(0.2)  # As a person would, let the game start to read.
                os.write(ours, keys)
            assert game.wait(30) == 0
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)
    text = screen.decode().replace("\r", "")
    assert hearts in text
    assert ("\x1b" in text) == (not no_color)
    assert tally(1, 0, 1, 0).rstrip() in text


def test_two_dashes_are_a_seed_and_no_other_value():
    assert run("--seed=--", typed="q\n").stdout == run("--seed=--", typed="q\n").stdout != ""
    for flag in ("--cards", "--seats", "--save", "--rules"):
        assert_refused(run(f"{flag}=--"), flag)


@pytest.mark.parametrize(("failing", "status"), [({2}, 0), ({2, 3}, 0), ({2, 3, 4}, 2)])
def test_a_save_that_fails_is_tried_again(tmp_path, monkeypatch, failing, status):
    """The saves are at the start, after the deal, after standing, and on leaving."""
    path, calls, replace = tmp_path / "game.json", [], os.replace

    def held_by_a_scanner(source, target):
        calls.append(target)
        if len(calls) in failing:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", held_by_a_scanner)
    result = run("--cards", "Ts 9d Kh 8c", "--save", path, typed="s\nq\n")
    assert (result.returncode, result.stderr.count("Access is denied")) == (status, len(failing))
    assert result.stdout.endswith(tally(1, 1, 0, 0))
    assert Table.from_json(path.read_text()).tally.wins == (0 if status else 1)
    assert list(tmp_path.iterdir()) == [path]
