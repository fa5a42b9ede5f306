"""The reason for a release past a regression. A remote command checks it too, so this needs no library."""

from parlance.errors import ParlanceError
from parlance.phrasing import gettext

MAX_REASON_LENGTH = 200


def require_reason(reason: str | None) -> None:
    if reason is not None and not (
        reason.strip() and reason.isprintable() and len(reason) <= MAX_REASON_LENGTH
    ):
        raise ParlanceError(
            gettext(
                "Give the reason as one line of text, up to {max_reason_length} characters; it is "
                "kept in the release history.",
                max_reason_length=MAX_REASON_LENGTH,
            )
        )
