"""Each refusal in one line: the cause, and the way out."""

from cli.wording.game import wording_for
from cli.wording.language import N_, _, localised
from events.log import Trouble
from events.refusal import Refused
from mautoma import Session, games
from mautoma.engine.refusal import BadAnswer, Cause

ANSWERS_DROPPED = "answers_dropped"
"""The fact under which a front end notes how many answers came after a refused one."""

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

REFUSALS: dict[str, str] = {
    # Words
    Cause.NO_ANSWER: N_("The answer is empty."),
    Cause.MISSPELT: N_('"{word}" is not {kind}. Did you mean {near:word}?'),
    Cause.UNKNOWN_WORD: N_('"{word}" is not {kind}.'),
    Cause.AMBIGUOUS: N_('"{word}" could be {options:words}: type more of it.'),
    Cause.MISSING_WORD: N_("Name {kind}."),
    Cause.EXTRA_WORD: N_('"{word}" does not belong here.'),
    Cause.NAMED_TWICE: N_("{word:word} is named twice."),
    Cause.WRONG_COUNT: N_("That makes {given}, and it takes {wanted}."),
    Cause.MISSING_NUMBER: N_("Give a number from {low} to {high}."),
    Cause.OUT_OF_RANGE: N_("{number} is not between {low} and {high}."),
    Cause.NOT_IN_PILE: N_('"{word}" is not possible here. It could be {possible:list}.'),
    # Games, steps and branches
    Cause.NO_DEFAULT: N_("This question has no usual answer: type one."),
    Cause.NOT_YOUR_TURN: N_("It is not your turn. Play on with: {cmd}next"),
    Cause.NO_SUCH_GAME: N_('There is no game "{name}". The games are: {games:list}'),
    Cause.NO_GAME: N_("There is no game yet. Start one with: {cmd}new"),
    Cause.NO_SUCH_SAVE: N_('No game is saved as "{name}". See the list with: mautoma games'),
    Cause.OTHER_GAME: N_('"{name}" is a game of {title}. See the list with: mautoma games'),
    Cause.NAME_TAKEN: N_('A game is already saved as "{name}". Choose another with --name.'),
    Cause.BAD_NAME: N_(
        '"{name}" will not do as a name. Use up to {limit} letters, digits, spaces and hyphens.'
    ),
    Cause.BAD_SEED: N_("A seed is any text of up to {limit} characters, such as: --seed 42"),
    Cause.GAME_OVER: N_("The game is over. Go back with {cmd}undo, or start another with {cmd}new"),
    Cause.NO_QUESTION: N_("Nothing was asked before that step, so the answer has no place."),
    Cause.NOT_ASKED_YET: N_(
        "It is not your turn yet, and a question comes first. See it with: {cmd}next"
    ),
    Cause.QUESTION_OPEN: N_(
        "A question is open. Answer it with {cmd}next, or drop it with {cmd}undo"
    ),
    Cause.NO_SUCH_STEP: N_("There is no step {step}: this branch has steps 1 to {last}."),
    Cause.NOTHING_TO_UNDO: N_("Nothing to undo: the game is already just after step {step}."),
    Cause.UNDO_TOO_FAR: N_("{count} steps is too many: there are {most} after the set-up."),
    Cause.NOTHING_TO_REDO: N_("Nothing to redo. Lines that you have left are in: {cmd}branch"),
    Cause.NOTHING_TO_RETRACT: N_("There is no answer to take back."),
    Cause.NO_SUCH_BRANCH: N_('There is no branch "{name}". This game has: {branches:list}'),
    Cause.BRANCH_TAKEN: N_('There is already a branch "{name}". Move to it with: {cmd}switch'),
    Cause.WOULD_REPLACE_SAVE: N_("{path} is a saved game. Export to another name."),
    Cause.UNWRITABLE: N_("Cannot write {path}: {detail}. Nothing was changed; try another folder."),
    # Files
    Cause.NO_FILE: N_("there is no such file. Check its name and folder."),
    Cause.UNREADABLE_FILE: N_("it cannot be read ({detail})."),
    Cause.FILE_EMPTY: N_("it is empty."),
    Cause.BAD_CHOICE: N_('"{key}" cannot be {word}. It is one of: {options:list}.'),
    Cause.FILE_TOO_BIG: N_("it is larger than the limit of {megabytes} MB."),
    Cause.FILE_TOO_DEEP: N_("it nests deeper than the limit of {limit}."),
    Cause.FILE_SYNTAX: N_("it is not valid TOML or JSON: {detail}."),
    Cause.UNKNOWN_KEY: N_('the key "{key}" is unknown. Check its spelling, or remove it.'),
    Cause.MISSING_KEY: N_('the key "{key}" is missing.'),
    Cause.BAD_VALUE: N_('the value of "{key}" does not fit: {detail}.'),
    Cause.KEY_RANGE: N_("{key} cannot be {number}: it runs from {low} to {high}."),
    Cause.KEY_COUNT: N_("{key} takes {wanted} entries."),
    Cause.POSITION_CARD: N_("{key} cannot hold {card} here. The pile has: {possible:words}"),
    Cause.OPTION_CONFLICT: N_(
        "{option} conflicts with the position, which says {value}. Leave it out."
    ),
    Cause.EXPORT_FOREIGN: N_(
        "line {line} does not begin a mautoma export. Make one with: {cmd}export -o game.jsonl"
    ),
    Cause.EXPORT_NEWER: N_(
        "line {line} says format {format}, from a newer mautoma. Upgrade to read it."
    ),
    Cause.EXPORT_CUT_SHORT: N_("it is cut short at line {line}. Export or copy it again."),
    Cause.EXPORT_BROKEN: N_("line {line} is damaged ({detail}). Export or copy it again."),
    Cause.EXPORT_RUNS_ON: N_(
        "line {line} comes after the end of the game. Keep one game to a file."
    ),
    Cause.EXPORT_UNFIT: N_("line {line} does not fit with the rest ({detail}). Export it again."),
    Cause.LINE_TOO_DEEP: N_("line {line} nests deeper than the limit of {limit}."),
    # Saves
    Trouble.FOREIGN: N_("{path} is not a mautoma save, or is damaged. It was left untouched."),
    Trouble.NEWER: N_("{path} was saved by a newer mautoma. Upgrade to open it."),
    Trouble.DAMAGED: N_(
        "{path} is damaged ({detail}). It was left untouched; restore a copy or import an export."
    ),
    Trouble.BUSY: N_("{path} is in use by another program. Nothing was changed; try again."),
    Trouble.MOVED: N_(
        "The game has moved on in another terminal, so that was not taken. Look, then retry."
    ),
    Trouble.UNWRITABLE: N_(
        "Cannot write {path} ({detail}). Nothing was changed; free some space or make it writable."
    ),
    Trouble.UNREADABLE: N_("Cannot read {path} ({detail})."),
}


def refusal_sentences(refusal: Refused, session: Session | None, prefix: str) -> list[str]:
    """The cause, then any example. `prefix` is what the player types before a command's name."""
    facts = {"cmd": prefix, **refusal.facts}
    if "kind" in facts:
        facts["kind"] = _(KINDS[str(facts["kind"])])
    cause = _(_template(refusal.code), **facts)
    sentences = [f"{refusal.file}: {cause}" if refusal.file else cause]
    if example := _example(refusal, session):
        sentences.append(
            _("For example: {example}", example=example if refusal.file else localised(example))
        )
    if dropped := facts.get(ANSWERS_DROPPED):
        sentences.append(_("(Later answers dropped: {count}.)", count=dropped))
    return sentences


def _example(refusal: Refused, session: Session | None) -> str | None:
    if not (session and isinstance(refusal, BadAnswer) and refusal.question):
        return refusal.example
    helps = wording_for(session.title).questions.needs_example(refusal.question, refusal)
    return session.example(refusal.question) if helps else None


def _template(code: str) -> str:
    """A game's own code is found by the module that defines it: `mautoma.NAME.codes`."""
    owners = (name for name in games.TITLES if name in type(code).__module__.split("."))
    title = next(owners, None)
    return (wording_for(title).refusals if title else REFUSALS)[code]
