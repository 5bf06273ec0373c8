"""Pages from results. A template sees the suites' results and these helpers, and nothing else."""

import re
import traceback
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2

from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError

ABSENT = "–"


@dataclass(frozen=True)
class Suite:
    name: str
    entry: Json  # its manifest
    results: Json | None  # None if it has never run
    stale: bool = False
    stale_arms: Sequence[str] = ()
    fresh_arms: Sequence[str] = ()  # whose records stand, even if the suite is stale

    @property
    def refresh(self) -> str:
        """The command that brings it up to date."""
        if self.fresh_arms and "extended" in self.entry["targets"]:
            return f"snakemake --cores 1 refresh --config suites={self.name}"
        return str(self.entry["command"])

    @property
    def mark(self) -> str:
        """To follow any figure from this suite on another page."""
        return f" (**stale**: run `{self.refresh}`)" if self.stale else ""


def plain(value: object, limit: int | None = None) -> str:
    """Anyone's text as one line of Markdown that stays text, in a table too."""
    text = " ".join(re.sub("[\0-\x1f\x7f-\x9f]", " ", str(value)).split())
    if limit and len(text) > limit:
        text = text[: limit - 1] + "…"
    return re.sub(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])|^[#+=-]", r"\\\g<0>", text)


def percent(value: float | None, digits: int = 0) -> str:
    return ABSENT if value is None else f"{100 * value:.{digits}f}%"


def share(count: Json | None) -> str:
    return percent(count["k"] / count["n"] if count and count["n"] else None)


def rate(count: Json | None) -> str:
    """As in "83% (93/112; 75–89)": the rate, its n and its Wilson interval."""
    if not count:
        return ABSENT
    return f"{share(count)} ({count['k']}/{count['n']}; {100 * count['low']:.0f}–{100 * count['high']:.0f})"


def number(value: float | None, digits: int = 0) -> str:
    return ABSENT if value is None else f"{value:,.{digits}f}"


def interval(estimate: Json | None, form: str = "+.3f", unit: str = "") -> str:
    if not estimate:
        return ABSENT
    return f"{estimate['value']:{form}}{unit} ({estimate['low']:{form}} to {estimate['high']:{form}})"


def p_value(p: float) -> str:
    return f"{p:.1e}" if p < 0.001 else f"{p:.3f}"


def where(rows: Iterable[Json], **wanted: object) -> list[Json]:
    return [row for row in rows if all(row.get(key) == value for key, value in wanted.items())]


def summaries(results: Json, **wanted: object) -> list[Json]:
    """A retrieval suite's summaries: pooled and on its headline split, unless `wanted` says otherwise."""
    return where(results["summaries"], **{"corpus": "*", "split": results["split"], "kind": "*"} | wanted)


def asked(results: Json) -> list[Json]:
    """The corpora that have questions in a retrieval suite's headline split."""
    return [corpus for corpus in results["corpora"] if summaries(results, corpus=corpus["name"])]


def headline(suites: Mapping[str, Suite]) -> list[Json]:
    """The pooled summary and curve of each arm on the core questions, from every suite that joins in."""
    rows: dict[str, Json] = {}
    for suite in sorted(suites.values(), key=lambda suite: suite.name != "core"):
        if suite.results and suite.entry.get("headline"):
            arms = {arm["name"]: arm for arm in suite.results["arms"]}
            for row in summaries(suite.results):
                points = where(suite.results["curves"], arm=row["arm"])
                mark = "" if row["arm"] in suite.fresh_arms else suite.mark
                rows.setdefault(row["arm"], arms[row["arm"]] | row | {"mark": mark, "curve": points})
    return list(rows.values())


def value_of(row: Json, measure: str) -> float | None:
    """A mean, or a rate as a share. Results of an earlier release may lack the measure."""
    found = row.get(measure)
    return found["k"] / found["n"] if isinstance(found, dict) else found


def mrr(row: Json) -> str:
    """With its interval, where the results have one."""
    return interval(row["mrr_interval"], ".2f") if row.get("mrr_interval") else number(row["mrr"], 2)


def rivals(rows: Iterable[Json], results: Json, measure: str) -> list[Json]:
    """Of these summaries, those of arms that don't use our ranker or the gold, best first on `measure`."""
    others = {arm["name"] for arm in results["arms"] if arm["role"] in ("baseline", "peer")}
    scored = [row for row in rows if row["arm"] in others and value_of(row, measure) is not None]
    # Any lead can be bought with tokens, so what is shown counts only within the budget.
    if measure in ("shown", "key_shown"):
        scored = [row for row in scored if row["tokens"] <= results["budget"]]
    return sorted(scored, key=lambda row: -(value_of(row, measure) or 0))


def by_ranker(results: Json) -> dict[str, dict[str, Json]]:
    """Each ranker that was run under several packers, with its pooled summary under each."""
    found: dict[str, dict[str, Json]] = {}
    for arm in results["arms"]:
        for row in summaries(results, arm=arm["name"]) if arm.get("packer") else []:
            found.setdefault(arm["ranker"], {})[arm["packer"]] = row
    return {ranker: rows for ranker, rows in found.items() if len(rows) > 1}


def environment(templates: Path) -> jinja2.Environment:
    pages = jinja2.Environment(
        loader=jinja2.FileSystemLoader(templates),
        undefined=jinja2.StrictUndefined,
        autoescape=jinja2.select_autoescape(["html.j2"], default_for_string=False),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    helpers = (plain, percent, share, rate, number, interval, p_value, where, summaries, asked, headline)
    pages.filters |= {helper.__name__: helper for helper in (*helpers, value_of, mrr, rivals, by_ranker)}
    return pages


def render(pages: jinja2.Environment, template: str, **values: object) -> str:
    try:
        text = pages.get_template(template).render(**values)
    except jinja2.TemplateSyntaxError as error:
        raise InputError(f"{error.filename}:{error.lineno}: {error.message}") from None
    except jinja2.TemplateNotFound as error:
        raise InputError(f"workflow/templates/{error.name}: missing. Add it, or correct its name.") from None
    except jinja2.UndefinedError as error:
        # Jinja gives each template a frame of its own, and the last is the one at fault.
        frame = [each for each in traceback.extract_tb(error.__traceback__) if each.filename.endswith(".j2")][
            -1
        ]
        raise InputError(
            f"{frame.filename}:{frame.lineno}: {error.message}. The results hold no such value."
        ) from None
    return re.sub("\n{3,}", "\n\n", text).strip() + "\n"
