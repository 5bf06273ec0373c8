# Model-written and model-labelled, from the repository alone.
- id: ky-1
  turns:
    - kind: task
      prompt: "our api sends Retry-After: 1.5 and ky seems to ignore it and use its own backoff"
      gold: [source/core/retry-timing.ts]
      reads: [source/core/retry-timing.ts, source/core/Ky.ts]
    - kind: followup
      prompt: "is a fractional value even legal per the rfc"
    - kind: followup
      prompt: "loosen delayPattern anyway, but no negatives or 1e3"
    - kind: correction
      prompt: "don't use parseFloat, it accepts \"1.5abc\""
    - kind: chore
      prompt: "npm test"
    - kind: subject
      prompt: "where's the list of body shortcuts like .json() and .blob() and the accept header each one sends"
      gold: [source/core/constants.ts]
      reads: [source/core/constants.ts]
    - kind: subject
      prompt: "upload progress sits at 0% and then jumps to 100 when the body is a ReadableStream"
      gold: [source/utils/body.ts]
      reads: [source/utils/body.ts, test/stream.ts]
    - kind: followup
      prompt: "could we use content-length if the caller set it"
    - kind: followup
      prompt: "why is the callback always one chunk behind"
    - kind: chore
      prompt: "commit, no co-author line"
    - kind: log
      prompt: |-
        and this one leaks a key into our logs
        HTTPError: Request failed with status code 403 Forbidden: GET https://api.example.com/v1/items?api_key=REDACTED&page=2
      gold: [source/errors/HTTPError.ts]
      reads: [source/errors/HTTPError.ts]
    - kind: correction
      prompt: "only strip the query from the message, error.request.url must stay intact"
    - kind: chore
      prompt: "would that be semver major?"
    - kind: log
      prompt: "same leak here: TimeoutError: Request timed out: GET https://api.example.com/v1/export?api_key=REDACTED"
      gold: [source/errors/TimeoutError.ts]
      reads: [source/errors/TimeoutError.ts]
- id: ky-2
  turns:
    - kind: task
      prompt: "With ky.extend(), how do I remove a header or hook that the parent instance set? They seem to always get combined."
      gold: [source/utils/merge.ts]
      reads: [source/utils/merge.ts, source/index.ts]
    - kind: followup
      prompt: "Show me replaceOption with beforeRequest only, keeping the other hooks."
    - kind: followup
      prompt: "Why does mergeHeaders compare against the string 'undefined'?"
    - kind: correction
      prompt: "I wanted an example, not an edit to the library. Undo that please."
    - kind: chore
      prompt: "c'est quoi la différence entre unknown et any en TypeScript déjà ?"
      language: fr
    - kind: log
      prompt: |-
        After upgrading:
        Error: The `prefixUrl` option has been renamed `prefix` in v2 and enhanced to allow slashes in input. See also the new `baseUrl` option for improved flexibility with standard URL resolution: https://github.com/sindresorhus/ky#baseurl
      gold: [source/core/Ky.ts]
      reads: [source/core/Ky.ts]
    - kind: followup
      prompt: "We have https://example.com/api/v2 as the root and call things like '/users' and 'users/1' inconsistently all over the app. Which of the two options gives the same URL for both spellings?"
    - kind: chore
      prompt: "Give me a sed command for the rename in our app."
    - kind: compact
    - kind: subject
      prompt: "quelles méthodes et quels status sont retentés par défaut ? mon POST ne l'est jamais"
      language: fr
      gold: [source/utils/normalize.ts]
      reads: [source/utils/normalize.ts]
    - kind: followup
      prompt: "If I pass methods: ['post'], does that add to the list or replace it?"
    - kind: subject
      prompt: "On React Native, going offline gives a raw TypeError \"Network request timed out\" that isn't recognised as a connectivity failure."
      gold: [source/utils/is-network-error.ts]
      reads: [source/utils/is-network-error.ts]
    - kind: chore
      prompt: "Run the linter and commit."
    - kind: subject
      prompt: "What's in the state object a beforeRetry callback receives? I need the type."
      gold: [source/types/hooks.ts]
      reads: [source/types/hooks.ts]
- id: ky-3
  turns:
    - kind: task
      prompt: "in utils/timeout.ts, if a custom fetch throws synchronously does the timer get cleared?"
      gold: [source/utils/timeout.ts]
      reads: [source/utils/timeout.ts]
    - kind: followup
      prompt: "so the process stays alive 10s for nothing"
    - kind: followup
      prompt: "fix it with try/finally"
    - kind: correction
      prompt: "that changed the order, abort has to happen before the reject like before"
    - kind: chore
      prompt: "run ava on test/main.ts only"
    - kind: subject
      prompt: "isKyError returns false when zod rejects the response, intended?"
      gold: [source/utils/type-guards.ts, source/errors/SchemaValidationError.ts]
      reads: [source/utils/type-guards.ts, source/errors/SchemaValidationError.ts]
    - kind: followup
      prompt: "ok then add an isSchemaValidationError guard in the same style"
    - kind: followup
      prompt: "por que comparar pelo name e não só instanceof?"
      language: pt
    - kind: log
      prompt: "error TS2614: Module '\"ky\"' has no exported member 'isSchemaValidationError'. Did you mean to use 'import isSchemaValidationError from \"ky\"' instead?"
      gold: [source/index.ts]
      reads: [source/index.ts]
    - kind: chore
      prompt: "rebuild"
    - kind: subject
      prompt: "my custom `next` option, how does ky decide which unknown keys get passed on to fetch"
      gold: [source/utils/options.ts]
      reads: [source/utils/options.ts]
    - kind: subject
      prompt: "the wait between attempts, can it be cancelled by my AbortSignal or does it sleep to the end"
      gold: [source/utils/delay.ts]
      reads: [source/utils/delay.ts]
    - kind: followup
      prompt: "listener leak there if the same signal is reused for thousands of requests?"
    - kind: chore
      prompt: "beleza, faz o commit e abre o PR"
      language: pt
