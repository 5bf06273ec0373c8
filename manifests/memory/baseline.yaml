# The gate. The default target fails if a check that is not listed here fails, or if one that is listed passes.
misses:
  # The encoder doesn't know that RabbitMQ is a message broker, and the two share no word.
  - basic/a small project/16
  # A note on tests is returned for a question on tests that it doesn't answer.
  - abstention/nothing on the subject/14
# A quick distractor run, and how many of its questions must have their evidence in the first five.
quick: {limit: 5, distractors: 200, found: 4}
