# Model-written and model-labelled, from the repository alone.
- id: hiredis-1
  turns:
  - kind: task
    prompt: on alpine dead connections take 2 hours to be noticed even though we enable keepalive with a 15s interval. same code on debian is fine
    gold:
    - net.c
    reads:
    - net.c
    - hiredis.c
  - kind: followup
    prompt: so the __GLIBC__ guard is the whole problem? musl has TCP_KEEPIDLE
  - kind: correction
    prompt: don't test for __linux__, test for each option macro being defined
  - kind: followup
    prompt: with interval 15, how long until the peer is declared dead, counting the probes
  - kind: chore
    prompt: make clean && make, any warnings?
  - kind: log
    prompt: |-
      other box, the tls one:
      worker[2231]: redis tls init: Client cert and key must both be specified or skipped
      worker[2231]: exiting with status 1
    gold:
    - ssl.c
    reads:
    - ssl.c
    - hiredis_ssl.h
  - kind: followup
    prompt: our pem has both in one file. can i pass the same path twice
  - kind: chore
    prompt: whats the openssl one-liner to check that a key matches a cert
  - kind: subject
    prompt: we also need the windows build to report refused connections properly. where do winsock error codes get turned into errno values
    gold:
    - sockcompat.c
    reads:
    - sockcompat.c
  - kind: followup
    prompt: what do unlisted codes map to
  - kind: subject
    prompt: cmake install drops a hiredis.targets file in our linux package, how do i stop that
    gold:
    - CMakeLists.txt
    reads:
    - CMakeLists.txt
  - kind: correction
    prompt: leave the default as is, i'll pass the flag from our side
  - kind: subject
    prompt: а как подменить malloc на jemalloc для всей библиотеки, есть для этого hook?
    language: ru
    gold:
    - alloc.c
    - alloc.h
    reads:
    - alloc.c
    - alloc.h
  - kind: chore
    prompt: commit just the keepalive change, with signoff
- id: hiredis-2
  turns:
  - kind: task
    prompt: I'm putting the reply parser in a proxy that talks to untrusted backends. Array sizes and nesting have limits, but a bulk string can claim any length. Add a configurable maximum.
    gold:
    - read.c
    - read.h
    reads:
    - read.c
    - read.h
  - kind: followup
    prompt: Is the length rejected as soon as the header is parsed, or only once the payload has been buffered?
  - kind: correction
    prompt: Put the new field at the end of the struct. Inserting it in the middle moves every offset after it.
  - kind: followup
    prompt: Verbatim strings go through processBulkItem as well, so they get the same cap?
  - kind: chore
    prompt: Does appending a member to a public C struct normally call for a soname bump?
  - kind: subject
    prompt: Add test cases for it next to the existing protocol error ones.
    gold:
    - test.c
    reads:
    - test.c
  - kind: chore
    prompt: Run the suite.
  - kind: log
    prompt: |-
      massif peak while forwarding a large SET:

      97.12% (269,484,042B) (heap allocation functions) malloc/new/new[], --alloc-fns, etc.
      ->96.80% (268,435,466B) 0x4863F21: hi_realloc (alloc.h)
        ->96.80% (268,435,466B) 0x4863F21: sdsMakeRoomFor (sds.c:226)
    gold:
    - sds.c
    reads:
    - sds.c
    - sds.h
  - kind: followup
    prompt: So past SDS_MAX_PREALLOC the growth is linear. Doesn't that make repeated appends quadratic?
  - kind: correction
    prompt: Revert that, I was only asking. I don't want to diverge from upstream there.
  - kind: compact
  - kind: subject
    prompt: Which printf specifiers can a command format string use? %zu gives me an invalid format error.
    gold:
    - hiredis.c
    reads:
    - hiredis.c
  - kind: followup
    prompt: und %b erwartet die Länge als size_t, oder als int?
    language: de
  - kind: subject
    prompt: 'The table holding subscribed channels: what hash function does it use, and does it ever shrink?'
    gold:
    - dict.c
    reads:
    - dict.c
    - async.c
  - kind: chore
    prompt: Summarise what changed, three bullets at most.
- id: hiredis-3
  turns:
  - kind: task
    prompt: if i call redisAsyncFree from inside a reply callback what happens to the other pending callbacks
    gold:
    - async.c
    reads:
    - async.c
    - async.h
  - kind: followup
    prompt: they get a NULL reply, ok. before or after the disconnect callback?
  - kind: followup
    prompt: and who owns the reply when REDIS_NO_AUTO_FREE_REPLIES is set and no callback was registered for the command, do we leak
  - kind: followup
    prompt: and who owns the reply when REDIS_NO_AUTO_FREE_REPLIES is set and no callback was registered for the command, do we leak
  - kind: log
    prompt: |-
      In file included from src/bus.c:7:
      third_party/hiredis/adapters/libuv.h: In function 'redisLibuvSetTimeout':
      third_party/hiredis/adapters/libuv.h:117:24: error: conversion from 'double' to 'uint64_t' {aka 'long unsigned int'} may change value [-Werror=float-conversion]
        117 |     uint64_t millsec = tv.tv_sec * 1000 + tv.tv_usec / 1000.0;
      cc1: some warnings being treated as errors
    gold:
    - adapters/libuv.h
    reads:
    - adapters/libuv.h
  - kind: correction
    prompt: no pragma, just do integer math
  - kind: followup
    prompt: 那 500 微秒的 timeout 会不会变成 0？要向上取整
    language: zh
  - kind: chore
    prompt: ok commit
  - kind: subject
    prompt: for the firmware build theres no event loop at all, just a main loop at 100hz. anything in here i can tick by hand?
    gold:
    - adapters/poll.h
    reads:
    - adapters/poll.h
    - examples/example-poll.c
  - kind: followup
    prompt: does a timeout of 0 return immediately or block forever
  - kind: subject
    prompt: need only the .a for that target, cross compiled with plain make. which target and which variables
    gold:
    - Makefile
    reads:
    - Makefile
  - kind: correction
    prompt: not the ssl one, we dont have openssl on there
  - kind: subject
    prompt: is there a sample showing client side caching invalidation messages over resp3
    gold:
    - examples/example-push.c
    reads:
    - examples/example-push.c
  - kind: chore
    prompt: genial, gracias, mañana sigo
    language: es
