"""Saved games played by the simulation's random player, for the other scripts."""

from mautoma import games
from mautoma.engine import steps
from mautoma.engine.chance import Chance
from mautoma.saves import playing
from mautoma.saves.folder import Folder
from mautoma.saves.save import Save
from mautoma.simulate import Plan
from mautoma.tiletum.box.file import practice_box


def plan_for(title: str, seed: str) -> Plan:
    return Plan(title, seed, {"box": practice_box()} if title == "tiletum" else {})


def start_save(folder: Folder, title: str, seed: str, name: str | None = None) -> Save:
    """With the usual options, and for Tiletum the practice box."""
    plan, game = plan_for(title, seed), games.load(title)
    started = plan.simulation.start(seed, plan.chosen, None)
    return Save(folder.create(game, steps.set_up(game, started)[1], name, {"box": ""}))


def play_out(save: Save) -> Save:
    simulation = plan_for(save.game.name, "").simulation
    chance = Chance("random-player", save.state.seed)
    progress = playing.play_on(save)
    while not save.state.over:
        answer = None
        if progress.question:
            state = save.state.after(progress.pending)
            answer = simulation.answer(state, progress.question, chance)
        progress = playing.play_on(save, answer)
    return save
