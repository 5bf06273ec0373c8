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
- id: tesla-4
  turns:
    - kind: task
      prompt: "bearer midleware sends \"Bearer \" w nothing after when token is nil"
      gold: [lib/tesla/middleware/bearer_auth.ex]
      reads: [lib/tesla/middleware/bearer_auth.ex, test/tesla/middleware/bearer_auth_test.exs]
    - kind: followup
      prompt: "skip the header then"
    - kind: correction
      prompt: "empty string too"
    - kind: chore
      prompt: "mix tset"
    - kind: subject
      prompt: "default adapter says econnrefused for evrything, even bad certs and dns"
      gold: [lib/tesla/adapter/httpc.ex]
      reads: [lib/tesla/adapter/httpc.ex]
    - kind: followup
      prompt: "whats in the tuple"
    - kind: correction
      prompt: "dont change it, ppl match on that"
    - kind: log
      prompt: "** (ArgumentError) cannot encode Decimal struct with :brackets; convert it to a map, string, or other primitive before passing it as the body"
      gold: [lib/tesla/middleware/form_urlencoded.ex]
      reads: [lib/tesla/middleware/form_urlencoded.ex]
    - kind: followup
      prompt: "nested ones also?"
    - kind: chore
      prompt: "decimal to string w/o sci notation, how"
    - kind: clear
    - kind: task
      prompt: "spaces in /users/:name come out as + should be %20"
      gold: [lib/tesla/middleware/path_params.ex]
      reads: [lib/tesla/middleware/path_params.ex, test/tesla/middleware/path_params_test.exs]
    - kind: followup
      prompt: "slashes stil escaped?"
    - kind: subject
      prompt: "get! error msg has no query string in the url, add it"
      gold: [lib/tesla/error.ex]
      reads: [lib/tesla/error.ex, lib/tesla.ex]
    - kind: correction
      prompt: "hm no keys only"
    - kind: chore
      prompt: "fmt + commit"
- id: tesla-5
  turns:
    - kind: task
      prompt: |-
        Hello, I hope you can help with an integration for some network cameras. They use digest authentication, and after a firmware update they only accept SHA-256. Every request of ours now ends in a 401, whereas curl --digest works with the same account.

        Could you add support for the algorithm that the server announces in its challenge?
      gold: [lib/tesla/middleware/digest_auth.ex]
      reads: [lib/tesla/middleware/digest_auth.ex, test/tesla/middleware/digest_auth_test.exs]
    - kind: followup
      prompt: "Also, the cameras send that value without quotation marks. Will it still be picked up?"
    - kind: correction
      prompt: "Please keep MD5 as the fallback when nothing is announced. We still have older devices in the field."
    - kind: chore
      prompt: "Would you run the tests for that file, please?"
    - kind: subject
      prompt: "OK, next: we download reports through Hackney with max_body set as a safeguard. When a report is larger than that, we receive an ordinary successful response with the content cut off, and we only noticed because a CSV was missing rows. Is that really what the adapter does?"
      gold: [lib/tesla/adapter/hackney.ex]
      reads: [lib/tesla/adapter/hackney.ex, test/tesla/adapter/hackney_test.exs]
    - kind: followup
      prompt: "Now, could it return an error in that situation instead?"
    - kind: correction
      prompt: "I think that goes slightly too far. A body of exactly the maximum size should still succeed."
    - kind: chore
      prompt: "Thank you. Please commit what we have so far."
    - kind: subject
      prompt: |-
        Now for something in our test suite. I build a request with the content type "application/json; charset=utf-8" and compare it using assert_tesla_env, with a map as the expected body.

        The assertion fails because the left side is still a string. Without the charset it passes. Could you have a look?
      gold: [lib/tesla/test.ex]
      reads: [lib/tesla/test.ex, test/tesla/test_test.exs]
    - kind: followup
      prompt: "One more thing there: does the order of the headers matter in that comparison?"
    - kind: subject
      prompt: "Also, one of our partners expects repeated query keys, as in ids=1&ids=2, but when I pass a list we send ids[]=1&ids[]=2. Where are the brackets added, and is there a supported way to avoid them?"
      gold: [lib/tesla.ex]
      reads: [lib/tesla.ex]
    - kind: followup
      prompt: "Could you show me what that encoding function would look like for our case?"
    - kind: chore
      prompt: "By the way, what is the practical difference between a keyword list and a map when keys repeat?"
    - kind: subject
      prompt: "One more thing: our structured logs carry the OpenTelemetry url.full attribute. The user name and password are redacted in it, but the signature parameter of a presigned link is not. I would like that value hidden as well."
      gold: [lib/tesla/opentelemetry/sem_conv.ex]
      reads: [lib/tesla/opentelemetry/sem_conv.ex]
    - kind: chore
      prompt: "That's perfect. Please commit it, and thank you for your patience."
- id: tesla-6
  turns:
    - kind: task
      prompt: "Add remove_middleware!/2 to Tesla.Client. Raise when the target is missing, like its siblings."
      gold: [lib/tesla/client.ex]
      reads: [lib/tesla/client.ex, test/tesla/client_test.exs]
    - kind: followup
      prompt: "Is it idempotent when the stack has duplicates?"
    - kind: correction
      prompt: "First occurrence only. And add a doctest."
    - kind: subject
      prompt: "Fix the Mint adapter so a peer closing the socket halfway through a streamed upload returns an error tuple instead of crashing on a match."
      gold: [lib/tesla/adapter/mint.ex]
      reads: [lib/tesla/adapter/mint.ex, test/tesla/adapter/mint_test.exs]
    - kind: followup
      prompt: "Does that also cover exhausting the HTTP/2 flow control window?"
    - kind: followup
      prompt: "Are we leaking a file descriptor on that path if the caller is a long-lived GenServer?"
    - kind: correction
      prompt: "Don't close a connection the caller passed in. Respect close_conn."
    - kind: chore
      prompt: "Run dialyzer."
    - kind: subject
      prompt: "Make the name of the method override header configurable and send the verb in upper case."
      gold: [lib/tesla/middleware/method_override.ex]
      reads: [lib/tesla/middleware/method_override.ex, test/tesla/middleware/method_override_test.exs]
    - kind: correction
      prompt: "Put the upper-casing behind an option as well. It's a breaking change otherwise."
    - kind: chore
      prompt: "Commit each with a conventional commit message."
    - kind: subject
      prompt: "Change how adapter options are combined: a per-request ssl list has to be merged into the client's, not replace it wholesale."
      gold: [lib/tesla/adapter.ex]
      reads: [lib/tesla/adapter.ex]
    - kind: followup
      prompt: "Could a merged list end up with a stale SNI hostname or silently downgrade peer verification?"
    - kind: subject
      prompt: "Teach the MessagePack middleware to decode application/vnd.msgpack by default."
      gold: [lib/tesla/middleware/message_pack.ex]
      reads: [lib/tesla/middleware/message_pack.ex, test/tesla/middleware/message_pack_test.exs]
    - kind: followup
      prompt: "Any risk of atom table exhaustion from untrusted payloads there?"
    - kind: chore
      prompt: "Format, test, push."
- id: tesla-7
  turns:
    - kind: task
      prompt: |-
        Seit dem Update kommt beim Kompilieren für jeden API-Client diese Warnung:
        warning: `use Tesla.Builder` and `use Tesla` in Shop.PaymentClient are soft-deprecated. It will be removed in future major version in favor of
        Runtime Configuration instead.
      language: de
      gold: [lib/tesla/builder.ex]
      reads: [lib/tesla/builder.ex, guides/howtos/migrations/v1-macro-migration.md]
    - kind: followup
      prompt: "Reicht das Flag in der runtime.exs oder muss es zur Compile-Zeit gesetzt sein?"
      language: de
    - kind: chore
      prompt: "Wie erzwinge ich mit mix, dass alles neu kompiliert wird?"
      language: de
    - kind: subject
      prompt: "Wir haben einen Default-Parameter locale=de am Client. Gebe ich beim Request locale=en mit, stehen beide in der URL. Der vom Request soll gewinnen."
      language: de
      gold: [lib/tesla/middleware/query.ex]
      reads: [lib/tesla/middleware/query.ex, test/tesla/middleware/query_test.exs]
    - kind: followup
      prompt: "Und wenn der eine Key ein Atom ist und der andere ein String?"
      language: de
    - kind: correction
      prompt: "Nein, kein String.to_atom. Vergleich die Keys als Strings."
      language: de
    - kind: chore
      prompt: "Tests laufen lassen und committen"
      language: de
    - kind: compact
    - kind: subject
      prompt: "Hinter unserem Firmenproxy liefert Gun nur {:error, :unauthorized}, obwohl das Token für die API stimmt. Woher kommt das?"
      language: de
      gold: [lib/tesla/adapter/gun.ex]
      reads: [lib/tesla/adapter/gun.ex]
    - kind: followup
      prompt: "Also lehnt schon der Proxy den Tunnel ab. Was käme bei falschen Zugangsdaten zurück?"
      language: de
    - kind: subject
      prompt: "Benutzername und Passwort für Basic Auth sollen auch als Funktion übergeben werden können, die werden bei uns stündlich rotiert."
      language: de
      gold: [lib/tesla/middleware/basic_auth.ex]
      reads: [lib/tesla/middleware/basic_auth.ex, test/tesla/middleware/basic_auth_test.exs]
    - kind: correction
      prompt: "Nicht cachen, bei jedem Request neu aufrufen."
      language: de
    - kind: followup
      prompt: "add a test where the function returns nil"
    - kind: log
      prompt: "und im generierten Client knallt es hier: ** (ArgumentError) expected path template path not to include query or fragment"
      language: de
      gold: [lib/tesla/open_api/path_template.ex]
      reads: [lib/tesla/open_api/path_template.ex]
    - kind: followup
      prompt: "In der Spec steht /files/{id}?download=true, liegt es nur am Fragezeichen?"
      language: de
    - kind: correction
      prompt: "Die Validierung bleibt drin, wir korrigieren lieber die Spec."
      language: de
    - kind: chore
      prompt: "Passt, danke. Bitte pushen."
      language: de
