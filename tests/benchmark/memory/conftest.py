import json
from importlib import import_module

import pytest

from neuralmind.benchmark.config.manifests import read_suites
from neuralmind.benchmark.report.plots import draw
from neuralmind.benchmark.report.rendering import Suite, environment, render
from neuralmind.resources import project_dir


@pytest.fixture(scope="session")
def page():
    """Render a suite's page, its line in the index and its plots from a results file."""
    entries = read_suites(project_dir() / "manifests" / "suites")
    pages = environment(project_dir() / "workflow" / "templates")

    def rendered(name, path):
        suite = Suite(name, entries[name].model_dump(by_alias=True), json.loads(path.read_text()))
        for plot in suite.entry["plots"].values():
            module, _, function = plot.partition(":")
            assert b"<svg" in draw(getattr(import_module(module), function), suite, {})
        templates = [*suite.entry["pages"].values(), *{f"readme/{name}.md.j2"} & {*pages.list_templates()}]
        return "".join(
            render(pages, each, suite=suite, results=suite.results, link=str) for each in templates
        )

    return rendered
