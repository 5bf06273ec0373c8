import re
import shutil
import subprocess
import sys
from importlib import import_module

import pytest

from neuralmind.benchmark.cli import parser_of
from neuralmind.benchmark.config.options import Options, page, read_options
from neuralmind.benchmark.config.suites import read_suites
from neuralmind.benchmark.files import read_json, write_json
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


def test_every_command_of_every_target_suits_its_function(dry_run):
    targets = ["all", "extended", "held_out", "encoders", "judged", "scenarios", "outcome", "export"]
    commands = dry_run(*targets, "tuning", "hook_tuning", "pairs", "vectors").commands
    parsers = {
        (module, name): parser_of(getattr(import_module(f"neuralmind.benchmark.{module}"), name), name)
        for module, name in {tuple(words[:2]) for words in commands}
    }
    for module, name, *flags in commands:
        parsers[module, name].parse_args(flags[: flags.index("--log")])
    assert len(parsers) > 50


@pytest.mark.parametrize(
    ("target", "option"), [("memory", "peers=semble"), ("core", "seeds=2"), ("export", "limit=3")]
)
def test_an_option_that_no_target_takes_is_an_error(dry_run, target, option):
    (refusal,) = dry_run(target, "--config", option, ok=False).errors
    assert refusal.startswith(f"--config {option.partition('=')[0]}: it does nothing for {target}.")


@pytest.mark.slow
def test_refresh_trains_nothing_and_asks_only_our_arms_after_a_change_to_a_weight(tmp_path):
    """The committed results are given today's hashes, as if they were all fresh."""
    for name in ("neuralmind", "manifests", "workflow", "profiles", "bench"):
        shutil.copytree(project_dir() / name, tmp_path / name, ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(project_dir() / "Snakefile", tmp_path)

    def planned(target):
        command = [sys.executable, "-m", "snakemake", "-n", target]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout

    planned("pages")
    suites = read_suites(tmp_path / "manifests/suites")
    for name, hashes in read_json(tmp_path / "work/site.json")["hashes"].items():
        write_json(file := tmp_path / suites[name].results, read_json(file) | hashes)
    weights = read_json(file := tmp_path / "neuralmind/search/rank/weights.json")
    weights["ranking"]["is_doc"][2] += 0.01
    write_json(file, weights)
    outputs = re.findall(r"^    output: (work/\S+)", planned("refresh"), re.M)
    assert not [path for path in outputs if path.startswith(("work/vectors", "work/tuning", "work/timings"))]
    # The estimate of what judging would cost reads every arm's windows on the core questions, which a checkout keeps.
    arms = {path.split("/")[4] for path in outputs if path.startswith("work/runs/") and "/core/" not in path}
    assert arms == {"neuralmind", "neuralmind+plain", "neuralmind+twelve"}


def test_a_path_with_braces_is_not_taken_for_a_wildcard(dry_run, shop, tmp_path):
    root = shop.rename(tmp_path / "{{ name }} {corpus}")
    (command,) = [
        words
        for words in dry_run("core", "--config", f"repo={root}").commands
        if words[1] == "from_questions"
    ]
    assert (tmp_path / "dry_run" / command[5]).resolve() == root / ".neuralmind.eval.yaml"
