"""`fix`: the table differs from the program's board."""

from cli import options
from cli.changes import change_of_facts
from cli.language import _
from cli.run import Run
from cli.status import print_status
from events.core import Fixed
from mautoma.engine.refusal import suggesting
from mautoma.saves import playing


def fix(run: Run, words: options.Words = None) -> None:
    """Tell the program that the table differs from its board.

    A fix is a step, so `undo` takes it back.

    Example:
      [brass] mautoma brass fix tile wigan automa coal 2 cubes 1
      [brass] mautoma brass fix tile wigan slot 2 none
      [brass] mautoma brass fix cubes wigan 2
      [brass] mautoma brass fix flip bury        (or unflip)
      [brass] mautoma brass fix link wigan bolton player   (or automa, or none)
      [brass] mautoma brass fix market coal 5
      [brass] mautoma brass fix marker 3         (the distant market's)
      [brass] mautoma brass fix money 17
      [brass] mautoma brass fix income 14        (the space, not the level)
      [brass] mautoma brass fix points automa 20
      [brass] mautoma brass fix mat player cotton 1 3 3 3
      [tiletum] mautoma tiletum fix house paris      (yours; or pillar)
      [tiletum] mautoma tiletum fix house automa lyon remove
      [tiletum] mautoma tiletum fix merchant lyon    (or architect)
      [tiletum] mautoma tiletum fix king 3           (or: king automa2 -1)
      [tiletum] mautoma tiletum fix points 42
      [tiletum] mautoma tiletum fix dice 1 3 pink 3 6
      [tiletum] mautoma tiletum fix tiles arles red other
      [tiletum] mautoma tiletum fix tiles merchant none   (a sector; or: track)
      [tiletum] mautoma tiletum fix display contracts 4 9 red 5 7
      [tiletum] mautoma tiletum fix cathedral paris 5 4   (or: empty, shut)
      [tiletum] mautoma tiletum fix fair 2 lyon pillars
      [tiletum] mautoma tiletum fix wheel king joker merchant contract architect character
      [tiletum] mautoma tiletum fix contracts 9 2    (or: crests, cathedral-tiles)
      [tiletum] mautoma tiletum fix building 3 king 1 2 crest red
      [tiletum] mautoma tiletum fix priority king merchant architect contract character
      [tiletum] mautoma tiletum fix order player automa
    """
    text = " ".join(options.one_answer(words))
    save = run.open()
    with suggesting(f"{run.prefix}fix {run.screen.fix_example}"), change_of_facts(run, save):
        run.appended = playing.fix(save, text)
        if not run.as_json:
            fixed = next(event.words for event in run.appended if isinstance(event, Fixed))
            run.out.say(_("Fixed, as step {step}: {words:word}", step=save.state.step, words=fixed))
    if run.as_json:
        run.report()
    else:
        print_status(run, save)
