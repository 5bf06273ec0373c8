# Model-written and model-labelled, from the repository alone.
- id: tesla-1
  turns:
    - kind: task
      prompt: "after a 303 we switch to GET but the original POST body is still sent to the new location"
      gold: [lib/tesla/middleware/follow_redirects.ex]
      reads: [lib/tesla/middleware/follow_redirects.ex, test/tesla/middleware/follow_redirects_test.exs]
    - kind: followup
      prompt: "and 308, shouldn't that keep the query like 307 does?"
    - kind: correction
      prompt: "leave 301/302 alone, too many people rely on it"
    - kind: followup
      prompt: "is authorization dropped on an http -> https hop to the same host"
    - kind: chore
      prompt: "mix test"
    - kind: log
      prompt: |-
        prod, a few times an hour
        ** (CaseClauseError) no case clause matching: {1, ".5"}
            (tesla 1.21.2) lib/tesla/middleware/retry.ex:140: Tesla.Middleware.Retry.retry_delay_in_ms/1
            (tesla 1.21.2) lib/tesla/middleware/retry.ex:127: Tesla.Middleware.Retry.retry_after/2
      gold: [lib/tesla/middleware/retry.ex]
      reads: [lib/tesla/middleware/retry.ex, test/tesla/middleware/retry_test.exs]
    - kind: followup
      prompt: "round up or treat as unparseable?"
    - kind: followup
      prompt: "what happens when the header asks for longer than max_delay"
    - kind: chore
      prompt: "mix format and commit each fix separately"
    - kind: subject
      prompt: "if the path passed to get is a full https url it bypasses our configured host, can that be forbidden"
      gold: [lib/tesla/middleware/base_url.ex]
      reads: [lib/tesla/middleware/base_url.ex]
    - kind: subject
      prompt: "the Authorization header is printed in debug output even though i listed \"authorization\" to be filtered"
      gold: [lib/tesla/middleware/logger.ex]
      reads: [lib/tesla/middleware/logger.ex, test/tesla/middleware/logger_test.exs]
    - kind: correction
      prompt: "downcase for the comparison only, print the key as it came"
    - kind: chore
      prompt: "changelog blurb for all three, one line each"
- id: tesla-2
  turns:
    - kind: task
      prompt: "Streaming from an LLM server crashes when it sends \"data:{...}\" without a space after the colon."
      gold: [lib/tesla/middleware/sse.ex]
      reads: [lib/tesla/middleware/sse.ex, test/tesla/middleware/sse_test.exs]
    - kind: followup
      prompt: "The spec says strip exactly one leading space, is that what you did?"
    - kind: followup
      prompt: "What about a bare \":\" keepalive line?"
    - kind: correction
      prompt: "Unknown fields should be ignored, not raise."
    - kind: chore
      prompt: "roda os testes de novo"
      language: pt
    - kind: subject
      prompt: "o circuit breaker abre com erro de conexão mas nunca com status 500, como configuro isso?"
      language: pt
      gold: [lib/tesla/middleware/fuse.ex]
      reads: [lib/tesla/middleware/fuse.ex]
    - kind: followup
      prompt: "With should_melt matching 5xx, does the caller still get the response or :unavailable?"
    - kind: followup
      prompt: "Two clients built with Tesla.client, do they end up sharing a name?"
    - kind: chore
      prompt: "Commit the streaming fix."
    - kind: subject
      prompt: "Process dictionary values vanish as soon as I add a time limit to the request. Does it run in another process?"
      gold: [lib/tesla/middleware/timeout.ex]
      reads: [lib/tesla/middleware/timeout.ex]
    - kind: clear
    - kind: task
      prompt: "Pagination breaks when a URL in the Link header contains a comma, e.g. ?fields=a,b"
      gold: [lib/tesla/middleware/decode_rels.ex]
      reads: [lib/tesla/middleware/decode_rels.ex, test/tesla/middleware/decode_rels_test.exs]
    - kind: followup
      prompt: "Does the regex cope with extra params such as title=\"x\" after rel?"
    - kind: correction
      prompt: "No new dependency for this."
    - kind: chore
      prompt: "Is Regex.scan compiled once when I use a sigil, or on every call?"
    - kind: subject
      prompt: "Which events do we emit for request duration, and in what unit?"
      gold: [lib/tesla/middleware/telemetry.ex]
      reads: [lib/tesla/middleware/telemetry.ex]
- id: tesla-3
  turns:
    - kind: task
      prompt: "responses with content type application/problem+json come back as a raw string instead of a map"
      gold: [lib/tesla/middleware/json.ex]
      reads: [lib/tesla/middleware/json.ex]
    - kind: followup
      prompt: "i'd rather have any +json suffix work out of the box than list them"
    - kind: chore
      prompt: "test it"
    - kind: log
      prompt: |-
        ** (RuntimeError) Unknown response option: :streaming
            (tesla 1.21.2) lib/tesla/adapter/finch.ex:154: Tesla.Adapter.Finch.request/5
      gold: [lib/tesla/adapter/finch.ex]
      reads: [lib/tesla/adapter/finch.ex]
    - kind: log
      prompt: |-
        ** (Tesla.Mock.Error) There is no mock set for process #PID<0.612.0>.
        Use Tesla.Mock.mock/1 to mock HTTP requests.
      gold: [lib/tesla/mock.ex]
      reads: [lib/tesla/mock.ex]
    - kind: followup
      prompt: "the call is made from a genserver started by the app supervisor"
    - kind: correction
      prompt: "can't go global, those tests are async: true"
    - kind: chore
      prompt: "whats the difference between $callers and $ancestors"
    - kind: subject
      prompt: "при загрузке файла с формой не могу передать число как значение поля, падает. можно приводить integer к строке?"
      language: ru
      gold: [lib/tesla/multipart.ex]
      reads: [lib/tesla/multipart.ex, test/tesla/multipart_test.exs]
    - kind: correction
      prompt: "нет, атомы не надо, только числа"
      language: ru
    - kind: subject
      prompt: "brotli responses are left undecoded, where would support for br go"
      gold: [lib/tesla/middleware/compression.ex]
      reads: [lib/tesla/middleware/compression.ex]
    - kind: followup
      prompt: "how would max_body_size be enforced if the nif can't stream"
    - kind: chore
      prompt: "park that. commit the rest"
