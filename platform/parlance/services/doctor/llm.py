"""A check of the LLM server, with one made-up message."""

import time
from collections.abc import Iterator

from parlance.services.doctor.finding import Finding
from parlance.services.installation import Installation

_SCHEMA = {
    "type": "object",
    "properties": {"ready": {"type": "boolean"}},
    "required": ["ready"],
    "additionalProperties": False,
}
_REMEDIES = {
    "timeout": "Raise PARLANCE_LLM_TIMEOUT, or use a smaller model or a faster server.",
    "error": "Check PARLANCE_LLM_URL, which ends before /chat/completions, PARLANCE_LLM_MODEL and "
    "PARLANCE_LLM_KEY. A private CA must be among the system's, or in SSL_CERT_FILE.",
    "invalid": "Use a server and a model that follow `response_format: json_schema`, and that do not "
    "reason at length first.",
}


def check_llm(installation: Installation) -> Iterator[Finding]:
    from parlance.connectors.llm import LlmError, llm_client

    if (client := llm_client(installation.settings)) is None:
        yield Finding("ok", "No LLM is set.")
        return
    began = time.monotonic()
    try:
        answer = client.complete("Answer in JSON.", "Are you there?", _SCHEMA, max_tokens=100)
    except LlmError as error:
        yield Finding("fault", str(error), _REMEDIES[error.failure])
        return
    if answer.keys() != {"ready"}:
        yield Finding("fault", "The LLM's answer does not fit the schema.", _REMEDIES["invalid"])
        return
    model, seconds = installation.settings.llm_model, time.monotonic() - began
    yield Finding("ok", f"{model} answered in {seconds:.1f} s. A turn waits for {client.timeout:g} s.")
