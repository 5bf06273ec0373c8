"""SWE-bench Lite localisation, scored by the files and functions that each fix changed."""


rule swebench_statistics:
    input:
        stamp=stamp(),
        instances=lambda wildcards: source(options.swebench or datasets.add_file(datasets.swebench.file)),
        corpora=corpora,
        records=records,
    output:
        "work/results/{suite}.json",
    params:
        design=design,
    wildcard_constraints:
        suite=suites_with(layout="swebench"),
    log:
        "work/logs/statistics/{suite}.log",
    resources:
        mem_mb=1500,
    shell:
        "bench suites.swebench.results write_results --design {params.design:q} --instances {input.instances:q}"
        " --corpora {input.corpora} --records {input.records} --out {output} --log {log}"
