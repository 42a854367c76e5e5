"""The words of Tiletum, in English and Italian."""

from events.tiletum.box import Action, Character, Counted, Criterion, FairTile
from events.tiletum.moves import Figure
from events.tiletum.position import Colour, Seat
from mautoma.engine.words import Vocabulary
from mautoma.tiletum import known

TOWNS = Vocabulary(
    "town",
    {
        "Antwerpen": "Antwerp, Anversa",
        "Arles": "",
        "Bordeaux": "",
        "Brugge": "Bruges",
        "Firenze": "Florence",
        "Frankfurt": "Francoforte",
        "Genova": "Genoa",
        "Hamburg": "Amburgo",
        "Köln": "Koeln, Cologne, Colonia",
        "Leipzig": "Lipsia",
        "London": "Londra",
        "Lyon": "Lione",
        "Milano": "Milan",
        "Nürnberg": "Nuernberg, Nuremberg, Norimberga",
        "Paris": "Parigi",
        "Praha": "Prague, Praga",
        "Strasbourg": "Strasburgo",
        "Tiletum": "Tielt",
        "Toulouse": "Tolosa",
        "Troyes": "",
        "Venezia": "Venice",
        "Verona": "",
        "Wien": "Vienna",
    },
)
ALL_TOWNS = tuple(TOWNS.aliases)
"""In the A to Z order of the tiebreak."""

ACTIONS: Vocabulary[Action] = Vocabulary(
    "action",
    {
        "architect": "architetto",
        "merchant": "mercante",
        "character": "characters, personaggio, personaggi",
        "contract": "contracts, contratto, contratti",
        "king": "re",
        "joker": "jolly",
    },
)
CHARACTERS: Vocabulary[Character] = Vocabulary("character", ACTIONS.only(known.CHARACTERS).aliases)
FIGURES: Vocabulary[Figure] = ACTIONS.only(("merchant", "architect"))
CRITERIA: Vocabulary[Criterion] = Vocabulary(
    "criterion", {"bonus": "", "fair": "fiera", "next-fair": "prossima fiera", "king": "re"}
)
COUNTS: Vocabulary[Counted] = Vocabulary(
    "count",
    {
        "houses": "case",
        "pillars": "pilastri",
        "contracts": "contratti",
        "crests": "stemmi",
        "cathedrals": "cattedrali",
        "buildings": "edifici",
    },
)
# Pairs need a hyphen or a plus sign, so that a list of single tiles is never read as one.
FAIR_TILES: Vocabulary[FairTile] = Vocabulary(
    "fair",
    {
        "houses": "case",
        "pillars": "pilastri",
        "houses-pillars": "case-pilastri, pillars-houses",
        "contracts": "contratti",
        "crests": "stemmi",
        "cathedrals": "cattedrali",
        "contracts-crests": "contratti-stemmi, crests-contracts",
        "contracts-cathedrals": "contratti-cattedrali, cathedrals-contracts",
        "upper-floors": "upper floors, floors, piani-alti, piani alti",
        "buildings": "edifici",
        "king": "re",
    },
    joined=True,
)
COLOURS: Vocabulary[Colour] = Vocabulary(
    "colour",
    {
        "yellow": "giallo",
        "pink": "rosa",
        "blue": "blu, azzurro",
        "light grey": "light gray, light, grigio chiaro, chiaro",
        "dark grey": "dark gray, dark, grigio scuro, scuro",
    },
)
SEATS: Vocabulary[Seat] = Vocabulary(
    "seat",
    {
        "player": "me, my, you, giocatore, io",
        "automa": "mautoma",
        "automa2": "mautoma2",
        "automa3": "mautoma3",
    },
    joined=True,
)
