"""A model as a manifest entry. The engine's own encoder stands in, as it has an ONNX file and needs no torch."""

from dataclasses import replace

import numpy as np
import pytest

from neuralmind.benchmark.arms.pretrained.download import prepare
from neuralmind.benchmark.arms.pretrained.inference import CrossEncoder, ModelEncoder
from neuralmind.benchmark.arms.pretrained.manifest import Model
from neuralmind.benchmark.backends import reranked
from neuralmind.benchmark.config.validation import parse
from neuralmind.benchmark.windows import Hit, Setup, Window
from neuralmind.errors import InputError
from neuralmind.models import registry

TEXTS = ["what it costs to ship a parcel", "sales tax " * 200]


@pytest.fixture
def ready(encoder, tmp_path):
    def make(**changed):
        onnx = str(registry.encoder_file(encoder.folder, registry.MODEL).relative_to(encoder.folder))
        entry = {
            "kind": "encoder",
            "folder": encoder.folder.name,
            "onnx": onnx,
            "sha256": registry.MODEL.sha256,
        }
        output = tmp_path / "mini" / "ready.json"
        prepare(
            entry=parse("mini", entry | changed, Model).model_dump(),
            base=str(encoder.folder.parent),
            out=output,
        )
        return output

    return make


def test_a_folder_gives_the_models_own_vectors_and_a_second_run_resumes(ready, encoder):
    assert np.allclose(ModelEncoder(ready()).embed(TEXTS[:1], 64), encoder.embed(TEXTS[:1], 64), atol=1e-6)
    again = ModelEncoder(ready())
    assert np.allclose(again.embed(TEXTS, 64), encoder.embed(TEXTS, 64), atol=1e-6) and again.embedded == 1


def test_another_pooling_shares_no_vectors(ready):
    mean, first = (ModelEncoder(ready(pooling=pooling)).embed(TEXTS[:1])[0] for pooling in ("mean", "first"))
    assert 0.2 < mean @ first < 0.95


def test_a_model_reranks_any_arms_best(ready, corpus, tmp_path):
    hits = [Hit("cart.py", 7, 12), Hit("post/shipping.py", 4, 7), Hit("tax.py", 6, 11)]
    options = {"top": 2, "max_tokens": 64, "model_share": 1.0}
    setup = Setup(corpus, [800], options, {}, tmp_path, tmp_path, prepared={"model": ready()})
    for question, order in [(TEXTS[0], [1, 0, 2]), ("put an item in the cart", [0, 1, 2])]:
        (window,) = next(reranked.answer(replace(setup, ranked={question: Window(hits=hits)}), [question]))
        assert window.places == [hits[at] for at in order]


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        ({"sha256": "0" * 64}, f"has sha256 {registry.MODEL.sha256}"),
        ({"sha256": ""}, "add `sha256`"),
        ({"onnx": "other.onnx"}, "there is no .*other.onnx"),
        ({"hub": "a/b"}, "either `hub`"),
        ({"hub": "a/b", "folder": ""}, "add `revision`"),
        ({"hub": "a/b", "folder": "", "revision": "main"}, "not a git hash"),
    ],
)
def test_a_model_must_be_pinned(ready, changed, message):
    with pytest.raises(InputError, match=message):
        ready(**changed)


def test_a_model_of_the_wrong_kind_is_named(ready):
    with pytest.raises(InputError, match="model mini: it is no reranker"):
        CrossEncoder(ready(kind="reranker")).scores("tax", TEXTS, 64)
    with pytest.raises(InputError, match="model mini: it is no encoder"):
        ModelEncoder(ready(kind="reranker"))
