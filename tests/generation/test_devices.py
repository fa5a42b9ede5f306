"""The choice of device, and batching for a GPU. None of these tests runs CUDA."""

import gc
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from parlance.encoder.encoding import Encoding
from parlance.errors import ParlanceError
from parlance.generation import device
from parlance.generation.candidates import CandidateGenerator
from parlance.generation.distributed import ProcessGroup
from parlance.generation.encoded import QuantizedEncodings
from parlance.generation.fitting import fit_generator
from parlance.generation.generator import ReplyGenerator
from parlance.generation.reply_model import ReplyPrompt
from parlance.generation.request_batching import RequestBatcher
from parlance.generation.serving import BatchingGenerator, load_generator
from parlance.generation.settings import GeneratorSettings, TrainerSettings
from parlance.generation.training_context import TrainingContext
from small_replies import APPROVED, COOKING, PAIRS, WEATHER, remembering

without_gpu = pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine without a GPU")
SETTINGS = GeneratorSettings(trainer=TrainerSettings(device="cpu"))


@pytest.fixture
def unusable_gpu(monkeypatch):
    """Torch reports a GPU, and then really fails at the first operation on it."""
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 2)
    device.gpu_problem.cache_clear()
    yield
    device.gpu_problem.cache_clear()


@pytest.fixture(scope="module")
def encode(encoder_cache):
    return remembering(encoder_cache)


@pytest.fixture(scope="module")
def parts(encode):
    return fit_generator(PAIRS, APPROVED, SETTINGS, encode, TrainingContext()).to_parts()


@without_gpu
def test_a_gpu_that_torch_cannot_use_is_passed_over_with_a_warning_unless_demanded(unusable_gpu, caplog):
    assert device.open_device("auto").type == "cpu"
    assert "cannot compute on GPU 0" in caplog.text and "Install a build of torch" in caplog.text
    with pytest.raises(ParlanceError, match="cannot compute on GPU 0"):
        device.open_device("cuda")
    with pytest.raises(ParlanceError, match="cannot compute on GPU 1"):
        ProcessGroup(rank=1, size=2, local_rank=1).device("auto")


def test_a_gpu_that_was_full_is_tried_again_at_the_next_load(parts, encode, unusable_gpu, monkeypatch):
    errors = iter([torch.OutOfMemoryError(), RuntimeError("Second trial")])

    def fail(on):
        raise next(errors)

    monkeypatch.setattr(device, "run_trial", fail)
    for said in ("no free memory", "Second trial"):
        with pytest.raises(ParlanceError, match=said):
            load_generator(parts, encode, "cuda")


def test_the_trial_passes_on_a_working_device_and_draws_no_random_numbers():
    before = torch.get_rng_state()
    device.run_trial(device.CPU)
    assert torch.equal(before, torch.get_rng_state())


def test_the_cpu_path_neither_starts_the_driver_nor_batches(parts, encode, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: pytest.fail("A later fork could not use CUDA"))
    loaded = load_generator(parts, encode)
    assert type(loaded) is ReplyGenerator and loaded.trained_on == "CPU"


def test_encodings_take_a_device_s_memory_only_once():
    allocated = []

    class Counting(TorchDispatchMode):
        def __torch_dispatch__(self, operation, types, arguments=(), options=None):
            result = operation(*arguments, **(options or {}))
            if isinstance(result, torch.Tensor) and result.is_meta:
                allocated.append(result.nbytes)
            return result

    chunk = [Encoding(np.ones(8, "f"), np.ones((5, 8), "f"), ())] * 10
    with Counting():
        held = QuantizedEncodings.of([chunk] * 3, 64, torch.device("meta"))
    assert sum(allocated) == held.vectors.nbytes + held.states.flat.nbytes


@pytest.mark.parametrize(
    "error",
    [
        torch.OutOfMemoryError("Tried to allocate"),
        RuntimeError("CUDA error: CUBLAS_STATUS_ALLOC_FAILED"),
        RuntimeError("cuDNN error: CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED"),
        RuntimeError("CUDA failed with error out of memory"),
    ],
)
def test_a_full_gpu_gives_advice_in_training_and_the_fallback_in_serving(
    parts, encode, error, monkeypatch, caplog
):
    def fail(*_):
        raise error

    with pytest.raises(ParlanceError, match=r"ran out of memory.*generator\.trainer\.gpu_batch"):
        fit_generator(PAIRS, APPROVED, SETTINGS, fail, TrainingContext())
    served, prompt = BatchingGenerator.from_parts(parts, encode), ReplyPrompt("will it rain")
    monkeypatch.setattr(CandidateGenerator, "with_neighbours", fail)
    assert served.reply([prompt]) == [None] and served.write([prompt], constrained=False) == [""]
    assert served.general_reply(prompt, "neutral") is None
    assert caplog.text.count("lower --workers") == 3


def test_concurrent_customers_share_batches_and_each_gets_the_reply_it_would_get_alone(
    parts, encode, monkeypatch
):
    texts = [
        "is it going to be rainy on Sunday",
        "how do I cook pasta",
        "qzvrk plmmx",
        "I want a mortgage",
    ] * 6
    prompts = [ReplyPrompt(text, texts[: n % 3], *encode([text])) for n, text in enumerate(texts)]
    plain, batching = load_generator(parts, encode), BatchingGenerator.from_parts(parts, encode)

    def answers(generator, prompt):
        return *generator.reply([prompt]), *generator.write([prompt], constrained=False)

    alone, sizes, propose = [answers(plain, prompt) for prompt in prompts], [], CandidateGenerator.propose
    monkeypatch.setattr(
        CandidateGenerator, "propose", lambda self, some: sizes.append(len(some)) or propose(self, some)
    )
    with ThreadPoolExecutor(len(prompts)) as pool:
        assert list(pool.map(lambda prompt: answers(batching, prompt), prompts)) == alone
    assert [reply for reply, _ in alone[:4]] == [WEATHER, COOKING, None, None]
    assert sum(sizes) == len(prompts) > len(sizes)


def test_a_failed_run_s_tensors_are_freed_without_a_garbage_collection(request):
    held = []

    def run(numbers):
        states = torch.ones(1)
        held.append(weakref.ref(states))
        raise torch.OutOfMemoryError

    gc.disable()
    request.addfinalizer(gc.enable)
    with pytest.raises(torch.OutOfMemoryError):
        RequestBatcher().submit(run, 1)
    assert held[0]() is None


def test_requests_that_wait_form_one_batch_and_a_bad_one_fails_alone():
    batcher, batches, go = RequestBatcher(), [], threading.Event()

    def run(numbers):
        batches.append(sorted(numbers))
        assert go.wait(10)
        return [12 // number for number in numbers]

    with ThreadPoolExecutor(5) as pool:
        first = pool.submit(batcher.submit, run, 1)
        while not batches:
            time.sleep(0.001)
        others = [pool.submit(batcher.submit, run, number) for number in (0, 2, 3, 4)]
        while len(batcher._waiting) < 4:
            time.sleep(0.001)
        go.set()
    assert batches[:2] == [[1], [0, 2, 3, 4]]
    assert isinstance(others[0].exception(), ZeroDivisionError)
    assert [each.result() for each in (first, *others[1:])] == [12, 6, 4, 3]
