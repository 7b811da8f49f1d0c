"""How people write rules: tables of patterns, each with its token or with advice.

A pattern is matched against a whole phrase in capitals. A space in it stands for a space, a hyphen
or nothing, and ``#`` for a number, which the right-hand side takes as ``{0}`` or ``{1}``.

Only a number may repeat without limit in a pattern, and it never gives digits back. So a match
takes time in step with the length of the phrase.
"""

import re
from functools import cache

from blackjack.rules.tokens import NUMBER

BLACKJACK = "(?:BJ|BLACKJACKS?|NATURALS?)"

_NO = "(?:NO|NON|N|WITHOUT) "
_DEALER = "(?:(?:THE )?DEALER )?(?:MUST )?"
_H17 = f"(?:HS17|H 17|{_DEALER}HITS? (?:ON )?(?:A )?SOFT 17(?:'?S)?)"
_S17 = f"(?:SS17|S 17|{_DEALER}(?:STANDS?|STAYS?) (?:ON )?(?:(?:A )?SOFT |ALL )?17'?S?)"
_PEEK = f"(?:{_DEALER}PEEKS?(?: FOR {BLACKJACK})?)"
_PAYS = f"(?:{BLACKJACK} )?(?:PAYS? |PAYOUT )?"
_DOUBLE = "(?:DOUBLE|DOUBLING|DD)(?: DOWN)?"
_DOUBLE_ON = f"(?:D|{_DOUBLE}(?: ONLY)?(?: ON)?(?: HARD)?)"
_DAS = f"(?:DAS|DS|{_DOUBLE} AFTER (?:A )?SPLIT(?:S|TING)?)"
_RESPLIT = "RE SPLIT(?:S|TING)?"
_RSA = f"(?:RSA|{_RESPLIT} (?:OF )?ACES)"
_HSA = "(?:HSA|(?:HIT|HITTING|DRAW TO) SPLIT ACES)"
_SPLIT_TO = "(?:RE )?SPLITS? (?:UP )?TO"
_SURRENDER = "SURR(?:ENDER)?"
_PEN = "PEN(?:ETRATION)?"
_ALLOWED = "(?: (?:IS )?(?:ALLOWED|OFFERED|PERMITTED))?"
_NOT_ALLOWED = " (?:IS )?NOT (?:ALLOWED|OFFERED|PERMITTED)"
_TWO_TO_ONE = "2 (?::|TO|/|-) 1"

#: The answers on a form, such as "DAS: yes", and the words that each stands for.
ANSWERS = {
    **dict.fromkeys(["YES", "Y", "TRUE"], "ALLOWED"),
    **dict.fromkeys(["NO", "N", "NONE", "FALSE"], "NOT ALLOWED"),
}

#: Named sets of rules. Any other rule in the same text overrides what the name sets.
TABLES = {
    "CLASSIC": "1D S17 NOBJ NOD NDAS SP1 NS NOINS",
    "(?:LAS )?VEGAS STRIP(?: RULES)?": "4D S17",
    "(?:(?:LAS )?VEGAS DOWNTOWN|DOWNTOWN (?:LAS )?VEGAS)(?: RULES)?": "2D H17",
    "ATLANTIC CITY(?: RULES)?": "8D S17 LS",
}

#: Penetration as the decks dealt out of all the decks, such as 4.5/6.
DEALT_OUT_OF = f"(?:{_PEN} )?#/#(?: DECKS?)?(?: (?:{_PEN}|DEALT))?"
#: The shoes that such a fraction can name with no other help. "3/4" may be just a fraction.
USUAL_SHOES = (6, 8)

# A fraction is a payout only if it follows "pays" or is one of these. "6/2" may be a shoe.
_PAYOUT_FRACTIONS = ["(3)[/-](2)", "(6)[/-](5)", "(7)/(5)", "(5)/(4)", "(6)/(4)", "(2)/(1)"]
_COUNTS = {"(?:ONE|SINGLE)": 1, "(?:TWO|DOUBLE)": 2, "FOUR": 4, "SIX": 6, "EIGHT": 8}
_EITHER_WAY = {
    _DAS: ("DAS", "NDAS"),
    _RSA: ("RSA", "NRSA"),
    _HSA: ("HSA", "NHSA"),
    "INS(?:URANCE)?": ("INS", "NOINS"),
    _DOUBLE: (None, "NOD"),
    "SPLIT(?:S|TING)?": (None, "SP1"),
    f"(?:RS|{_RESPLIT})": (None, "SP2"),
    f"(?:SR|LS|(?:LATE )?{_SURRENDER})": (None, "NS"),
}

SPELLINGS = {
    "# (?:D|DECKS?)(?: SHOE)?": "{0}D",
    "NUMBER OF DECKS #": "{0}D",
    "SD": "1D",
    "DD": "2D",
    **{f"{word} DECKS?(?: SHOE)?": f"{count}D" for word, count in _COUNTS.items()},
    f"{_H17}{_ALLOWED}|{_S17}{_NOT_ALLOWED}": "H17",
    f"{_S17}{_ALLOWED}|{_H17}{_NOT_ALLOWED}|NO HIT (?:ON )?SOFT 17": "S17",
    f"{_DEALER}(?:DRAWS?|HITS?) (?:TO |ON )?16'?S?": "",  # Every dealer does.
    f"{_PAYS}# (?::|TO) #(?: {BLACKJACK})?(?: PAYOUT)?": "{0}:{1}",
    f"(?:{BLACKJACK} )?PAYS? #[/-]#": "{0}:{1}",
    **{f"{_PAYS}{odds}(?: {BLACKJACK})?(?: PAYOUT)?": "{0}:{1}" for odds in _PAYOUT_FRACTIONS},
    r"(1\.[0-9]{1,3})/1": "{0}:1",
    f"{BLACKJACK} PAYS? EVEN MONEY": "1:1",
    f"(?:PAYS {_TWO_TO_ONE} )?INS(?:URANCE)? (?:PAYS?|PAYOUT) {_TWO_TO_ONE}": "INS",
    f"INSURANCE {_TWO_TO_ONE}": "INS",
    f"(?:{_PEEK}|HOLE CARD){_ALLOWED}": "PEEK",
    f"NHC|(?:EUROPEAN )?NO HOLE CARD|HOLE CARD{_NOT_ALLOWED}": "ENHC",
    f"ORIGINAL BETS? ONLY{_ALLOWED}": "OBO",
    f"DA2|D2|{_DOUBLE}(?: ON)? ANY(?: FIRST)? (?:2|TWO)(?: CARDS)?{_ALLOWED}": "DOA",
    f"{_DOUBLE_ON} 9 (?:TO |10 )?11(?: ONLY)?": "D9",
    f"{_DOUBLE_ON} 10 (?:TO |OR |AND |/)?11(?: ONLY)?": "D10",
    f"{_DOUBLE}(?: ON)? ANY NUMBER(?: OF CARDS)?{_ALLOWED}": "DAN",
    **{f"{rule}{_ALLOWED}": yes for rule, (yes, _) in _EITHER_WAY.items() if yes},
    **{f"{_NO}{rule}{_ALLOWED}": no for rule, (_, no) in _EITHER_WAY.items()},
    **{f"{rule}{_NOT_ALLOWED}": no for rule, (_, no) in _EITHER_WAY.items()},
    **{f"SPL{n}|SPLIT (?:UP TO )?{n} TIMES?": f"SP{n + 1}" for n in range(4)},
    "SPLIT ONCE": "SP2",
    f"{_SPLIT_TO} #(?: HANDS)?": "SP{0}",
    "ONE CARD (?:TO|ON) SPLIT ACES": "NHSA",
    f"(?:LS|LSR|LATE {_SURRENDER}){_ALLOWED}": "LS",
    f"(?:ES|ESR|EARLY {_SURRENDER}){_ALLOWED}": "ES",
    f"EARLY {_SURRENDER} (?:AGAINST|VS?) (?:A )?(?:10|TEN)S?(?: ONLY)?": "ES10",
    f"(?:{_PEN} )?# %(?: {_PEN})?": "{0}%",
    "CSM|CONTINUOUS (?:SHUFFLER?|SHUFFLING(?: MACHINE)?)": "0%",
    "BURN #(?: CARDS?)?": "BURN{0}",
    "# CARD CHARLIE": "CHARLIE{0}",
    "CHARLIE #": "CHARLIE{0}",
    **{f"{word} CARD CHARLIE": f"CHARLIE{n}" for n, word in enumerate(["FIVE", "SIX", "SEVEN"], 5)},
}

#: What cannot be read as one rule, and why.
ADVICE = {
    f"NO PEEK|{_DEALER}DOES NOT PEEK|{_PEEK}{_NOT_ALLOWED}": (
        "it may mean ENHC, where a dealer's blackjack takes doubled and split bets too, or OBO, "
        "where it takes original bets only"
    ),
    "EURO(?:PE|PEAN)?": "it has no agreed meaning: for no hole card write ENHC or OBO, and add the "
    "table's other rules",
    "(?:LAS )?VEGAS": "it has no agreed meaning: write Vegas Strip, Vegas Downtown, or the rules",
    "AMERICAN|RENO|MACAU|STANDARD": "it has no agreed meaning: write the table's rules",
    "SPANISH(?: 21)?|PONTOON|(?:BLACKJACK )?SWITCH|DOUBLE EXPOSURE|FREE BET|SUPER FUN(?: 21)?": (
        "it is another game, which this library does not play"
    ),
    "DSA|OBBO|BB\\+1|D8|D11": "this library does not play that rule",
    "NO|NOT": "a denial cannot be read there, so write the rule that holds",
    "(?:# )?(?:DECKS? )?CUT(?: OFF)?": "write the decks that are dealt, as in 4.5/6, or a share",
    DEALT_OUT_OF: (
        "for a shoe, write the decks dealt first, as in 4.5/6, and for a payout, write it as in "
        "'blackjack pays 3:2'"
    ),
    "CHARLIE": "say how many cards: CHARLIE5, CHARLIE6 or CHARLIE7",
    f"(?:SUR|SR|{_SURRENDER}){_ALLOWED}": "write LS for late surrender, or ES for early",
    f"RS|{_RESPLIT}": "write SP3 or SP4 for the most hands, or RSA for aces",
    BLACKJACK: "say what it pays, as in 'blackjack pays 3:2'",
    "SPL[4-9]": "the most is SPL3, which makes four hands",
    "INF(?:INITE)?(?: DECKS?)?": "the nearest is 100D 0%",
    f"(?:{_PEN}\\W?|0?\\.)?([2-9][0-9])": "did you mean '{0}%'?",
    "([HS])71": "did you mean '{0}17'?",
    "CLAS{1,3}I?[CK]K?": "did you mean 'classic'?",
}


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Turn a pattern from these tables into a regular expression."""
    return re.compile(pattern.replace(" ", "[ _-]?").replace("#", NUMBER))
