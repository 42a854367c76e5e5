"""`mautoma tiletum simulate`."""

from cli import options
from cli.commands import simulate as shared
from cli.run import Run
from cli.tiletum.box_file import PRACTICE, open_box
from cli.tiletum.new import Automas, BeatYourScore, BoxOption, Dice
from events.refusal import Refused
from events.tiletum.position import Position
from mautoma.tiletum.codes import Breach


def simulate(
    run: Run,
    games: shared.Games = 100,
    seed: options.Seed = None,
    jobs: shared.Jobs = 1,
    first: shared.First = 1,
    unchecked: shared.Unchecked = False,
    difficulty: options.Level = None,
    position: options.PositionFile = None,
    cards: options.Cards = None,
    automas: Automas = None,
    beat_your_score: BeatYourScore = False,
    dice: Dice = None,
    box: BoxOption = None,
) -> int:
    """Play whole practice games in memory against a random legal player.

    The games take each difficulty and number of automas in turn, unless you name one.

    Example:
      mautoma tiletum simulate --games 18 --seed 1
    """
    contents = open_box(run, box or PRACTICE)
    if contents.deal is None:
        raise Refused(Breach.NEEDS_PRACTICE_BOX)
    named = {"difficulty": difficulty, "cards": cards, "automas": automas, "dice": dice}
    chosen = named | {"beat_your_score": beat_your_score or None, "box": contents}
    plan = shared.make_plan(run, seed, chosen, position, Position, unchecked)
    typed = named | {"beat-your-score": beat_your_score, "box": box, "position": position}
    return shared.simulate(run, plan, range(first, first + games), jobs, typed)
