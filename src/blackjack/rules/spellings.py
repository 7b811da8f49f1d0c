"""How people write rules: tables of patterns, each with its token or with advice.

A pattern is matched against a whole phrase in capitals. A space in it stands for a space, a hyphen
or nothing, and ``#`` for a number, which the right-hand side takes as ``{0}`` or ``{1}``.
"""

_NO = "(?:NO|NON|N|WITHOUT) "
_DEALER = "(?:(?:THE )?DEALER (?:MUST )?)?"
_BLACKJACK = "(?:BJ|BLACKJACKS?|NATURALS?)"
_PAYS = f"(?:{_BLACKJACK} )?(?:PAYS? |PAYOUT )?"
_DOUBLE = "(?:DOUBLE|DOUBLING|DD)(?: DOWN)?"
_DOUBLE_ON = f"(?:D|{_DOUBLE}(?: ONLY)?(?: ON)?(?: HARD)?)"
_DAS = f"(?:DAS|DS|{_DOUBLE} AFTER (?:A )?SPLIT(?:S|TING)?)"
_RESPLIT = "RE SPLIT(?:S|TING)?"
_RSA = f"(?:RSA|{_RESPLIT} (?:OF )?ACES)"
_HSA = "(?:HSA|(?:HIT|HITTING|DRAW TO) SPLIT ACES)"
_SPLIT_TO = "(?:RE )?SPLITS? (?:UP )?TO"
_SURRENDER = "SURR(?:ENDER)?"
_PEN = "PEN(?:ETRATION)?"
_ALLOWED = "(?: (?:IS )?(?:ALLOWED|OFFERED))?"

#: Named sets of rules. Any other rule in the same text overrides what the name sets.
TABLES = {
    "CLASSIC": "1D S17 NOBJ NOD NDAS SP1 NS NOINS",
    "(?:LAS )?VEGAS STRIP(?: RULES)?": "4D S17",
    "(?:(?:LAS )?VEGAS DOWNTOWN|DOWNTOWN (?:LAS )?VEGAS)(?: RULES)?": "2D H17",
    "ATLANTIC CITY(?: RULES)?": "8D S17 LS",
}

#: Penetration as decks dealt out of all decks, such as 4.5/6. If the larger number comes first, as
#: in 3/2, it is read as a payout.
OUT_OF = f"(?:{_PEN} )?#/#(?: DECKS?)?(?: (?:{_PEN}|DEALT))?"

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
    "AND|WITH|&": "",
    "# (?:D|DECKS?)(?: SHOE)?": "{0}D",
    "SD": "1D",
    "DD": "2D",
    **{f"{word} DECKS?(?: SHOE)?": f"{count}D" for word, count in _COUNTS.items()},
    f"HS17|H 17|{_DEALER}HITS? (?:ON )?SOFT 17S?": "H17",
    "SS17|S 17|NO HIT (?:ON )?SOFT 17": "S17",
    f"{_DEALER}(?:STANDS?|STAYS?) (?:ON )?(?:SOFT|ALL) 17'?S?": "S17",
    f"{_PAYS}# (?::|TO) #(?: {_BLACKJACK})?(?: PAYOUT)?": "{0}:{1}",
    f"(?:{_BLACKJACK} )?PAYS? #[/-]#": "{0}:{1}",
    **{f"{_PAYS}{a}[/-]{b}(?: {_BLACKJACK})?(?: PAYOUT)?": f"{a}:{b}" for a, b in [(3, 2), (6, 5)]},
    f"{_BLACKJACK} PAYS? EVEN MONEY": "1:1",
    f"{_DEALER}PEEKS?(?: FOR {_BLACKJACK})?|HOLE CARD": "PEEK",
    "NHC|(?:EUROPEAN )?NO HOLE CARD": "ENHC",
    "ORIGINAL BETS? ONLY": "OBO",
    f"DA2|D2|{_DOUBLE}(?: ON)? ANY(?: FIRST)? (?:2|TWO)(?: CARDS)?{_ALLOWED}": "DOA",
    f"{_DOUBLE_ON} 9 (?:TO |10 )?11(?: ONLY)?": "D9",
    f"{_DOUBLE_ON} 10 (?:TO |OR |AND |/)?11(?: ONLY)?": "D10",
    f"{_DOUBLE}(?: ON)? ANY NUMBER(?: OF CARDS)?{_ALLOWED}": "DAN",
    **{f"{rule}{_ALLOWED}": yes for rule, (yes, _) in _EITHER_WAY.items() if yes},
    **{f"{_NO}{rule}{_ALLOWED}": no for rule, (_, no) in _EITHER_WAY.items()},
    **{f"{rule} (?:IS )?NOT (?:ALLOWED|OFFERED)": no for rule, (_, no) in _EITHER_WAY.items()},
    **{f"SPL{n}|SPLIT (?:UP TO )?{n} TIMES?": f"SP{n + 1}" for n in range(4)},
    "SPLIT ONCE": "SP2",
    f"{_SPLIT_TO} #(?: HANDS)?": "SP{0}",
    "ONE CARD (?:TO|ON) SPLIT ACES": "NHSA",
    f"(?:LS|LSR|LATE {_SURRENDER}){_ALLOWED}": "LS",
    f"(?:ES|ESR|EARLY {_SURRENDER}){_ALLOWED}": "ES",
    f"EARLY {_SURRENDER} (?:AGAINST|VS?) (?:A )?(?:10|TEN)S?(?: ONLY)?": "ES10",
    f"(?:{_PEN} )?# %(?: {_PEN})?": "{0}%",
    f"{_PEN} 3/4|3/4 {_PEN}": "75%",
    f"{_PEN} 2/3|2/3 {_PEN}": "66.66666666666666%",
    "CSM|CONTINUOUS (?:SHUFFLER?|SHUFFLING(?: MACHINE)?)": "0%",
    "BURN #(?: CARDS?)?": "BURN{0}",
    "# CARD CHARLIE": "CHARLIE{0}",
    "CHARLIE #": "CHARLIE{0}",
    **{f"{word} CARD CHARLIE": f"CHARLIE{n}" for n, word in enumerate(["FIVE", "SIX", "SEVEN"], 5)},
}

#: What cannot be read as one rule, and why.
ADVICE = {
    f"NO PEEK|{_DEALER}DOES NOT PEEK": "it may mean ENHC, where a dealer's blackjack takes doubled "
    "and split bets too, or OBO, where it takes original bets only",
    "EURO(?:PE|PEAN)?": "it has no agreed meaning: for no hole card write ENHC or OBO, and add the "
    "table's other rules",
    "(?:LAS )?VEGAS": "it has no agreed meaning: write Vegas Strip, Vegas Downtown, or the rules",
    "AMERICAN|RENO|MACAU|STANDARD": "it has no agreed meaning: write the table's rules",
    "SPANISH(?: 21)?|PONTOON|(?:BLACKJACK )?SWITCH|DOUBLE EXPOSURE|FREE BET|SUPER FUN(?: 21)?": (
        "it is another game, which this library does not play"
    ),
    "DSA|OBBO|BB\\+1|D8|D11": "this library does not play that rule",
    "NO|NOT": "it is not read before this rule: write the rule that holds",
    "(?:# )?(?:DECKS? )?CUT(?: OFF)?": "write the decks that are dealt, as in 4.5/6, or a share",
    "CHARLIE": "say how many cards: CHARLIE5, CHARLIE6 or CHARLIE7",
    f"SUR|SR|{_SURRENDER}": "write LS for late surrender, or ES for early",
    f"RS|{_RESPLIT}": "write SP3 or SP4 for the most hands, or RSA for aces",
    _BLACKJACK: "say what it pays, as in 'blackjack pays 3:2'",
    "SPL[4-9]": "the most is SPL3, which makes four hands",
    "INF(?:INITE)?(?: DECKS?)?": "the nearest is 100D 0%",
    f"(?:{_PEN}\\W?|0?\\.)?([2-9][0-9])": "did you mean '{0}%'?",
    "([HS])71": "did you mean '{0}17'?",
    "CLAS+I?[CK]K?": "did you mean 'classic'?",
}
