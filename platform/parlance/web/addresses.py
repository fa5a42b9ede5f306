"""Addresses, paths and names that the server and the app share. Importing this does not import Flask."""

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000
ADMIN_PATH = "/admin"
COLLECT_PATH = "/collect"
PAGE_PATHS = (ADMIN_PATH, COLLECT_PATH)
API_PATHS = ("/api/", "/rasa/")
PROBE_PATHS = ("/healthz", "/readyz", "/metrics")
SCRIPT_HEADER = "X-Parlance-Script"  # Sent by the admin pages' own scripts, which want JSON.
MAX_BODY_BYTES = 64 * 1024  # Unless a route accepts uploads.

# Keys that the server adds to the WSGI environ.
RECEIVED_AT = "parlance.received_at"  # When the request reached this machine, as an aware datetime.
REFUSAL = "parlance.refusal"  # The app is to answer with this status, 408 or 503, and run no view.


def base_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def sign_in_url(base: str, link_token: str) -> str:
    return f"{base.rstrip('/')}{ADMIN_PATH}/link/{link_token}"
