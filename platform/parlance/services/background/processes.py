"""Child processes that never outlive their parent, even one that was killed outright."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping

_WATCH_SECONDS = 0.1


def start(
    function: str, *arguments: str, environment: Mapping[str, str] | None = None
) -> subprocess.Popen[bytes]:
    """Call `module:function` in a new interpreter. It ignores Ctrl+C, so its parent decides when it ends."""
    module, name = function.split(":")
    code = (
        f"from {__name__} import exit_with_parent; exit_with_parent({os.getpid()}); "
        f"from {module} import {name}; {name}()"
    )
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        command = [sys.executable, "-P", "-c", code, *arguments]
        return subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=sys.stderr.fileno(), env=environment
        )
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def exit_with_parent(parent: int) -> None:
    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(_WATCH_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
