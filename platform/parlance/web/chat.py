"""The chat API: parse a message, or hold a conversation."""

from pydantic import Field

from parlance.errors import AccessError
from parlance.services.installation import Installation
from parlance.web import answers
from parlance.web.bodies import Body, Label, Text
from parlance.web.calls import Call
from parlance.web.credentials import require_bot, require_key, require_origin
from parlance.web.rates import RateLimit, Rates
from parlance.web.routes import BOT_PATH, Headers, Routes

_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", "Authorization, Content-Type"),
    ("Access-Control-Max-Age", "600"),
]


class Query(Body):
    text: Text


class Message(Query):
    message_id: Label | None = None
    """A repeated id returns the first answer and runs nothing again, so a retry is safe."""
    in_reply_to: int | None = Field(None, ge=0, lt=10**9)
    """The `turn` of the latest answer that the customer was shown. A yes confirms only that answer."""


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


def parse_api(installation: Installation) -> Routes:
    """Takes a key, which no page should hold, so it is closed to other origins."""
    api = Routes("parse", BOT_PATH)

    @api.add("POST", "/parse", "Parse a message", auth="parse", body=Query, answer=answers.Parse)
    def parse(call: Call, bot: str) -> object:
        require_key(installation, call, bot, "parse")
        text = call.body(Query).text
        return installation.live.get(bot).parse(text).to_json()

    return api


def conversation_api(installation: Installation, rates: Rates) -> Routes:
    def share_with_allowed_origin(call: Call, bot: str) -> Headers:
        headers = [("Vary", "Origin")]
        if call.origin and installation.access.accepts_origin(bot, call.origin):
            headers.append(("Access-Control-Allow-Origin", call.origin))
            if call.method == "OPTIONS":
                headers += _PREFLIGHT
        return headers

    api = Routes("conversations", f"{BOT_PATH}/conversations", share=share_with_allowed_origin)
    conversations = installation.conversations
    starts, requests = RateLimit(rates.starts), RateLimit(rates.conversation_requests)

    def admit(call: Call, bot: str, conversation: str) -> str:
        """Return the caller's token, for the service to check."""
        token = call.bearer_token("the conversation's token")
        if not conversations.is_trusted(bot, conversation):
            require_bot(installation, bot)
            requests.spend(call.address)
        return token

    @api.add("POST", "", "Start a conversation", auth="origin", body=Opening, answer=answers.Started)
    def start(call: Call, bot: str) -> object:
        trusted = call.authorization is not None
        if trusted:
            require_key(installation, call, bot, "chat")
        elif call.origin:
            require_origin(installation, call, bot)
            starts.spend(call.address)
        else:
            raise AccessError("Send an API key, or call from a page at an allowed origin.")
        identity = call.body(Opening).identity
        customer = None if identity is None else conversations.identify(bot, identity)
        return conversations.start(bot, customer, trusted=trusted)

    @api.add(
        "POST",
        "/<conversation>/messages",
        "Take a turn",
        auth="conversation",
        body=Message,
        answer=answers.Turn,
    )
    def send(call: Call, bot: str, conversation: str) -> object:
        token = admit(call, bot, conversation)
        message = call.body(Message)
        return conversations.send(
            bot, conversation, token, message.text, message.message_id, in_reply_to=message.in_reply_to
        )

    @api.add(
        "GET",
        "/<conversation>/messages",
        "Read the transcript",
        auth="conversation",
        query=Paging,
        answer=answers.Transcript,
    )
    def transcript(call: Call, bot: str, conversation: str) -> object:
        token = admit(call, bot, conversation)
        return conversations.transcript(bot, conversation, token, call.query(Paging).after)

    @api.add(
        "POST",
        "/<conversation>/feedback",
        "Rate an answer",
        auth="conversation",
        body=Thumb,
        answer=answers.Rated,
    )
    def rate(call: Call, bot: str, conversation: str) -> object:
        token = admit(call, bot, conversation)
        thumb = call.body(Thumb)
        installation.feedback.give(bot, conversation, token, thumb.turn, thumb.value)
        return {"stored": True}

    @api.add(
        "POST",
        "/<conversation>/identity",
        "Say who the customer is",
        auth="conversation",
        body=Identity,
        answer=answers.SignedIn,
    )
    def sign_in(call: Call, bot: str, conversation: str) -> object:
        token = admit(call, bot, conversation)
        customer = conversations.identify(bot, call.body(Identity).identity)
        conversations.sign_in(bot, conversation, token, customer)
        return {"signed_in": True}

    return api
