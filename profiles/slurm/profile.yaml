# snakemake --workflow-profile profiles/slurm TARGET. docs/benchmark.md has the rest.
executor: slurm
jobs: 50
# The most that one job may ask for. Without it, a rule that takes every core would ask for `jobs`.
cores: 4
default-resources:
  mem_mb: 2000
  runtime: 240
slurm-init-seconds-before-status-checks: 10
# A shared file system can be slow to show what another node wrote.
latency-wait: 60
# The rest is as in profiles/default, which this replaces.
nolock: true
rerun-incomplete: true
scheduler: greedy
max-inventory-time: 0
quiet: [host]
