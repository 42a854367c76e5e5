"""Tiletum, as the commands see it. What only one command shows is imported by that command."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cli.language import N_, _
from cli.screen import Asking, Line, Screen, as_options, seat_name
from cli.tiletum import narration, questions
from events.core import Event, Started, StepKind
from events.tiletum.moves import BoxNoted, GameStarted, SectionRead
from mautoma.engine.question import Question
from mautoma.tiletum import known
from mautoma.tiletum.game import printed_facts
from mautoma.tiletum.vocabulary import ALL_TOWNS
from projections.tiletum import table as piles
from projections.tiletum.table import Table

if TYPE_CHECKING:
    from rich.console import RenderableType

    from cli.run import Run
    from mautoma.saves.save import Save


class TiletumScreen(Screen[Table]):
    fix_example = "house paris"

    def clock(self, state: Table) -> str:
        if state.phase != "turns":
            return _("Round {round}", round=state.round)
        return _("Round {round}, turn {turn}", round=state.round, turn=state.turn)

    def heading(
        self, before: Table, kind: StepKind, seat: str | None, events: Sequence[Event]
    ) -> str:
        if kind != "automa":
            return (
                self.clock(before)
                if kind == "round-start"
                else _("End of round {round}", round=before.round)
            )
        who = seat_name(seat or "")
        if read := next((event for event in events if isinstance(event, SectionRead)), None):
            text = (
                N_("{seat} plays stand-in card {card}")
                if read.stand_in
                else N_("{seat} plays card {card}")
            )
            who = _(text, seat=who, card=read.card)
        return f"{self.clock(before)} · {who}"

    def narrate(self, event: Event, after: Table, lines: list[Line]) -> None:
        narration.narrate(event, after, lines)

    def set_up(self, state: Table, started: GameStarted) -> list[Line]:
        from cli.tiletum.set_up import set_up

        return list(set_up(state, from_position=started.position is not None))

    def options(self, started: GameStarted) -> str:
        chosen = started.options
        typed = as_options(chosen, "difficulty", "automas", "cards", "dice")
        return typed + " --beat-your-score" * chosen.beat_your_score

    def your_turn(self, state: Table) -> str:
        return "next " + (_("SCORE") if state.phase == "final-score" else _("DIE …"))

    def asking(self, question: Question[Any]) -> Asking:
        return questions.asking(question)

    def refusals(self) -> Mapping[str, str]:
        return questions.REFUSALS

    def board(self, state: Table, last_move: Sequence[Event], as_list: bool) -> "RenderableType":
        from cli.tiletum.picture import draw

        return draw(state, as_list)

    def drawing(self, state: Table, last_move: Sequence[Event]) -> str:
        from cli.tiletum.drawing import drawing

        return drawing(state, last_move)

    def pile_names(self) -> Mapping[str, str]:
        return {
            piles.ACTION_DECK: N_("Action cards"),
            piles.TOWN_DECK: N_("Town tiles"),
            piles.CORRUPTION_DECK: N_("Corruption tokens"),
            piles.CHARACTER_PILE: N_("Characters"),
            piles.CONTRACT_PILE: N_("Contracts"),
            piles.BONUS_PILE: N_("Bonus tiles"),
        }

    def deck_notes(self, state: Table) -> dict[str, tuple[object, str]]:
        from mautoma.tiletum.box.lookup import uses_stand_in_cards

        if not uses_stand_in_cards(state):
            return {}
        return {"stand_in_cards": (True, _("The Mautoma's cards are stand-ins."))}

    def reasons(self) -> Mapping[str, str]:
        return narration.REASONS

    def points_to_come(self, state: Table) -> tuple[str, dict[str, int]]:
        from mautoma.tiletum.ending import final_terms

        points: dict[str, int] = {}
        for seat in state.automas if state.phase != "final-score" and state.scores.totals else ():
            houses, pillars, completed = final_terms(state, seat)
            points[seat] = houses * pillars + known.COMPLETED_BUILDINGS.get(completed, 0)
        return _("Final scoring, as things stand"), points

    def explain(self, event: Event) -> Iterator[str]:
        from cli.tiletum.why import explain

        return explain(event)

    def rule_names(self) -> Mapping[str, str]:
        from cli.tiletum.why import RULE_NAMES

        return RULE_NAMES

    def pieces(self, state: Table) -> dict[str, str | None]:
        from cli.tiletum.pieces import pieces

        return pieces(state)

    def unseen_changes(
        self, undone: Sequence[Event], redone: Sequence[Event], old: Table, new: Table
    ) -> list[str]:
        from cli.tiletum.pieces import unseen_changes

        return list(unseen_changes(undone, redone, old, new))

    def vocabulary(self, state: Table | None) -> list[str]:
        return list(
            dict.fromkeys(
                [
                    *ALL_TOWNS,
                    *known.ACTIONS,
                    *known.FAIR_VALUES,
                    "house",
                    "pillar",
                    "leave",
                    "other",
                    "none",
                ]
            )
        )

    def fix_words(self) -> list[str]:
        from mautoma.tiletum.fix import FIXES

        return list(FIXES)

    def odds(self, state: Table) -> tuple[list[dict[str, Any]], str]:
        from mautoma.tiletum.odds import next_automa, odds

        listed = []
        for (face, action, certain), chance in odds(state):
            text = (
                _("sector {face}, {action:word}", face=face, action=action)
                if face
                else _("it depends on what it has yet to ask")
            )
            text += _(", if it can") if face and not certain else ""
            listed.append(
                {"probability": float(chance), "sector": face, "action": action, "text": text}
            )
        remarks = [text for _fact, text in self.deck_notes(state).values()]
        if len(state.automas) > 1:
            remarks.insert(0, _("This is for {seat}.", seat=seat_name(next_automa(state)[0])))
        return listed, " ".join(remarks)

    def script_files(self, started: GameStarted) -> dict[str, object]:
        return {"box": started.box}

    def new_game(self, run: "Run") -> None:
        from cli.tiletum.new import new

        new(run)

    def kind_of_game(self, started: Started) -> str:
        assert isinstance(started, GameStarted)
        box, chosen = started.box, started.options
        cards = (len(box.action_card), len(box.fair_cards), len(box.character_card))
        lacks_cards = (
            cards[0] < len(known.ACTION_CARDS)
            or cards[1] < len(known.FAIR_VALUES)
            or cards[2] < chosen.automas
        )
        kinds = {
            "position": started.position,
            "practice": box.deal,
            "stand-in-cards": box.stand_in or (chosen.cards == "seed" and lacks_cards),
            "beat-your-score": chosen.beat_your_score,
        }
        return next((kind for kind, applies in kinds.items() if applies), "")

    def learned(self, run: "Run", save: "Save", events: Sequence[Event]) -> None:
        if noted := [event for event in events if isinstance(event, BoxNoted)]:
            from cli.tiletum.box_file import keep_in_box_file

            keep_in_box_file(run, save, printed_facts(noted))


SCREEN = TiletumScreen()
