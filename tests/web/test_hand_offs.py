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
