# Model-written and model-labelled, from the repository alone.
- id: django-debug-toolbar-1
  turns:
  - kind: task
    prompt: every page takes 5 extra seconds when i open the dev server from my phone, and the toolbar doesn't even show there. smells like a dns lookup. what decides whether it's displayed?
    gold:
    - debug_toolbar/middleware.py
    reads:
    - debug_toolbar/middleware.py
    - debug_toolbar/settings.py
  - kind: followup
    prompt: so gethostbyname runs on every single request that isn't from INTERNAL_IPS?
  - kind: followup
    prompt: cache the docker ip for the life of the process, failed lookups included
  - kind: correction
    prompt: not a module level global, use lru_cache like the function right below it
  - kind: chore
    prompt: run the tests
  - kind: subject
    prompt: the Expl button on postgres really executes the query, which is painful for our 40s report. I want just the plan by default
    gold:
    - debug_toolbar/panels/sql/views.py
    reads:
    - debug_toolbar/panels/sql/views.py
    - debug_toolbar/panels/sql/forms.py
  - kind: followup
    prompt: would the sqlite and mysql branches of sql_explain behave any differently after this change
  - kind: chore
    prompt: remind me what the two numbers in cost=0.00..431.00 mean in a postgres plan
  - kind: log
    prompt: |-
      Internal Server Error: /__debug__/template_source/
      Traceback (most recent call last):
        File "/srv/shop/.venv/lib/python3.12/site-packages/debug_toolbar/panels/templates/views.py", line 30, in template_source
          loaders = Engine.get_default().template_loaders
                    ^^^^^^^^^^^^^^^^^^^^
      django.core.exceptions.ImproperlyConfigured: No DjangoTemplates backend is configured.
    gold:
    - debug_toolbar/panels/templates/views.py
    reads:
    - debug_toolbar/panels/templates/views.py
  - kind: followup
    prompt: that project is jinja only. a readable message in place of the 500 is enough
  - kind: subject
    prompt: im Headers-Panel steht der Authorization-Header im Klartext, blöd bei Screenshots. bitte maskieren
    language: de
    gold:
    - debug_toolbar/panels/headers.py
    reads:
    - debug_toolbar/panels/headers.py
    - debug_toolbar/templates/debug_toolbar/panels/headers.html
  - kind: correction
    prompt: leave the scheme visible, i still need to see Bearer vs Basic
  - kind: subject
    prompt: and cookie values + session contents should get the same treatment where the GET/POST data is listed
    gold:
    - debug_toolbar/panels/request.py
    reads:
    - debug_toolbar/panels/request.py
    - debug_toolbar/utils.py
    - tests/panels/test_request.py
  - kind: chore
    prompt: split this into one commit per fix
- id: django-debug-toolbar-2
  turns:
  - kind: task
    prompt: Add a check to the alerts panel that warns about POST forms with no CSRF token input.
    gold:
    - debug_toolbar/panels/alerts.py
    reads:
    - debug_toolbar/panels/alerts.py
    - tests/panels/test_alerts.py
  - kind: followup
    prompt: Does FormParser cope with method="post" as well as method="POST"?
  - kind: followup
    prompt: What happens with a form whose action points at another site, say a payment provider? Those forms should never carry our token, so a warning there would be noise, and worse, might talk someone into adding it.
  - kind: correction
    prompt: The wording is too alarming. Match the tone of the enctype messages.
  - kind: chore
    prompt: Commit it.
  - kind: subject
    prompt: With redirect interception on, a 307 after a POST gives me a plain link, so following it turns into a GET. Let 307 and 308 pass through untouched.
    gold:
    - debug_toolbar/panels/redirects.py
    reads:
    - debug_toolbar/panels/redirects.py
    - tests/panels/test_redirects.py
  - kind: followup
    prompt: Is the async path covered too?
  - kind: chore
    prompt: c'est quoi déjà la différence entre 303 et 307 ?
    language: fr
  - kind: compact
  - kind: followup
    prompt: Where had we got to with the 307 handling?
  - kind: log
    prompt: |-
      CI on the consuming project:

      SystemCheckError: System check identified some issues:

      ERRORS:
      ?: (debug_toolbar.E001) The Django Debug Toolbar can't be used with tests
    gold:
    - debug_toolbar/apps.py
    reads:
    - debug_toolbar/apps.py
    - debug_toolbar/settings.py
    - tests/test_checks.py
  - kind: correction
    prompt: Don't remove the check. I only asked why it fires.
  - kind: subject
    prompt: The little collapsed tab on the right edge can't be dragged on a tablet. Mouse works fine.
    gold:
    - debug_toolbar/static/debug_toolbar/js/toolbar.js
    reads:
    - debug_toolbar/static/debug_toolbar/js/toolbar.js
  - kind: followup
    prompt: Would pointer events let us drop the separate mouse listeners entirely?
  - kind: subject
    prompt: Some apps are missing from the list of installed package versions. Can we fall back to importlib.metadata?
    gold:
    - debug_toolbar/panels/versions.py
    reads:
    - debug_toolbar/panels/versions.py
    - tests/panels/test_versions.py
  - kind: chore
    prompt: Write me a PR description covering all of it.
- id: django-debug-toolbar-3
  turns:
  - kind: task
    prompt: cache hit/miss counts look wrong, cache.get("k", default=0) on an absent key counts as a hit
    gold:
    - debug_toolbar/panels/cache.py
    reads:
    - debug_toolbar/panels/cache.py
    - tests/panels/test_cache.py
  - kind: followup
    prompt: and if default is passed positionally
  - kind: followup
    prompt: get_many misses are just len(keys) - len(return_value), duplicates in keys would inflate that no?
  - kind: correction
    prompt: dont do a second lookup to find out, that skews the timings
  - kind: log
    prompt: |-
      turned on another panel and got
        File "/app/debug_toolbar/panels/profiling.py", line 147, in process_request
          return self.profiler.runcall(super().process_request, request)
        File "/usr/local/lib/python3.12/cProfile.py", line 109, in runcall
          self.enable()
      ValueError: Another profiling tool is already active
    gold:
    - debug_toolbar/panels/profiling.py
    reads:
    - debug_toolbar/panels/profiling.py
    - tests/panels/test_profiling.py
  - kind: followup
    prompt: isso só acontece no 3.12 ou nas versões antigas também?
    language: pt
  - kind: followup
    prompt: skip profiling for that request then, but make sure a ValueError from the view still propagates
  - kind: chore
    prompt: git diff --stat
  - kind: subject
    prompt: debugsqlshell prints nothing for executemany
    gold:
    - debug_toolbar/management/commands/debugsqlshell.py
    reads:
    - debug_toolbar/management/commands/debugsqlshell.py
  - kind: correction
    prompt: nah print the statement once with a row count, not 5000 times
  - kind: subject
    prompt: how does it decide two queries are "similar" vs "duplicated"
    gold:
    - debug_toolbar/panels/sql/panel.py
    reads:
    - debug_toolbar/panels/sql/panel.py
  - kind: followup
    prompt: so same sql on two db aliases never gets grouped?
  - kind: chore
    prompt: vale, haz commit y sube la rama
    language: es
  - kind: chore
    prompt: thx thats all for today
