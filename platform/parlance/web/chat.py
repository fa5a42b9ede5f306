"""The chat API: parse a message, or hold a conversation."""

from flask import Blueprint, Response, jsonify, request
from pydantic import Field

from parlance.errors import AccessError
from parlance.services.chat.conversations import Started
from parlance.services.installation import Installation
from parlance.store.database import StoreError
from parlance.web import answers
from parlance.web.bodies import Body, Label, Text, read_body, read_query
from parlance.web.credentials import bearer_token, require_bot, require_key, require_origin
from parlance.web.describing import describe
from parlance.web.rates import RateLimit, Rates

BOT_PATH = "/api/v1/bots/<bot>"


class Query(Body):
    text: Text


class Message(Query):
    message_id: Label | None = None
    """A repeated id returns the first answer and runs nothing again, so a retry is safe."""


class Paging(Body):
    after: int = Field(0, ge=0, lt=10**9)
    """Only the messages whose `n` is greater."""


class Opening(Body):
    identity: str | None = None
    """A token that your site has signed for its customer."""


class Identity(Body):
    identity: str


class Thumb(Body):
    turn: int = Field(ge=1, le=999_999_999)
    value: int = Field(ge=-1, le=1)  # Up, down, or 0 to take it back.


def parse_api(installation: Installation) -> Blueprint:
    """Takes a key, which no page should hold, so it is closed to other origins."""
    api = Blueprint("parse", __name__, url_prefix=BOT_PATH)

    @api.post("/parse")
    @describe("Parse a message", auth="parse", body=Query, answer=answers.Parse)
    def parse(bot: str) -> Response:
        require_key(installation, bot, "parse")
        text = read_body(Query).text
        return jsonify(installation.live.get(bot).parse(text).to_json())

    return api


def conversation_api(installation: Installation, rates: Rates) -> Blueprint:
    api = Blueprint("conversations", __name__, url_prefix=f"{BOT_PATH}/conversations")
    conversations = installation.conversations
    starts, requests = RateLimit(rates.starts), RateLimit(rates.conversation_requests)

    def admit(bot: str, conversation: str) -> str:
        """Return the caller's token, for the service to check."""
        token = bearer_token("the conversation's token")
        if not conversations.is_trusted(bot, conversation):
            require_bot(installation, bot)
            requests.spend()
        return token

    def allows(bot: str, origin: str) -> bool:
        try:
            return bot.isprintable() and installation.access.accepts_origin(bot, origin)
        except StoreError:  # Raised from a response hook, it would turn the 503 into a 500.
            return False

    @api.post("")
    @describe("Start a conversation", auth="origin", body=Opening, answer=answers.Started)
    def start(bot: str) -> Response:
        trusted = "Authorization" in request.headers
        if trusted:
            require_key(installation, bot, "chat")
        elif request.origin:
            require_origin(installation, bot)
            starts.spend()
        else:
            raise AccessError("Send an API key, or call from a page at an allowed origin.")
        identity = read_body(Opening).identity
        customer = None if identity is None else conversations.identify(bot, identity)
        return answer_start(conversations.start(bot, customer, trusted=trusted))

    @api.post("/<conversation>/messages")
    @describe("Take a turn", auth="conversation", body=Message, answer=answers.Turn)
    def send(bot: str, conversation: str) -> Response:
        token = admit(bot, conversation)
        message = read_body(Message)
        return jsonify(conversations.send(bot, conversation, token, message.text, message.message_id))

    @api.get("/<conversation>/messages")
    @describe("Read the transcript", auth="conversation", query=Paging, answer=answers.Transcript)
    def transcript(bot: str, conversation: str) -> Response:
        token = admit(bot, conversation)
        return jsonify(conversations.transcript(bot, conversation, token, read_query(Paging).after))

    @api.post("/<conversation>/feedback")
    @describe("Rate an answer", auth="conversation", body=Thumb, answer=answers.Rated)
    def rate(bot: str, conversation: str) -> Response:
        token = admit(bot, conversation)
        thumb = read_body(Thumb)
        installation.feedback.give(bot, conversation, token, thumb.turn, thumb.value)
        return jsonify(stored=True)

    @api.post("/<conversation>/identity")
    @describe("Say who the customer is", auth="conversation", body=Identity, answer=answers.SignedIn)
    def sign_in(bot: str, conversation: str) -> Response:
        token = admit(bot, conversation)
        customer = conversations.identify(bot, read_body(Identity).identity)
        conversations.sign_in(bot, conversation, token, customer)
        return jsonify(signed_in=True)

    @api.after_request
    def share_with_allowed_origin(response: Response) -> Response:
        """Covers errors, which the widget must be able to read, and Flask's own answer to a preflight."""
        response.headers["Vary"] = "Origin"
        bot = (request.view_args or {})["bot"]
        if request.origin and allows(bot, request.origin):
            response.access_control_allow_origin = request.origin
            if request.method == "OPTIONS":
                response.headers["Access-Control-Allow-Methods"] = "GET, POST"
                response.headers["Access-Control-Allow-Headers"] = "Authorization, Content-Type"
                response.access_control_max_age = 600
        return response

    return api


def answer_start(started: Started) -> Response:
    return jsonify(id=started.id, token=started.token, greeting=started.greeting)
