"""Rasa's HTTP API, as far as its clients use it to parse and to chat."""

import json
from typing import Annotated

from pydantic import ConfigDict, Field
from werkzeug import Response

from parlance.errors import AccessError
from parlance.services.installation import Installation
from parlance.services.permissions.access import Scope
from parlance.web.answers import Health
from parlance.web.bodies import Body, Label, Text
from parlance.web.calls import Call
from parlance.web.credentials import require_key
from parlance.web.rasa_answers import (
    RasaMessage,
    RasaParse,
    RasaStatus,
    RasaVersion,
    rasa_messages,
    rasa_parse,
)
from parlance.web.routes import Routes

FOLLOWED = RasaVersion(version="3.6.21", minimum_compatible_version="3.0.0")


class RasaQuery(Body):
    text: Text


class RasaMetadata(Body):
    identity: str | None = None
    """A token that your site has signed for its customer."""
    message_id: Label | None = None
    """A repeated id returns the first answer and runs nothing again."""


class RasaInput(Body):
    model_config = ConfigDict(strict=False, coerce_numbers_to_str=True)

    sender: Annotated[str, Field(min_length=1, max_length=255)]
    """Names a conversation that only this API key can reach."""
    message: Text
    metadata: RasaMetadata | None = None


def rasa_api(installation: Installation) -> Routes:
    """Takes a key, which no page should hold, so it is closed to other origins."""
    api = Routes("rasa", "/rasa/<bot>")

    def admit(call: Call, bot: str, scope: Scope | None) -> str:
        if not (key := call.parameters().get("token")) and call.authorization is None:
            raise AccessError("Send an API key as '?token=…', or in the header 'Authorization: Bearer …'.")
        require_key(installation, call, bot, scope, key := key or call.bearer_token("an API key"))
        return key

    @api.add(
        "POST",
        "/model/parse",
        "Parse a message, as Rasa does",
        auth="parse",
        body=RasaQuery,
        answer=RasaParse,
    )
    def parse(call: Call, bot: str) -> object:
        admit(call, bot, "parse")
        text, loaded = call.body(RasaQuery).text, installation.live.get(bot)
        return rasa_parse(loaded.parse(text), loaded.bundle.corpus).model_dump(exclude_none=True)

    @api.add(
        "POST",
        "/webhooks/rest/webhook",
        "Take a turn, as Rasa's REST channel does",
        auth="chat",
        body=RasaInput,
        answer=list[RasaMessage],
    )
    def webhook(call: Call, bot: str) -> object:
        """With `?stream=true`, the answer is one object a line."""
        key, given = admit(call, bot, "chat"), call.body(RasaInput)
        extra, spoken = given.metadata or RasaMetadata(), installation.live.get(bot).bundle.script.spoken
        replies = installation.senders.send(
            bot, key, given.sender, given.message, extra.identity, extra.message_id
        )
        messages = [
            each.model_dump(exclude_none=True) for each in rasa_messages(given.sender, replies, spoken)
        ]
        if call.parameters().get("stream", "").lower() == "true":
            return Response(
                "".join(f"{json.dumps(each)}\n" for each in messages), mimetype="text/event-stream"
            )
        return messages

    @api.add("GET", "/webhooks/rest/", "Check the REST channel", auth="any", answer=Health)
    def channel(call: Call, bot: str) -> object:
        admit(call, bot, None)
        return {"status": "ok"}

    @api.add(
        "GET", "/status", "Name the live version, as Rasa names its model", auth="any", answer=RasaStatus
    )
    def status(call: Call, bot: str) -> object:
        admit(call, bot, None)
        name = f"{bot}-{installation.live.get(bot).version}"
        training = installation.jobs.overview(bot).under_way is not None
        return RasaStatus(model_file=name, model_id=name, num_active_training_jobs=training)

    @api.add(
        "GET", "/version", "Name the release of Rasa that these routes follow", auth="any", answer=RasaVersion
    )
    def version(call: Call, bot: str) -> object:
        admit(call, bot, None)
        return FOLLOWED

    return api
