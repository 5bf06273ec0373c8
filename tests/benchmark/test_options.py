import pytest

from neuralmind.benchmark.config.options import Options, page, read_options
from neuralmind.benchmark.dag.plan import Plan
from neuralmind.benchmark.dag.registry import declare, entries
from neuralmind.errors import InputError
from neuralmind.resources import project_dir

RELEASED = """manifests out command launcher data encoder sources backends repos full_repo from_history repo
questions private configs confirm measure def_site peers hook hook_index since synapse_split swebench
swebench_repos semble semble_repos speed limit distractors longmemeval models dry_run workers replies budget_usd
answerer grader parts per_repo per_category scenario arms runs agent_model judges grades tasks task agent confine
changed seeds tool"""


def test_every_released_option_is_declared_and_on_the_page():
    assert set(RELEASED.split()) <= Options.model_fields.keys()
    assert (project_dir() / "docs/options.md").read_text(encoding="utf-8") == page()


@pytest.mark.parametrize(
    ("config", "suite", "barred"),
    [
        ({"sources": "wheel", "workers": 2, "full_repo": "false", "synapse_split": "test"}, "core", []),
        ({"repos": "flask", "seeds": 2}, "core", ["repos", "seeds"]),
        ({"budget_usd": "$5"}, "judged", []),
        ({"budget_usd": 0}, "costs", ["budget_usd"]),
        ({"full_repo": "yes"}, "judged", ["full_repo"]),
    ],
)
def test_only_harmless_options_let_a_run_replace_committed_results(config, suite, barred):
    assert read_options(config).unusual([suite]) == barred


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"seeds": 0}, '--config seeds: give a whole number above zero, not "0".'),
        ({"limit": True}, '--config limit: give a whole number above zero, not "True".'),
        ({"dry_run": "maybe"}, "--config dry_run must be true or false, not 'maybe'."),
        ({"synapse_split": "tst"}, '--config: unknown synapse_split "tst". Did you mean "test"?'),
        ({"data": "/no/such"}, "--config data: /no/such does not exist."),
        ({"hook": "say 'hi"}, "--config hook: not a command: No closing quotation."),
        (
            {"distractors": "lots"},
            '--config distractors: give whole numbers or all, as in 0,500,all, not "lots".',
        ),
    ],
)
def test_a_bad_option_is_named_with_its_remedy(config, message):
    with pytest.raises(InputError) as refused:
        read_options(config)
    assert str(refused.value) == message


def test_every_job_of_every_suite_has_its_inputs_and_gives_its_step_what_it_requires():
    from inspect import signature
    from pkgutil import resolve_name

    from neuralmind.benchmark.dag.jobs import stamp
    from neuralmind.benchmark.training.plan import tuning
    from neuralmind.benchmark.training.vectors_plan import pairs

    plan = Plan(project_dir(), Options())
    for name in entries(plan).keys() - {"semble"}:
        declare(plan, name)
    tuning(plan)
    pairs(plan)
    for output, job in plan.jobs.items():
        assert set(job.inputs()) <= plan.jobs.keys(), output
        told = stamp(job, output)
        required = {
            key
            for key, each in signature(resolve_name(told["step"])).parameters.items()
            if each.default is each.empty
        }
        assert required <= {*told["files"], *told["values"]}, output
