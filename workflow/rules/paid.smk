"""What the suites that call a model share. Each has one rule that plans, and one that spends.

Only the target that names a paid suite runs it.
"""

import time
from dataclasses import asdict
from functools import cache

from neuralmind.benchmark.paid.models.cache import CALLS
from neuralmind.benchmark.paid.models.catalog import pick, read_models

# These say how a run is paid for, and change no result.
SPENDING = ["budget_usd", "workers", "replies"]


@cache
def model_catalog():
    return read_models(project.manifests / "models.yaml", *filter(None, [options.models]))


def models_named(names):
    return as_json({name: asdict(pick(model_catalog(), name)) for name in names})


def budget_usd(usual):
    return usual if options.budget_usd is None else options.budget_usd


def newest_in(folder):
    """For `rerun_if`: a plan counts what has been paid for already, so it is made again when more has."""
    return lambda wildcards: max((inner.stat().st_mtime_ns for inner in folder.glob("*")), default=0)


def every_time(wildcards):
    """For `rerun_if`: a paid run keeps its finished work itself, and tries the rest again."""
    return time.time_ns()
