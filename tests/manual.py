"""Reads the manual's pages, and runs their examples as a reader would paste them."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "corpora" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
# A reader waits for a server to start before calling it.
_PRELUDE = """set -eo pipefail
curl() { command curl -sS --fail --noproxy "*" --retry 90 --retry-delay 1 --retry-connrefused "$@"; }
"""


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return [dedent(code) for named, code in FENCE.findall(text) if named == language]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return str(listener.getsockname()[1])


@contextmanager
def pasted(commands, folder, ports=(), own=()):
    """Yield what the commands printed, while whatever they left in the background still runs.

    `ports` maps those that the page names to free ones, and `own` its other stand-ins to the reader's values.
    """
    script = "\n".join(commands)
    for named, value in dict(own).items():
        assert named in script, named
        script = script.replace(named, str(value))
    script = script.replace("parlance serve &", "parlance serve --port 8000 &")
    for named, free in dict(ports or {"8000": free_port()}).items():
        script = re.sub(rf"\b{named}\b", free, script)
    environment = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    with (
        (folder / "printed").open("w+") as printed,
        subprocess.Popen(
            ["bash", "-c", _PRELUDE + script],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=printed,
            start_new_session=True,
        ) as shell,
    ):
        try:
            assert shell.wait() == 0
            yield (folder / "printed").read_text(encoding="utf-8")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGKILL)
