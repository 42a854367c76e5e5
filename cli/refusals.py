"""Each refusal in one line: the cause, and the way out."""

from cli.language import N_, _, words
from cli.output import Output
from cli.run import Run
from cli.screen import screen_for
from cli.status import example_for
from events.log import LogError
from mautoma import games
from mautoma.engine.refusal import Refused

KINDS = {
    "action": N_("an action"),
    "box-entry": N_("an entry of the box"),
    "character": N_("a character"),
    "colour": N_("a colour"),
    "count": N_("something to count"),
    "crest": N_("a crest"),
    "criterion": N_("a die criterion (bonus, fair, next-fair or king)"),
    "fair": N_("a fair tile"),
    "fix": N_("something to fix"),
    "industry": N_("an industry"),
    "level": N_("a level"),
    "owner": N_("an owner (player or automa)"),
    "report": N_("part of a report (to, leave, king, house or pillar)"),
    "seat": N_("a seat"),
    "tile": N_("a tile"),
    "town": N_("a town"),
    "town-or-industry": N_("a town or an industry"),
    "town-or-tile": N_("a town or a tile"),
    "word": N_("a word that fits here"),
    "wording": N_("the card's condition"),
    "yes-or-no": N_("yes or no"),
}

REFUSALS = {
    # Words
    "no-answer": N_("The answer is empty."),
    "misspelt": N_('"{word}" is not {kind}. Did you mean {near:word}?'),
    "unknown-word": N_('"{word}" is not {kind}.'),
    "ambiguous": N_('"{word}" could be {options:words}: type more of it.'),
    "missing-word": N_("Name {kind}."),
    "extra-word": N_('"{word}" does not belong here.'),
    "named-twice": N_("{word:word} is named twice."),
    "wrong-count": N_("That makes {given}, and it takes {wanted}."),
    "missing-number": N_("Give a number from {low} to {high}."),
    "out-of-range": N_("{number} is not between {low} and {high}."),
    "not-in-pile": N_('"{word}" is not possible here. It could be {possible:list}.'),
    # Games, steps and branches
    "no-game": N_("There is no game yet. Start one with: {cmd}new"),
    "no-such-save": N_('No game is saved as "{name}". See the list with: mautoma games'),
    "other-game": N_('"{name}" is a game of {title}. See the list with: mautoma games'),
    "name-taken": N_('A game is already saved as "{name}". Choose another with --name.'),
    "bad-name": N_(
        '"{name}" will not do as a name. Use up to {limit} letters, digits, spaces and hyphens.'
    ),
    "bad-seed": N_("A seed is any text of up to {limit} characters, such as: --seed 42"),
    "game-over": N_("The game is over. Go back with {cmd}undo, or start another with {cmd}new"),
    "no-question": N_("Nothing was asked before that step, so the answer has no place."),
    "not-asked-yet": N_(
        "It is not your turn yet, and a question comes first. See it with: {cmd}next"
    ),
    "question-open": N_("A question is open. Answer it with {cmd}next, or drop it with {cmd}undo"),
    "no-such-step": N_("There is no step {step}: this branch has steps 1 to {last}."),
    "nothing-to-undo": N_("Nothing to undo: the game is already just after step {step}."),
    "undo-too-far": N_("{count} steps is too many: there are {most} after the set-up."),
    "nothing-to-redo": N_("Nothing to redo. Lines that you have left are in: {cmd}branch"),
    "nothing-to-retract": N_("There is no answer to take back."),
    "no-such-branch": N_('There is no branch "{name}". This game has: {branches:list}'),
    "branch-taken": N_('There is already a branch "{name}". Move to it with: {cmd}switch'),
    "would-replace-save": N_("{path} is a saved game. Export to another name."),
    "unwritable": N_("Cannot write {path}: {detail}. Nothing was changed; try another folder."),
    # Files
    "no-file": N_("there is no such file. Check its name and folder."),
    "unreadable-file": N_("it cannot be read ({detail})."),
    "file-empty": N_("it is empty."),
    "bad-choice": N_('"{key}" cannot be {word}. It is one of: {options:list}.'),
    "file-too-big": N_("it is larger than the limit of {megabytes} MB."),
    "file-too-deep": N_("it nests deeper than the limit of {limit}."),
    "file-syntax": N_("it is not valid TOML or JSON: {detail}."),
    "unknown-key": N_('the key "{key}" is unknown. Check its spelling, or remove it.'),
    "missing-key": N_('the key "{key}" is missing.'),
    "bad-value": N_('the value of "{key}" does not fit: {detail}.'),
    "key-range": N_("{key} cannot be {number}: it runs from {low} to {high}."),
    "key-count": N_("{key} takes {wanted} entries."),
    "position-card": N_("{key} cannot hold {card} here. The pile has: {possible:words}"),
    "option-conflict": N_(
        "{option} conflicts with the position, which says {value}. Leave it out."
    ),
    "export-foreign": N_(
        "line {line} does not begin a mautoma export. Make one with: {cmd}export -o game.jsonl"
    ),
    "export-newer": N_(
        "line {line} says format {format}, from a newer mautoma. Upgrade to read it."
    ),
    "export-cut-short": N_("it is cut short at line {line}. Export or copy it again."),
    "export-broken": N_("line {line} is damaged ({detail}). Export or copy it again."),
    "export-runs-on": N_("line {line} comes after the end of the game. Keep one game to a file."),
    "export-unfit": N_("line {line} does not fit with the rest ({detail}). Export it again."),
    "line-too-deep": N_("line {line} nests deeper than the limit of {limit}."),
}

TROUBLES = {
    "foreign": N_("{path} is not a mautoma save, or is damaged. It was left untouched."),
    "newer": N_("{path} was saved by a newer mautoma. Upgrade to open it."),
    "damaged": N_(
        "{path} is damaged ({detail}). It was left untouched; restore a copy or import an export."
    ),
    "busy": N_("{path} is in use by another program. Nothing was changed; try again."),
    "moved": N_(
        "The game has moved on in another terminal, so that was not taken. Look, then retry."
    ),
    "unwritable": N_(
        "Cannot write {path} ({detail}). Nothing was changed; free some space or make it writable."
    ),
    "unreadable": N_("Cannot read {path} ({detail})."),
}


def code_of(error: Refused | LogError) -> str:
    return error.code if isinstance(error, Refused) else f"save-{error.trouble}"


def explain(run: Run, error: Refused | LogError) -> str:
    return " ".join(_sentences(run, error))


def print_refusal(out: Output, run: Run, error: Refused | LogError) -> None:
    """One line. Only a terminal too narrow for it gets more, parted so that an example is whole."""
    line = explain(run, error)
    if not out.is_terminal:
        out.line(line)
        return
    for text in [line] if len(line) <= out.width else _sentences(run, error):
        out.say(text, "red")


def _sentences(run: Run, error: Refused | LogError) -> list[str]:
    if isinstance(error, LogError):
        return [_(TROUBLES[error.trouble], path=error.path, detail=error.detail)]
    facts = {"cmd": run.prefix, **error.facts}
    if "kind" in facts:
        facts["kind"] = _(KINDS[str(facts["kind"])])
    parts = [_(_template(error.code, run.title), **facts)]
    if error.file:
        parts[0] = f"{error.file}: {parts[0]}"
    if error.question is None:
        example = error.example
    elif error.question.id == "action" and error.code not in REFUSALS:
        example = None  # a rule's refusal names its own way out
    else:
        example = example_for(run, error.question)
    if example:
        parts.append(_("For example: {example}", example=example if error.file else words(example)))
    if run.answers_dropped:
        parts.append(_("(Later answers dropped: {count}.)", count=run.answers_dropped))
    return parts


def _template(code: str, title: str) -> str:
    if code in REFUSALS:
        return REFUSALS[code]
    tables = (screen_for(name).refusals() for name in ([title] if title else games.TITLES))
    return next(table[code] for table in tables if code in table)
