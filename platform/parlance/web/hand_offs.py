"""The agents' API: the queue of conversations that need a person."""

from typing import Literal

from parlance.services.installation import Installation
from parlance.web import answers
from parlance.web.bodies import Body, Label, Text
from parlance.web.calls import Call
from parlance.web.credentials import require_key
from parlance.web.routes import BOT_PATH, Routes


class Presence(Body):
    agent: Label | None = None
    """Counts this agent as present, so that the bot offers customers a person."""


class Taking(Body):
    agent: Label


class Saying(Taking):
    text: Text
    message_id: Label | None = None
    """A repeated id posts nothing again, so a retry is safe."""


class Settling(Taking):
    status: Literal["done", "failed"]


def agents_routes(name: str, installation: Installation) -> Routes:
    return Routes(name, BOT_PATH, admit=lambda call, bot: require_key(installation, call, bot, "agent"))


def caller(call: Call, agent: str | None = None) -> str:
    """For the audit log. Whoever holds a key can give any name, so the key is named too."""
    key = f"key {call.key.prefix}"
    return f"{agent} ({key})" if agent else key


def hand_off_api(installation: Installation) -> Routes:
    api = agents_routes("hand-offs", installation)
    hand_offs = installation.hand_offs

    @api.add("GET", "/queue", "List what needs a person", auth="agent", query=Presence, answer=answers.Queue)
    def queue(call: Call, bot: str) -> object:
        agent = call.query(Presence).agent
        if agent is not None:
            hand_offs.attend(bot, agent)
        return {"queue": hand_offs.queue(bot, caller(call, agent))}

    @api.add(
        "GET",
        "/queue/<conversation>",
        "Read a queued conversation",
        auth="agent",
        answer=answers.QueuedConversation,
    )
    def show(call: Call, bot: str, conversation: str) -> object:
        return hand_offs.show(bot, conversation, caller(call))

    @api.add(
        "POST",
        "/queue/<conversation>/take",
        "Take a conversation over",
        auth="agent",
        body=Taking,
        answer=answers.QueuedConversation,
    )
    def take(call: Call, bot: str, conversation: str) -> object:
        agent = call.body(Taking).agent
        hand_offs.take(bot, conversation, agent, caller(call, agent))
        return show(call, bot, conversation)

    @api.add(
        "POST",
        "/queue/<conversation>/messages",
        "Write to the customer",
        auth="agent",
        body=Saying,
        answer=answers.Sent,
    )
    def say(call: Call, bot: str, conversation: str) -> object:
        saying = call.body(Saying)
        hand_offs.say(bot, conversation, saying.agent, saying.text, saying.message_id)
        return {"sent": True}

    @api.add(
        "POST",
        "/queue/<conversation>/release",
        "Give a conversation back to the bot",
        auth="agent",
        answer=answers.Released,
    )
    def release(call: Call, bot: str, conversation: str) -> object:
        hand_offs.release(bot, conversation, caller(call))
        return {"released": True}

    @api.add(
        "POST",
        "/actions/<key>/settle",
        "Settle an unknown outcome",
        auth="agent",
        body=Settling,
        answer=answers.Settled,
    )
    def settle(call: Call, bot: str, key: str) -> object:
        settling = call.body(Settling)
        hand_offs.settle(bot, key, settling.status, caller(call, settling.agent))
        return {"settled": True}

    return api
