"""Render every suite's pages, from this run's results or else from the committed ones."""

import posixpath
import re
from pathlib import Path
from pkgutil import resolve_name

from neuralmind.benchmark.files import Json, new_folder, read_json, write_file, write_json
from neuralmind.benchmark.report import ledger
from neuralmind.benchmark.report.plots import draw
from neuralmind.benchmark.report.rendering import Suite, environment, render
from neuralmind.benchmark.results import dump_results, read_results
from neuralmind.errors import InputError

INDEX = "reports/README.md"
# Pages that are published away from the checkout have no manual beside them. A link to it keeps just its text.
_ABSENT = "\0"
_DEAD_LINK = re.compile(rf"\[([^][]*)\]\({_ABSENT}[^)]*\)")


def _load(name: str, entry: Json) -> Suite:
    if not entry["live"] and not Path(entry["results"]).is_file():
        return Suite(name, entry, None)
    if entry["live"] and (made := read_json(Path(entry["live"]))["schema"]) != entry["schema"]:
        raise InputError(
            f'manifests/suites/{name}.yaml: its results are of the schema "{made}". Give that as `schema`.'
        )
    results = read_results(Path(entry["live"] or entry["results"]), {entry["schema"]: entry["version"]})
    if not (now := entry["hashes"]):
        return Suite(name, entry, results)
    if entry["live"]:
        head = {key: results[key] for key in ("schema", "version")}
        return Suite(name, entry, head | {key: value for key, value in now.items() if value} | results)
    arms = [
        arm for arm, value in now["arm_hashes"].items() if results.get("arm_hashes", {}).get(arm) != value
    ]
    fresh = [arm for arm in now["arm_hashes"] if arm not in arms]
    return Suite(name, entry, results, results.get("source_hash") != now["source_hash"], arms, fresh)


def run(*, site: Json, templates: Path, output: Path) -> None:
    suites = {name: _load(name, entry) for name, entry in site["suites"].items()}
    pages = environment(templates)
    files: dict[str, str | bytes] = {}

    seen = ledger.ledger(site["ranker"], site["held_out"], site["hook"])
    if site["held_out"]:
        files[ledger.FILE] = dump_results(seen)

    entries = [suite.entry for suite in suites.values()]
    published = {INDEX, *(path for e in entries for path in (e["results"], *e["pages"], *e["plots"]))}
    shared = {"suites": suites, "rankers": seen["rankers"], "hooks": seen["hooks"], "home": site["readme"]}

    def page(path: str, template: str, **values: object) -> None:
        def link(target: str) -> str:
            if not site["readme"] and target not in published:
                return _ABSENT
            return posixpath.relpath(f"/{target}", f"/{posixpath.dirname(path)}")

        files[path] = _DEAD_LINK.sub(r"\1", render(pages, template, link=link, **shared, **values))

    for suite in suites.values():
        if suite.results and suite.entry["live"]:
            files[suite.entry["results"]] = dump_results(suite.results)
        for path, template in suite.entry["pages"].items():
            page(path, "page.md.j2", suite=suite, results=suite.results, body=template)
        for path, plot in suite.entry["plots"].items() if suite.results else []:
            files[path] = draw(resolve_name(plot), suite, suites)
    page(INDEX, "index.md.j2")
    if site["readme"]:
        page("README.md", "README.md.j2")
    with new_folder(output.parent) as folder:
        for path, content in files.items():
            write_file(folder / path, content)
        # Snakemake's --report gives a folder one category, so the plots get a folder of their own.
        (folder / "plots").mkdir()
        for path in (path for path in files if path.endswith(".svg")):
            write_file(folder / "plots" / posixpath.basename(path), files[path])
        write_json(folder / output.name, sorted(files))
