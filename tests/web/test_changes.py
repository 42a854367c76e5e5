"""What a request may change, and in which language it is answered."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from cli.web.screens.lobby.options import option_fields
from msgspec.structs import fields

from mautoma.options.game import options_for
from tests.harness import GAMES


@pytest.fixture
def game(saves):
    return saves.new("brass", seed="1", name="g", position={"round": 2})


def test_of_many_phones_that_saw_one_head_only_one_moves(client, game):
    change = {"head": game.head, "answer": "loan 10"}
    with ThreadPoolExecutor() as phones:
        replies = list(phones.map(lambda _: client.post("/game/g", data=change), range(6)))
    game.refresh()
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409, 409, 409]
    assert (game.step, game.state.money) == (2, 40)


@pytest.mark.parametrize("head", [{"head": 1}, {"head": "x"}, {}])
@pytest.mark.parametrize("do", ["answer", "next", "text", "undo", "back", "branch", "switch"])
def test_every_change_needs_the_present_head(cli, client, game, do, head):
    game.next("loan 10")
    before = cli.files()
    reply = client.post("/game/g", data={"do": do, "answer": "pass", "text": "pass", **head})
    assert (reply.status_code, "already moved on" in reply.text) == (409, True)
    assert cli.files() == before


def test_an_answer_never_falls_on_a_question_that_was_not_shown(cli, saves, client):
    game = saves.new("brass", name="g", cards="table", position={"round": 2, "to_move": "automa"})
    before = cli.files()
    reply = client.post("/game/g", data={"head": game.head, "do": "text", "text": "18"})
    assert (reply.status_code, cli.files()) == (422, before)


@pytest.mark.parametrize(
    ("text", "money"),
    [("loan 20", 50), ("loan 10; loan 30", 66), ("Fix money 17", 17), ("correggi money 9", 9)],
)
def test_the_text_line_takes_what_the_terminal_does(client, game, text, money):
    """Two loans end the turn, and four levels of income are then paid."""
    client.post("/game/g", data={"head": game.head, "do": "text", "text": text})
    game.refresh()
    assert game.state.money == money


def test_a_refused_text_stays_in_its_line(client, game):
    reply = client.post("/game/g", data={"head": game.head, "do": "text", "text": "loan 25"})
    assert (reply.status_code, 'value="loan 25"' in reply.text) == (422, True)


@pytest.mark.parametrize("title", GAMES)
def test_the_form_has_every_option_and_each_value_starts_a_game(saves, client, title):
    offered = list(option_fields(title))
    named = {field.name for field in fields(options_for(title).choices_type)}
    assert {field.name for field in offered} == named - {"position", "scripted"}
    usual = client.post(f"/new/{title}").headers["Location"].split("/")[-1]
    for field in offered:
        for value in filter(None, ["on"] if field.kind == "switch" else field.values):
            name = client.post(f"/new/{title}", data={field.name: value}).headers["Location"]
            chosen = (saves.open(n).choices for n in (usual, name.split("/")[-1]))
            assert len({getattr(choices, field.name) for choices in chosen}) == 2


@pytest.mark.parametrize(
    ("of_game", "browser", "cookie", "spoken"),
    [
        (None, "de-DE,it;q=0.8", "", "it"),
        (None, "de", "xx", "en"),
        ("it", "en-GB", "", "it"),
        ("it", "it", "en", "en"),
    ],
)
def test_the_language_is_the_chosen_one_or_the_games_or_the_browsers(
    saves, client, of_game, browser, cookie, spoken
):
    saves.new("brass", name="g", language=of_game)
    headers = {"Accept-Language": browser, "Cookie": f"mautoma-language={cookie}"}
    page = client.get("/game/g", headers=headers).text
    assert f'<html lang="{spoken}">' in page
    assert ("Canal era" in page) == (spoken == "en")


def test_a_downloaded_save_can_be_imported(cli, elsewhere, client, game):
    game.next("loan 30")
    reply = client.get("/game/g/export/jsonl")
    assert reply.headers["Content-Disposition"].endswith("g.jsonl")
    elsewhere("import", elsewhere.write("g.jsonl", reply.content))
    assert elsewhere.events("brass") == cli.events("brass")


def test_one_server_speaks_each_language_whichever_came_first(client, saves):
    saves.new("brass", name="g")
    for language, gauge in [("en", "Distant"), ("it", "Distante"), ("en", "Distant")]:
        page = client.get("/game/g", headers={"Accept-Language": language}).text
        assert f"<dt>{gauge}</dt>" in page
