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
