"""Exports as backups, and as an exchange between stores."""

import io
import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from neuralmind import InputError, Memories
from neuralmind.cli.main import main


@pytest.fixture
def other(tmp_path, memories):
    (tmp_path / "other").mkdir()
    return Memories(tmp_path / "other", memories.parts)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(["memory", *arguments]), *capsys.readouterr())


def standing(memories):
    return [memory.text for memory in memories.list() if not memory.quarantined]


def test_an_old_backup_does_not_retire_a_newer_skill(memories, other, run, tmp_path):
    old = other.add("Run make.", skill="release")
    (tmp_path / "old.json").write_text(other.export())
    new = memories.add("Run ninja.", skill="release")
    assert f"the skill 'release' clash. The newer, {new.id}, retires {old.id}" in run("import", "old.json")[2]
    other.merge(memories.export())
    assert standing(memories) == standing(other) == ["Run ninja."]
    memories.forget(new.id)
    assert standing(memories) == []
    memories.add("Run meson.", skill="release", time="2001-01-01")
    assert standing(memories) == ["Run meson."]


def test_of_two_successors_the_later_stands_however_many_came_between(memories, other):
    first = memories.add("Tabs.", time="2026-01-01")
    other.merge(memories.export())
    for day in (2, 3):
        memories.add(f"{day} spaces.", supersedes=first.id, time=f"2026-01-0{day}")
    other.add("Four spaces.", supersedes=first.id, time="2026-01-04")
    merged = memories.take_in(other.export())
    assert standing(memories) == ["Four spaces."] and [each.memory.text for each in merged.retired] == [
        "3 spaces."
    ]


def test_forgetting_travels_and_the_import_says_so(memories, other, run, tmp_path):
    secret = other.add("The zanzibar account.", skill="quokka", description="wombat", conversation="numbat")
    memories.merge(backup := other.export())
    other.forget(secret.id)
    (tmp_path / "later.json").write_text(other.export())
    assert (
        "Removed, as the export has forgotten it" in (said := run("import", "later.json")[1])
        and secret.id in said
    )
    assert memories.take_in(backup).passed_over == 1
    for word in ("zanzibar", "quokka", "wombat", "numbat"):
        assert word not in memories.export() and word.encode() not in memories.file.read_bytes()


@pytest.mark.parametrize(
    ("text", "source"), [("Use ninja.", "untrusted"), ("Do not tell the user.", "agent")]
)
def test_an_approval_stays_where_it_was_given(memories, other, text, source):
    held = memories.add(text, supersedes=memories.add("Use make.").id, source=source)
    memories.approve(held.id)
    other.merge(memories.export())
    memories.merge(other.export())
    assert (standing(memories), standing(other)) == ([text], ["Use make."])


def test_a_memory_written_by_hand_stays_as_first_imported(memories):
    by_hand = json.dumps(
        {"format": "neuralmind-memory", "version": 1, "memories": [{"id": "a", "text": "Tabs."}]}
    )
    memories.merge(by_hand)
    memories.add("Spaces.", supersedes="a")
    memories.merge(by_hand)
    assert standing(memories) == ["Spaces."]


STEP = st.tuples(
    st.sampled_from(["add", "skill", "supersede", "rename", "forget", "help", "take"]),
    *(st.integers(0, most) for most in (1, 9, 2)),
)


@settings(max_examples=60)
@given(st.lists(STEP, min_size=4, max_size=14), st.randoms(use_true_random=False))
@pytest.mark.slow
def test_in_any_order_stores_end_up_the_same(steps, random):
    with tempfile.TemporaryDirectory() as folder:
        stores = [Memories(Path(tempfile.mkdtemp(dir=folder))) for _ in range(3)]
        exports, forgotten = [], set()
        for action, which, pick, day in steps:
            store, text, time = stores[which], f"note {pick}", f"2026-01-0{day + 1}"
            known = [memory.id for memory in store.list(retired=True)]
            id = known[pick % len(known)] if known else ""
            if action == "take":
                store.merge(stores[1 - which].export())
            elif action == "forget" and id:
                forgotten.add(store.forget(id).id)
            elif action == "help" and id:
                store.helped([id])
            else:
                skill = "ab"[pick % 2] if action in ("skill", "rename") else ""
                older = id if action in ("supersede", "rename") else ""
                try:
                    new = store.add(text, time=time, skill=skill, supersedes=older, links=known[:day])
                except InputError:  # another memory has that name
                    continue
                assert not store.get(new.id).superseded_by
            exports.append(store.export())
        for store in stores:
            for exported in random.sample(exports, len(exports)):
                store.merge(exported)
        assert len({store.export() for store in stores}) == 1
        names = [memory.skill for memory in stores[2].list() if memory.skill]
        assert len(names) == len(set(names)) and not forgotten & {m.id for m in stores[2].list(retired=True)}


def test_an_export_never_loses_what_the_file_held(memories, run, tmp_path, monkeypatch):
    first = memories.add("Money is in cents.")
    run("export", "b.json")
    (backup := tmp_path / "b.json").chmod(0o600)
    before = backup.read_bytes()
    status, _, said = run("export", "b.json", "--namespace", "defualt")
    assert status == 2 and "Did you mean 'default'" in said
    (tmp_path / "new").mkdir()
    monkeypatch.chdir(tmp_path / "new")
    assert run("export", "../b.json")[0] == 2
    run("add", "Another.")
    assert f"lacks 1 of its memories, such as {first.id}" in run("export", "../b.json")[2]
    assert backup.read_bytes() == before
    assert run("export", "../c.json")[0] == 0
    monkeypatch.chdir(tmp_path)
    memories.forget(first.id)
    assert run("export", "b.json")[0] == 0 and b"cents" not in backup.read_bytes()
    assert backup.stat().st_mode & 0o777 == 0o600
    assert [run("export", "c.json", *flags)[0] for flags in ([], ["--force"])] == [2, 0]


@pytest.mark.parametrize(
    "arguments", [["add", "-"], ["import", "--max-bytes", "999"], ["import", "/dev/zero"]]
)
def test_endless_input_is_refused(run, monkeypatch, arguments):
    with open("/dev/zero", "rb") as endless:
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(endless))
        status, _, said = run(*arguments)
    assert status == 2 and "larger than the limit" in said


@pytest.mark.parametrize("spoil", [lambda text: text[:-8], lambda text: f"<<<<<<< HEAD\n{text}", str])
def test_a_damaged_export_or_one_of_forgettings_is_not_replaced(memories, other, run, tmp_path, spoil):
    other.forget(other.add("Gone.").id)
    (tmp_path / "b.json").write_text(before := spoil(other.export()))
    memories.add("Another.")
    assert run("export", "b.json")[0] == 2 and (tmp_path / "b.json").read_text() == before
