"""`simulate`: whole games in memory. Each game's own command reads its options, and comes here."""

import shlex
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.progress import track

from cli.commands.new import any_seed, position_in
from cli.language import N_, _, word
from cli.run import DONE, REFUSED, Run
from events.core import Record
from mautoma import games
from mautoma.engine import steps
from mautoma.engine.simulation import Violation
from mautoma.simulate import Findings, Plan, mean, play_all

Games = Annotated[int, typer.Option("--games", metavar="N", min=1, max=10**7, help="How many.")]
Jobs = Annotated[int, typer.Option(metavar="J", min=1, max=61, help="How many processes.")]
First = Annotated[int, typer.Option(metavar="N", min=1, help="The number of the first game.")]
Unchecked = Annotated[bool, typer.Option("--no-checks", help="Skip the invariants.")]

SECTIONS = {
    "action": N_("Actions"),
    "tiebreak": N_("Tiebreak steps that dropped an option"),
    "ruling": N_("Rulings"),
    "slot": N_("Card slots (card/slot)"),
}
KEPT_AT_MOST = 5
_BAND, _BAR = 20, 40


def make_plan(
    run: Run,
    seed: str | None,
    chosen: Mapping[str, object],
    position_file: Path | None,
    position_type: type[Record],
    unchecked: bool,
) -> Plan:
    """Options or a position that `new` would refuse are refused before any game is played."""
    seed = any_seed(seed)
    with position_in(run, position_file, position_type) as position:
        plan = Plan(run.title, seed, chosen, position, checked=not unchecked)
        steps.set_up(games.load(run.title), plan.start(1))
    return plan


def simulate(run: Run, plan: Plan, numbers: range, jobs: int, typed: Mapping[str, object]) -> int:
    """`typed` are the options of `new` that were given, for the command that replays a game."""
    findings = Findings()
    quiet = run.as_json or not run.err.is_terminal
    played = track(
        play_all(plan, numbers, jobs),
        _("Playing"),
        total=len(numbers),
        console=run.err.console,
        transient=True,
        disable=quiet,
    )
    for number, result in played:
        findings.add(number, result)
    broken = [
        _keep(run, plan, number, violation, typed)
        for number, violation in list(findings.violations.items())[:KEPT_AT_MOST]
    ]
    if run.as_json:
        run.report(**_as_json(plan, findings), broken=broken)
    else:
        _print_findings(run, plan, findings)
        for found in broken:
            run.out.say(
                _("Game {game}, step {step}, broke: {invariant}. Saved as {save}.", **found), "red"
            )
            run.out.line(f"  {found['command']}")
    return REFUSED if findings.violations else DONE


def _keep(
    run: Run, plan: Plan, number: int, violation: Violation, typed: Mapping[str, object]
) -> dict[str, object]:
    log = run.folder.create(games.load(plan.title), violation.events, None)
    again = ["--games", "1", "--first", str(number), f"--seed={plan.seed}"]
    again += [
        f"--{name}" if value is True else f"--{name}={value}"
        for name, value in typed.items()
        if value
    ]
    return {
        "game": number,
        "step": violation.step,
        "invariant": violation.invariant,
        "save": log.path.stem,
        "command": shlex.join(["mautoma", plan.title, "simulate", *again]),
    }


def _as_json(plan: Plan, findings: Findings) -> dict[str, Any]:
    return {
        "game": plan.title,
        "seed": plan.seed,
        "games": findings.games,
        "violations": len(findings.violations),
        "automa_mean": mean(p for points in findings.points.values() for p in points),
        "by_difficulty": {
            difficulty: {"scores": len(points), "mean": mean(points), "histogram": _bands(points)}
            for difficulty, points in findings.points.items()
        },
        "decided": {kind: _counts(findings, kind) for kind in SECTIONS},
    }


def _print_findings(run: Run, plan: Plan, findings: Findings) -> None:
    facts = {"games": findings.games, "seed": plan.seed, "violations": len(findings.violations)}
    run.out.say(_("Games: {games} · seed {seed} · violations: {violations}", **facts), "bold")
    for difficulty, points in findings.points.items():
        facts = {"difficulty": word(difficulty), "mean": mean(points), "count": len(points)}
        run.out.say(
            _("The Mautoma on {difficulty}: mean {mean} over {count} scores", **facts), "bold"
        )
        bands = _bands(points)
        for low, count in bands.items():
            bar = "█" * round(_BAR * count / max(bands.values())) or "▏" * bool(count)
            run.out.line(f"  {low:>3}–{low + _BAND - 1:<3} {bar} {count}")
    for kind, title in SECTIONS.items():
        run.out.say(_("{section}, by the turns that each decided:", section=_(title)), "bold")
        cells = [f"{name}={count}" for name, count in _counts(findings, kind).items()]
        run.out.say("  " + "  ".join(cells))
    if idle := [name for kind in SECTIONS for name, n in _counts(findings, kind).items() if not n]:
        run.out.say(
            _("Never decided a move: {names:list}. docs/figures.md says why.", names=idle), hang=2
        )


def _bands(points: Iterable[int]) -> dict[int, int]:
    counts = Counter(score // _BAND * _BAND for score in points)
    return {low: counts[low] for low in range(min(counts), max(counts) + 1, _BAND)}


def _counts(findings: Findings, kind: str) -> dict[str, int]:
    return {name: count for (of, name), count in findings.tally.items() if of == kind}
