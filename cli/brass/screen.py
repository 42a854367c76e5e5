"""Brass, as the commands see it. What only one command shows is imported by that command."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from cli.brass import names, narration, questions
from cli.language import N_, _, word
from cli.screen import Asking, Line, Screen, as_options, seat_name
from events.brass.moves import CardDrawn, GameStarted
from events.core import Event, Started, StepKind
from mautoma.brass.eras import OWNERS, era_points
from mautoma.brass.player.hand import ROUNDS
from mautoma.brass.player.turn import legal_actions
from mautoma.engine.question import Question
from projections.brass.board import AUTOMA_DECK, DISTANT_DECK, PLAYER_DECK, Board

if TYPE_CHECKING:
    from rich.console import RenderableType

    from cli.output import Output
    from cli.run import Run

_DEEDS = {
    "build": N_("build {first:word} in {second}"),
    "link": N_("link {first}–{second}"),
    "sell": N_("sell {first} › {second:word}"),
    "develop": N_("DEVELOP"),
    "pass": N_("PASS"),
}


class BrassScreen(Screen[Board]):
    fix_example = "cubes wigan 2"

    def clock(self, state: Board) -> str:
        era = _(names.ERAS[state.era])
        return _("{era}, round {round} of {rounds}", era=era, round=state.round, rounds=ROUNDS)

    def heading(
        self, before: Board, kind: StepKind, seat: str | None, events: Sequence[Event]
    ) -> str:
        if kind != "automa":
            if before.round == ROUNDS:
                return _("{era}: the end", era=_(names.ERAS[before.era]))
            return _("End of round {round}", round=before.round)
        cards = [event.card for event in events if isinstance(event, CardDrawn)]
        who = _("Mautoma draws card {cards:list}", cards=cards) if cards else seat_name("automa")
        return f"{self.clock(before)} · {who}"

    def narrate(self, event: Event, after: Board, lines: list[Line]) -> None:
        narration.narrate(event, after, lines)

    def set_up(self, state: Board, started: GameStarted) -> list[Line]:
        return narration.set_up(state, from_position=started.position is not None)

    def options(self, started: GameStarted) -> str:
        chosen = started.options
        typed = as_options(chosen, "difficulty", "map", "cards", "hand")
        if chosen.mat:
            stacks = (f"{name} {' '.join(map(str, counts))}" for name, counts in chosen.mat.items())
            typed += f" --mat {shlex.quote(' '.join(stacks))}"
        return typed

    def status(self, state: Board) -> list[str]:
        return [*super().status(state), f"£{state.money}"]

    def asking(self, question: Question[Any]) -> Asking:
        return questions.asking(question)

    def refusals(self) -> Mapping[str, str]:
        return questions.REFUSALS

    def board(self, state: Board, last_move: Sequence[Event], as_list: bool) -> "RenderableType":
        from cli.brass.picture import draw

        return draw(state, last_move, as_list)

    def drawing(self, state: Board, last_move: Sequence[Event]) -> str:
        from cli.brass.drawing import drawing

        return drawing(state, last_move)

    def pile_names(self) -> Mapping[str, str]:
        return {
            AUTOMA_DECK: N_("The Mautoma's deck"),
            DISTANT_DECK: N_("Distant-market tiles"),
            PLAYER_DECK: N_("Your deck"),
        }

    def deck_notes(self, state: Board) -> dict[str, tuple[object, str]]:
        from mautoma.brass.odds import visible_back

        notes: dict[str, tuple[object, str]] = {}
        if back := visible_back(state):
            text = _("The deck's back shows {back}.", back=names.back_text(back))
            notes["top_back"] = msgspec.to_builtins(back), text
        if state.hand:
            notes["hand"] = state.hand, _("Your hand: {hand:words}", hand=state.hand)
        return notes

    def reasons(self) -> Mapping[str, str]:
        return narration.REASONS

    def points_to_come(self, state: Board) -> tuple[str, dict[str, int]]:
        return _("If the era ended now"), {o: sum(era_points(state, o).values()) for o in OWNERS}

    def explain(self, event: Event) -> Iterator[str]:
        from cli.brass.why import explain

        return explain(event)

    def rule_names(self) -> Mapping[str, str]:
        from cli.brass.why import RULE_NAMES

        return RULE_NAMES

    def pieces(self, state: Board) -> dict[str, str | None]:
        pieces: dict[str, str | None] = {
            names.slot_name(tile): names.owned_kind(tile) + names.tile_state(tile)
            for tile in state.all_tiles()
        }
        for ends, owner in sorted(state.links.items()):
            pieces["–".join(ends)] = _(names.OWNED[owner], thing=_(names.LINKS[state.era]))
        for resource, cubes in state.markets.items():
            pieces[_("Market, {resource:word}", resource=resource)] = str(cubes)
        pieces[_("Distant market's marker")] = _("space {space}", space=state.marker)
        for owner, mat in state.mats.items():
            pieces[_("{seat}, points", seat=seat_name(owner))] = str(state.scores.totals[owner])
            for industry, counts in mat.items():
                place = _("{seat}, mat, {industry:word}", seat=seat_name(owner), industry=industry)
                pieces[place] = names.stack_text(state, industry, counts)
        pieces[_("Your money")] = f"£{state.money}"
        pieces[_("Your income")] = _("space {space}", space=state.income_space)
        pieces[_("Your hand")] = ", ".join(map(word, state.hand))
        for pile in (AUTOMA_DECK, DISTANT_DECK) if state.options.cards == "table" else ():
            place = _("{pile}, discards", pile=_(self.pile_names()[pile]))
            pieces[place] = " ".join(map(str, state.piles[pile].discards))
        return pieces

    def answers(self, state: Board, question: Question[Any]) -> list[str]:
        return (
            list(legal_actions(state))
            if question.id == "action"
            else super().answers(state, question)
        )

    def example(self, state: Board, question: Question[Any]) -> str:
        can_act = question.id == "action" and state.actions_left
        return next(legal_actions(state)) if can_act else question.example

    def print_answers(self, out: "Output", answers: list[str]) -> None:
        questions.print_actions(out, answers)

    def vocabulary(self, state: Board | None) -> list[str]:
        from mautoma.brass.printed import components

        towns = state.atlas.places if state else [p.name for p in components("standard").places]
        return [*towns, *names.INDUSTRIES, "distant"]

    def your_turn(self, state: Board) -> str:
        return "build|link|…"

    def fix_words(self) -> list[str]:
        from mautoma.brass.fix import FIXES

        return list(FIXES)

    def odds(self, state: Board) -> tuple[list[dict[str, Any]], str]:
        from mautoma.brass.odds import odds

        outcomes, exact = odds(state)
        listed = [
            {"probability": float(chance), "actions": deeds, "text": "; ".join(map(_deed, deeds))}
            for deeds, chance in outcomes
        ]
        return listed, "" if exact else _(
            "Long runs of invalid cards are sampled, so these are close, not exact."
        )

    def script_files(self, started: GameStarted) -> dict[str, object]:
        return {}

    def new_game(self, run: "Run") -> None:
        from cli.brass.new import new

        new(run)

    def kind_of_game(self, started: Started) -> str:
        own_mat = isinstance(started, GameStarted) and started.options.mat
        return super().kind_of_game(started) or ("own-mat" if own_mat else "")


def _deed(deed: tuple[str, ...]) -> str:
    verb, first, second = (*deed, "", "")[:3]
    if second == "fails":
        return _("try the distant market from {town}, and fail", town=first)
    return _(_DEEDS[verb], first=first, second=second)


SCREEN = BrassScreen()
