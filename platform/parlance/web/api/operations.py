"""What load balancers and Prometheus ask: health checks and metrics."""

from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from werkzeug.exceptions import ServiceUnavailable

from parlance.services.installation import Installation
from parlance.services.metrics import gauges
from parlance.web.api.auth import metrics_token
from parlance.web.api.blueprint import PUBLIC, ApiBlueprint
from parlance.web.api.schemas import HealthResponse
from parlance.web.monitoring import exposition


def health_api(installation: Installation) -> ApiBlueprint:
    api = ApiBlueprint("health")

    @api.operation("GET", "/healthz", auth=PUBLIC, response=HealthResponse)
    def alive() -> object:
        """Check that the server runs."""
        return {"status": "ok"}

    @api.operation("GET", "/readyz", auth=PUBLIC, response=HealthResponse)
    def ready() -> object:
        """Check that the server can take requests.

        Answers 503 until the live versions are loaded, and while the database is away.
        """
        if installation.watchdog.is_stalled or not installation.models.ready():
            raise ServiceUnavailable("The database is away, or the live versions are not all loaded.")
        return {"status": "ready"}

    return api


def metrics_api(installation: Installation) -> ApiBlueprint:
    api = ApiBlueprint("metrics", in_spec=False)

    @api.operation("GET", "/metrics", auth=metrics_token(installation.settings))
    def metrics() -> Response:
        current = gauges(installation.database, installation.models, installation.watchdog)
        return Response(exposition(list(current)), content_type=CONTENT_TYPE_PLAIN_0_0_4)

    return api
