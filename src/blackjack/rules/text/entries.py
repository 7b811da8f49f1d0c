"""Everything that can be written in a text of rules, apart from the tokens themselves.

Each line gives some tokens, and then the ways to write them. "#" stands for a number. Any odds
that are written "#:#" may also be written "# to #", "#/#" or "#-#". A phrase that starts with
"dealer" or "player" may have "the" before it.
"""

#: These give defaults, which any other entry overrides.
TABLES = {
    "1D S17 NOBJ NOD NDAS SP1 NS NOINS": "classic",
    "4D S17": "Vegas Strip; Las Vegas Strip; Vegas Strip rules",
    "2D H17": "Vegas Downtown; Downtown Vegas; Downtown Las Vegas; Vegas Downtown rules",
    "8D S17 LS": "Atlantic City; Atlantic City rules",
}

SHORT_FORMS = {
    "1D": "SD",
    "2D": "DD",
    "H17": "HS17; H 17",
    "S17": "SS17; S 17",
    "ENHC": "NHC",
    "DOA": "DA2; D2",
    "D9": "D9-11",
    "D10": "D10-11",
    "DAS": "DS",
    "NDAS": "NDS",
    "SP1": "SPL0",
    "SP2": "SPL1; NRS",
    "SP3": "SPL2",
    "SP4": "SPL3",
    "LS": "LSR",
    "ES": "ESR",
    "NS": "NLS",
    "0%": "CSM",
}

PHRASES = {
    "#D": "# decks; # deck; # deck shoe; # decks are used; decks: #; number of decks: #",
    "1D": "single deck",
    "2D": "double deck",
    "H17": "dealer hits soft 17; dealer hits on soft 17; dealer hits a soft 17; "
    "dealer hits on a soft 17; "
    "dealer must hit soft 17; dealer must hit a soft 17; dealer hits soft 17: yes",
    "S17": "dealer stands on soft 17; dealer stands on all 17s; dealer must stand on soft 17; "
    "dealer must stand on all 17s; dealer does not hit soft 17; dealer hits soft 17: no; "
    "dealer must draw to 16 and stand on all 17s; dealer must draw to 16 and stand on 17; "
    "dealer draws to 16 and stands on all 17s; dealer draws to 16 and stands on 17; "
    "dealer must stand on 17 and must draw to 16; dealer must stand on 17 and draw to 16",
    "S#": "dealer stands on #; dealer stands on # or more; dealer must stand on #; "
    "dealer stands at #; dealer stands on all #s",
    "": "dealer hits 16; dealer draws to 16",  # The ordinary dealer does, under S17 or H17.
    "#:#": "blackjack pays #:#; blackjacks pay #:#; blackjack pays: #:#; BJ pays #:#; "
    "natural pays #:#; blackjack 3:2; blackjack 6:5; BJ 3:2; BJ 6:5",
    "1:1": "blackjack pays even money",
    "PEEK": "dealer peeks; dealer peeks for blackjack; dealer checks for blackjack; hole card: yes",
    "ENHC": "no hole card; European no hole card; dealer has no hole card; "
    "dealer does not take a hole card; hole card: no",
    "OBO": "original bets only",
    "DOA": "double: any two cards",
    "D9": "double on 9-11 only; double on 9, 10 or 11 only; double 9-11; double: 9-11",
    "D10": "double on 10-11 only; double on 10 or 11 only; double 10-11; double: 10-11",
    "SP2": "split once; split only once; one split only; only one split; only one split per hand",
    "SP3": "split twice; split two times; split up to two times",
    "SP4": "split three times; split up to three times",
    "RSA": "aces may be resplit; aces can be resplit",
    "NRSA": "aces may not be resplit; aces cannot be resplit; split aces only once; "
    "aces may be split only once",
    "HSA": "split aces may hit; split aces may be hit",
    "NHSA": "one card on split aces; one card to split aces; split aces receive one card; "
    "split aces receive only one card; split aces receive one card each; split aces get one card",
    "LS": "surrender: late",
    "ES": "early surrender; early surrender allowed; surrender: early",
    "ES10": "early surrender vs 10; early surrender vs a 10; early surrender against a 10",
    "NS": "surrender: none",
    "INS": "insurance pays 2:1",
    "#%": "#% pen; #% penetration; #% dealt; pen #%; penetration #%; penetration: #%; "
    "cut card at #%",
    "0%": "continuous shuffler; continuous shuffling machine",
    "BURN#": "burn #; burn # card; burn # cards",
    "CHARLIE#": "# card Charlie; # card Charlie wins",
    "CHARLIE#=#:#": "# card Charlie pays #:#",
    "NOCHARLIE": "no Charlie",
    "TIELOSE": "dealer wins ties; dealer wins all ties; house wins ties; ties go to the dealer; "
    "ties lose; ties: lose; player loses ties; house wins all ties",
    "TIELOSE#": "dealer wins ties up to #; dealer wins ties at # or below",
    "TIELOSE21": "dealer wins ties except blackjack; dealer wins ties, except blackjack",
    "TIEWIN": "player wins ties; player wins all ties; ties go to the player; ties win",
    "TIEPUSH": "ties push; ties are a push",
    "PUSH22": "dealer 22 pushes; dealer 22 is a push; dealer pushes on 22; push 22; "
    "push on dealer 22",
    "WIN21": "player 21 always wins; 21 always wins; player always wins with 21",
}

#: A fraction of the shoe. It also gives the decks if it has a decimal point, if it is out of 6 or
#: 8, or if it says "decks". With "pen" it must be at least a half, or it might be the part cut off.
SHOES = "#/# dealt; #/# decks dealt; #/# pen; #/# penetration; pen #/#; penetration #/#"

#: Things that a table allows or forbids, with the token for each case. Each can be written in any
#: of the ways below, in the place of "...". A case with no token cannot be written.
OPTIONS = {
    ("DAS", "NDAS"): "DAS; double after split; double after a split; double after splitting; "
    "doubling after split; doubling after a split; doubling after splitting",
    ("RSA", "NRSA"): "RSA; resplit aces; resplitting aces; resplitting of aces",
    ("HSA", "NHSA"): "HSA; hit split aces; hitting split aces; draw to split aces",
    ("LS", "NS"): "LS; late surrender",
    ("INS", "NOINS"): "insurance",
    ("DOA", ""): "double on any two cards; double any two cards; double on any two; "
    "double any two; double down on any two cards; double on any first two cards",
    ("D9", ""): "double on 9-11; double on 9 to 11; double on 9, 10 or 11",
    ("D10", ""): "double on 10-11; double on 10 or 11",
    ("DAN", ""): "double on any number of cards",
    ("SP#", ""): "split to # hands; split up to # hands; resplit to # hands; "
    "resplit up to # hands; resplit to #",
    ("", "NS"): "surrender",
    ("", "NOD"): "double; doubling; double down",
    ("", "SP1"): "split; splitting; splits",
    ("", "SP2"): "resplit pairs; resplitting pairs",
}
ALLOWED = (
    "...; ... allowed; ... is allowed; ... is permitted; ... offered; ... is offered; "
    "... is available; ...: yes; ...: allowed; player may ...; player can ...; you may ...; "
    "you can ..."
)
FORBIDDEN = (
    "no ...; ... not allowed; ... is not allowed; ... is not permitted; ... not offered; "
    "... is not offered; ... is not available; ...: no; ...: not allowed; player may not ...; "
    "player cannot ...; you may not ...; you cannot ..."
)

#: Words that have no one meaning, and what to write instead.
UNCLEAR = {
    "no peek; dealer does not peek; European": "write ENHC if a dealer's blackjack takes doubled "
    "and split bets too, or OBO if it takes original bets only",
    "surrender; surrender allowed": "write LS for late surrender, or ES for early",
    "no resplit; no resplitting": "write 'no resplitting aces' or 'no resplitting pairs'",
    "blackjack; BJ": "say what it pays, as in 'blackjack pays 3:2'",
    "DSA; OBBO; D8; D11; no splitting aces; Spanish 21": "this library does not play that",
    "yes; no": "write the rule that holds",
    "Charlie": "say how many cards, as in CHARLIE5",
}
