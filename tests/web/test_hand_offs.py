from desk_bots import DONATE, PERSON, add_charity, converse
from web_callers import bearer

API = "/api/v1/bots/bank-en"


def test_an_agent_takes_a_conversation_answers_and_releases_it(client, key, site):
    started = client.post(f"{API}/conversations", headers=bearer(key)).json
    messages, token = f"{API}/conversations/{started['id']}/messages", bearer(started["token"])
    entry, desk = f"{API}/queue/{started['id']}", bearer(key)
    assert client.get(entry, headers=desk).status_code == 404

    assert (
        client.post(messages, json={"text": "talk to a person"}, headers=token).json["hand_off"] == "waiting"
    )
    assert client.get(entry, headers=token).status_code == 401
    queue = client.get(f"{API}/queue?agent=Ada", headers=desk).json["queue"]
    assert started["id"] in [waiting["conversation"] for waiting in queue]
    hello = {"agent": "Ada", "text": "Ada here."}
    assert client.post(f"{entry}/messages", json=hello, headers=desk).status_code == 409
    assert client.post(f"{entry}/take", json={"agent": "Ada"}, headers=desk).json["status"] == "agent"
    assert client.post(f"{entry}/messages", json=hello, headers=desk).status_code == 200
    assert client.post(messages, json={"text": "my balance?"}, headers=token).json["replies"] == []
    assert [m["from"] for m in client.get(messages, headers=token).json["messages"][-2:]] == [
        "agent",
        "customer",
    ]

    assert client.post(f"{entry}/release", headers=desk).status_code == 409
    assert client.get(entry, headers=desk).json["messages"][-1]["text"] == "my balance?"
    assert client.post(f"{entry}/release", headers=desk).status_code == 200
    assert client.post(messages, json={"text": "hello"}, headers=token).json["replies"]
    trail = [(e.actor, e.action) for e in site.audit.entries("bank-en") if e.subject == started["id"]]
    assert trail[::-1] == [
        (f"Ada (key {key[:12]})", "took a conversation"),
        (f"key {key[:12]}", "read a conversation"),
        (f"key {key[:12]}", "released a conversation"),
    ]


def test_bad_requests_of_an_agent_are_named(client, key):
    assert client.get(f"{API}/queue?agent=", headers=bearer(key)).status_code == 400
    settle = f"{API}/actions/nothing/settle"
    assert (
        client.post(settle, json={"agent": "Ada", "status": "maybe"}, headers=bearer(key)).status_code == 400
    )
    assert (
        client.post(settle, json={"agent": "Ada", "status": "done"}, headers=bearer(key)).status_code == 404
    )


def test_the_queue_is_paged_and_released_in_bulk_and_shows_who_has_left(client, site, tmp_path, mock):
    bot = add_charity(site, tmp_path, mock)
    api, desk = f"/api/v1/bots/{bot}", bearer(site.access.create_key(bot, scopes=["agent"], by="tests"))
    quiet, gone = (converse(site, bot, *texts)[0] for texts in ([PERSON], [PERSON, "I was charged twice"]))
    assert client.post(f"{api}/conversations/{gone.id}/leave", headers=bearer(gone.token)).json["left"]

    first = client.get(f"{api}/queue?limit=1", headers=desk).json
    second = client.get(f"{api}/queue?limit=1&after={first['next']}", headers=desk).json
    listed = [(entry["conversation"], entry["customer_left"]) for entry in first["queue"] + second["queue"]]
    assert (listed, second["next"]) == ([(quiet.id, False), (gone.id, True)], None)
    assert client.get(f"{api}/queue?after=x", headers=desk).status_code == 400

    client.get(f"{api}/queue/{gone.id}/suggestions", headers=desk)  # It shows no transcript.
    both = client.post(f"{api}/queue/release", json={"conversations": [gone.id, quiet.id]}, headers=desk).json
    assert (both["released"], [kept["conversation"] for kept in both["kept"]]) == ([quiet.id], [gone.id])
    for seen, status in ((3, 409), (4, 200)):
        released = client.post(f"{api}/queue/{gone.id}/release", json={"seen": seen}, headers=desk)
        assert released.status_code == status


def test_a_yes_over_http_confirms_only_the_turn_that_it_replies_to(client, site, tmp_path, mock):
    bot = add_charity(site, tmp_path, mock)
    started, _ = converse(site, bot, DONATE, "$10", "make it $900")
    path = f"/api/v1/bots/{bot}/conversations/{started.id}/messages"
    for in_reply_to, reply in ((2, "Donate $900.00?"), (4, "Thank you.")):
        turn = client.post(
            path, json={"text": "yes", "in_reply_to": in_reply_to}, headers=bearer(started.token)
        )
        assert turn.json["replies"][-1]["text"] == reply


def test_the_api_shows_personal_details_to_the_agent_who_holds_the_conversation(client, key, site):
    started, send = converse(site, "bank-en", PERSON)
    entry, desk = f"{API}/queue/{started.id}", bearer(key)
    client.post(f"{entry}/take", json={"agent": "Ada"}, headers=desk)
    send("ring me on 07700 900461, my pin is 7305")
    queries = ("", "?agent=Bo", "?agent=Ada")
    seen = [client.get(entry + query, headers=desk).json["messages"][-1]["text"] for query in queries]
    masked = "ring me on ••••• ••••••, my pin is ••••"
    assert seen == [masked, masked, "ring me on 07700 900461, my pin is ••••"]
    entries = [e for e in site.audit.entries("bank-en") if e.subject == started.id]
    assert [e.actor for e in entries if e.action == "saw personal details"] == [f"Ada (key {key[:12]})"]
    client.post(f"{entry}/release", headers=desk)
