"""The words of Tiletum in English. Other languages have theirs in their catalogues."""

from events.tiletum.box import Action, Character, Counted, Criterion, FairTile
from events.tiletum.moves import Figure
from events.tiletum.position import Colour, Seat
from mautoma.notation.vocabulary import Vocabulary
from mautoma.rules.tiletum import base_game

TOWNS = Vocabulary(
    "town",
    {
        "Antwerpen": "Antwerp",
        "Arles": "",
        "Bordeaux": "",
        "Brugge": "Bruges",
        "Firenze": "Florence",
        "Frankfurt": "",
        "Genova": "Genoa",
        "Hamburg": "",
        "Köln": "Koeln, Cologne",
        "Leipzig": "",
        "London": "",
        "Lyon": "",
        "Milano": "Milan",
        "Nürnberg": "Nuernberg, Nuremberg",
        "Paris": "",
        "Praha": "Prague",
        "Strasbourg": "",
        "Tiletum": "Tielt",
        "Toulouse": "",
        "Troyes": "",
        "Venezia": "Venice",
        "Verona": "",
        "Wien": "Vienna",
    },
)
ALL_TOWNS = tuple(TOWNS)
"""In the A to Z order of the tiebreak."""

ACTIONS: Vocabulary[Action] = Vocabulary(
    "action",
    {
        "architect": "",
        "merchant": "; trader",
        "character": "characters",
        "contract": "contracts",
        "king": "",
        "joker": "; wild, wildcard, wild card",
    },
)
CHARACTERS: Vocabulary[Character] = ACTIONS.only(base_game.CHARACTERS).called("character")
FIGURES: Vocabulary[Figure] = ACTIONS.only(("merchant", "architect"))
CRITERIA: Vocabulary[Criterion] = Vocabulary("criterion", ["bonus", "fair", "next-fair", "king"])
COUNTS: Vocabulary[Counted] = Vocabulary(
    "count",
    ["houses", "pillars", "contracts", "crests", "cathedrals", "buildings"],
)
# Pairs need a hyphen or a plus sign, so that a list of single tiles is never read as one.
FAIR_TILES: Vocabulary[FairTile] = Vocabulary(
    "fair",
    {
        "houses": "",
        "pillars": "; columns",
        "houses-pillars": "pillars-houses",
        "contracts": "",
        "crests": "",
        "cathedrals": "",
        "contracts-crests": "crests-contracts",
        "contracts-cathedrals": "cathedrals-contracts",
        "upper-floors": "upper floors, floors; top floors",
        "buildings": "; full buildings",
        "king": "; king track",
    },
    joined=True,
)
COLOURS: Vocabulary[Colour] = Vocabulary(
    "colour",
    {
        "yellow": "",
        "pink": "",
        "blue": "",
        "light grey": "light gray, light",
        "dark grey": "dark gray, dark",
    },
)
SEATS: Vocabulary[Seat] = Vocabulary(
    "seat",
    {"player": "me, my, you", "automa": "mautoma", "automa2": "mautoma2", "automa3": "mautoma3"},
    joined=True,
)
REPORT_WORDS = Vocabulary(
    "report",
    {
        "leave": "left, keep; leaving, without tile, not take tile, didn t take tile",
        "king": "; king track, king s track, king disc, track",
        "house": "houses",
        "pillar": "pillars; column",
        "take": "took, tile; bonus tile",
        "character": "",
        "contract": "",
        "crest": "",
        "cathedral": "; cathedral tile",
    },
)

POINTS = Vocabulary("word", {"points": "pts, vp, vps", "point": "pt"})
PLAIN = Vocabulary(
    "word",
    {"plain": "plain tile, plain tiles, plain bonus tiles, other tiles, others, all plain"},
)
TILES = Vocabulary("outcome", {"tile": "bonus tile", "tiles": "bonus tiles"})
SECTOR = Vocabulary("word", {"sector": "sector tile, sector s tile, wheel"})
ON = Vocabulary("word", {"on": "from, face, on face"})

PADDING = Vocabulary(
    "padding",
    {
        "took": "take, takes, taken, got, gets, picked, chose, has, built, build, builds, placed, "
        "put, moved, went, goes, with, worth, rightmost, but, were, them"
    },
)
"""Words that say nothing in any answer about the table."""
A_TILE = Vocabulary("padding", {"tile": "tiles"})
