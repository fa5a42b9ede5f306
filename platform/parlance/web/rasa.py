"""Rasa's HTTP API, as far as its clients use it to parse and to chat."""

from typing import Annotated

from flask import Blueprint, Response, json, jsonify, request
from pydantic import ConfigDict, Field

from parlance.errors import AccessError
from parlance.services.chat.turns import script_of
from parlance.services.installation import Installation
from parlance.services.permissions.access import Scope
from parlance.web.answers import Health
from parlance.web.bodies import Body, Label, Text, read_body
from parlance.web.credentials import bearer_token, require_key
from parlance.web.describing import describe
from parlance.web.rasa_answers import (
    RasaMessage,
    RasaParse,
    RasaStatus,
    RasaVersion,
    rasa_messages,
    rasa_parse,
)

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


def rasa_api(installation: Installation) -> Blueprint:
    """Takes a key, which no page should hold, so it is closed to other origins."""
    api = Blueprint("rasa", __name__, url_prefix="/rasa/<bot>")

    def admit(bot: str, scope: Scope | None) -> str:
        if not (key := request.args.get("token")) and "Authorization" not in request.headers:
            raise AccessError("Send an API key as '?token=…', or in the header 'Authorization: Bearer …'.")
        require_key(installation, bot, scope, key := key or bearer_token("an API key"))
        return key

    @api.post("/model/parse")
    @describe("Parse a message, as Rasa does", auth="parse", body=RasaQuery, answer=RasaParse)
    def parse(bot: str) -> Response:
        admit(bot, "parse")
        text, loaded = read_body(RasaQuery).text, installation.live.get(bot)
        return jsonify(rasa_parse(loaded.parse(text), loaded.bundle.corpus).model_dump(exclude_none=True))

    @api.post("/webhooks/rest/webhook")
    @describe(
        "Take a turn, as Rasa's REST channel does", auth="chat", body=RasaInput, answer=list[RasaMessage]
    )
    def webhook(bot: str) -> Response:
        """With `?stream=true`, the answer is one object a line."""
        key, given = admit(bot, "chat"), read_body(RasaInput)
        extra, spoken = given.metadata or RasaMetadata(), script_of(installation.live.get(bot)).spoken
        replies = installation.senders.send(
            bot, key, given.sender, given.message, extra.identity, extra.message_id
        )
        messages = [
            each.model_dump(exclude_none=True) for each in rasa_messages(given.sender, replies, spoken)
        ]
        if request.args.get("stream", "").lower() == "true":
            return Response(
                "".join(f"{json.dumps(each)}\n" for each in messages), mimetype="text/event-stream"
            )
        return jsonify(messages)

    @api.get("/webhooks/rest/", strict_slashes=False)
    @describe("Check the REST channel", auth="any", answer=Health)
    def channel(bot: str) -> Response:
        admit(bot, None)
        return jsonify(status="ok")

    @api.get("/status")
    @describe("Name the live version, as Rasa names its model", auth="any", answer=RasaStatus)
    def status(bot: str) -> Response:
        admit(bot, None)
        name = f"{bot}-{installation.live.get(bot).version}"
        training = installation.jobs.overview(bot).under_way is not None
        return jsonify(
            RasaStatus(model_file=name, model_id=name, num_active_training_jobs=training).model_dump()
        )

    @api.get("/version")
    @describe("Name the release of Rasa that these routes follow", auth="any", answer=RasaVersion)
    def version(bot: str) -> Response:
        admit(bot, None)
        return jsonify(FOLLOWED.model_dump())

    return api
