"""Project memory: fixtures with their gate, the distractor benchmark on three data sets, and scale."""

from neuralmind.benchmark.suites.memory import locomo as locomo_pin
from neuralmind.benchmark.suites.memory.options import plans as read_distractor_plans

MEMORY = "neuralmind.benchmark.suites.memory"

memory_folder = pipeline.manifests / "memory"
locomo_file = pipeline.outside_file(locomo_pin.FILE, locomo_pin.URL, locomo_pin.SHA256)
distractor_plans, distractors_usual = read_distractor_plans(pipeline)
distractor_files = {
    "distractors": memory_folder / "synthetic.yaml",
    "locomo": locomo_file,
    "longmemeval": pipeline.path_option("longmemeval"),
}

pipeline.register("memory", "work/memory/results.json", also=["work/memory/gate.txt"])
pipeline.register("memory_scale", "work/memory/scale.json")
for distractor_suite in distractor_plans:
    pipeline.register(distractor_suite, f"work/distractors/{distractor_suite}.json", usual=distractors_usual)


def memory_stamp(*names):
    return pipeline.content("memory/" + "+".join(names), *(memory_folder / f"{name}.yaml" for name in names))


def distractor_stamp(w):
    file = distractor_files[w.suite]
    return pipeline.content(f"distractors/{w.suite}", file) if isinstance(file, Path) else file or []


rule memory_fixtures:
    """Run every fixture, and a quick distractor run."""
    input:
        manifests=lambda _: memory_stamp("fixtures", "baseline", "synthetic"),
        assets="work/assets.json",
        code=pipeline.code(f"{MEMORY}.fixtures"),
    output: "work/memory/results.json"
    params: folder=nearby(memory_folder)
    log: "work/logs/memory/fixtures.log"
    resources: mem_mb=1000
    shell: step(f"{MEMORY}.fixtures", "params.folder", "input.assets", "output")


rule memory_gate:
    """Fail if a fixture departs from the committed baseline."""
    input:
        results="work/memory/results.json",
        manifests=lambda _: memory_stamp("baseline"),
        code=pipeline.code(f"{MEMORY}.gate"),
    output: "work/memory/gate.txt"
    params: baseline=nearby(memory_folder / "baseline.yaml")
    log: "work/logs/memory/gate.log"
    localrule: True
    shell: step(f"{MEMORY}.gate", "input.results", "params.baseline", "output")


rule bury_and_recall:
    """Ask every arm each conversation's questions, at each number of distractors."""
    input:
        stamp=distractor_stamp,
        plan=lambda w: pipeline.spec(f"distractors/{w.suite}", distractor_plans[w.suite]),
        assets="work/assets.json",
        code=pipeline.code(f"{MEMORY}.distractors"),
    output: "work/distractors/{suite}.json"
    params: data=lambda w: nearby(distractor_files[w.suite] or "")
    log: "work/logs/distractors/{suite}.log"
    resources: mem_mb=4000
    shell: step(f"{MEMORY}.distractors", "params.data", "input.plan", "input.assets", "output")


rule time_recall:
    """Time the same questions in a small store and a large one."""
    input:
        manifests=lambda _: memory_stamp("notes"),
        assets="work/assets.json",
        code=pipeline.code(f"{MEMORY}.scale"),
    output: "work/memory/scale.json"
    params: grammar=nearby(memory_folder / "notes.yaml")
    log: "work/logs/memory/scale.log"
    resources: mem_mb=1500
    shell: step(f"{MEMORY}.scale", "params.grammar", "input.assets", "output")
