"""Random credentials. The database keeps only their digests, so a copy of it gives no access."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(token: str) -> str:
    """A fast hash is enough: unlike a password, a token cannot be guessed."""
    return hashlib.sha256(token.encode(errors="surrogatepass")).hexdigest()
