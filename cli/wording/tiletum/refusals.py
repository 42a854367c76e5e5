"""Why Tiletum refuses an answer, a fix or a position, and the way out."""

from cli.wording.language import N_
from mautoma.tiletum.codes import Breach

REFUSALS: dict[str, str] = {
    Breach.NO_SUCH_DIE: N_("No die shows {face}. The wheel has: {faces:spaced}."),
    Breach.NO_SUCH_COLOUR: N_(
        "No {colour:word} die shows {face}. That sector has: {colours:words}."
    ),
    Breach.NO_CATHEDRAL: N_("{town} has no cathedral. These do: {towns:list}."),
    Breach.ALREADY_BUILT: N_("That {piece:word} is in {town} already."),
    Breach.NOT_BUILT: N_("There is no such {piece:word} in {town}."),
    Breach.NO_SPACE: N_("{town} has no space left for a {piece:word}."),
    Breach.NO_HOUSE_SPACE: N_("{town} holds only the starting houses."),
    Breach.TILE_NOT_THERE: N_("That is not there to take. {spot:word} has: {tiles:words}."),
    Breach.FACE_NOT_ASKED: N_(
        "Face {face} has no tile to name. The question is about {faces:list}."
    ),
    Breach.TOWN_NOT_ASKED: N_("{town} is not among these: {towns:list}."),
    Breach.TOWN_NEEDS_TILES: N_("Say which tiles lie in {town}, or none."),
    Breach.CHARACTER_NOT_ASKED: N_(
        "It has no room for {character:word}. Name one of {wanted:words}, or none."
    ),
    Breach.NOT_IN_CONTRACT_DISPLAY: N_("The contract display holds only contracts and crests."),
    Breach.SEVENTH_CREST: N_('"{word}" would be a seventh kind of crest. So far: {crests:words}.'),
    Breach.BAD_TILE: N_('"{word}" is not a tile here. Write "other", "crest:red" or "contract:3".'),
    Breach.BAD_ORDER: N_("{key} must fit these seats, each once: {seats:list}."),
    Breach.BAD_KING_ORDER: N_("king_order must put the disc on the highest space first."),
    Breach.BAD_BUILDING: N_(
        "Building {number} needs a type together with floors from 1 to {rooms}, "
        "and takes a crest only when full."
    ),
    Breach.BAD_FAIR_CARD: N_(
        "The fair card {fair:word} needs `otherwise` together with one condition."
    ),
    Breach.BOX_NEWER: N_("it was written by a newer mautoma. Upgrade to read it."),
    Breach.ROUTE_TO_ITSELF: N_("{town} cannot have a route to itself."),
    Breach.ROUTE_DISAGREES: N_("The route between {town} and {other} has two different lengths."),
    Breach.WHEEL_MUST_TURN: N_("The wheel turns by -1 or by 1."),
    Breach.NO_SUCH_SEAT: N_("{seat} is not in this game. The seats are: {seats:list}."),
    Breach.PLAYER_KEEPS_OWN: N_(
        "You keep that yourself. The program tracks it only for a Mautoma."
    ),
    Breach.NO_POINTS_KEPT: N_("This game keeps no points for the Mautoma."),
    Breach.NEEDS_PRACTICE_BOX: N_(
        "A simulation needs a box that can deal the table: --box practice"
    ),
}
