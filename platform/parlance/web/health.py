"""What a load balancer asks."""

from werkzeug.exceptions import ServiceUnavailable

from parlance.services.installation import Installation
from parlance.web.answers import Health
from parlance.web.calls import Call
from parlance.web.routes import Routes


def health_checks(installation: Installation) -> Routes:
    checks = Routes("health")

    @checks.add("GET", "/healthz", "Check that the server runs", auth=None, answer=Health)
    def alive(call: Call) -> object:
        return {"status": "ok"}

    @checks.add("GET", "/readyz", "Check that the server can take requests", auth=None, answer=Health)
    def ready(call: Call) -> object:
        """Answers 503 until the live versions are loaded, and while the database is away."""
        if not installation.live.ready():
            raise ServiceUnavailable("The database is away, or the live versions are not all loaded.")
        return {"status": "ready"}

    return checks
