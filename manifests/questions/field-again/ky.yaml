# Model-labelled a second time, without sight of the first labels.
- id: ky-03
  q: 'where is jitter applied to the retry delay'
  gold: [source/core/Ky.ts]
  lines: ['source/core/Ky.ts:470-485 Ky.#calculateDelay']
  key_lines: ['source/core/Ky.ts:474-477']
- id: ky-08
  q: 'what happens when the user cancels while we''re sleeping between attempts'
  gold: [source/utils/delay.ts, source/core/Ky.ts]
  lines: ['source/utils/delay.ts:9-29 delay', 'source/core/Ky.ts:950-1026 Ky.#retryFromError']
  key_lines: ['source/utils/delay.ts:16', 'source/utils/delay.ts:20-21', 'source/core/Ky.ts:954', 'source/core/Ky.ts:970']
- id: ky-13
  q: 'Streaming a multi-gigabyte file to the server makes the process memory grow until it holds the whole file. With plain fetch memory stays flat. What is keeping a copy?'
  gold: [source/core/Ky.ts, readme.md]
  lines: ['source/core/Ky.ts:1034-1082 Ky.#fetch']
  key_lines: ['source/core/Ky.ts:1044', 'source/core/Ky.ts:1048-1049', 'readme.md:408']
- id: ky-18
  q: 'isKyError type guard'
  gold: [source/utils/type-guards.ts]
  lines: ['source/utils/type-guards.ts:35-37 isKyError']
  key_lines: ['source/utils/type-guards.ts:35']
- id: ky-23
  q: 'ForceRetryError: Forced retry: QUOTA_EXCEEDED'
  gold: [source/errors/ForceRetryError.ts]
  lines: ['source/errors/ForceRetryError.ts:16-31 ForceRetryError.constructor']
  key_lines: ['source/errors/ForceRetryError.ts:24']
- id: ky-28
  q: 'node versions tested in CI'
  gold: [.github/workflows/main.yml]
  key_lines: ['.github/workflows/main.yml:12-15']
- id: ky-33
  q: 'where is NonError instantiated'
  gold: [source/core/Ky.ts, source/errors/ForceRetryError.ts]
  lines: ['source/core/Ky.ts:487-557 Ky.#calculateRetryDelay', 'source/errors/ForceRetryError.ts:16-31 ForceRetryError.constructor']
  key_lines: ['source/core/Ky.ts:493', 'source/errors/ForceRetryError.ts:20']
- id: ky-38
  q: 'which test covers latin-1 encoded error bodies'
  gold: [test/http-error.ts]
  lines: ['test/http-error.ts:335-356 HTTPError#data decodes stream text using response charset when provided']
  key_lines: ['test/http-error.ts:335', 'test/http-error.ts:346']
- id: ky-43
  q: 'how can I enable http/2'
  gold: [readme.md]
  key_lines: ['readme.md:1524', 'readme.md:1534', 'readme.md:1540']
- id: ky-48
  q: 'how onDownloadProgress gets wired to the response stream and called per chunk'
  gold: [source/utils/body.ts, source/core/Ky.ts]
  lines: ['source/utils/body.ts:46-77 withProgress', 'source/utils/body.ts:79-96 streamResponse', 'source/core/Ky.ts:152-321 Ky.create']
  key_lines: ['source/utils/body.ts:50', 'source/utils/body.ts:65', 'source/utils/body.ts:95', 'source/core/Ky.ts:258']
