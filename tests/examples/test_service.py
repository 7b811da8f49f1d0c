from xml.etree import ElementTree

import pytest
from fastapi.testclient import TestClient

from blackjack import Round, Table, View
from blackjack.analysis import basic_strategy
from docs.examples import service

# Ann has 8-8, Bob has 10-9, and the dealer has a 6 with the queen of clubs face down.
CARDS = "8s Ts 6d 8h 9h Qc 3s 9d Ks 7c"


def connect(cards=CARDS, bankroll=100, names=("Ann", "Bob"), seed=1):
    table = Table("6D H17", seats=2, bankroll=bankroll, chip=1, cards=cards, seed=seed)
    client = TestClient(service.make_app(table))
    client.tokens = [client.post("/sit", json={"name": name}).json()["token"] for name in names]
    return client


def send(client, seat, path, **body):
    return client.post(path, json=body, headers={"Authorization": f"Bearer {client.tokens[seat]}"})


def post(client, seat, path, **body):
    response = send(client, seat, path, **body)
    assert response.status_code == 200, response.text
    return View.from_dict(response.json())


def deal(client, bets):
    step = client.get("/view").json()["step"]
    return [post(client, seat, "/bet", amount=bet, step=step) for seat, bet in enumerate(bets)][-1]


def play_round(client, chart, bets):
    """Play as remote clients would, with nothing but the views that the service sends."""
    view = deal(client, bets)
    while not view.over:
        view = post(client, view.seat, "/play", action=chart(view), step=view.step)
    return view


def stand(view):
    return "decline" if "decline" in view.legal_actions else "stand"


@pytest.fixture(scope="module")
def chart():
    return basic_strategy("6D H17")


def test_the_example_app_starts_with_an_empty_table():
    client = TestClient(service.app)
    assert View.from_dict(client.get("/view").json()).over
    assert client.get("/balances").json() == ["100", "100"]
    assert client.get("/table.svg").status_code == 200


def test_a_response_is_the_dict_of_the_view():
    client = connect()
    post(client, 0, "/bet", amount=10, step=0)
    sent = send(client, 1, "/bet", amount=5, step=0)
    table = Table("6D H17", seats=2, bankroll=100, chip=1, cards=CARDS)
    assert sent.json() == table.deal([10, 5]).to_dict()
    assert "Qc" not in sent.text


def test_a_client_hands_each_view_to_a_chart(chart):
    client = connect()
    view = play_round(client, chart, [10, 5])
    actions = [event.action for event in view.events if event.kind == "action"]
    assert actions == ["split", "double", "stand", "stand"]
    assert client.get("/balances").json() == ["130", "105"]


def test_a_remote_client_plays_as_a_local_one_does(chart):
    client = connect(cards=None, bankroll=1000)
    table = Table("6D H17", seats=2, bankroll=1000, chip=1, seed=1)
    for _ in range(30):
        local = table.deal([5, 7])
        while not local.over:
            local = table.play(chart(local))
        assert play_round(client, chart, [5, 7]) == local
    assert len(client.get("/history").json()) == 30


@pytest.mark.parametrize(
    ("path", "body", "status", "seat"),
    [
        ("/bet", {"amount": 10, "step": 0}, 400, 1),
        ("/bet", {"amount": "2.5", "step": 0}, 400, 1),
        ("/bet", {"amount": -5, "step": 0}, 400, 1),
        ("/bet", {"amount": 5, "step": 3}, 409, None),
        ("/play", {"action": "hit", "step": 0}, 400, None),
        ("/play", {"action": "hit", "step": 2**64}, 400, None),
        ("/play", {"action": "dance", "step": 0}, 400, None),
    ],
)
def test_a_refusal_gives_its_seat_and_changes_nothing(path, body, status, seat):
    client = connect(bankroll=[100, 5])
    post(client, 0, "/bet", amount=10, step=0)
    response = send(client, 1, path, **body)
    assert (response.status_code, response.json()["seat"]) == (status, seat)
    assert response.json()["detail"]
    assert client.get("/view").json()["step"] == 0
    assert client.get("/balances").json() == ["100", "5"]


@pytest.mark.parametrize("token", ["Bob's", "made up", None])
@pytest.mark.parametrize("in_a_round", [False, True])
def test_no_route_moves_anns_money_or_cards_without_her_token(token, in_a_round):
    client = connect()
    step = deal(client, [10, 5]).step if in_a_round else 0
    secret = client.tokens[1] if token == "Bob's" else token
    headers = {"Authorization": f"Bearer {secret}"} if token else {}
    bodies = {"/sit": {"name": "Ann"}, "/bet": {"amount": 100, "step": step}}
    bodies["/play"] = {"action": "double", "step": step}
    before, statuses = (client.get("/view").text, client.get("/balances").text), {}
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        [method] = methods
        for more in ({"seat": 0}, {}):
            body = bodies[path] | more if method == "post" else None
            response = client.request(method, path, json=body, headers=headers)
            assert client.tokens[0] not in response.text
        statuses[path] = response.status_code
    assert (client.get("/view").text, client.get("/balances").text) == before
    own = {"/bet": 409, "/play": 409} if in_a_round else {"/bet": 200, "/play": 400}
    watching = dict.fromkeys(["/view", "/balances", "/history", "/table.svg"], 200)
    expected = own if token == "Bob's" else dict.fromkeys(own, 401)
    assert statuses == {"/sit": 409, **expected, **watching}


def test_the_deal_waits_for_each_players_own_answer():
    client = connect()
    assert deal(client, [None, None]).step == 0
    view = post(client, 1, "/bet", amount=5, step=0)
    assert [len(seat.hands) for seat in view.seats] == [0, 1]


@pytest.mark.parametrize("name", ["", "  ", "\x1f", "x" * 33])
def test_a_name_that_would_spoil_the_picture_is_refused(name):
    assert connect(names=()).post("/sit", json={"name": name}).status_code == 422


def test_a_double_click_takes_one_card():
    client = connect()
    step = deal(client, [10, 5]).step
    clicks = [send(client, 0, "/play", action="Hit", step=step) for _ in range(2)]
    assert [click.status_code for click in clicks] == [200, 409]
    assert client.get("/view").json()["hand"] == ["8s", "8h", "3s"]


def test_the_history_holds_a_round_once():
    client = connect()
    finished = play_round(client, stand, [10, 5])
    post(client, 0, "/bet", amount=10, step=finished.step)
    [record] = client.get("/history").json()
    assert View.from_dict(record) == finished
    assert Round.replay(record).results == finished.results


def test_a_round_that_the_deal_settles_is_paid_in_whole_chips_and_kept():
    client = connect(cards="As 9d Kh 8c")
    assert deal(client, [5, None]).over
    assert client.get("/balances").json() == ["107", "100"]
    assert len(client.get("/history").json()) == 1


def test_the_picture_shows_names_as_text():
    client = connect(names=["<b>&", "Bob"])
    deal(client, [10, 5])
    response = client.get("/table.svg")
    assert response.headers["content-type"] == "image/svg+xml"
    words = " ".join(ElementTree.fromstring(response.content).itertext())
    assert ("<b>&" in words, "Bob" in words) == (True, True)


def test_the_picture_does_not_depend_on_the_hole_card():
    clients = [connect(), connect(cards=CARDS.replace("Qc", "2h"))]
    for client in clients:
        deal(client, [10, 5])
    assert clients[0].get("/table.svg").text == clients[1].get("/table.svg").text


def test_the_openapi_schema_describes_a_view_and_its_events():
    client = connect()
    sent = play_round(client, stand, [10, 5]).to_dict()
    openapi = client.get("/openapi.json").json()

    def resolved(schema):
        if "$ref" in schema:
            return openapi["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        return schema

    content = openapi["paths"]["/play"]["post"]["responses"]["200"]["content"]
    view = resolved(content["application/json"]["schema"])
    assert set(view["properties"]) == set(sent)
    assert view["properties"]["step"]["type"] == "integer"
    event = resolved(view["properties"]["events"]["items"])
    assert set(event["required"]) <= set(sent["events"][0]) <= set(event["properties"])
    kinds = {"bet", "card", "action", "peek", "reveal", "settle"}
    assert set(event["properties"]["kind"]["enum"]) == kinds
