# Model-labelled a second time, without sight of the first labels.
- id: linkding-04
  q: keep tab key from leaving an open dialog
  gold: [bookmarks/frontend/utils/focus.js]
  lines: ['bookmarks/frontend/utils/focus.js:43-58 FocusTrapController.onKeyDown']
  key_lines: ['bookmarks/frontend/utils/focus.js:44', 'bookmarks/frontend/utils/focus.js:48', 'bookmarks/frontend/utils/focus.js:50', 'bookmarks/frontend/utils/focus.js:53', 'bookmarks/frontend/utils/focus.js:55']
- id: linkding-09
  q: my rule for x.com also tags everything I save from netflix.com and dropbox.com
  gold: [bookmarks/services/auto_tagging.py]
  lines: ['bookmarks/services/auto_tagging.py:63-67 _domains_matches']
  key_lines: ['bookmarks/services/auto_tagging.py:67']
- id: linkding-14
  q: FeedToken
  gold: [bookmarks/models.py]
  lines: ['bookmarks/models.py:492-515 FeedToken']
  key_lines: ['bookmarks/models.py:492']
- id: linkding-19
  q: "Traceback (most recent call last):\n  File \"/app/bookmarks/services/tasks.py\", line 303, in _create_html_snapshot_task\n    assets.create_snapshot(asset)\n  File \"/app/bookmarks/services/assets.py\", line 46, in create_snapshot\n    _create_pdf_snapshot(asset)\n  File \"/app/bookmarks/services/assets.py\", line 105, in _create_pdf_snapshot\nbookmarks.services.assets.PdfTooLargeError: PDF size (28311552 bytes) exceeds limit (15728640 bytes)"
  gold: [bookmarks/services/assets.py]
  lines: ['bookmarks/services/assets.py:88-142 _create_pdf_snapshot']
  key_lines: ['bookmarks/services/assets.py:90', 'bookmarks/services/assets.py:104-106']
- id: linkding-24
  q: timeout when fetching a page to scrape its title and descripton
  gold: [bookmarks/services/website_loader.py]
  lines: ['bookmarks/services/website_loader.py:96-128 load_page']
  key_lines: ['bookmarks/services/website_loader.py:102']
- id: linkding-29
  q: css that makes unread bookmark titles italic
  gold: [bookmarks/styles/bookmark-page.css]
  key_lines: ['bookmarks/styles/bookmark-page.css:242-243']
- id: linkding-34
  q: which migration creates the table for API tokens
  gold: [bookmarks/migrations/0052_apitoken.py]
  lines: ['bookmarks/migrations/0052_apitoken.py:8-40 Migration']
  key_lines: ['bookmarks/migrations/0052_apitoken.py:15-16']
- id: linkding-39
  q: is there a test for the health endpoint when the database is down
  gold: [bookmarks/tests/test_health_view.py]
  lines: ['bookmarks/tests/test_health_view.py:19-31 HealthViewTestCase.test_health_unhealhty']
  key_lines: ['bookmarks/tests/test_health_view.py:19']
- id: linkding-44
  q: How can I save links from Safari's share menu on an iPhone?
  gold: [docs/src/content/docs/how-to.md]
  key_lines: ['docs/src/content/docs/how-to.md:49', 'docs/src/content/docs/how-to.md:51', 'docs/src/content/docs/how-to.md:54']
- id: linkding-49
  q: where is the password reset email sent
  gold: []
