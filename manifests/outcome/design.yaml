# The pre-registered design of `outcome`. Results carry a hash of it and of the tasks.
agent:
  model: sonnet
  claude: 2.1.358
  instructions: >-
    The user is reporting a bug in the library in the current folder. Fix it in the library's source.
    `python -m pytest` runs its tests. Nobody can answer questions, so finish on your own.
  max_turns: 40
  max_output: 16000
  run_usd: 1.5
  seconds: 1200
seeds: 3
budget_usd: 60
# Assumptions, not measurements. The plan's likely cost and smallest detectable effect rest on them.
assumed:
  turns: 12
  first_prompt: 15000
  added_per_turn: 1500
  output_per_turn: 350
  # What reading and writing the provider's prompt cache cost, as multiples of the input price.
  cache_read: 0.1
  cache_write: 1.25
  # From the pilot that PyPI's neuralmind published: 18 of 20 tasks solved, and a change in cost
  # whose 95% interval, -5.2% to +8.6% over 20 tasks, implies this deviation for one task.
  solved: 0.9
  cost_sd: 0.157
