import contextlib
import errno
import io
from unittest import mock

import pytest

from blackjack.cli import main
from tests.blackjack.cli.runner import assert_refused, run


class FailingOutput(io.StringIO):
    def __init__(self, code):
        super().__init__()
        self.code = code

    def write(self, text):
        raise OSError(self.code, "it failed")


@pytest.mark.parametrize("command", ["rules", "help"])
@pytest.mark.parametrize(
    ("code", "status", "message"),
    [(errno.EPIPE, 0, ""), (errno.EINVAL, 0, ""), (errno.ENOSPC, 2, "blackjack: it failed\n")],
)
def test_only_a_closed_pipe_ends_a_command_quietly(command, code, status, message, capsys):
    with contextlib.redirect_stdout(FailingOutput(code)):
        assert main([command]) == status
    assert capsys.readouterr().err == message


def run_failing(platform, *about):
    error = OSError(errno.EINVAL, "Invalid argument", *about)
    with (
        mock.patch("blackjack.cli.study.rules.run", side_effect=error),
        mock.patch("sys.platform", platform),
    ):
        return run("rules")


def test_on_windows_einval_is_a_closed_pipe_even_with_nothing_left_to_write():
    result = run_failing("win32")
    assert (result.returncode, result.stderr) == (0, "")


def test_einval_with_another_cause_is_reported():
    assert_refused(run_failing("win32", "a?.csv"), "'a?.csv': Invalid argument")
    assert_refused(run_failing("linux"), "Invalid argument")
