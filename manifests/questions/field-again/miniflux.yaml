# Model-labelled a second time, without sight of the first labels.
- id: miniflux-01
  q: how does it decide when to poll a feed again, do busy feeds get checked more often
  gold: [internal/model/feed.go]
  lines: ['internal/model/feed.go:123-150 Feed.ScheduleNextCheck']
  key_lines: ['internal/model/feed.go:125', 'internal/model/feed.go:127', 'internal/model/feed.go:131', 'internal/model/feed.go:148']
- id: miniflux-06
  q: where is the auth proxy header checked and the user auto-created
  gold: [internal/ui/auth_proxy_middleware.go]
  lines: ['internal/ui/auth_proxy_middleware.go:26-102 authProxyMiddleware.handle']
  key_lines: ['internal/ui/auth_proxy_middleware.go:46', 'internal/ui/auth_proxy_middleware.go:66-67', 'internal/ui/auth_proxy_middleware.go:79']
- id: miniflux-11
  q: can't subscribe to a feed served by another box on my LAN, although curl from the same machine works
  gold: [internal/reader/fetcher/request_builder.go, miniflux.1]
  lines: ['internal/reader/fetcher/request_builder.go:152-293 RequestBuilder.ExecuteRequest']
  key_lines: ['internal/reader/fetcher/request_builder.go:184-185', 'internal/reader/fetcher/request_builder.go:193-194', 'miniflux.1:300']
- id: miniflux-16
  q: resizeIcon func
  gold: [internal/reader/icon/finder.go]
  lines: ['internal/reader/icon/finder.go:186-271 resizeIcon']
  key_lines: ['internal/reader/icon/finder.go:186']
- id: miniflux-21
  q: default number of background workers
  gold: [internal/config/options.go, miniflux.1]
  lines: ['internal/config/options.go:64-621 NewConfigOptions']
  key_lines: ['internal/config/options.go:600-601', 'miniflux.1:651']
- id: miniflux-26
  q: which go linters are enabled
  gold: [.golangci.yml]
  key_lines: ['.golangci.yml:3', '.golangci.yml:6-9']
- id: miniflux-31
  q: where is the html for the keyboard shortcuts help popup
  gold: [internal/template/templates/common/layout.html]
  key_lines: ['internal/template/templates/common/layout.html:126']
- id: miniflux-36
  q: who calls runCleanupTasks
  gold: [internal/cli/cli.go, internal/cli/scheduler.go]
  lines: ['internal/cli/cli.go:40-249 Parse', 'internal/cli/scheduler.go:53-57 cleanupScheduler']
  key_lines: ['internal/cli/cli.go:244', 'internal/cli/scheduler.go:55']
- id: miniflux-41
  q: is pushing jobs to a stopped worker pool tested?
  gold: [internal/worker/pool_test.go]
  lines: ['internal/worker/pool_test.go:13-28 TestPushAfterShutdownDiscardsJobs']
  key_lines: ['internal/worker/pool_test.go:13']
- id: miniflux-46
  q: 'podcast playback position: from the player in the browser to the database'
  gold: [internal/ui/static/js/app.js, internal/ui/entry_enclosure_save_position.go, internal/storage/enclosure.go]
  lines: ['internal/ui/static/js/app.js:999-1025 handlePlayerProgressionSaveAndMarkAsReadOnCompletion', 'internal/ui/entry_enclosure_save_position.go:14-44 handler.saveEnclosureProgression', 'internal/storage/enclosure.go:221-250 Storage.UpdateEnclosure']
  key_lines: ['internal/ui/static/js/app.js:1015', 'internal/ui/entry_enclosure_save_position.go:36', 'internal/ui/entry_enclosure_save_position.go:38', 'internal/storage/enclosure.go:231']
- id: miniflux-51
  q: How does it bind to an LDAP server to authenticate users?
  gold: []
