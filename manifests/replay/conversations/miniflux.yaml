# Model-written and model-labelled, from the repository alone.
- id: miniflux-1
  turns:
    - kind: task
      prompt: "the minutes-to-read estimate is way off for thai articles, a long piece shows up as 2 min. can you look"
      gold: [internal/reader/readingtime/readingtime.go]
      reads: [internal/reader/readingtime/readingtime.go, internal/reader/readingtime/readingtime_test.go]
    - kind: followup
      prompt: "so countWords basically sees a whole sentence as one word because there are no spaces?"
    - kind: correction
      prompt: "don't add a third speed setting, just count them per character like the CJK case"
    - kind: followup
      prompt: "isCJK is a misleading name now. suggestions?"
    - kind: chore
      prompt: "run the tests for that package"
    - kind: subject
      prompt: "links from spotify and instagram newsletters still have igsh= and si= stuck on the end, we strip utm already so add those"
      gold: [internal/reader/urlcleaner/urlcleaner.go]
      reads: [internal/reader/urlcleaner/urlcleaner.go, internal/reader/urlcleaner/urlcleaner_test.go]
    - kind: correction
      prompt: "hm si is too generic, some sites use it for real. drop that one"
    - kind: followup
      prompt: "does the order of the remaining query params change when we remove one?"
    - kind: chore
      prompt: "two separate commits please"
    - kind: subject
      prompt: "exported subscriptions come out in random order inside each category, sort them by title so my backups diff cleanly"
      gold: [internal/reader/opml/serializer.go]
      reads: [internal/reader/opml/serializer.go]
    - kind: log
      prompt: |-
        this keeps showing up for one user
        level=ERROR msg="Unable to send entry to Wallabag" user_id=7 user_tags="" entry_id=918233 entry_url=https://example.org/posts/42 error="wallabag: unable to get access token: url=https://read.example.com/oauth/v2/token status=400"
      gold: [internal/integration/wallabag/wallabag.go]
      reads: [internal/integration/wallabag/wallabag.go, internal/integration/integration.go]
    - kind: followup
      prompt: "can we put the error_description from the response body in that message, without ever logging the password"
    - kind: chore
      prompt: "thanks, that's it for today"
- id: miniflux-2
  turns:
    - kind: task
      prompt: "How does miniflux decide when a feed gets polled next? I have one that posts hourly and it's only checked once a day."
      gold: [internal/model/feed.go]
      reads: [internal/model/feed.go, internal/reader/handler/handler.go]
    - kind: followup
      prompt: "so a big Cache-Control max-age wins over entry_frequency?"
    - kind: followup
      prompt: "und was passiert, wenn der Server gar kein TTL mitschickt?"
      language: de
    - kind: correction
      prompt: "I didn't ask for a change, put that back. Just trying to understand it."
    - kind: subject
      prompt: "Old read items vanish after a couple of months. Which ones are exempt from that, and are they really deleted or only hidden?"
      gold: [internal/storage/entry.go, internal/cli/cleanup_tasks.go]
      reads: [internal/storage/entry.go, internal/cli/cleanup_tasks.go]
    - kind: followup
      prompt: "what's the tombstone for"
    - kind: chore
      prompt: "what does SKIP LOCKED do in postgres, in general?"
    - kind: chore
      prompt: "Write that up as five bullet points I can paste in our wiki."
    - kind: log
      prompt: "level=WARN msg=\"MediaProxy: Unexpected response status code\" media_url=https://img.example.com/2026/01/cover.jpg status_code=403"
      gold: [internal/ui/proxy.go]
      reads: [internal/ui/proxy.go]
    - kind: compact
    - kind: subject
      prompt: "I want a block rule that matches on the enclosure mime type, like EntryTitle= does for titles, to get rid of video episodes"
      gold: [internal/reader/filter/filter.go, internal/validator/filter.go]
      reads: [internal/reader/filter/filter.go, internal/validator/filter.go, internal/reader/filter/filter_test.go]
    - kind: followup
      prompt: "if an entry has both an audio and a video enclosure, is it blocked?"
    - kind: correction
      prompt: "Any match should block, not all. Same as tags."
    - kind: chore
      prompt: "go vet and the unit tests, then show me the diff"
    - kind: subject
      prompt: "My receiver needs to verify that webhook calls really come from us. What exactly is signed?"
      gold: [internal/integration/webhook/webhook.go]
      reads: [internal/integration/webhook/webhook.go]
- id: miniflux-3
  turns:
    - kind: task
      prompt: "les vidéos embed de notre instance peertube disparaissent des articles alors que youtube et vimeo passent, pourquoi ?"
      language: fr
      gold: [internal/reader/sanitizer/sanitizer.go]
      reads: [internal/reader/sanitizer/sanitizer.go]
    - kind: followup
      prompt: "ok et les sous-domaines, ça matche aussi ?"
      language: fr
    - kind: followup
      prompt: "what's the risk if findAllowedIframeSourceDomain did a suffix match instead"
    - kind: correction
      prompt: "no suffix matching then. exact host, add video.example.org and nothing else"
    - kind: chore
      prompt: "commit"
    - kind: log
      prompt: |-
        sso broke after we moved keycloak
        {"time":"2026-02-11T08:14:52Z","level":"WARN","msg":"Unable to get OAuth2 profile from provider","provider":"oidc","error":"oidc: failed to verify id token: oidc: id token issued by a different provider, expected \"https://sso.example.org/realms/main\" got \"https://auth.example.org/realms/main\""}
      gold: [internal/oauth2/oidc.go]
      reads: [internal/oauth2/oidc.go, internal/ui/oauth2_callback.go]
    - kind: followup
      prompt: "so that's config on our side and not a bug"
    - kind: chore
      prompt: "draft a two line message to the infra team about it"
    - kind: log
      prompt: "and the second node won't start: the database schema is not up to date: current=v118 expected=v121"
      gold: [internal/database/database.go]
      reads: [internal/database/database.go]
    - kind: subject
      prompt: "add a \"g a\" key combo that jumps to the about page"
      gold: [internal/ui/static/js/app.js]
      reads: [internal/ui/static/js/app.js, internal/ui/static/js/keyboard_handler.js]
    - kind: followup
      prompt: "won't that clash with the plain a binding"
    - kind: followup
      prompt: "won't that clash with the plain a binding"
    - kind: subject
      prompt: "behind cloudflare every login is recorded with the edge's address. where do we pick the visitor ip, i'd like CF-Connecting-IP honoured"
      gold: [internal/http/request/client_ip.go]
      reads: [internal/http/request/client_ip.go, internal/http/request/client_ip_test.go]
    - kind: chore
      prompt: "merci, pousse tout sur ma branche"
      language: fr
- id: miniflux-4
  turns:
    - kind: task
      prompt: "swipe to mark read fires way to easy on my phone, keeps happening while i scroll"
      gold: [internal/ui/static/js/touch_handler.js]
      reads: [internal/ui/static/js/touch_handler.js]
    - kind: followup
      prompt: "75 is px?"
    - kind: correction
      prompt: "no 120"
    - kind: followup
      prompt: "and the rubber band bit"
    - kind: chore
      prompt: "comit"
    - kind: log
      prompt: "level=ERROR msg=\"Unable to send entry to Telegram\" user_id=1 entry_id=55102 entry_url=https://blog.example.com/generics error=\"telegram: unable to send message: Bad Request: can't parse entities: Unsupported start tag \\\"t\\\" at byte offset 41 (error code is 400)\""
      gold: [internal/integration/telegrambot/telegrambot.go]
      reads: [internal/integration/telegrambot/telegrambot.go, internal/integration/telegrambot/client.go]
    - kind: followup
      prompt: "feed title too?"
    - kind: correction
      prompt: "escape dont strip"
    - kind: chore
      prompt: "tests"
    - kind: subject
      prompt: "ntfy spams me 40 pings when a feed dumps its backlog, want 1 summary if its more then 5"
      gold: [internal/integration/ntfy/ntfy.go]
      reads: [internal/integration/ntfy/ntfy.go]
    - kind: followup
      prompt: "wheres the click go then"
    - kind: subject
      prompt: "\"3 months ago\" is useless, show teh real date for anything past 30 days"
      gold: [internal/template/functions.go]
      reads: [internal/template/functions.go, internal/template/functions_test.go]
    - kind: followup
      prompt: "in my tz?"
    - kind: chore
      prompt: "k push"
    - kind: subject
      prompt: "min pasword length 6 -> 12"
      gold: [internal/validator/user.go, internal/locale/translations/en_US.json]
      reads: [internal/validator/user.go, internal/locale/translations/en_US.json, internal/validator/user_test.go]
    - kind: chore
      prompt: "thx"
- id: miniflux-5
  turns:
    - kind: task
      prompt: |-
        Good morning. We are moving about sixty colleagues over from another reader, and each of them has an OPML file with a few hundred subscriptions.

        When a single subscription in the file is invalid, the import stops there and everything after it is missing. Could you make it carry on with the rest and tell us at the end which ones were skipped?
      gold: [internal/reader/opml/handler.go]
      reads: [internal/reader/opml/handler.go, internal/ui/opml_upload.go]
    - kind: followup
      prompt: "Thank you. If somebody uploads the same file a second time, will they end up with duplicates?"
    - kind: correction
      prompt: "I would rather you didn't wrap the whole thing in a transaction. A partial import is exactly what we want here."
    - kind: followup
      prompt: "Also, could the skipped ones be listed in the order in which they appear in the file?"
    - kind: chore
      prompt: "Please run the unit tests and commit this if they pass."
    - kind: subject
      prompt: "OK, next: when I paste the address of a blog that doesn't advertise its feed, we seem to guess a few common locations. Several of our sites publish at /feed.json and are never found, so I would like that one to be tried as well."
      gold: [internal/reader/subscription/finder.go]
      reads: [internal/reader/subscription/finder.go, internal/reader/subscription/finder_test.go]
    - kind: followup
      prompt: "Now, how many requests does that add up to in the worst case?"
    - kind: log
      prompt: |-
        One more thing. The articles from a Spanish newspaper all carry the time at which we fetched them, and with debug logging I see this:

        level=DEBUG msg="Unable to parse date from RSS feed" date="mié, 14 ene 2026 09:30:00 +0100" guid=https://diario.example.com/n/8841 error="date parser: failed to parse date \"mié, 14 ene 2026 09:30:00 +0100\""
      gold: [internal/reader/date/parser.go]
      reads: [internal/reader/date/parser.go, internal/reader/date/parser_test.go, internal/reader/rss/adapter.go]
    - kind: correction
      prompt: "Sorry, please don't bring in a library for this. A few more replacements next to the French and German ones will do."
    - kind: chore
      prompt: "Could you remind me why Go uses 2006-01-02 for its layouts? I can never remember the order."
    - kind: compact
    - kind: subject
      prompt: "Now I have a question from our data protection officer. If somebody makes an article public and later withdraws the link, can a person who already opened it still see the page, and for how long?"
      gold: [internal/ui/share.go]
      reads: [internal/ui/share.go]
    - kind: followup
      prompt: "I see. Would an hour instead of three days have any real downside?"
    - kind: subject
      prompt: "Also, a colleague deleted one of her categories yesterday and says that all the feeds in it disappeared along with it. Is that really the intended behaviour? I had assumed they would be moved somewhere."
      gold: [internal/storage/category.go, internal/database/migrations.go]
      reads: [internal/storage/category.go, internal/database/migrations.go, internal/ui/category_remove.go]
    - kind: chore
      prompt: "That is clear, thank you. Please write a short and friendly reply that I can send to her."
- id: miniflux-6
  turns:
    - kind: task
      prompt: "Make the background workers survive a panic during a feed refresh. Recover, log it with the feed id, keep the goroutine alive."
      gold: [internal/worker/worker.go]
      reads: [internal/worker/worker.go, internal/worker/pool.go, internal/worker/pool_test.go]
    - kind: followup
      prompt: "Could Shutdown deadlock on the WaitGroup if the recover fires mid-drain?"
    - kind: correction
      prompt: "Don't respawn anything. Wrap the single job in a closure and leave the loop alone."
    - kind: chore
      prompt: "Run it with -race."
    - kind: subject
      prompt: "Add up to 10% random jitter to the tick in feedScheduler so our three replicas stop waking at the same instant."
      gold: [internal/cli/scheduler.go]
      reads: [internal/cli/scheduler.go]
    - kind: followup
      prompt: "Does that remove the thundering herd or just smear it? Would an advisory lock be the honest fix?"
    - kind: subject
      prompt: "Stop storing API keys in plaintext. Keep a SHA-256 of the token and look users up by the hash."
      gold: [internal/storage/api_key.go, internal/storage/user.go, internal/database/migrations.go]
      reads: [internal/storage/api_key.go, internal/storage/user.go, internal/database/migrations.go, internal/api/middleware.go, internal/model/api_key.go]
    - kind: followup
      prompt: "Is there a timing side channel in the btree comparison, or does preimage resistance make that moot?"
    - kind: correction
      prompt: "No bcrypt. It's 256 bits of randomness and this runs on every request."
    - kind: followup
      prompt: "Will the backfill hold an ACCESS EXCLUSIVE lock while it runs?"
    - kind: chore
      prompt: "Commit the three changes separately and rebase on main."
    - kind: subject
      prompt: "Support zstd responses when fetching feeds, alongside brotli and gzip."
      gold: [internal/reader/fetcher/response_handler.go, internal/reader/fetcher/request_builder.go, internal/reader/fetcher/encoding_wrappers.go]
      reads: [internal/reader/fetcher/response_handler.go, internal/reader/fetcher/request_builder.go, internal/reader/fetcher/encoding_wrappers.go]
    - kind: followup
      prompt: "What stops a decompression bomb there?"
    - kind: subject
      prompt: "Rewrite GetNextProxy with an atomic counter and drop the mutex."
      gold: [internal/proxyrotator/proxyrotator.go]
      reads: [internal/proxyrotator/proxyrotator.go, internal/proxyrotator/proxyrotator_test.go]
    - kind: correction
      prompt: "Unsigned. I don't want a negative index after wraparound."
    - kind: chore
      prompt: "Open the PR. Keep the description under ten lines."
- id: miniflux-7
  turns:
    - kind: task
      prompt: "有个图床开了防盗链，不带 Referer 就不给图。我记得微博的图片是特殊处理过的，帮我给 img.example.com 也加一条"
      language: zh
      gold: [internal/reader/rewrite/referer_override.go]
      reads: [internal/reader/rewrite/referer_override.go, internal/reader/rewrite/referer_override_test.go]
    - kind: followup
      prompt: "带端口号的 URL 也能 match 上吗？"
      language: zh
    - kind: correction
      prompt: "不要做成配置项，跟其他几个一样 hardcode 就行"
      language: zh
    - kind: chore
      prompt: "跑一下 test，过了就 commit"
      language: zh
    - kind: subject
      prompt: "搜索中文基本搜不到东西，比如搜\"数据库\"，标题里明明有也没结果，英文就正常。查询是怎么拼的？"
      language: zh
      gold: [internal/storage/entry_query_builder.go]
      reads: [internal/storage/entry_query_builder.go, internal/storage/entry.go]
    - kind: followup
      prompt: "那如果 fallback 到 ILIKE，五十万条会不会全表扫描？"
      language: zh
    - kind: chore
      prompt: "pg_trgm 和 zhparser 一般怎么选？简单说说就好"
      language: zh
    - kind: correction
      prompt: "先别改了，撤回吧，我们的托管数据库装不了 extension"
      language: zh
    - kind: log
      prompt: |-
        容器一直是 unhealthy，我把监听改成 unix socket 之后就这样了：
        health check failure: Get "http:///run/miniflux/miniflux.sock/healthcheck": http: no Host in request URL
      language: zh
      gold: [internal/cli/health_check.go]
      reads: [internal/cli/health_check.go]
    - kind: followup
      prompt: "配了多个地址的话它只看第一个？"
      language: zh
    - kind: clear
    - kind: task
      prompt: "Prometheus 抓 /metrics 一直返回 404，collector 已经开了，在本机 curl 又是好的，为什么"
      language: zh
      gold: [internal/http/server/metrics.go]
      reads: [internal/http/server/metrics.go]
    - kind: followup
      prompt: "所以白名单看的是直连的 IP，不是转发过来的那个？"
      language: zh
    - kind: subject
      prompt: "手机上用 Fever 协议的客户端同步特别慢，每次好像只拉 50 篇，能不能改成 200"
      language: zh
      gold: [internal/fever/handler.go]
      reads: [internal/fever/handler.go]
    - kind: followup
      prompt: "since_id 和 max_id 两种翻页都生效吧"
      language: zh
    - kind: chore
      prompt: "好了，谢谢，push 到我的分支"
      language: zh
