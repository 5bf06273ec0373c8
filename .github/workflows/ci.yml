name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  benchmark:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      NEURALMIND_SOURCES: git,origin,hub,wheel
      BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      - run: sudo apt-get update -qq && sudo apt-get install -qq -y ripgrep
      # The privacy test takes the network away with a user namespace, which this image forbids by default.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      # Stamps go by content, so any earlier run's work/ is a safe start: only what changed runs again.
      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: |
            ~/.cache/neuralmind
            .snakemake/metadata
            work
          key: pipeline-${{ github.sha }}-${{ github.run_attempt }}
          restore-keys: pipeline-

      - run: .ci/run

      - name: Compare with the base branch
        if: ${{ !cancelled() }}
        run: .ci/compare >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results
          path: |
            README.md
            bench
            reports
            work/logs
            work/reports
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: |
            ~/.cache/neuralmind
            .snakemake/metadata
            work
          key: ${{ steps.cache.outputs.cache-primary-key }}
