# The default target fails if our hook falls under one of these, on the dev and test tasks together.
# Each leaves room to lose about two tasks.
named: 0.81
first: 0.54
excerpt_on_gold: 0.60
excerpt_on_fix: 0.29
on_gold_of_shown: 0.64
silent: 0.88
