# When a ranking change is kept. It is fixed before any change is tried. docs/experiments.md explains it.
verdict:
  # Keep a gain in MRR whose exact one-sided p is below this, Holm-corrected for the configs tried.
  alpha: 0.05
  # "Could detect" means this often.
  power: 0.8
  # A change is rejected once a gain this large is ruled out.
  worthwhile: 0.02
  # The guards: how far the share of questions with their key lines shown may fall, and total tokens grow.
  key_lines_drop: 0.01
  token_growth: 0.10

# The count of questions won and lost, which stands beside the verdict as `keep`. Every clause must hold.
# `--config measure=…` and `compare --measure` count on another measure.
measure: hit@5
# Wins must outnumber losses, with an exact McNemar p below this, Holm-corrected for the configs tried.
alpha: 0.05
# Questions that any one repository may lose, after its wins are taken off.
worst_loss: 2
# How much the total of tokens may grow.
token_growth: 0.10
# How much gold-file recall may fall.
recall_drop: 0.0
