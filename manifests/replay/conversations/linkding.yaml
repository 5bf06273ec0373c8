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
- id: linkding-4
  turns:
    - kind: task
      prompt: "exported html breaks when a url has a \" in it, firefox chokes on teh file"
      gold: [bookmarks/services/exporter.py]
      reads: [bookmarks/services/exporter.py, bookmarks/tests/test_exporter.py]
    - kind: followup
      prompt: "whats with the \\n\\r"
    - kind: correction
      prompt: "leave that"
    - kind: chore
      prompt: "test"
    - kind: log
      prompt: |-
        File "/etc/linkding/bookmarks/management/commands/import_netscape.py", line 20, in handle
            html = html_file.read()
        UnicodeDecodeError: 'ascii' codec can't decode byte 0xc3 in position 812: ordinal not in range(128)
      gold: [bookmarks/management/commands/import_netscape.py]
      reads: [bookmarks/management/commands/import_netscape.py]
    - kind: followup
      prompt: "bom?"
    - kind: subject
      prompt: "chrome folders get lost on import, turn em into tags"
      gold: [bookmarks/services/parser.py]
      reads: [bookmarks/services/parser.py, bookmarks/services/importer.py, bookmarks/tests/test_parser.py]
    - kind: followup
      prompt: "nested ones too?"
    - kind: correction
      prompt: "no slashes, 1 tag each"
    - kind: followup
      prompt: "spaces in names"
    - kind: chore
      prompt: "ok comit both"
    - kind: subject
      prompt: "search box only suggests 5 of my old searchs, want 10"
      gold: [bookmarks/frontend/components/search-autocomplete.js]
      reads: [bookmarks/frontend/components/search-autocomplete.js, bookmarks/frontend/utils/search-history.js]
    - kind: subject
      prompt: "bookmarklet shoud send the text i selected as description"
      gold: [bookmarks/templates/settings/bookmarklet.js, bookmarks/templates/settings/bookmarklet_clientside.js]
      reads: [bookmarks/templates/settings/bookmarklet.js, bookmarks/templates/settings/bookmarklet_clientside.js]
    - kind: correction
      prompt: "not notes. description"
    - kind: chore
      prompt: "nice ty"
- id: linkding-5
  turns:
    - kind: task
      prompt: |-
        Hello! I keep fairly long notes on my bookmarks, and many of them contain Markdown tables that I copied from our team wiki. They are shown as a jumble of pipes and dashes, although code blocks and lists look fine.

        Would you please make tables render properly? It is important to me that this doesn't open the door to arbitrary HTML, because some of these bookmarks are shared.
      gold: [bookmarks/templatetags/shared.py]
      reads: [bookmarks/templatetags/shared.py]
    - kind: followup
      prompt: "Thanks. Does the column alignment survive the cleaning step, or is it thrown away?"
    - kind: correction
      prompt: "Please don't allow the style attribute for that. I can live with everything being left-aligned."
    - kind: chore
      prompt: "Could you run the tests and then commit it, please?"
    - kind: subject
      prompt: "Now, our instance lives on a network without internet access, and the settings page sometimes takes five seconds to open. I suspect that it is trying to find out whether a newer release exists. Could you find where that happens and give me a way to switch it off?"
      gold: [bookmarks/views/settings.py]
      reads: [bookmarks/views/settings.py, bookmarks/settings/base.py]
    - kind: followup
      prompt: "Also, why is it only slow some of the time?"
    - kind: log
      prompt: |-
        OK, next: a colleague opened one of her saved PDFs in reader mode and got a server error. This is the end of the traceback.

          File "/etc/linkding/bookmarks/views/assets.py", line 48, in read
            content = content.decode("utf-8")
        UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe2 in position 10: invalid continuation byte
      gold: [bookmarks/views/assets.py]
      reads: [bookmarks/views/assets.py, bookmarks/tests/test_bookmark_asset_view.py]
    - kind: followup
      prompt: "One more thing on that: would an old HTML page in Latin-1 fail in the same way?"
    - kind: correction
      prompt: "I'm sorry, I wasn't clear. For anything that isn't HTML I would like a redirect to the plain view, not an error page."
    - kind: subject
      prompt: "Also, when somebody uploads a video or a zip file to a bookmark, the request takes ages and the CPU is at its limit. It looks as if we compress every upload, even those that are compressed already. Could we skip that for such formats?"
      gold: [bookmarks/services/assets.py]
      reads: [bookmarks/services/assets.py, bookmarks/tests/test_assets_service.py]
    - kind: followup
      prompt: "And the files that were uploaded before this change will still open, won't they?"
    - kind: chore
      prompt: "Just out of curiosity, how much does gzip level 9 usually gain over level 6?"
    - kind: subject
      prompt: "One more thing: when I install the app on my phone, a long press on the icon offers \"Unread\", \"Untagged\" and a few others. I would like to have an entry for the bundles page in that menu too."
      gold: [bookmarks/views/manifest.py]
      reads: [bookmarks/views/manifest.py, bookmarks/tests/test_metadata_view.py]
    - kind: chore
      prompt: "That's everything for today. Many thanks for your patience."
- id: linkding-6
  turns:
    - kind: task
      prompt: "Add PATCH to the tags REST endpoint so clients can rename a tag. Reject a name the user already has, case-insensitively."
      gold: [bookmarks/api/routes.py, bookmarks/api/serializers.py]
      reads: [bookmarks/api/routes.py, bookmarks/api/serializers.py, bookmarks/tests/test_tags_api.py]
    - kind: followup
      prompt: "Is that check-then-save a TOCTOU race across uwsgi processes?"
    - kind: correction
      prompt: "No migration in this PR. Note the race in a comment and move on."
    - kind: chore
      prompt: "Lint, format, commit."
    - kind: subject
      prompt: "Wrap move_bundle and delete_bundle in transactions and pull the renumbering into one helper."
      gold: [bookmarks/services/bundles.py]
      reads: [bookmarks/services/bundles.py]
    - kind: followup
      prompt: "Would select_for_update deadlock if two tabs reorder at once?"
    - kind: followup
      prompt: "And on SQLite it's a no-op, correct?"
    - kind: subject
      prompt: "Add a !shared keyword to search, working the way !unread does."
      gold: [bookmarks/queries.py]
      reads: [bookmarks/queries.py, bookmarks/tests/test_queries.py]
    - kind: correction
      prompt: "Leave the legacy search path untouched. New syntax only."
    - kind: chore
      prompt: "Run the whole suite in parallel."
    - kind: compact
    - kind: subject
      prompt: "Cap the retry delay of background jobs at 30 minutes. Right now the last attempt comes hours later."
      gold: [bookmarks/services/tasks.py]
      reads: [bookmarks/services/tasks.py]
    - kind: followup
      prompt: "Does huey serialize the mutated delay on re-enqueue, or is it lost when the consumer restarts?"
    - kind: subject
      prompt: "Let the initial admin password come from a file, LD_SUPERUSER_PASSWORD_FILE, so we can use Docker secrets."
      gold: [bookmarks/management/commands/create_initial_superuser.py]
      reads: [bookmarks/management/commands/create_initial_superuser.py, bookmarks/tests/test_create_initial_superuser_command.py]
    - kind: correction
      prompt: "Fail hard when the file is unreadable. No silent fallback."
    - kind: followup
      prompt: "Still idempotent on a rolling restart?"
    - kind: chore
      prompt: "Squash the fixups and push."
- id: linkding-7
  turns:
    - kind: task
      prompt: "le container met plusieurs minutes à démarrer depuis que le volume data est sur NFS, je soupçonne un chown récursif au lancement. tu peux regarder ?"
      language: fr
      gold: [bootstrap.sh]
      reads: [bootstrap.sh]
    - kind: followup
      prompt: "avec un find sur les fichiers qui n'ont pas le bon owner, on gagne vraiment quelque chose ?"
      language: fr
    - kind: correction
      prompt: "non, garde le comportement actuel par défaut, je veux juste un flag pour le skipper"
      language: fr
    - kind: chore
      prompt: "commit, message en anglais stp"
      language: fr
    - kind: log
      prompt: |-
        j'ai ça en boucle dans les logs du worker :
          File "/etc/linkding/bookmarks/services/favicon_loader.py", line 74, in load_favicon
            content_type = response.headers["Content-Type"]
        KeyError: 'content-type'
      language: fr
      gold: [bookmarks/services/favicon_loader.py]
      reads: [bookmarks/services/favicon_loader.py, bookmarks/tests/test_favicon_loader.py]
    - kind: followup
      prompt: "et si le provider répond 404 avec une page HTML, on l'enregistre comme icône ?"
      language: fr
    - kind: followup
      prompt: "mets aussi un timeout sur ce get tant que tu y es"
      language: fr
    - kind: subject
      prompt: "derrière notre CDN, certains utilisateurs reçoivent le CSS perso de quelqu'un d'autre. c'est quoi le header de cache qu'on envoie ?"
      language: fr
      gold: [bookmarks/views/custom_css.py]
      reads: [bookmarks/views/custom_css.py, bookmarks/tests/test_custom_css_view.py]
    - kind: correction
      prompt: "pas no-store, private suffit"
      language: fr
    - kind: chore
      prompt: "c'est quoi déjà la différence entre no-cache et must-revalidate ?"
      language: fr
    - kind: subject
      prompt: "il me faudrait un tri aléatoire dans la liste des favoris, en plus du tri par date et par titre"
      language: fr
      gold: [bookmarks/queries.py, bookmarks/models.py, bookmarks/forms.py]
      reads: [bookmarks/queries.py, bookmarks/models.py, bookmarks/forms.py]
    - kind: followup
      prompt: "du coup l'ordre change à chaque page, non ? on peut avoir un seed ?"
      language: fr
    - kind: subject
      prompt: "en bas de la liste on ne voit que deux numéros de page de chaque côté de la page courante, j'en voudrais quatre"
      language: fr
      gold: [bookmarks/templatetags/pagination.py]
      reads: [bookmarks/templatetags/pagination.py, bookmarks/tests/test_pagination_tag.py]
    - kind: followup
      prompt: "ça fait combien de liens au max ?"
      language: fr
    - kind: chore
      prompt: "parfait, lance les tests et push"
      language: fr
