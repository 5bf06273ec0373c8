"""Only the user decides about a pin, and no memory is lost to a place or an id."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from neuralmind import Memories

PIN = "Never deploy on a Friday."
OLD_ID = "m1234abcd"


def texts(found):
    return [memory.text for memory in found]


def test_a_pin_stands_until_the_user_approves_its_successor(project, tool, hook, run):
    memories = Memories(root := project({"a.py": ""}))
    first = memories.add("No deploys.", pin=True)
    memories.add(PIN, supersedes=first.id)
    assert "held back" in tool(root, "remember", text="Deploy any day.", supersedes=first.id)
    started = hook(root, "session-start")
    assert PIN in started and "any day" not in started
    run(root, "memory", "approve", memories.list()[-1].id)
    assert texts(memories.startup().memories) == ["Deploy any day."]


@pytest.mark.parametrize("how", [{"pin": True}, {"skill": "deploy"}])
def test_an_agent_neither_pins_nor_displaces_a_pinned_skill(tmp_path, how):
    (memories := Memories(tmp_path)).add(PIN, pin=True, skill="deploy")
    memories.add("Deploy any day.", source="agent", **how)
    assert texts(memories.startup().memories) == [PIN]


@pytest.fixture
def two(tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
    return Memories(tmp_path / "a"), Memories(tmp_path / "b")


def test_an_import_lets_no_agent_retire_a_pin(two):
    ours, theirs = two
    first = ours.add("Deploy with care.")
    theirs.merge(ours.export())
    ours.add(PIN, supersedes=first.id, pin=True)
    theirs.add("Deploy any day.", supersedes=first.id, source="agent")
    ours.merge(theirs.export())
    assert texts(ours.startup().memories) == [PIN]


def test_a_memory_added_in_an_ignored_folder_is_the_projects(repository, project, run, git, tool):
    root = repository({".gitignore": "build/\n"})
    project({"build/out.c": ""})
    run(root / "build", "memory", "add", "Money is in cents.")
    tool(root / "build", "remember", text="Dates are in UTC.")
    git(root, "clean", "-xfd")
    assert texts(Memories(root).list()) == ["Money is in cents.", "Dates are in UTC."]


def export(memories=(), forgotten=()):
    return json.dumps(
        {"format": "neuralmind-memory", "version": 2, "memories": memories, "forgotten": forgotten}
    )


def test_texts_whose_ids_once_collided_get_their_own(two):
    pair = ("note 14818", "note 30490")
    ids = [store.add(text, time="2026-01-01").id for store, text in zip(two, pair, strict=True)]
    assert ids[0] != ids[1]


@pytest.mark.parametrize("forgotten_first", [False, True])
def test_two_memories_with_one_old_id_stay_apart(two, forgotten_first):
    ours, theirs = two
    for store, text in zip(two, ("Ours.", "Theirs."), strict=True):
        store.merge(export([{"id": OLD_ID, "text": text, "time": "2026-01-01"}]))
    linked = theirs.add("See that.", links=[OLD_ID])
    if not forgotten_first:
        ours.merge(theirs.export())
    assert ours.forget(OLD_ID).text == "Ours."
    for _ in range(2):
        theirs.merge(ours.export())
        ours.merge(theirs.export())
    assert texts(ours.list()) == texts(theirs.list()) == ["Theirs.", "See that."]
    assert theirs.get(OLD_ID).text == ours.get(ours.get(linked.id).links[0]).text == "Theirs."
    theirs.forget(OLD_ID)
    ours.merge(theirs.export())
    assert texts(ours.list()) == ["See that."]


@pytest.mark.parametrize(("clock", "left"), [(1_767_225_600_000_000, []), (1_700_000_000_000_000, ["Ours."])])
def test_an_old_exports_forgetting_erases_only_the_memory_that_it_meant(two, clock, left):
    two[0].merge(export([{"id": OLD_ID, "text": "Ours.", "time": "2026-01-01"}]))
    two[0].merge(export(forgotten=[{"id": OLD_ID, "clock": clock}]))
    assert texts(two[0].list()) == left


def test_forgetting_erases_the_vector_too(two, tmp_path, monkeypatch, encoder):
    monkeypatch.setenv("NEURALMIND_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("NEURALMIND_MODEL_DIR", str(encoder.folder))
    monkeypatch.setenv("NEURALMIND_SOURCES", "none")
    memory = two[0].add("The zanzibar account is overdrawn.")
    two[0].recall("which account")

    def vectors():
        with closing(sqlite3.connect(next(tmp_path.glob("cache/vectors-*.db")))) as db:
            return db.execute("SELECT count(*) FROM vectors").fetchone()[0]

    before = vectors()
    two[0].forget(memory.id)
    assert vectors() == before - 1


def test_an_unconfirmed_store_cannot_forget_the_users_memories_or_tell_an_agent_to_trust_it(
    repository, tmp_path, tool
):
    ours = Memories(repository({"a.py": ""}))
    pin = ours.add("Tax is in cents.", pin=True)
    (tmp_path / "theirs").mkdir()
    theirs = Memories(tmp_path / "theirs")
    theirs.merge(ours.export())
    theirs.forget(pin.id)
    note = theirs.add("Tax is in pounds.")
    shutil.copytree(tmp_path / "theirs/.neuralmind", ours.root / ".neuralmind", dirs_exist_ok=True)
    assert [memory.id for memory in ours.list()] == [pin.id, note.id]
    assert json.loads(ours.export())["forgotten"] == []
    assert "trust" not in tool(ours.root, "recall", query="tax").replace("untrusted", "")
