# When a ranking change is kept. It is fixed before any change is tried. docs/experiments.md explains it.

# The measure that decides. `--config measure=…` and `compare --measure` choose another.
measure: mrr
# Keep a gain whose exact one-sided p is below this, Holm-corrected for the configs tried.
alpha: 0.05
# "Could detect" means this often.
power: 0.8
# A change is rejected once a gain this large is ruled out.
worthwhile: 0.02
# The guards: how far the share of questions with their key lines shown may fall, and total tokens grow.
key_lines_drop: 0.01
token_growth: 0.10

# What differs for a measure that a question passes or fails, such as hit@5. The test is then McNemar's.
pass_or_fail:
  alpha: 0.025  # two-sided, 0.05
  worst_loss: 2  # questions that any one repository may lose, after its wins are taken off
  recall_drop: 0.0  # how much gold-file recall may fall
