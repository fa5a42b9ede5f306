"""How long a reply takes. Times are the process's CPU time, so they are those of one core."""

import time
from collections.abc import Callable, Sequence

import numpy as np
import torch
import transformers

from parlance.encoder.conversion import quietly
from parlance.encoder.sources import model_folder
from parlance.generation.pretrained.engine import LONGEST_REPEAT
from parlance.generation.pretrained.reply_model import PretrainedReplyModel
from parlance.generation.reply_model import ReplyPrompt


def milliseconds(call: Callable[..., object], *arguments: object, **options: object) -> float:
    started = time.process_time()
    call(*arguments, **options)
    return 1000 * (time.process_time() - started)


def p95(answer: Callable[[list[ReplyPrompt]], object], prompts: Sequence[ReplyPrompt]) -> float:
    answer([prompts[-1]])  # The first call sets things up.
    return float(np.percentile([milliseconds(answer, [prompt]) for prompt in prompts], 95))


def against_transformers(reply_model: PretrainedReplyModel, prompts: Sequence[ReplyPrompt]) -> str:
    """Time free decoding beside `generate` in float32, turn about, on the same subwords in and as many out.

    `generate` runs the checkpoint as it was before fine-tuning, which takes the same time for a subword.
    """
    settings, subwords = reply_model.settings, reply_model.subwords
    with quietly():
        model = transformers.AutoModelForSeq2SeqLM.from_pretrained(model_folder(settings.model))
    torch.set_num_threads(1)
    times = []
    for prompt in [prompts[-1], *prompts]:
        query = subwords.query([prompt.text], settings.query_length)
        length = len(reply_model.engine.write([query], settings.beam, settings.reply_length)[0][0])
        theirs = milliseconds(
            model.generate,
            torch.tensor([subwords.numbers(query)]),
            num_beams=settings.beam,
            no_repeat_ngram_size=LONGEST_REPEAT + 1,
            min_new_tokens=length,
            max_new_tokens=length,
        )
        times.append((milliseconds(reply_model.generate_free, [prompt]), theirs, length))
    ours, theirs, length = np.mean(times[1:], axis=0)
    return (
        f"`pretrained` writes a free reply ({length:.0f} subwords on average, {len(prompts)} replies) in "
        f"{ours:.0f} ms and `transformers.generate` in {theirs:.0f} ms: {theirs / ours:.1f} times as fast."
    )
