import subprocess
import sys

from blackjack import Table
from docs.examples import chat_bot


def test_each_chat_keeps_its_own_table_across_a_restart(tmp_path):
    def converse(*lines):
        command = [sys.executable, "-X", "utf8", chat_bot.__file__, tmp_path]
        return subprocess.check_output(command, input="\n".join(lines), encoding="utf-8")

    converse("ann show")
    [anns] = tmp_path.iterdir()
    anns.write_text(Table(bankroll=100, cards="Ts 9d Kh 8c").to_json())
    assert "Dealer: 9♦ (9). You: 10♠ K♥ (20)." in converse("ann deal 10")
    refused, won, other = converse("ann deal 5", "ann stand", "../bob show").splitlines()
    assert refused.startswith("Sorry")
    assert "Result: +10." in won
    assert ("110 chips" in won, "100 chips" in other) == (True, True)
    assert len(list(tmp_path.iterdir())) == 2
