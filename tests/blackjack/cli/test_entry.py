import contextlib
import errno
import io

import pytest

from blackjack.cli import main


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
