# When a ranking change is kept. It is fixed before any change is tried, and every clause must hold.
# hit@1, hit@3, hit@5, found or shown. `--config measure=…` and `compare --measure` try another.
measure: hit@5
# Wins must outnumber losses, with an exact McNemar p below this, Holm-corrected for the configs tried.
alpha: 0.05
# Questions that any one repository may lose, after its wins are taken off.
worst_loss: 2
# How much the total of tokens may grow.
token_growth: 0.10
# How much gold-file recall may fall.
recall_drop: 0.0
