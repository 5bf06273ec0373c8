"""Repositories with their history, which the replay, speed and synapses suites share."""

from neuralmind.benchmark.config.manifests import read_corpora

pipeline.add_corpora(read_corpora(pipeline.manifests / "histories.yaml"))
