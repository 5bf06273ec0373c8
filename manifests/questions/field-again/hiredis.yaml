# Model-labelled a second time, without sight of the first labels.
- id: hiredis-03
  q: 'ipv4 vs ipv6 preference and fallback when resolving the host'
  gold: [net.c]
  lines: ['net.c:447-635 _redisContextConnectTcp']
  key_lines: ['net.c:506', 'net.c:508', 'net.c:514', 'net.c:516-517']
- id: hiredis-08
  q: 'how much spare capacity do the dynamic strings reserve when they grow'
  gold: [sds.c]
  lines: ['sds.c:197-242 sdsMakeRoomFor']
  key_lines: ['sds.c:211-214']
- id: hiredis-13
  q: 'switched to protocol 3 with client tracking on a blocking connection, but I never see any invalidation messages, they seem to be thrown away'
  gold: [hiredis.c, README.md]
  lines: ['hiredis.c:815-880 redisConnectWithOptions', 'hiredis.c:711-714 redisPushAutoFree']
  key_lines: ['hiredis.c:713', 'hiredis.c:846-847', 'README.md:747']
- id: hiredis-18
  q: '_EL_ADD_WRITE'
  gold: [async_private.h]
  lines: ['async_private.h:43-47 _EL_ADD_WRITE']
  key_lines: ['async_private.h:43']
- id: hiredis-23
  q: "worker: async.c:629: redisProcessCallbacks: Assertion `c->flags & REDIS_SUBSCRIBED' failed.\nAborted (core dumped)"
  gold: [async.c]
  lines: ['async.c:570-662 redisProcessCallbacks']
  key_lines: ['async.c:605', 'async.c:628-629']
- id: hiredis-28
  q: 'turn off warnings as errors when building with make'
  gold: [Makefile]
  key_lines: ['Makefile:48-50']
- id: hiredis-33
  q: 'callers of redisSetTcpNoDelay'
  gold: [net.c, async.c]
  lines: ['net.c:447-635 _redisContextConnectTcp', 'async.c:672-707 __redisAsyncHandleConnect']
  key_lines: ['net.c:607', 'async.c:685']
- id: hiredis-38
  q: 'test that a trusted cert issued for the wrong host is rejected'
  gold: [test.c]
  lines: ['test.c:2448-2508 test_ssl_verify_name']
  key_lines: ['test.c:2468-2470']
- id: hiredis-43
  q: 'how do I plug in my own malloc and free'
  gold: [README.md, alloc.c]
  lines: ['alloc.c:45-51 hiredisSetAllocators']
  key_lines: ['README.md:818-819', 'README.md:823', 'README.md:827', 'alloc.c:45']
- id: hiredis-48
  q: 'how does a map reply go from its length header in the parser to an allocated reply object with children'
  gold: [read.c, hiredis.c]
  lines: ['read.c:553-649 processAggregateItem', 'hiredis.c:176-203 createArrayObject']
  key_lines: ['read.c:601', 'read.c:614', 'read.c:618', 'hiredis.c:184', 'hiredis.c:200']
