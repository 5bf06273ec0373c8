"""What the README and the docs say that nothing renders."""

import re
import shlex
import shutil

import pytest

from neuralmind.index.files.classify import ROLES
from neuralmind.resources import project_dir
from neuralmind.search.rank.weights import FITTED

PAGES = [project_dir() / "README.md", *sorted((project_dir() / "docs").glob("*.md"))]


def test_the_readmes_window_is_what_its_command_prints(cli, tmp_path):
    command, window = re.search(r"\$ neuralmind (.+)\n…\n((?:.*\n)+?)…\n```", PAGES[0].read_text()).groups()
    shutil.copytree(
        project_dir() / "neuralmind", tmp_path / "neuralmind", ignore=shutil.ignore_patterns("*.pyc")
    )
    assert cli(*shlex.split(command), cwd=tmp_path).stdout.partition("\n\n")[2].startswith(window)


def test_the_manual_explains_every_feature():
    page = (project_dir() / "docs/ranking.md").read_text()
    assert {name for name in FITTED["ranking"] if f"`{name}`" not in page} <= {f"is_{role}" for role in ROLES}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text())
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], (
                path
            )
