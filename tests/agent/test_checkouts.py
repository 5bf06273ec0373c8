"""Which project the hook and the server answer for."""

import pytest

from neuralmind import Memories
from neuralmind.agent.project import project_root
from neuralmind.index.indexer import Index


@pytest.fixture
def library(shop, project, git, tmp_path):
    """A submodule of the shop, which is a repository with a worktree."""
    origin = project({"lib.py": "def helper():\n    pass\n"}, tmp_path / "library")
    for folder in (origin, shop):
        for arguments in (["init"], ["add", "."], ["commit", "-m", "Start"]):
            git(folder, *arguments)
    git(shop, "-c", "protocol.file.allow=always", "submodule", "add", origin, "vendor/lib")
    git(shop, "commit", "-m", "Add the library")
    git(shop, "worktree", "add", ".claude/worktrees/side")
    return shop / "vendor/lib"


@pytest.mark.parametrize("named", [False, True])
def test_a_submodule_means_its_project_and_a_worktree_itself(shop, library, monkeypatch, named):
    if named:
        monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(shop / "shop"))
    side = shop / ".claude/worktrees/side"
    assert [project_root(place) for place in (library, side / "shop", shop / "shop")] == [shop, side, shop]


def test_the_clients_project_wins_over_another_repositorys_worktree(
    shop, library, git, tmp_path, monkeypatch
):
    git(tmp_path / "library", "worktree", "add", "../foreign")
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(shop))
    assert project_root(tmp_path / "foreign") == shop
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(library))
    assert project_root(library) == library


def test_a_prompt_from_a_submodule_gets_the_projects_code_and_memory(shop, library, hook):
    Memories(shop).add("Sales tax is rounded half up.")
    Index(shop).read(id)
    context = hook("prompt-submit", prompt="sales tax is rounded wrongly", cwd=str(library))[
        "additionalContext"
    ]
    assert "half up" in context and "tax_due" in context and not (library / ".neuralmind").exists()
