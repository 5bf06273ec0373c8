# The values that `snakemake sweep` tries for the baselines' options. Each option is varied by itself, with the others
# as backends.yaml has them. Move the best values there, and run it again until none is better.
bm25:
  k1: [0.6, 1.2, 2.0, 3.0]
  b: [0.5, 0.75, 0.9]
  lines: [12, 20, 30, 60]
  demotion: [0.05, 0.1, 0.2]
hybrid:
  k1: [1.2, 2.0, 3.0]
  b: [0.5, 0.75, 0.9]
  lines: [20, 30, 60]
  pooling: [max, mean, first]
  vector_share: [0.35, 0.5, 0.65]
  demotion: [0.05, 0.1, 0.2]
grep-lines:
  before: [4, 8, 16]
  after: [10, 20, 40]
  demotion: [0.1, 0.2, 0.4, 0.7, 1.0]
