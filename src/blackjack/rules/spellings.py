"""How people write rules: tables of patterns, each with its token or with advice.

A pattern is matched against a whole phrase in capitals, once `plain` has dropped its filler words.
A space in it stands for a space, a hyphen or nothing, and ``#`` for a number in digits or in words,
which the right-hand side takes as ``{0}`` or ``{1}``.

Only a number may repeat without limit in a pattern, and it never gives digits back. So a match
takes time in step with the length of the phrase.
"""

import re
from functools import cache

from blackjack.rules.tokens import NUMBER

BLACKJACK = "(?:BJ|BLACKJACKS?|NATURALS?)"
PLAYER = "(?:PLAYER(?:S|'S)?|YOUR?)"
#: What turns a rule into a sentence that forbids it.
CANNOT = "(?:(?:CAN|MAY)[ _-]?NOT|CAN'?T|(?:NOT|ISN'T|AREN'T) (?:ALLOWED|PERMITTED) TO)"
#: Words that show a phrase to be about what the player may do.
OF_THE_PLAYER = rf"(?<![A-Z])(?:{PLAYER}|{CANNOT}|MAY|CAN|(?:ALLOWED|PERMITTED) TO)(?![A-Z])"
NUMBER_WORDS = ("ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT")

# "A" may be an ace, so it is filler only before the words that a casino puts it before.
_ARTICLE = rf"AN?(?=[ _-](?:{BLACKJACK}|SOFT|HARD|HOLE|SPLIT|TOTAL|MAX|CONT|ACE|TEN|SI[XN]|EIG|\d))"
# Who wins or loses a tie is the whole rule, so the player is no filler there.
_SUBJECT = f"(?!{PLAYER}[ _-](?:ALWAYS[ _-])?(?:WIN|LOSE)){OF_THE_PLAYER}"
_FILLER = f"{_SUBJECT}|{_ARTICLE}|THE|THERE|IS|ARE|BE(?= (?:RE|SPLIT|HIT))|ALSO|TOTALS? OF"

_NO = "(?:NO|NON|N|WITHOUT) "
_DEALER = "(?:DEALER )?(?:MUST |WILL |ALWAYS )?"
_DOES_NOT = f"{_DEALER}(?:NO|DOES NOT|DOESN'T|NEVER)"
_HIT = "(?:HIT(?:S|TING)?|DRAW(?:S|ING)?)(?: ON| TO)?"
_H17 = f"(?:HS17|H 17|{_DEALER}(?:HITS?(?: ON)?|DRAWS? ON) (?:ALL )?SOFT 17(?:'?S)?)"
_STANDS = "(?:STAND|STAY)S? (?:ON |AT )?(?:ALL )?"
_OR_MORE = r"(?:'?S|'|\+)?(?: (?:OR|AND) (?:MORE|HIGHER|ABOVE|OVER))?"
_S17 = f"(?:SS17|S 17|{_DEALER}{_STANDS}(?:SOFT )?17{_OR_MORE})"
_PEEK = f"(?:PEEKS?|(?:PEEK|CHECK)S? FOR {BLACKJACK})"
_PAYS = f"(?:{BLACKJACK} )?(?:(?:PAYS?|PAID|PAYOUT) (?:OUT )?(?:AT )?)?"
_DOUBLE = "(?:DOUBLE|DOUBLING|DD)(?: DOWN)?"
_ALLOWED = "(?: (?:ALLOWED|OFFERED|PERMITTED|AVAILABLE))?"
_NOT_ALLOWED = " (?:NOT|ISN'T|AREN'T) (?:ALLOWED|OFFERED|PERMITTED|AVAILABLE)"
_DOUBLE_ON = f"(?:D|(?:ONLY )?{_DOUBLE}{_ALLOWED}(?: ONLY)?(?: ON)?(?: HARD)?)"
_AFTER_SPLIT = "AFTER SPLIT(?:S|TING)?(?: PAIRS)?"
_ANY_TWO = "(?:ANY(?: FIRST)?|FIRST) (?:2|TWO)(?: CARDS)?"
_RESPLIT = "RE SPLIT(?:S|TING)?"
_ACES = "(?:SPLIT )?ACES"
_ONE_CARD = "(?:ONLY )?(?:ONE|1) (?:ADDITIONAL |MORE )?CARD(?: EACH)?(?: ONLY)?(?: EACH)?"
_GET_ONE_CARD = f"(?:ONLY )?(?:RECEIVE|GET|DEALT) {_ONE_CARD}"
_ACES_ONCE = "(?:SPLIT ACES|ACES (?:ONLY )?SPLIT) (?:ONLY )?ONCE(?: ONLY)?"
_SPLIT = "(?:RE )?SPLIT(?:S|TING)?(?: ANY PAIR| PAIRS)?"
_UP_TO = "(?:UP )?(?:TO|TO MAKE|FOR)(?: UP TO| MAX(?:IMUM)? OF)?"
_SURRENDER = "SURR(?:ENDER)?"
_PEN = "PEN(?:ETRATION)?"
_TWO_TO_ONE = "(?:2 (?::|TO|/|-) 1|TWO TO ONE)"
_HOUSE = "(?:DEALER|HOUSE)"
_TIES = "(?:(?:ON |IN (?:(?:CASE|EVENT) OF )?)?(?:ALL |EVERY |ANY |A )?(?:TIES?|PUSH(?:ES)?))"
_WINS = "(?:ALWAYS )?WINS?"
_TIES_LOSE = (
    f"(?:{_HOUSE} (?:{_WINS}|TAKES) {_TIES}|{PLAYER} LOSES? {_TIES}"
    f"|{_TIES} (?:LOSES?|(?:GO(?:ES)? TO|WON BY) {_HOUSE}))"
)
_CHARLIE = "(?:# CARD CHARLIE|CHARLIE #)"
_ODDS = "(?:PAYS?|PAID)(?: AT)? # (?::|TO|/) #"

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
_EITHER_WAY = {
    f"(?:DAS|DS|{_DOUBLE}{_ALLOWED} {_AFTER_SPLIT})": ("DAS", "NDAS"),
    f"(?:RSA|{_RESPLIT} (?:OF )?{_ACES})": ("RSA", "NRSA"),
    f"(?:HSA|{_HIT} (?:OF )?SPLIT ACES)": ("HSA", "NHSA"),
    "(?:TAKE )?INS(?:URANCE)?": ("INS", "NOINS"),
    _DOUBLE: (None, "NOD"),
    "SPLIT(?:S|TING)?": (None, "SP1"),
    f"(?:RS|{_RESPLIT})": (None, "SP2"),
    f"(?:SR|LS|(?:LATE )?{_SURRENDER})": (None, "NS"),
}

SPELLINGS = {
    "(?:(?:GAME )?(?:PLAYED WITH|DEALT FROM|USES) )?# (?:D|DECKS?)(?: OF CARDS| SHOE)?(?: USED)?"
    "|NUMBER OF DECKS #": "{0}D",
    "SD|SINGLE DECKS?(?: SHOE)?": "1D",
    "DD|DOUBLE DECKS?(?: SHOE)?": "2D",
    f"{_H17}(?:{_ALLOWED}| AND STANDS? ON HARD 17)|{_S17}{_NOT_ALLOWED}": "H17",
    f"{_S17}(?:{_ALLOWED}| INCLUDING SOFT 17S?)|{_H17}{_NOT_ALLOWED}"
    f"|{_DOES_NOT} HITS? (?:ON )?SOFT 17": "S17",
    f"{_DEALER}{_HIT} 16'?S?(?: OR LESS)?": "",  # The ordinary dealer does.
    **{
        f"{_DEALER}(?:{_HIT} {total - 1}(?: OR LESS)? AND (?:MUST )?)?"
        f"{_STANDS}{total}{_OR_MORE}": f"S{total}"
        for total in (15, 16, 18, 19)
    },
    f"{_PAYS}# (?::|TO) #(?: {BLACKJACK})?(?: PAYOUT)?|(?:{BLACKJACK} )?PAYS? #[/-]#": "{0}:{1}",
    f"{_PAYS}(?:{'|'.join(_PAYOUT_FRACTIONS)})(?: {BLACKJACK})?(?: PAYOUT)?": "{0}:{1}",
    r"(1\.[0-9]{1,3})/1": "{0}:1",
    f"{BLACKJACK} PAYS? EVEN MONEY": "1:1",
    f"(?:(?:PAYS {_TWO_TO_ONE} )?INS(?:URANCE)?(?: BETS?)? (?:PAYS?|PAID|PAYOUT)(?: AT)?"
    f"|INSURANCE(?:{_ALLOWED} AND PAYS)?) {_TWO_TO_ONE}": "INS",
    f"(?:{_DEALER}{_PEEK}|HOLE CARD){_ALLOWED}": "PEEK",
    f"NHC|(?:EUROPEAN |DEALER (?:HAS|TAKES) )?NO (?:DEALER )?HOLE CARD|HOLE CARD{_NOT_ALLOWED}"
    f"|{_DOES_NOT} (?:TAKE|HAVE|RECEIVE)S? HOLE CARD": "ENHC",
    f"ORIGINAL BETS? ONLY{_ALLOWED}": "OBO",
    f"DA2|D2|{_DOUBLE}{_ALLOWED}(?: ON)? {_ANY_TWO}{_ALLOWED}": "DOA",
    f"{_DOUBLE_ON} 9 (?:TO |THROUGH |/?10 (?:OR |AND |/)?)?11(?: ONLY)?": "D9",
    f"{_DOUBLE_ON} 10 (?:TO |OR |AND |/)?11(?: ONLY)?": "D10",
    f"{_DOUBLE}{_ALLOWED}(?: ON)? ANY NUMBER(?: OF CARDS)?{_ALLOWED}": "DAN",
    **{f"{rule}{_ALLOWED}": yes for rule, (yes, _) in _EITHER_WAY.items() if yes},
    **{f"{_NO}{rule}{_ALLOWED}|{rule}{_NOT_ALLOWED}": no for rule, (_, no) in _EITHER_WAY.items()},
    f"{_DOUBLE}{_NOT_ALLOWED} {_AFTER_SPLIT}": "NDAS",
    **{
        f"SPL{n}|SPLIT (?:UP TO )?(?:{n}|{word}) TIMES?": f"SP{n + 1}"
        for n, word in enumerate(NUMBER_WORDS[:4])
    },
    "(?:ONLY SPLIT|SPLIT(?: ONLY)?) ONCE(?: ONLY)?": "SP2",
    f"(?:RE )?SPLITS? (?:UP )?TO #|{_SPLIT}{_ALLOWED} {_UP_TO} # HANDS": "SP{0}",
    f"{_SPLIT} {_UP_TO} # HANDS EXCEPT(?: FOR)? ACES": "SP{0} NRSA",
    f"{_ACES} RE SPLIT": "RSA",
    "SPLIT ACES HIT": "HSA",
    f"{_ACES} NO RE SPLIT|{_ACES_ONCE}": "NRSA",
    f"{_ONE_CARD} (?:DEALT )?(?:TO|ON) (?:EACH )?SPLIT ACES?"
    f"|SPLIT ACES (?:{_GET_ONE_CARD}|NO HIT)": "NHSA",
    f"(?:{_ACES_ONCE} AND {_GET_ONE_CARD}|SPLIT ACES {_GET_ONE_CARD} AND NO RE SPLIT)"
    f"|NO (?:{_RESPLIT} OR {_HIT}|{_HIT} OR {_RESPLIT}) (?:OF )?SPLIT ACES": "NRSA NHSA",
    f"(?:LS|LSR|LATE {_SURRENDER}){_ALLOWED}": "LS",
    f"(?:ES|ESR|EARLY {_SURRENDER}){_ALLOWED}": "ES",
    f"EARLY {_SURRENDER} (?:AGAINST|VS?) (?:10|TEN)S?(?: ONLY)?": "ES10",
    f"(?:{_PEN} )?# %(?: {_PEN})?": "{0}%",
    "CSM|CONTINUOUS (?:SHUFFLER?|SHUFFLING(?: MACHINE)?)": "0%",
    "BURN #(?: CARDS?)?": "BURN{0}",
    f"{_CHARLIE}(?: (?:AUTOMATICALLY )?{_WINS})?": "CHARLIE{0}",
    f"{_CHARLIE} (?:WINS AND )?{_ODDS}": "CHARLIE{0}={1}:{2}",
    f"{_CHARLIE} PAYS? DOUBLE": "CHARLIE{0}=2:1",
    f"{_CHARLIE} PAYS? EVEN MONEY": "CHARLIE{0}=1:1",
    f"CHARLIE {_ODDS}": "={0}:{1}",
    _TIES_LOSE: "TIELOSE",
    f"{_TIES_LOSE} (?:UP TO #|(?:AT|ON) # (?:OR|AND) (?:BELOW|LESS|UNDER))": "TIELOSE{0}",
    f"{_TIES_LOSE} EXCEPT(?: FOR| ON)? {BLACKJACK}": "TIELOSE21",
    f"(?:{PLAYER} {_WINS}|{_HOUSE} LOSES) {_TIES}"
    f"|{_TIES} (?:WINS?|(?:GO(?:ES)? TO|WON BY) {PLAYER})": "TIEWIN",
    "(?:ALL |A )?TIES? (?:A )?PUSH(?:ES)?": "TIEPUSH",
    f"(?:A )?DEALER(?:'?S)? 22 (?:A )?PUSH(?:ES)?|{_DEALER}PUSH(?:ES)? (?:ON |WITH )?22"
    "|PUSH ON DEALER(?:'?S)? 22": "PUSH22",
    f"(?:A )?21 ALWAYS WINS|{PLAYER} ALWAYS WINS? (?:ON|WITH) 21": "WIN21",
}

#: What cannot be read as one rule, and why.
ADVICE = {
    f"{_DOES_NOT} {_PEEK}|{_DEALER}{_PEEK}{_NOT_ALLOWED}": (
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
    f"{_WINS} {_TIES}": "say who does, as in 'dealer wins ties' or 'player wins ties'",
    f"{_TIES_LOSE} (?:ON|AT|BELOW|UNDER) #(?: (?:TO )?#)?": (
        "write the highest total at which a tie loses, as in TIELOSE19 for every tie up to 19"
    ),
    "H16": "the ordinary dealer hits 16, so write S17 or H17, or S16 for one who stands on it",
    "CHARLIE": "say how many cards: CHARLIE5, CHARLIE6 or CHARLIE7",
    f"(?:SUR|SR|{_SURRENDER}){_ALLOWED}": "write LS for late surrender, or ES for early",
    f"RS|{_RESPLIT}": "write SP3 or SP4 for the most hands, or RSA for aces",
    f"{_NO}{_SPLIT} A": "if A is an ace, write NRSA, and if not, put a comma before it",
    BLACKJACK: "say what it pays, as in 'blackjack pays 3:2'",
    "SPL[4-9]": "the most is SPL3, which makes four hands",
    "INF(?:INITE)?(?: DECKS?)?": "the nearest is 100D 0%",
    f"(?:{_PEN}\\W?|0?\\.)?(2[5-9]|[3-9][0-9])": "did you mean '{0}%'?",
    "([HS])71": "did you mean '{0}17'?",
    "CLAS{1,3}I?[CK]K?": "did you mean 'classic'?",
}


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Turn a pattern from these tables into a regular expression."""
    number = f"({NUMBER[1:-1]}|{'|'.join(NUMBER_WORDS)})"
    return re.compile(pattern.replace(" ", "[ _-]?").replace("#", number))


def plain(words: str) -> str:
    """Drop the filler from a phrase, so that "YOU MAY NOT SPLIT" becomes "NO SPLIT".

    The last word always stays. It may be an answer, or the start of the next phrase.
    """
    denied = re.sub(f"(?<![A-Z]){CANNOT}[ _-]", "NO ", words)
    return re.sub(f"(?<![A-Z])(?:{_FILLER})[ _-]", "", denied)
