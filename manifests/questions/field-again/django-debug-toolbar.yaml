# Model-labelled a second time, without sight of the first labels.
- id: django-debug-toolbar-01
  q: 'where does the toolbar''s html get spliced into my page'
  gold: [debug_toolbar/middleware.py]
  lines: ['debug_toolbar/middleware.py:131-162 DebugToolbarMiddleware._postprocess']
  key_lines: ['debug_toolbar/middleware.py:154', 'debug_toolbar/middleware.py:156', 'debug_toolbar/middleware.py:158-159']
- id: django-debug-toolbar-06
  q: 'how are jinja2 renders captured for the templates panel'
  gold: [debug_toolbar/panels/templates/jinja2.py]
  lines: ['debug_toolbar/panels/templates/jinja2.py:8-23 patch_jinja_render']
  key_lines: ['debug_toolbar/panels/templates/jinja2.py:16-17', 'debug_toolbar/panels/templates/jinja2.py:23']
- id: django-debug-toolbar-11
  q: 'the column names in my queries are replaced by three dots'
  gold: [debug_toolbar/panels/sql/utils.py]
  lines: ['debug_toolbar/panels/sql/utils.py:26-49 ElideSelectListsFilter.elide_until_from']
  key_lines: ['debug_toolbar/panels/sql/utils.py:38', 'debug_toolbar/panels/sql/utils.py:42']
- id: django-debug-toolbar-16
  q: 'ENVIRON_FILTER'
  gold: [debug_toolbar/panels/headers.py]
  lines: ['debug_toolbar/panels/headers.py:6-52 HeadersPanel']
  key_lines: ['debug_toolbar/panels/headers.py:12']
- id: django-debug-toolbar-21
  q: 'Data for this panel isn''t available anymore. Please reload the page and retry.'
  gold: [debug_toolbar/views.py]
  lines: ['debug_toolbar/views.py:10-27 render_panel']
  key_lines: ['debug_toolbar/views.py:15-16', 'debug_toolbar/views.py:18-19']
- id: django-debug-toolbar-26
  q: 'minimum coverage percentage before the report fails'
  gold: [pyproject.toml]
  key_lines: ['pyproject.toml:113']
- id: django-debug-toolbar-31
  q: 'German translation of "Hide toolbar"'
  gold: [debug_toolbar/locale/de/LC_MESSAGES/django.po]
  key_lines: ['debug_toolbar/locale/de/LC_MESSAGES/django.po:278-279']
- id: django-debug-toolbar-36
  q: 'what uses get_name_from_obj'
  gold: [debug_toolbar/panels/__init__.py, debug_toolbar/panels/request.py]
  lines: ['debug_toolbar/panels/__init__.py:25-46 Panel.enabled', 'debug_toolbar/panels/request.py:26-71 RequestPanel.generate_stats']
  key_lines: ['debug_toolbar/panels/__init__.py:38', 'debug_toolbar/panels/request.py:44']
- id: django-debug-toolbar-41
  q: 'how do I keep the toolbar working with htmx boosted pages'
  gold: [docs/installation.rst, docs/tips.rst]
  key_lines: ['docs/installation.rst:257', 'docs/installation.rst:264', 'docs/installation.rst:269', 'docs/tips.rst:43']
- id: django-debug-toolbar-46
  q: 'After a fetch() call, how does the browser learn which stored request it was and refresh the sidebar?'
  gold: [debug_toolbar/static/debug_toolbar/js/toolbar.js, debug_toolbar/panels/history/panel.py]
  lines: ['debug_toolbar/static/debug_toolbar/js/toolbar.js:293-337 djdt.updateOnAjax', 'debug_toolbar/panels/history/panel.py:24-30 HistoryPanel.get_headers']
  key_lines: ['debug_toolbar/static/debug_toolbar/js/toolbar.js:300', 'debug_toolbar/static/debug_toolbar/js/toolbar.js:303', 'debug_toolbar/static/debug_toolbar/js/toolbar.js:328-329', 'debug_toolbar/panels/history/panel.py:29']
- id: django-debug-toolbar-51
  q: 'how are websocket frames captured'
  gold: []
