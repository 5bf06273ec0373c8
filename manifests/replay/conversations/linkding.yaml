# Model-written and model-labelled, from the repository alone.
- id: linkding-1
  turns:
    - kind: task
      prompt: "my rule \"x.com social\" is also tagging everything from netflix.com and dropbox.com as social"
      gold: [bookmarks/services/auto_tagging.py]
      reads: [bookmarks/services/auto_tagging.py, bookmarks/tests/test_auto_tagging.py]
    - kind: followup
      prompt: "subdomains still have to match tho, mobile.x.com should get the tag"
    - kind: correction
      prompt: "not a regex pls. equality or endswith with a dot in front"
    - kind: chore
      prompt: "run just that test module"
    - kind: log
      prompt: |-
        unrelated, from sentry
        Traceback (most recent call last):
          File "/etc/linkding/bookmarks/feeds.py", line 58, in items
            data = context.query_set[: int(limit)] if limit else list(context.query_set)
        ValueError: invalid literal for int() with base 10: 'all'
      gold: [bookmarks/feeds.py]
      reads: [bookmarks/feeds.py, bookmarks/tests/test_feeds.py]
    - kind: followup
      prompt: "and limit=-5?"
    - kind: correction
      prompt: "fall back to 100 instead of a 400, rss readers hide errors and people will just think it's dead"
    - kind: chore
      prompt: "commit both"
    - kind: subject
      prompt: "http://example.com:80/a and http://example.com/a get saved as two bookmarks, default ports should be ignored when we compare urls"
      gold: [bookmarks/utils.py]
      reads: [bookmarks/utils.py]
    - kind: subject
      prompt: "we serve under /links/ and hitting n on the keyboard takes me to a 404"
      gold: [bookmarks/frontend/shortcuts.js]
      reads: [bookmarks/frontend/shortcuts.js]
    - kind: followup
      prompt: "does ctrl+n trigger it too? looks like modifiers aren't checked"
    - kind: chore
      prompt: "works now, ty"
- id: linkding-2
  turns:
    - kind: task
      prompt: "beim Speichern bleibt der Titel leer, wenn die Seite nur og:title hat und kein title-Tag. bitte als Fallback einbauen"
      language: de
      gold: [bookmarks/services/website_loader.py]
      reads: [bookmarks/services/website_loader.py, bookmarks/tests/test_website_loader.py]
    - kind: followup
      prompt: "was ist, wenn das meta-Tag kein content-Attribut hat?"
      language: de
    - kind: followup
      prompt: "That bare except swallowing everything bothers me. If the description lookup throws halfway through, do we keep the title we already found or lose the lot? I'd at least want a debug line so I can tell a timeout from a parse problem."
    - kind: correction
      prompt: "debug level, not exception. I don't want a traceback for every dead link"
    - kind: subject
      prompt: "Thumbnails never get saved when the image server uses chunked transfer encoding."
      gold: [bookmarks/services/preview_image_loader.py]
      reads: [bookmarks/services/preview_image_loader.py, bookmarks/tests/test_preview_image_loader.py]
    - kind: followup
      prompt: "Is LD_PREVIEW_MAX_SIZE still enforced without the header?"
    - kind: followup
      prompt: "and the half-written file gets removed when we bail out?"
    - kind: chore
      prompt: "Run the tests and commit if green."
    - kind: log
      prompt: "The iOS shortcut gets this back: {\"detail\":\"Invalid token header. Token string should not contain spaces.\"}"
      gold: [bookmarks/api/auth.py]
      reads: [bookmarks/api/auth.py]
    - kind: clear
    - kind: task
      prompt: "Is it safe to run the zip backup while the server is up, or can I get a torn sqlite file?"
      gold: [bookmarks/management/commands/full_backup.py]
      reads: [bookmarks/management/commands/full_backup.py]
    - kind: followup
      prompt: "the three os.walk loops are copy paste, fold them into one"
    - kind: correction
      prompt: "keep the warning texts exactly as they were, my cron job greps for them"
    - kind: chore
      prompt: "give me a crontab line for 3:30 every night"
    - kind: subject
      prompt: "the endpoint our uptime monitor polls, does it actually run a query or only open a connection"
      gold: [bookmarks/views/health.py]
      reads: [bookmarks/views/health.py]
- id: linkding-3
  turns:
    - kind: task
      prompt: "in tag_merge, if one of the merged tags is used by a bundle, does the bundle get updated?"
      gold: [bookmarks/views/tags.py]
      reads: [bookmarks/views/tags.py, bookmarks/tests/test_tags_merge_view.py]
    - kind: followup
      prompt: "so it silently points at a name that doesnt exist anymore"
    - kind: followup
      prompt: "could the rename go inside the same transaction.atomic block"
    - kind: correction
      prompt: "wait dont implement it yet, i want to ask upstream first"
    - kind: chore
      prompt: "write me the issue text, short"
    - kind: subject
      prompt: "when i add a url that's already saved, which of the old fields get overwritten?"
      gold: [bookmarks/services/bookmarks.py]
      reads: [bookmarks/services/bookmarks.py]
    - kind: subject
      prompt: "the dropdown when typing tags only suggests prefix matches. i want \"script\" to offer javascript too"
      gold: [bookmarks/frontend/components/tag-autocomplete.js]
      reads: [bookmarks/frontend/components/tag-autocomplete.js]
    - kind: followup
      prompt: "prefix hits should still sort first"
    - kind: chore
      prompt: "haz commit con un mensaje corto"
      language: es
    - kind: log
      prompt: |-
        File "/etc/linkding/bookmarks/services/singlefile.py", line 41, in create_snapshot
            raise SingleFileError("Timeout expired while creating snapshot") from None
        bookmarks.services.singlefile.SingleFileError: Timeout expired while creating snapshot
      gold: [bookmarks/services/singlefile.py]
      reads: [bookmarks/services/singlefile.py, bookmarks/services/assets.py]
    - kind: followup
      prompt: "could that leave chromium processes hanging around? box is at 95% mem"
    - kind: chore
      prompt: "whats the difference between SIGTERM and SIGKILL for a process group"
    - kind: subject
      prompt: "¿dónde se parsean los paréntesis y el and/or de la búsqueda? quiero que \"-palabra\" funcione como not"
      language: es
      gold: [bookmarks/services/search_query_parser.py]
      reads: [bookmarks/services/search_query_parser.py, bookmarks/tests/test_search_query_parser.py]
    - kind: followup
      prompt: "a hyphen in the middle like e-mail has to stay one term"
    - kind: chore
      prompt: "full test suite pls"
