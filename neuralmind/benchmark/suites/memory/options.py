"""The distractor benchmark's `--config` options."""

from neuralmind.benchmark.dag.pipeline import Pipeline
from neuralmind.benchmark.files import Json
from neuralmind.errors import InputError

LEVELS: list[int | str] = [0, 200, 500, 1000, "all"]


def plans(pipeline: Pipeline) -> tuple[dict[str, Json], bool]:
    """What each suite measures, and whether that is what it usually does."""
    limit, given = pipeline.option("limit"), pipeline.list_option("distractors")
    if limit is not None and not (str(limit).isdecimal() and int(limit) > 0):
        raise InputError(f'--config limit: give a number of questions above zero, not "{limit}".')
    for level in given:
        if level != "all" and not level.isdecimal():
            raise InputError(
                f'--config distractors: give whole numbers or all, as in 0,500,all, not "{level}".'
            )
    levels = [*sorted({int(level) for level in given if level != "all"}), *["all"] * ("all" in given)]
    usual = {
        "distractors": ("synthetic", LEVELS),
        "locomo": ("locomo", LEVELS),
        # "all" would put a quarter of a million turns under each of its questions.
        "longmemeval": ("longmemeval", LEVELS[:-1]),
    }
    shared = {"limit": limit and int(limit)}
    found = {
        suite: shared | {"data": data, "levels": levels or default}
        for suite, (data, default) in usual.items()
    }
    return found, limit is None and not given
