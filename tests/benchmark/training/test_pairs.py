"""Pairs of prose and code, and the packages that they may come from."""

import hashlib
import io
import json
import shutil
import tarfile

import pytest
import yaml

from neuralmind.benchmark.files import read_json, read_lines
from neuralmind.benchmark.training.packages import copies, fetch
from neuralmind.benchmark.training.pairs import count, pairs_of, write_pairs
from neuralmind.errors import InputError, NeuralMindError
from neuralmind.resources import project_dir

SHOP = {
    "shop/cart.py": '''def apply_coupon(cart, coupon):
    """Take a discount off the total.

    Nobody is charged until later.
    :param cart: what was chosen
    """
    if coupon.expired:
        raise ValueError("this voucher is no longer valid")
    # Never go below zero here.
    return max(0, cart.total - coupon.amount)
''',
    "tests/test_cart.py": """def test_a_coupon_lowers_the_price():
    assert apply_coupon(Cart(10), Coupon(3)) == 7
""",
    "docs/guide.md": "# Paying less at the till\n\nCall `apply_coupon` before the customer pays.\n",
}


def archived(folder, texts):
    with tarfile.open(file := folder / "archive.tar.gz", "w:gz") as archive:
        for path, text in texts.items():
            member = tarfile.TarInfo(f"shop-1.0/{path}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return file


def test_each_kind_of_prose_is_paired_with_code_that_no_longer_holds_it():
    found = list(pairs_of(SHOP))
    assert {(pair.kind, pair.said, pair.fields[0]) for pair in found} == {
        ("docstring", "Take a discount off the total.", "apply_coupon"),
        ("comment", "Never go below zero here.", "apply_coupon"),
        ("message", "this voucher is no longer valid", "apply_coupon"),
        ("test", "a coupon lowers the price", ""),
        ("heading", "Paying less at the till", ""),
        ("mention", "Call `` before the customer pays.", "apply_coupon"),
    }
    assert not any(pair.said in field for pair in found for field in pair.fields)


@pytest.mark.parametrize(
    "texts, found",
    [
        ({"shop/_vendor/click/core.py": ""}, {"shop/_vendor/click"}),
        ({"third_party/Click.py": ""}, {"third_party/Click.py"}),
        ({"lib/click/LICENSE": "", "lib/click/core.py": ""}, {"lib/click"}),
        ({"shop/cli.py": "# Adapted from\n# https://github.com/pallets/click.\n"}, {"shop/cli.py"}),
        ({"shop/events/click.py": "import click\n", "vendor/six.py": ""}, set()),
    ],
)
def test_a_copy_is_told_from_a_namesake(texts, found):
    assert set(copies(texts, ["click"])) == found


def test_a_package_with_a_copy_is_refused_until_that_is_excluded(tmp_path):
    archive = archived(tmp_path, SHOP | {"vendor/click/core.py": "pass\n"})
    given = {"archive": archive, "barred": ["click"], "out": tmp_path / "shop.jsonl"}
    with pytest.raises(InputError, match="shop holds code of .*: vendor/click. List that under"):
        write_pairs(exclude=[], most=9, **given)
    write_pairs(exclude=["vendor/", "docs/"], most=9, **given)
    count(pairs=[given["out"]], out=tmp_path / "counts.json")
    assert read_json(tmp_path / "counts.json") == {
        "shop": {"docstring": 1, "comment": 1, "message": 1, "test": 1}
    }
    write_pairs(exclude=["vendor/"], most=2, **given)
    assert len(read_lines(given["out"])) == 2


def test_only_the_pinned_archive_is_kept_and_only_if_the_sources_allow(tmp_path, monkeypatch):
    archive, output = archived(tmp_path, SHOP), tmp_path / "shop.tar.gz"
    (tmp_path / "unearth").write_text(f"#!/bin/sh\ncp '{archive}' .\n")
    (tmp_path / "unearth").chmod(0o755)
    (ready := tmp_path / "ready.json").write_text(json.dumps({"bin": "."}))
    entry = {"pypi": "shop==1.0", "npm": "", "sha256": hashlib.sha256(archive.read_bytes()).hexdigest()}
    monkeypatch.setenv("NEURALMIND_SOURCES", "hub")
    with pytest.raises(NeuralMindError, match="not among the sources"):
        fetch(**entry, downloader=ready, out=output)
    monkeypatch.setenv("NEURALMIND_SOURCES", "wheel")
    with pytest.raises(InputError, match="not the pinned 00"):
        fetch(**entry | {"sha256": "00"}, downloader=ready, out=output)
    assert not output.exists()
    fetch(**entry, downloader=ready, out=output)
    assert output.read_bytes() == archive.read_bytes()


@pytest.mark.parametrize("release", ["Flask==3.0", "lobsters==1.0", "express==4.0"])
def test_no_package_is_a_repository_of_the_benchmark(tmp_path, release, dry_run):
    file = shutil.copytree(project_dir() / "manifests", tmp_path / "manifests") / "vectors.yaml"
    packages = {"web": {"pypi": release, "licence": "MIT", "sha256": "00"}}
    file.write_text(yaml.safe_dump(yaml.safe_load(file.read_bytes()) | {"packages": packages}))
    (refusal,) = dry_run("pairs", "--config", f"manifests={file.parent}", ok=False).errors
    assert "the engine is measured on web" in refusal
