"""Games played by the simulation's random player, for the other scripts and the tests."""

from mautoma import Saves, Session
from mautoma.api.simulate import Plan, make_plan, simulation_of
from mautoma.engine.chance import Chance
from mautoma.options.game import options_for


def plan_for(title: str, seed: str) -> Plan:
    """With the usual options, and for Tiletum the practice box."""
    return make_plan(title, options_for(title).choices_type(), seed)


def start_save(saves: Saves, title: str, seed: str, name: str | None = None) -> Session:
    return saves.start(title, plan_for(title, seed).choices, seed=seed, name=name)


def play_out(game: Session, until: int | None = None) -> Session:
    """Play to the end, or to just after a step."""
    simulation, chance = simulation_of(game.title), Chance("random-player", game.state.seed)
    while not game.over and (until is None or game.step < until):
        question = game.question
        answer = simulation.answer(game.table, question.query, chance) if question else None
        game.next(answer, until=until)
    return game
