"""Questions that others wrote, in their own manifest format. `def_site=FILE` runs anyone's."""

from neuralmind.benchmark.data import def_site
from neuralmind.benchmark.config.manifests import check_entry
from neuralmind.benchmark.config.yamlfile import read_yaml

own_manifest = pipeline.path_option("def_site")
if own_manifest:
    def_site_manifest, def_site_stamp = str(own_manifest), pipeline.content("def_site", own_manifest)
    def_site_corpora = def_site.corpora(own_manifest, pipeline.core)
else:
    pin_file = pipeline.manifests / "def_site.yaml"
    pin = check_entry(str(pin_file), read_yaml(pin_file), {"name": str, "url": str, "sha256": str})
    def_site_manifest = def_site_stamp = pipeline.outside_file(**pin)
    def_site_corpora = {name: (name, entry) for name, entry in pipeline.core.items()}

def_site_names = {corpus: name for name, (corpus, _) in def_site_corpora.items()}
pipeline.add_corpora(dict(def_site_corpora.values()))
pipeline.register(
    "def_site",
    pipeline.retrieval(
        "def_site",
        {corpus: f"work/questions/def_site/{corpus}.json" for corpus in def_site_names},
        text=False,
        extra={"pinned": not own_manifest},
    ),
    usual=not own_manifest,
)


rule def_site_questions:
    """Turn one repository's queries into a question file."""
    input:
        corpus=CORPUS,
        stamp=def_site_stamp,
        code=pipeline.code("def_site"),
    output: "work/questions/def_site/{corpus}.json"
    params:
        manifest=def_site_manifest,
        name=lambda w: def_site_names[w.corpus],
    log: "work/logs/def_site/{corpus}.log"
    resources: mem_mb=500
    shell: step("def_site", "params.manifest", "params.name", "input.corpus", "output")
