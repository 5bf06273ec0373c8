"""Render every suite's pages, from this run's results or else from the committed ones."""

import posixpath
from importlib import import_module
from pathlib import Path

from neuralmind.benchmark.files import Json, new_folder, write_file, write_json
from neuralmind.benchmark.report.plots import draw
from neuralmind.benchmark.report.rendering import Suite, environment, render
from neuralmind.benchmark.results import dump_results, read_results


def _load(name: str, entry: Json) -> Suite:
    if not entry["live"] and not entry["kept"]:
        return Suite(name, entry, None)
    results = read_results(Path(entry["live"] or entry["results"]), {entry["schema"]: entry["version"]})
    if entry["live"] and entry["hash"]:
        results = (
            {key: results[key] for key in ("schema", "version")} | {"source_hash": entry["hash"]} | results
        )
    return Suite(name, entry, results, stale=results.get("source_hash") != entry["hash"])


def run(*, site: Json, output: Path) -> None:
    suites = {name: _load(name, entry) for name, entry in site["suites"].items()}
    pages = environment(Path(site["templates"]))
    files: dict[str, str | bytes] = {}

    def page(path: str, template: str, **values: object) -> None:
        def link(target: str) -> str:
            return posixpath.relpath(f"/{target}", f"/{posixpath.dirname(path)}")

        files[path] = render(pages, template, suites=suites, link=link, **values)

    for suite in suites.values():
        if suite.results and suite.entry["live"]:
            files[suite.entry["results"]] = dump_results(suite.results)
        for path, template in suite.entry["pages"].items():
            page(path, "page.md.j2", suite=suite, results=suite.results, body=template)
        for path, plot in suite.entry["plots"].items() if suite.results else []:
            module, _, function = plot.partition(":")
            files[path] = draw(getattr(import_module(module), function), suite, suites)
    page("reports/README.md", "index.md.j2")
    if site["readme"]:
        page("README.md", "README.md.j2")
    with new_folder(output.parent) as folder:
        for path, content in files.items():
            write_file(folder / path, content)
        write_json(folder / output.name, sorted(files))
