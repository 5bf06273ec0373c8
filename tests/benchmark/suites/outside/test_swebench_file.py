import json

import pytest

from neuralmind.benchmark.datasets.swebench import Instance, read_instances
from neuralmind.errors import InputError

ROW = {
    "instance_id": "acme__shop-1",
    "repo": "acme/shop",
    "base_commit": "a" * 40,
    "problem_statement": "Tax is wrong 💥\r\nsee\u2028below",
    "patch": "diff\r\n",
    "FAIL_TO_PASS": '["test_tax"]',
}
ROWS = [ROW, ROW | {"instance_id": "acme__shop-2"}]


def parquet(path):
    import pandas

    pandas.DataFrame(ROWS).to_parquet(path)


def lines(end, **options):
    return "".join(json.dumps(row, **options) + end for row in ROWS)


@pytest.mark.parametrize(
    "write",
    [
        lambda path: path.write_text(json.dumps(ROWS, indent=2)),
        lambda path: path.write_text(lines("\n")),
        lambda path: path.write_bytes(lines("\r\n\r\n", ensure_ascii=False).encode("utf-8-sig")),
        lambda path: path.write_bytes(json.dumps(ROWS).encode("utf-16")),
        lambda path: path.write_text(json.dumps(ROWS).replace('"patch"', '"golden_patch"')),
        parquet,
    ],
)
def test_every_format_gives_the_same_instances(tmp_path, write):
    write(file := tmp_path / "instances")
    assert read_instances(file) == [
        Instance(row["instance_id"], "acme/shop", "a" * 40, ROW["problem_statement"], "diff\r\n")
        for row in ROWS
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no instances"),
        (json.dumps(ROW) + "\n{", r"bad:2: not JSON"),
        ("PAR1 cut short", "not a whole Parquet file"),
        ("[" * 100_000, "nests too deeply"),
        ("[1]", "instance 1: must be a mapping"),
        (json.dumps([ROW, ROW]), "instance 2: .* is given twice"),
        (json.dumps(ROW | {"patch": None}), "patch is missing"),
        (json.dumps(ROW | {"repo": "../../etc"}), "OWNER/NAME"),
        (json.dumps(ROW | {"base_commit": "--all"}), "all 40 digits"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, message):
    (tmp_path / "bad").write_text(content)
    with pytest.raises(InputError, match=message):
        read_instances(tmp_path / "bad")
