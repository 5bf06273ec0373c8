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
- id: ky-4
  turns:
    - kind: task
      prompt: "response.url is emtpy when i use download progress"
      gold: [source/utils/body.ts]
      reads: [source/utils/body.ts, test/stream.ts]
    - kind: followup
      prompt: "redirected too?"
    - kind: correction
      prompt: "no proxy pls, just defineProperty"
    - kind: chore
      prompt: "run tsets"
    - kind: log
      prompt: "RangeError: The `timeout` option cannot be greater than 2147483647"
      gold: [source/core/Ky.ts]
      reads: [source/core/Ky.ts, source/core/constants.ts]
    - kind: followup
      prompt: "i passed Infinity. so false?"
    - kind: subject
      prompt: "extend w searchparams page=2 gives page=1&page=2, want it overwriten"
      gold: [source/utils/merge.ts]
      reads: [source/utils/merge.ts]
    - kind: followup
      prompt: "strings too"
    - kind: correction
      prompt: "nah revert, breaks tag=a&tag=b"
    - kind: chore
      prompt: "git status"
    - kind: subject
      prompt: "ci only runs on mac, add ubuntu"
      gold: [.github/workflows/main.yml]
      reads: [.github/workflows/main.yml]
    - kind: correction
      prompt: "not windows"
    - kind: subject
      prompt: "default backof is how many ms"
      gold: [source/utils/normalize.ts]
      reads: [source/utils/normalize.ts]
    - kind: followup
      prompt: "so 5th try?"
    - kind: chore
      prompt: "ok comit n push"
- id: ky-5
  turns:
    - kind: task
      prompt: |-
        Hello! One of our upstream services occasionally answers with a 500 and a very large JSON diagnostic dump, around 15 MB. In those cases error.data is undefined, although it is filled in correctly for smaller failures.

        Could you please work out why, and whether we have any control over it?
      gold: [source/core/Ky.ts]
      reads: [source/core/Ky.ts, test/http-error.ts]
    - kind: followup
      prompt: "That makes sense. Also, can the caller tell that case apart from a body that was simply empty?"
    - kind: correction
      prompt: "I'd prefer not to raise the limit, actually. Please put it back and only add a comment explaining the behaviour."
    - kind: subject
      prompt: "OK, next: when a response doesn't match our schema, the message in our error tracker is only \"Response schema validation failed\", which tells the person on call nothing. Would you include the path and text of the first few problems in it?"
      gold: [source/errors/SchemaValidationError.ts]
      reads: [source/errors/SchemaValidationError.ts, source/types/standard-schema.ts]
    - kind: followup
      prompt: "Now, what does that print if one of the path segments is a symbol?"
    - kind: correction
      prompt: "Three is plenty, thank you. Ten makes the title unreadable."
    - kind: chore
      prompt: "Please run the linter and the tests."
    - kind: subject
      prompt: "Also, we have started calling a partner API that announces its quota with a header named X-RateLimit-Reset-After, holding the number of seconds to wait. I believe a few similar vendor headers are already honoured. Could you add this one with the lowest priority?"
      gold: [source/core/retry-timing.ts]
      reads: [source/core/retry-timing.ts, test/retry.ts]
    - kind: followup
      prompt: "One more thing: a large value there should never be mistaken for an epoch timestamp. Is that the case with your change?"
    - kind: chore
      prompt: "Lovely. Could you commit the two changes separately, please?"
    - kind: chore
      prompt: "Out of curiosity, what is the intended difference between status 429 and status 503?"
    - kind: subject
      prompt: |-
        One more thing, and then I'll leave you in peace. I am writing a wrapper whose function takes the same argument as ky.retry(), with the delay, code and cause fields.

        I can't seem to import a type for that argument from the package. If it exists internally, could you make it public?
      gold: [source/index.ts, source/core/constants.ts]
      reads: [source/index.ts, source/core/constants.ts]
    - kind: followup
      prompt: "Would that add anything to the bundle at runtime?"
    - kind: chore
      prompt: "Thank you, that's everything for today."
- id: ky-6
  turns:
    - kind: task
      prompt: "Add a ky.options() shortcut alongside get, post and the others. Types included."
      gold: [source/core/constants.ts, source/types/ky.ts, source/types/options.ts]
      reads: [source/core/constants.ts, source/types/ky.ts, source/types/options.ts, source/index.ts, test/methods.ts]
    - kind: followup
      prompt: "Does calling it cross-origin trigger a CORS preflight of its own?"
    - kind: correction
      prompt: "Leave TRACE out. I asked for one method."
    - kind: chore
      prompt: "Typecheck it."
    - kind: subject
      prompt: "Pull the duplicated Promise.race and setTimeout blocks in #raceBodyRead and #raceWithTotalTimeout into one helper."
      gold: [source/core/Ky.ts]
      reads: [source/core/Ky.ts]
    - kind: followup
      prompt: "Can the losing promise surface as an unhandledRejection now?"
    - kind: followup
      prompt: "Does the extra await shift microtask ordering in a way callers could observe?"
    - kind: correction
      prompt: "Keep the helper private to that file. No new module."
    - kind: chore
      prompt: "Run the full suite and commit."
    - kind: compact
    - kind: subject
      prompt: "Expose the underlying system code, ECONNREFUSED and the like, as a code property on NetworkError."
      gold: [source/errors/NetworkError.ts]
      reads: [source/errors/NetworkError.ts]
    - kind: followup
      prompt: "What do we get when happy eyeballs fails on both stacks and undici hands back an AggregateError?"
    - kind: subject
      prompt: "Let me pick the browsers for the Playwright tests with an environment variable. Default to all three."
      gold: [test/helpers/with-page.ts]
      reads: [test/helpers/with-page.ts]
    - kind: correction
      prompt: "Fail on an unknown name, don't skip it silently."
    - kind: subject
      prompt: "Reject a negative or NaN retry limit up front, the same way a non-array methods value is rejected."
      gold: [source/utils/normalize.ts]
      reads: [source/utils/normalize.ts, test/retry.ts]
    - kind: followup
      prompt: "Was NaN an unbounded loop before this, i.e. could it have caused a thundering herd?"
    - kind: chore
      prompt: "Open a draft PR with all of it."
- id: ky-7
  turns:
    - kind: task
      prompt: "DELETE が 204 を返すと .json() で SyntaxError になります。空の body はどこで処理されていますか？"
      language: ja
      gold: [source/core/Ky.ts]
      reads: [source/core/Ky.ts, source/types/ResponsePromise.ts]
    - kind: followup
      prompt: "schema を渡した場合も同じ挙動？"
      language: ja
    - kind: correction
      prompt: "ライブラリ側は変えないで。呼び出し側でどう書けばいいかだけ教えて"
      language: ja
    - kind: chore
      prompt: "ちなみに 204 と 205 の違いって何でしたっけ"
      language: ja
    - kind: subject
      prompt: "FormData で大きいファイルを送ると、進捗の totalBytes が実際の送信量より少し小さいです。サイズはどう見積もってる？"
      language: ja
      gold: [source/utils/body.ts]
      reads: [source/utils/body.ts, test/body-size.ts]
    - kind: followup
      prompt: "じゃあ filename と Content-Type の行も足して"
      language: ja
    - kind: followup
      prompt: "日本語のファイル名でもバイト数は合う？"
      language: ja
    - kind: chore
      prompt: "テスト回して"
      language: ja
    - kind: log
      prompt: |-
        別件です。本番でこれが出ました
        TypeError: The `context` option must be an object
            at deepMergeInternal (node_modules/ky/distribution/utils/merge.js)
            at validateAndMerge (node_modules/ky/distribution/utils/merge.js)
      language: ja
      gold: [source/utils/merge.ts]
      reads: [source/utils/merge.ts]
    - kind: followup
      prompt: "配列を渡してました。object で包んだら、ネストした値も親と merge される？"
      language: ja
    - kind: subject
      prompt: "searchParams の値に null を入れると型エラーになるので、型定義で許可したい"
      language: ja
      gold: [source/types/options.ts]
      reads: [source/types/options.ts]
    - kind: correction
      prompt: "any は使わないで。union に足すだけでいい"
      language: ja
    - kind: chore
      prompt: "lint and commit please"
    - kind: subject
      prompt: "テスト用の express サーバー、body の上限が 1mb 固定なので option で変えられるようにして"
      language: ja
      gold: [test/helpers/create-http-test-server.ts]
      reads: [test/helpers/create-http-test-server.ts]
    - kind: correction
      prompt: "default は今のままにしておいて"
      language: ja
    - kind: chore
      prompt: "ありがとう、助かりました"
      language: ja
