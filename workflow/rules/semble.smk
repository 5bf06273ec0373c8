"""semble's benchmark, scored by its own NDCG@10."""


def published_scores(wildcards):
    if options.semble:
        return []
    name, sha256 = datasets.semble.published.name, datasets.semble.published.sha256
    return datasets.add_file(
        OutsideFile(name=f"semble/{name}", url=f"{datasets.semble.source}/results/{name}", sha256=sha256)
    )


def semble_design(wildcards):
    if options.semble and project.suites[wildcards.suite].split == "test":
        raise InputError(f"{wildcards.suite} asks the pinned files. For your own copy, run the target semble.")
    pinned = {} if options.semble else {"not_asked": datasets.semble.not_asked, "repositories": len(datasets.semble_repos)}
    return as_json(project.design(wildcards.suite, **pinned))


rule semble_statistics:
    input:
        stamp=stamp(),
        records=records,
        published=published_scores,
    output:
        "work/results/{suite}.json",
    params:
        design=semble_design,
    wildcard_constraints:
        suite=suites_with(layout="semble"),
    log:
        "work/logs/statistics/{suite}.log",
    resources:
        mem_mb=1500,
    shell:
        "bench suites.semble.results write_results --design {params.design:q} --records {input.records}"
        " --published {input.published} --out {output} --log {log}"
