# Model-labelled a second time, without sight of the first labels.
- id: tesla-01
  q: 'does my token get sent along when the server bounces me to a different host'
  gold: [lib/tesla/middleware/follow_redirects.ex]
  lines: ['lib/tesla/middleware/follow_redirects.ex:172-179 FollowRedirects.filter_headers']
  key_lines: ['lib/tesla/middleware/follow_redirects.ex:151-152', 'lib/tesla/middleware/follow_redirects.ex:175', 'lib/tesla/middleware/follow_redirects.ex:187']
- id: tesla-06
  q: 'where are the next/prev pagination links pulled out of the response headers'
  gold: [lib/tesla/middleware/decode_rels.ex]
  lines: ['lib/tesla/middleware/decode_rels.ex:35-41 DecodeRels.parse_rels', 'lib/tesla/middleware/decode_rels.ex:51-55 DecodeRels.rel']
  key_lines: ['lib/tesla/middleware/decode_rels.ex:36-37', 'lib/tesla/middleware/decode_rels.ex:52']
- id: tesla-11
  q: 'responses served as application/problem+json come back as a raw string while normal ones become maps'
  gold: [lib/tesla/middleware/json.ex]
  lines: ['lib/tesla/middleware/json.ex:143-155 JSON.decodable_content_type?']
  key_lines: ['lib/tesla/middleware/json.ex:60', 'lib/tesla/middleware/json.ex:153', 'lib/tesla/middleware/json.ex:167']
- id: tesla-16
  q: 'insert_middleware!'
  gold: [lib/tesla/client.ex]
  lines: ['lib/tesla/client.ex:134-142 Tesla.Client.insert_middleware!']
  key_lines: ['lib/tesla/client.ex:134', 'lib/tesla/client.ex:139']
- id: tesla-21
  q: 'warning: `use Tesla.Builder` and `use Tesla` in Billing.ApiClient are soft-deprecated. It will be removed in future major version'
  gold: [lib/tesla/builder.ex]
  lines: ['lib/tesla/builder.ex:7-108 Tesla.Builder.__using__']
  key_lines: ['lib/tesla/builder.ex:10-13']
- id: tesla-26
  q: 'mint adapter default receive timeout'
  gold: [lib/tesla/adapter/mint.ex]
  key_lines: ['lib/tesla/adapter/mint.ex:55']
- id: tesla-31
  q: 'After how many days without activity are issues closed automatically?'
  gold: [.github/workflows/stale.yaml]
  key_lines: ['.github/workflows/stale.yaml:19-20']
- id: tesla-36
  q: 'tests for Retry-After given as an HTTP date'
  gold: [test/tesla/middleware/retry_test.exs]
  lines: ['test/tesla/middleware/retry_test.exs:259-264 use Retry-After header when it is a HTTP Date string']
  key_lines: ['test/tesla/middleware/retry_test.exs:259']
- id: tesla-41
  q: 'Steps to move a module off `use Tesla` and the plug macros'
  gold: [guides/howtos/migrations/v1-macro-migration.md]
  key_lines: ['guides/howtos/migrations/v1-macro-migration.md:17', 'guides/howtos/migrations/v1-macro-migration.md:37', 'guides/howtos/migrations/v1-macro-migration.md:61', 'guides/howtos/migrations/v1-macro-migration.md:85', 'guides/howtos/migrations/v1-macro-migration.md:107']
- id: tesla-46
  q: 'Trace a call to get/2 from the generated function to the middleware stack being assembled and run'
  gold: [lib/tesla/builder.ex, lib/tesla.ex]
  lines: ['lib/tesla/builder.ex:307-314 Tesla.Builder.gen_fun', 'lib/tesla.ex:76-79 Tesla.execute', 'lib/tesla.ex:91-96 Tesla.prepare']
  key_lines: ['lib/tesla/builder.ex:83', 'lib/tesla/builder.ex:310', 'lib/tesla.ex:77-78', 'lib/tesla.ex:94']
- id: tesla-51
  q: 'aws sigv4 request signing'
  gold: []
