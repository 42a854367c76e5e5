"""Rolling the round's dice."""

from collections.abc import Iterable
from typing import cast

from events.tiletum.moves import DiceSet, Die
from events.tiletum.position import UNKNOWN, Colour
from mautoma.engine.turn import Turn
from mautoma.notation.shapes import Field, Form, ListOf, Number
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.tiletum import base_game
from mautoma.rules.tiletum.codes import Ask
from mautoma.rules.tiletum.questions.phrases import counted_numbers
from mautoma.rules.tiletum.worded import Question
from projections.tiletum.table import Table

_ROLLED = Vocabulary("padding", {"rolled": "dice, faces"})


def dice_on_wheel(turn: Turn[Table]) -> list[Die]:
    """Clockwise. Dice that the program rolls lie in the order rolled (T3)."""
    table = turn.state
    if table.dice is None:
        count = base_game.DICE_BY_PLAYERS[len(table.seats)]
        if table.options.dice == "seed":
            faces = turn.roll("dice", lambda chance: [chance.below(6) + 1 for _ in range(count)])
            turn.emit(DiceSet(clockwise(faces, draw_colours(turn, count)), rolled=True))
        else:
            turn.emit(DiceSet(clockwise(turn.ask(_dice_question(count)), [UNKNOWN] * count)))
    return table.dice or []


def draw_colours(turn: Turn[Table], count: int) -> list[Colour]:
    """From a bag with one die of each colour for each player."""
    bag = base_game.COLOURS * max(len(turn.state.seats), -(-count // len(base_game.COLOURS)))
    drawn = turn.roll("dice-bag", lambda chance: chance.shuffled(bag)[:count])
    return cast("list[Colour]", list(drawn))


def clockwise(faces: Iterable[int], colours: Iterable[Colour]) -> tuple[Die, ...]:
    dice = (Die(face, colour) for face, colour in zip(faces, colours, strict=True))
    return tuple(sorted(dice, key=lambda die: die.face))


def _dice_question(count: int) -> Question[list[int]]:
    def read(words: Words) -> list[int]:
        words.split_digits()
        return words.numbers(count, 1, 6)

    example = "".join(sorted(str(index % 6 + 1) for index in range(count)))
    form = Form(read, Field("faces", ListOf(Number(1, 6), count)))
    return Question(
        Ask.DICE,
        form,
        example,
        facts={"count": count},
        rephrase=counted_numbers(1, 6),
        padding=[_ROLLED],
    )
