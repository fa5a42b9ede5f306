"""An OpenAI-compatible server on loopback, which answers chat completions as the test tells it to."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL, KEY = "small", "sk-test"


class LlmServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.status, self.content = 200, json.dumps({"commands": []})
        self.called, self.answering = threading.Event(), threading.Event()
        self.answering.set()

    def gives(self, *commands):
        self.content = json.dumps({"commands": commands})

    @property
    def schema(self):
        return self.requests[-1]["response_format"]["json_schema"]["schema"]

    def environment(self, **more):
        named = {"url": self.url, "model": MODEL, "key": KEY, "timeout": "20", **more}
        return {f"PARLANCE_LLM_{name.upper()}": value for name, value in named.items()}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A caller that timed out has hung up."""


def _is_strict(schema):
    """In strict mode, each object must require all its properties and allow no others."""
    if isinstance(schema, list):
        return all(map(_is_strict, schema))
    if not isinstance(schema, dict):
        return True
    if schema.get("type") == "object":
        is_closed = schema["additionalProperties"] is False and schema["required"] == [*schema["properties"]]
        return is_closed and _is_strict([*schema["properties"].values()])
    return schema.get("enum") != [] and _is_strict([*schema.values()])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, request = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        server.called.set()
        server.answering.wait(60)
        wanted = request["response_format"]["json_schema"]
        if self.headers["Authorization"] != f"Bearer {KEY}":
            status = 401
        elif (self.path, request["model"]) != ("/v1/chat/completions", MODEL):
            status = 404
        else:
            status = server.status if wanted["name"] and _is_strict(wanted["schema"]) else 400
        refusal = None if server.content else "I cannot help with that."
        message = {"role": "assistant", "content": server.content, "refusal": refusal}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        answer = {"id": "chatcmpl-1", "object": "chat.completion", "model": MODEL, "choices": [choice]}
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer if status == 200 else {"error": {"message": "No."}}).encode())

    def log_message(self, *args):
        pass
