# The default target fails if our hook falls under one of these, on the dev and test tasks together.
# Each leaves room to lose about two tasks.
named: 0.81
first: 0.54
excerpt_on_gold: 0.70
excerpt_on_fix: 0.36
on_gold_of_shown: 0.73
silent: 0.88
