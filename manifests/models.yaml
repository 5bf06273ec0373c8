# The models that paid suites call. docs/paid.md explains the keys.
# Prices (US dollars for a million tokens) and contexts are assumptions, not quotes: dry runs and
# budgets rest on them, so check them against your provider's, and correct them here.
sonnet:
  format: anthropic
  id: claude-sonnet-4-6
  family: claude
  url: https://api.anthropic.com
  key: ANTHROPIC_API_KEY
  context: 200000
  price: {input: 3, output: 15, cache_read: 0.3, cache_write: 3.75}
haiku:
  format: anthropic
  id: claude-haiku-4-5-20251001
  family: claude
  url: https://api.anthropic.com
  key: ANTHROPIC_API_KEY
  context: 200000
  price: {input: 1, output: 5, cache_read: 0.1, cache_write: 1.25}
gpt-5.4-mini:
  format: openai
  id: gpt-5.4-mini-2026-03-17
  family: gpt
  url: https://api.openai.com/v1
  key: OPENAI_API_KEY
  context: 272000
  price: {input: 0.75, output: 4.5, cache_read: 0.075}
  structured: true
  options: {reasoning_effort: none}
gpt-5.2:
  format: openai
  id: gpt-5.2-2025-12-11
  family: gpt
  url: https://api.openai.com/v1
  key: OPENAI_API_KEY
  context: 272000
  price: {input: 1.75, output: 14, cache_read: 0.175}
  structured: true
  options: {reasoning_effort: none}
gpt-5.5:
  format: openai
  id: gpt-5.5-2026-04-23
  family: gpt
  url: https://api.openai.com/v1
  key: OPENAI_API_KEY
  context: 272000
  price: {input: 5, output: 30, cache_read: 0.5}
  structured: true
  options: {reasoning_effort: none}
# LongMemEval's protocol names this judge. While it is served, `grader=gpt-4o` follows that protocol.
gpt-4o:
  format: openai
  id: gpt-4o-2024-08-06
  family: gpt
  url: https://api.openai.com/v1
  key: OPENAI_API_KEY
  context: 128000
  price: {input: 2.5, output: 10, cache_read: 1.25}
  shutdown: "2027-01-14"  # as OpenAI's SDK lists it
  temperature: true
  structured: true
