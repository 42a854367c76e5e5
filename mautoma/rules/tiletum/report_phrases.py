"""The second reading of a report: `I took the blue 5 and built a house in Paris`, `merchant`."""

from collections.abc import Callable

from mautoma.engine.refusal import Cause, Illegal, Unreadable
from mautoma.notation.small_words import TO
from mautoma.notation.tiletum.vocabulary import (
    ACTIONS,
    CHARACTERS,
    COLOURS,
    ON,
    REPORT_WORDS,
    TOWNS,
)
from mautoma.notation.vocabulary import Vocabulary
from mautoma.notation.words import Words
from mautoma.rules.tiletum.codes import Breach
from mautoma.rules.tiletum.lookahead import after, after_number, at_count, at_number_after
from mautoma.rules.tiletum.questions.phrases import face_of, read_face
from projections.tiletum.table import Table

STEPS = Vocabulary("word", {"steps": "step, spaces, space"})
A_STEP = Vocabulary("word", {"1 step": "a step, a space"})
GREY = Vocabulary("colour", {"grey": "gray"})
_MISLEADING = Vocabulary("phrase", {"on the left": "keep, was a, from a"})
"""After the die, these would be read as leaving the tile, or as a change to that face."""
_KING, _PIECES = REPORT_WORDS.only(["king"]), REPORT_WORDS.only(["house", "pillar"])
_CONTRACT, _CHARACTER = ACTIONS.only(["contract"]), ACTIONS.only(["character"])
MOST_STEPS = 40


class Rephraser:
    """Gathers what a report says in any order, and gives it in the strict order.

    `read_part` is the strict reader of what follows a keyword.
    """

    def __init__(self, words: Words, table: Table, read_part: Callable[[str], None]) -> None:
        self.words, self.table, self.read_part = words, table, read_part
        self.face: int | None = None
        self.changed_to: int | None = None
        self.colour: str | None = None
        self.action: str | None = None
        self.parts: list[str] = []
        self.may_be_joker = False
        """Whether the action after `as` may be the one that a joker stood for."""

    def readings(self) -> list[str]:
        """One for each die that could be meant."""
        while self.words:
            if self.face is not None and self.words.is_at(_MISLEADING):
                raise Unreadable(Breach.UNCLEAR_REPORT)
            self._read_next()
        change = [] if self.changed_to is None else [f"to {self.changed_to}"]
        changes = [change, []] if self.may_be_joker else [change]
        return [" ".join([die, *to, *self.parts]) for die in self._dice() for to in changes]

    def _read_next(self) -> None:
        words = self.words
        if words.is_at(A_STEP) or (words.at_number() and self._at_steps()):
            self._steps_on_the_track()
        elif words.at_number():
            self._number()
        elif self.colour is None and (colour := words.accept(COLOURS | GREY, whole=True)):
            self.colour = colour
        elif words.accept(_KING, whole=True):
            self._king()
        elif self._at_action():
            self._name_action(words.pick(ACTIONS))
        elif words.is_at(REPORT_WORDS):
            self._part()
        elif words.accept(TO, whole=True):
            self._change()
        elif town := words.accept(TOWNS, whole=True):
            self.parts.append(f"{words.pick(_PIECES)} {town}")
        elif not words.accept(ON, whole=True):
            self._part()

    def _at_steps(self) -> bool:
        rest = after_number(self.words)
        if rest.is_at(A_STEP):
            return False
        return rest.is_at(STEPS) or (self.face is not None and rest.is_at(ON, _KING))

    def _steps_on_the_track(self) -> None:
        self.parts.append(f"king {self._steps()}")
        if not self._accept_king_track():
            raise Unreadable(Breach.WHOSE_STEPS)
        self.words.skip(STEPS)  # two king steps

    def _number(self) -> None:
        words, is_second = self.words, self.face is not None
        if after_number(words).is_at(_PIECES) and (is_second or at_count(words)):
            self._counted_pieces()
        elif is_second:
            raise REPORT_WORDS.unknown(words.peek() or "")
        else:
            self.face = words.number(1, 6)

    def _counted_pieces(self) -> None:
        count = self.words.number(0, 99)
        self._part(_PIECES)
        if (towns := sum(word in TOWNS for word in self.parts[-1].split())) != count:
            raise Illegal(Cause.WRONG_COUNT, wanted=count, given=towns)

    def _king(self) -> None:
        """The king's steps, the space that the disc came to, or the king action."""
        words = self.words
        if words.at_number() or words.is_at(A_STEP):
            self.parts.append(f"king {self._steps()}")
            if words.is_at(ON) and self._accept_king_track():
                self._name_action("king")
        elif at_number_after(words, TO):
            words.pick(TO)
            space = self.table.king_space("player")
            self.parts.append(f"king {words.number(space, space + MOST_STEPS) - space}")
        elif self._sector() not in (None, *self._faces_of("king")):
            words.number(0, MOST_STEPS)
        else:
            self._name_action("king")

    def _steps(self) -> int:
        if self.words.accept(A_STEP, whole=True):
            return 1
        steps = self.words.number(0, MOST_STEPS)
        self.words.skip(STEPS)
        return steps

    def _accept_king_track(self) -> bool:
        self.words.skip(ON)
        return self.words.accept(_KING, whole=True) is not None

    def _at_action(self) -> bool:
        """After the die, `contract 9` and `character king` say what was taken."""
        words = self.words
        takes = (
            at_number_after(words, _CONTRACT) or after(words, _CHARACTER, CHARACTERS) is not None
        )
        return words.is_at(ACTIONS) and not (takes and (self.face or self.action))

    def _name_action(self, action: str) -> None:
        if self.action not in (None, action):
            raise Illegal(Breach.ONE_ACTION_A_DIE, first=self.action, second=action)
        self.action = action

    def _change(self) -> None:
        """What follows `to`. With nothing to change yet, the word was the article of `a 5`."""
        self.words.skip(TO)
        names_action = not self.words.at_number()
        face = read_face(self.words, self.table)
        if self.action == "joker" and self.face in (None, *self._faces_of("joker")):
            self.face, self.action = face_of(self.table, "joker"), None
        self.may_be_joker = names_action and self.face in self._faces_of("joker")
        if self.face is None and self.colour is None:
            self.face = face
        elif self.changed_to is None:
            self.changed_to = face
        else:
            raise Illegal(Breach.PART_TWICE, word="to")

    def _part(self, keywords: Vocabulary[str] = REPORT_WORDS) -> None:
        """A keyword and what it needs. A `take` that names no town says nothing."""
        said = len(self.words.spoken)
        keyword = self.words.pick(keywords)
        if keyword == "leave" and self.face is None and self.words.at_number():  # the left 5
            raise Unreadable(Breach.UNCLEAR_REPORT)
        self.words.skip(ON)
        if keyword != "take" or self.words.is_at(TOWNS):
            self.read_part(keyword)
            self.parts.append(self.words.spoken[said:].strip())

    def _sector(self) -> int | None:
        return self.changed_to or self.face

    def _faces_of(self, action: str) -> list[int]:
        return [face for face, there in enumerate(self.table.wheel, start=1) if there == action]

    def _dice(self) -> list[str]:
        if self.action:
            wanted, sector = face_of(self.table, self.action), self._sector()
            if sector is None:
                self.face = wanted
            elif sector != wanted:
                raise Illegal(Breach.OTHER_SECTOR, action=self.action, face=wanted, die=self.face)
        if self.colour is None and self.face is not None:
            return [str(self.face)]
        dice = [
            f"{die.face} {die.colour}"
            for die in self.table.dice or ()
            if self.colour and die.colour.endswith(self.colour) and self.face in (None, die.face)
        ]
        if dice:
            return dice
        if self.face is None:
            raise Unreadable(Breach.DIE_MISSING)
        return [f"{self.face} {'light grey' if self.colour == 'grey' else self.colour}"]
