"""Reading and correcting a Tiletum box file."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from msgspec.structs import replace

from events.tiletum.box import Box, Players
from events.tiletum.moves import BoxCorrected
from mautoma.api.results import Correction
from mautoma.api.session import Session
from mautoma.files.tiletum import location
from mautoma.files.tiletum.box_file import add_to_box
from mautoma.notation.question import Question
from mautoma.notation.shapes import Form
from mautoma.notation.small_words import POINTS
from mautoma.notation.words import Words
from mautoma.options.game import PathLike
from mautoma.rules.tiletum import worded
from mautoma.rules.tiletum.box import editing
from mautoma.rules.tiletum.codes import Ask
from mautoma.rules.tiletum.ruleset import RULES
from mautoma.saves.folder import Folder
from projections.tiletum.box import merged
from projections.tiletum.table import Table

if TYPE_CHECKING:
    from mautoma.api.saves import Saves


class BoxEditor:
    """What is printed in the player's box. A correction holds for an unfinished `game` too."""

    def __init__(
        self, saves: "Saves", path: Path | None, game: Session | None, automas: int | None
    ) -> None:
        if game is None and saves.current_name(RULES.name):
            game = saves.current(RULES.name)
        own = None
        if game and game.home and isinstance(game.state, Table):
            own = location.box_path(*game.home, game.state.box)
        self._saves = saves
        self.path = path.absolute() if path else own or saves.path / location.DEFAULT_BOX
        self.game = game if game and own == self.path and not game.over else None
        seats = len(self.game.state.seats) if self.game else 2
        self.players = cast("Players", str(automas + 1 if automas else seats))
        self.facts = location.read_with_example(self.path)

    def lacking(self) -> list[Question[Box]]:
        """Every question that a game for so many players might still ask of this box."""
        return list(editing.lacking(self.facts, self.players))

    def lacking_cards(self) -> list[Question[Box]]:
        """Those for the printed Mautoma cards, with the sections that so many automas read."""
        return [question for question in self.lacking() if question.id in editing.ABOUT_THE_CARDS]

    def most_useful_first(self) -> list[Question[Box]]:
        """All that it lacks, with the towns last: a game that asks for outcomes needs none."""
        return sorted(self.lacking(), key=lambda question: question.id in editing.TOWN_BY_TOWN)

    def entry(self, words: Words) -> worded.Question[Box]:
        """The question for the entry that `words` begin with. What is left of them is its value."""
        return editing.entry_named(words, self.facts, self.players)

    def correct(self, text: str) -> Correction:
        """Set an entry, as in `house-spaces paris 0 3`."""

        def rephrase(words: Words) -> list[str]:
            question = self.entry(words)
            topic = words.spoken
            if question.rephrase:
                return [f"{topic} {value}" for value in question.rephrase(words)]
            question.read(words)
            return [words.spoken]

        form = Form(lambda words: self.entry(words).read(words))
        reading = worded.Question(Ask.ROUTES, form, rephrase=rephrase, padding=[POINTS]).understand(
            text
        )
        return self.add(reading.meaning)

    def answer(self, question: Question[Box], text: str) -> Correction:
        return self.add(question.understand(text).meaning)

    def load(self, path: PathLike) -> Correction:
        """Add the entries of another box file."""
        return self.add(
            replace(location.read_with_example(Path(path), missing_ok=False), deal=None)
        )

    def add(self, facts: Box) -> Correction:
        """Write to the game first, as for a fact learned in play, and then to the file."""
        correction = (
            self.game.note(BoxCorrected(facts)) if self.game else Correction((), None, None)
        )
        Folder(self._saves.path).make()
        add_to_box(self.path, facts)
        self.facts = merged(self.facts, facts)
        return correction
