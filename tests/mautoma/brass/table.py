"""Games of Brass in memory, and what they say."""

import pytest

from events.brass.moves import LinkPlaced
from mautoma import Refused, Session
from mautoma.wording.narration import narrate
from mautoma.wording.refusals import refusal_sentences

TWO_MILLS = {
    "tiles": [
        {"town": "Bury", "owner": "player", "industry": "cotton", "level": 1},
        {"town": "Bolton", "owner": "player", "industry": "cotton", "level": 1},
        {"town": "Warrington", "owner": "player", "industry": "port", "level": 1},
        {"town": "Ellesmere Port", "owner": "player", "industry": "port", "level": 1},
    ],
    "links": [
        {"ends": ["Bolton", "Bury"], "owner": "player"},
        {"ends": ["Bolton", "Manchester"], "owner": "player"},
        {"ends": ["Manchester", "Warrington"], "owner": "player"},
        {"ends": ["Ellesmere Port", "Warrington"], "owner": "player"},
    ],
}


def game_at(*, cards=None, **position):
    return Session.in_memory("brass", seed=1, cards=cards, position={"round": 3} | position)


def automa_turn(**position):
    """The game after one turn of the Mautoma, and that turn's events."""
    game = game_at(to_move="automa", **position)
    return game, game.next(until=game.step + 1).events


def links_in(events):
    return [(event.start, event.end) for event in events if isinstance(event, LinkPlaced)]


def flipped(game):
    return [(tile.town, tile.industry) for tile in game.state.all_tiles() if tile.flipped]


def told(game, answer=None):
    """The sentences that an answer leads to."""
    steps = game.next(answer).steps
    return [sentence.text for step in steps for sentence in narrate(game, step).sentences]


def refusal(game, answer):
    """What the player reads, once it is sure that nothing has changed."""
    head = game.head
    with pytest.raises(Refused) as raised:
        game.next(answer)
    assert game.head == head
    return " ".join(refusal_sentences(raised.value, game, ""))
