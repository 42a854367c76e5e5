"""Each question about a fact, and what `?` says of it."""

from mautoma.rules.tiletum.codes import Ask
from mautoma.wording.language import N_

TILES = N_(
    "A crest goes by its colour, or by `crest` and any one word; always use the same one. "
    "A contract is `contract 3`, or just 3. Any other tile is `other`, or o."
)
TILES_WITHOUT_POINTS = N_(
    "A crest goes by its colour, or by `crest` and any one word; always use the same one. "
    "A contract is `contract`, with no points. Any other tile is `other`, or o."
)
_KEPT = N_("It is kept in your box file, so it is asked once.")
_TYPES = N_("The types are king, merchant, architect, character and contract.")
_CATHEDRAL = N_("Say empty if no cathedral tile is left, or shut if it is out of this game.")

QUESTIONS: dict[str, tuple[str, str]] = {
    Ask.REPORT: (
        N_("Your die ({faces:spaced}), then any king STEPS, house TOWN, pillar TOWN?"),
        N_(
            "Give the die's face, then only what affects the Mautoma: `5 to 4` if you changed it, "
            "`leave` if you left the sector's tile, `king 2` for your steps, `house paris`, "
            "`pillar lyon`. In a practice game you may add what you took: `take arles`, "
            "`character king`, `contract 9`, `crest red`, `cathedral lyon`."
        ),
    ),
    Ask.FINAL_SCORE: (N_("What is your final score?"), N_("Count it as in any game of Tiletum.")),
    Ask.DICE: (
        N_("Draw and roll {count} dice. Which faces?"),
        N_("In any order. Spaces are optional."),
    ),
    Ask.CORRUPTION: (
        N_("Flip a corruption token: 0, 1 or 2?"),
        N_("Every king disc goes back that far."),
    ),
    Ask.WHEEL: (
        N_("Which actions are at faces 1 to 6 of the wheel?"),
        N_(
            "Architect, merchant, character, contract, king and joker. "
            "A few letters of each will do."
        ),
    ),
    Ask.FAIR_TILES: (
        N_("What do the four fairs count, in order?"),
        N_(
            "The tiles are houses, pillars, houses-pillars, contracts, crests, cathedrals, "
            "contracts-crests, contracts-cathedrals, upper-floors, buildings and king."
        ),
    ),
    Ask.FAIR_TOWNS: (
        N_("In which towns are fairs 2, 3 and 4?"),
        N_("The first fair is in Tiletum."),
    ),
    Ask.PRIORITY: (
        N_("Which five characters show on the character card of {seat}, from the left?"),
        _TYPES,
    ),
    Ask.ACTION_CARD: (
        N_("Draw an action card. Which is it: {choices:list}?"),
        N_("If your cards bear no numbers, pencil 1 to 5 on them."),
    ),
    Ask.FAIR_CONDITION: (
        N_("Is this true of the Mautoma: {wording}? (yes or no)"),
        N_("It is the condition on its fair card."),
    ),
    Ask.WHEEL_TILES: (
        N_("Any crest or contract on the wheel (faces {faces:spaced})? Face and tile, or none."),
        TILES,
    ),
    Ask.KING_TILE: (
        N_("Which tile is on the king track: a crest's colour, a contract, or other?"),
        TILES,
    ),
    Ask.TOWN_TILES_IN_RANGE: (
        N_(
            "Which is the first of these towns with any tiles, and what is each of its tiles? "
            "Or none: {towns:list}"
        ),
        TILES,
    ),
    Ask.CATHEDRAL: (
        N_("The cathedral {in_town}: the points of its top tile, and of its cost tile?"),
        _CATHEDRAL,
    ),
    Ask.CATHEDRAL_TOP: (N_("The cathedral {in_town}: the points of its top tile?"), _CATHEDRAL),
    Ask.CATHEDRAL_OPEN: (N_("Is the cathedral {in_town} open, empty or shut?"), _CATHEDRAL),
    Ask.FREE_HOUSE_SPACE: (
        N_("How many points has the best free house space there: {choices:list}?"),
        N_("It depends on which space your own house took."),
    ),
    Ask.CONTRACTS: (
        N_("Which tiles are in the contract display, from the left? Points, or a crest's colour."),
        TILES,
    ),
    Ask.CONTRACT_CRESTS: (
        N_("Which crests are in the contract display, from the left? Or none."),
        TILES_WITHOUT_POINTS,
    ),
    Ask.CHARACTERS: (
        N_(
            "Which is the first of these that is on the character display: {wanted:words}? Or none."
        ),
        N_("You may name all five characters on display instead, from the left."),
    ),
    Ask.CHARACTER_REFILL: (N_("Which character has come onto the display?"), _TYPES),
    Ask.TILE_OUTCOME: (N_("Which tile is it: plain, a crest's colour, or a contract?"), TILES),
    Ask.TOWN_TILE: (
        N_("Draw a town tile. Which town?"),
        N_("The pile has all eight tiles, and is reshuffled only when it is empty."),
    ),
    # What is printed
    Ask.ROUTES: (
        N_("Which towns have a route to {town}? Add 2 after one that passes a waypoint."),
        _KEPT,
    ),
    Ask.HOUSE_SPACES: (
        N_(
            "The points on each house space {in_town} that {players} players may use? "
            "0 for a plain space, or none."
        ),
        _KEPT,
    ),
    Ask.HOUSE_COUNT: (N_("How many house spaces {in_town} may {players} players use?"), _KEPT),
    Ask.PILLAR_SPACES: (N_("How many pillars does a cathedral take?"), _KEPT),
    Ask.CONTRACT_SPACES: (
        N_("The points of the six contract spaces on a player board, from the left?"),
        _KEPT,
    ),
    Ask.FAIR_SLOTS: (N_("The number printed beside each of the four fairs, in order?"), _KEPT),
    Ask.KING_TRACK: (N_("What is the lowest space of the king track?"), _KEPT),
    Ask.CORRUPTION_TOKENS: (N_("Which numbers are on the six corruption tokens?"), _KEPT),
    Ask.TOWN_TILES: (N_("Which towns are on the eight town tiles?"), _KEPT),
    Ask.ROOMS: (N_("How many rooms has each of the five buildings, from the left?"), _KEPT),
    Ask.WHEEL_TURN: (
        N_("When the wheel turns, does each action's face change by -1 or by 1?"),
        _KEPT,
    ),
    Ask.KING_POINTS: (N_("How many points does that space of the king track give?"), _KEPT),
    Ask.FAIR_VALUE: (N_("What value is printed on that fair tile?"), _KEPT),
    Ask.ACTION_CARD_FACE: (
        N_("What does action card {number} show, section by section?"),
        N_(
            "For each section give the die (bonus, fair, next-fair or king), then any moves: "
            "merchant "
            "or architect, to a town, to `drawn` (a town tile) or to `fair` (this round's). "
            "As in: bonus / fair merchant drawn / king architect paris"
        ),
    ),
    Ask.FAIR_CARD: (
        N_("Which action does the fair card for {fair:word} show?"),
        N_(
            "For two actions: `merchant else architect if fewer houses than pillars`. Or give the "
            "condition in your own words after `if`, and it is asked as yes or no."
        ),
    ),
    Ask.CHARACTER_CARD: (
        N_("Character card {number}: both rows of five, each from the left?"),
        _TYPES,
    ),
}
