"""Who the customer is: what the operator's site has signed, never what the chat says."""

from datetime import UTC, datetime, timedelta

import jwt

from parlance.connectors.sample_bank.actions import CUSTOMER
from parlance.dialogue.context import Customer
from parlance.errors import AccessError

CLOCK_SKEW = timedelta(seconds=30)


def read_token(token: str, secret: str, bot: str) -> Customer:
    try:
        required = {"require": ["sub", "aud", "exp"]}
        claims = jwt.decode(token, secret, ["HS256"], required, audience=bot, leeway=CLOCK_SKEW)  # type: ignore[arg-type]
        expires_at = datetime.fromtimestamp(claims["exp"], UTC) + CLOCK_SKEW
        signed_in_at = datetime.fromtimestamp(claims["auth_time"], UTC) if "auth_time" in claims else None
    except jwt.PyJWTError as error:
        raise AccessError(f"The identity token is refused: {error}.") from None
    except (TypeError, ValueError, OverflowError, OSError):
        raise AccessError(
            "The identity token is refused: `exp` and `auth_time` are seconds since 1970."
        ) from None
    if not (0 < len(claims["sub"]) <= 255 and claims["sub"].isprintable()):
        raise AccessError(
            "The identity token is refused: `sub` is the customer's id, of 1 to 255 characters."
        )
    if signed_in_at and signed_in_at > datetime.now(UTC) + CLOCK_SKEW:
        raise AccessError("The identity token is refused: `auth_time` is in the future.")
    return Customer(claims["sub"], signed_in_at, expires_at)


def trusted_customer(id: str) -> Customer:
    """Take a customer on the word of whoever runs the installation, as `parlance chat` does."""
    return Customer(id, datetime.now(UTC), sample=id == CUSTOMER)


def sample_customer() -> Customer:
    return trusted_customer(CUSTOMER)
