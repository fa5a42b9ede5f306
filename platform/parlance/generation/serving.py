"""Loads a generator to answer customers: as it is on the CPU, and behind a batcher on a GPU."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from parlance.generation.device import GpuMemoryError, describe, gpu_problem, memory_advice, open_device
from parlance.generation.generator import ReplyGenerator
from parlance.generation.reply_model import Encode, ReplyPrompt
from parlance.generation.request_batching import RequestBatcher
from parlance.generation.settings import DeviceName
from parlance.phrasing import gettext

_ADVICE = gettext(
    "Each server process holds its own copy: lower --workers, or set PARLANCE_GENERATOR_DEVICE=cpu."
)

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class BatchingGenerator(ReplyGenerator):
    """Answers the prompts of concurrent threads together. A batch takes a GPU about as long as one prompt.

    While the GPU is full it gives no reply, so the customer gets the fallback.
    """

    _replies: RequestBatcher[ReplyPrompt, str | None] = field(default_factory=RequestBatcher)
    _drafts: RequestBatcher[ReplyPrompt, str] = field(default_factory=RequestBatcher)

    def reply(self, prompts: Sequence[ReplyPrompt]) -> list[str | None]:
        if len(prompts) != 1:
            return super().reply(prompts)
        with _logging_a_full_gpu():
            return [self._replies.submit(super().reply, prompts[0])]
        return [None]

    def write(self, prompts: Sequence[ReplyPrompt], *, constrained: bool = True) -> list[str]:
        if constrained or len(prompts) != 1:
            return super().write(prompts, constrained=constrained)
        with _logging_a_full_gpu():
            return [self._drafts.submit(partial(super().write, constrained=False), prompts[0])]
        return [""]

    def general_reply(self, prompt: ReplyPrompt, tone: str) -> str | None:
        with _logging_a_full_gpu():
            return super().general_reply(prompt, tone)
        return None


def load_generator(parts: Mapping[str, bytes], encode: Encode, on: DeviceName = "cpu") -> ReplyGenerator:
    """Call it after any fork. On the CPU each thread runs its own prompt."""
    gpu_problem.cache_clear()  # A GPU that was full at an earlier load may have room now.
    if (device := open_device(on)).type == "cpu":
        return ReplyGenerator.from_parts(parts, encode)
    with memory_advice(gettext("loading the generator"), _ADVICE):
        generator = BatchingGenerator.from_parts(parts, encode, on)
        generator.write([ReplyPrompt("Lorem ipsum")])  # CUDA loads each kernel on its first use.
    log.info("Loaded a generator on %s.", describe(device))
    return generator


@contextmanager
def _logging_a_full_gpu() -> Iterator[None]:
    try:
        with memory_advice("writing a reply", _ADVICE):
            yield
    except GpuMemoryError as error:
        log.error("%s", str(error))
