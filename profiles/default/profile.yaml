# The Snakefile holds a lock that dies with its process. Snakemake's own would outlive a `kill -9`.
nolock: true
rerun-incomplete: true
scheduler: greedy
latency-wait: 1
quiet: [host]
# Input functions write stamps while the DAG is built, which a cached listing of their folder would miss.
max-inventory-time: 0
