# The default target fails if our hook falls under one of these, on the dev and test tasks together.
floors:
  named: 0.5
# For `replay_extended`.
peers: [pypi-neuralmind-hook]
histories: [requests-history, click-history, flask-history, rich-history]
fixes: 20  # the newest of each history
