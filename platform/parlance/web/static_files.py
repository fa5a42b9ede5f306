"""Serves the pages' scripts and styles from addresses that change with them, so that browsers keep them."""

from functools import cache
from hashlib import sha256
from io import BytesIO
from typing import Any

from flask import Flask, Response, send_file
from werkzeug.exceptions import NotFound

from parlance.resources import folder

_A_YEAR = 365 * 24 * 3600


@cache
def _files() -> dict[str, bytes]:
    """Read once, so that an upgrade under a running server changes nothing that an address gives."""
    paths = sorted((folder("admin_ui") / "static").iterdir())
    return {path.name: path.read_bytes() for path in paths if path.is_file()}


def mount_static_files(app: Flask) -> None:
    """One fingerprint covers all the files and stands as their folder, since scripts import one another."""
    files = _files()
    fingerprint = sha256(repr(files).encode()).hexdigest()[:12]

    @app.url_defaults
    def add_fingerprint(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values["filename"] = f"{fingerprint}/{values['filename']}"

    @app.get("/static/<path:filename>")
    def static(filename: str) -> Response:
        asked, _, name = filename.rpartition("/")
        if name not in files:
            raise NotFound
        # During an upgrade, a page from another server has another fingerprint. That answer is not kept.
        max_age = _A_YEAR if asked == fingerprint else None
        return send_file(BytesIO(files[name]), download_name=name, etag=fingerprint, max_age=max_age)
