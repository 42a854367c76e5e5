"""The words of Tiletum in English. Other languages have theirs in their catalogues."""

from events.tiletum.box import Action, Character, FairTile
from events.tiletum.moves import Figure
from events.tiletum.position import Colour, Seat
from mautoma.notation.small_words import SMALL
from mautoma.notation.vocabulary import Vocabulary
from mautoma.rules.tiletum import base_game

TOWNS = Vocabulary(
    "town",
    {
        "Antwerpen": "Antwerp; Anvers",
        "Arles": "",
        "Bordeaux": "",
        "Brugge": "Bruges; Bruegge",
        "Firenze": "Florence",
        "Frankfurt": "",
        "Genova": "Genoa",
        "Hamburg": "",
        "Köln": "Koeln, Cologne",
        "Leipzig": "",
        "London": "",
        "Lyon": "; Lyons",
        "Milano": "Milan",
        "Nürnberg": "Nuernberg, Nuremberg; Nuremburg",
        "Paris": "",
        "Praha": "Prague; Prag",
        "Strasbourg": "; Strassburg, Strasburg",
        "Tiletum": "Tielt",
        "Toulouse": "",
        "Troyes": "",
        "Venezia": "Venice",
        "Verona": "",
        "Wien": "Vienna",
    },
)

ACTIONS: Vocabulary[Action] = Vocabulary(
    "action",
    {
        "architect": "; architects",
        "merchant": "; trader, merchants",
        "character": "characters; person, people",
        "contract": "contracts",
        "king": "; kings, crown",
        "joker": "; wild, wildcard, wild card, jester",
    },
)
CHARACTERS: Vocabulary[Character] = ACTIONS.only(base_game.CHARACTERS).called("character")
FIGURES: Vocabulary[Figure] = ACTIONS.only(("merchant", "architect"))
# Pairs need a hyphen or a plus sign, so that a list of single tiles is never read as one.
FAIR_TILES: Vocabulary[FairTile] = Vocabulary(
    "fair",
    {
        "houses": "; house, houses on map, houses on board",
        "pillars": "; pillar, columns, column, pillars on map, pillars on board",
        "houses-pillars": "pillars-houses",
        "contracts": "; contract",
        "crests": "; crest, shields, coats of arms, coat of arms",
        "cathedrals": "; cathedral, cathedral tiles, churches",
        "contracts-crests": "crests-contracts",
        "contracts-cathedrals": "cathedrals-contracts",
        "upper-floors": "upper floors, floors; top floors, upper floor, top floor, higher floors, "
        "upstairs, upper rooms, characters, people",
        "buildings": "; full buildings, building, full building, filled buildings, full houses",
        "king": "; king track, king s track, crown",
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
# We do not know the six crests, so the player calls each by a colour or by any one word.
CREST_COLOURS = Vocabulary(
    "crest",
    {
        "black": "",
        "blue": "",
        "brown": "",
        "green": "",
        "grey": "gray",
        "orange": "",
        "pink": "",
        "purple": "",
        "red": "",
        "white": "",
        "yellow": "",
    },
)
DESTINATIONS = TOWNS | Vocabulary(
    "town",
    {
        "drawn": "tile; draw, random, town, city, town tile, drawn town, drawn tile, drawn city, "
        "drawn town tile, random town, random city, town drawn, draw a town, draw a town tile",
        "fair": "; fair town, fair city, fair s town, current fair, this fair, current fair town, "
        "town fair, this round s fair",
    },
)
CATHEDRAL_WORDS = Vocabulary(
    "word",
    {
        "open": "yes, y; available, free",
        "empty": "none; no tile, no tiles, no cathedral tile, no cathedral tiles, no more tiles, "
        "all gone, gone",
        "shut": "closed, unavailable, no, n; blocked, covered, not available, not used, not play, "
        "out game, out this game, out play",
    },
)

POINTS = Vocabulary("word", {"points": "pts, vp, vps", "point": "pt"})
PLAIN = Vocabulary(
    "word",
    {
        "plain": "plain tile, plain tiles, plain bonus tiles, other tiles, others, all plain; "
        "plains, plain ones, normal tiles, normal ones, ordinary tiles, ordinary ones, regular, "
        "regular tile, regular tiles, basic tiles, standard tiles, both plain, both normal, "
        "all normal, both are plain, all are plain, nothing special"
    },
)
TILES = Vocabulary("outcome", {"tile": "bonus tile", "tiles": "bonus tiles"})
SECTOR = Vocabulary(
    "word",
    {
        "sector": "sector tile, sector s tile, wheel; wheel tile, wheel s tile, die tile, "
        "die s tile, dice tile, action wheel, sector bonus, sector bonus tile"
    },
)
ON = Vocabulary("word", {"on": "from, face, on face"})

PADDING = Vocabulary(
    "padding",
    {
        "took": "take, takes, taken, got, gets, picked, chose, has, built, build, builds, placed, "
        "put, moved, went, goes, with, worth, rightmost, but, were, them, also, so, he, she, had, "
        "have, grabbed, grabs, picks, places, puts, moves, mautoma, automa, bot, shows, showing, "
        "they, ve"
    },
)
"""Words that say nothing in any answer about the table."""
A_TILE = Vocabulary("padding", {"tile": "tiles"})
A = SMALL.only(["a"])
LEFT = Vocabulary("word", {"remaining": "left, available, remained, remains, around"})
"""May follow a count of tiles, and nothing else: a crest that is `left` was not taken."""
