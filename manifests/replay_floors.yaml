# The default target fails if our hook falls under one of these, on the dev and test tasks together.
named: 0.5
