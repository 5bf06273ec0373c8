# Synthetic and model-written. Each generated note is a template with its {slots} filled by a seeded draw.
# They talk of the same things as the scenarios (errors, logs, money, releases), but settle none of them.
slots:
  area: [search, profile, email, media, geo, chat, audit, quota, report, sync, feed, badge, survey, coupon,
    locale, avatar, sitemap, digest, import, export, thumbnail, calendar, presence, comment, rating, tagging,
    archive, preview, referral, wishlist, banner, forum, glossary, helpdesk, kiosk, loyalty, newsletter, poll]
  part: [worker, gateway, indexer, scheduler, proxy, consumer, dashboard, client, sidecar, crawler, uploader,
    renderer, poller, relay, adapter, reconciler]
  number: ["2", "3", "4", "5", "6", "8", "10", "12", "15", "20", "24", "30", "40", "45", "60", "90", "120", "250"]
  day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  team: [platform, growth, mobile, data, support, design, infrastructure, content]
  store: [Redis, Postgres, SQLite, Memcached, an object store, a local file, DynamoDB, Elasticsearch]
  region: [Frankfurt, Dublin, Oregon, Virginia, Singapore, Sydney, Mumbai, Toronto]
  library: [httpx, pydantic, SQLAlchemy, Celery, Jinja, lxml, Pillow, NumPy, boto3, uvicorn, Alembic, pytest]
  fault: [a memory leak, a deadlock, clock drift, a full disk, a stale lock, an expired certificate, a slow query,
    a retry storm, a bad cache key, a race at start-up]
  browser: [Safari, Firefox, Chrome, Edge]
templates:
  - The {area} {part} keeps its state in {store}, and loses about {number} seconds of work when it restarts.
  - The {team} team owns the {area} {part}; they look at new tickets every {day}.
  - The {area} {part} runs {number} replicas in {region}, and half as many at night.
  - An outage of the {area} {part} was traced to {fault}. It took {number} minutes to notice.
  - The {area} {part} is held back on an old {library}, because the upgrade broke {number} of its tests.
  - Tests of the {area} {part} are flaky on {day} mornings, probably because of {fault}.
  - The {area} {part} writes about {number} megabytes of logs an hour, most of them health checks.
  - The error rate of the {area} {part} rose after the move to {region}, then fell again within {number} days.
  - The {area} {part} costs about {number} dollars a day to run, mostly for {store}.
  - Requests to the {area} {part} time out after {number} seconds, which the {team} team finds too short.
  - The {area} page renders slowly in {browser} once the {part} returns more than {number} items.
  - A refactoring of the {area} {part} was put off until the {team} team has time for it.
  - The {area} {part} was last released on a {day}, with {number} commits in it.
  - The nightly job of the {area} {part} takes {number} minutes, and longer after a holiday.
  - Documentation for the {area} {part} is out of date; it still describes the setup in {region}.
  - The {area} {part} has {number} endpoints that nobody has called since the {team} team moved on.
  - Profiling showed that the {area} {part} spends {number} milliseconds of each call inside {library}.
  - The staging copy of the {area} {part} is reset every {day} from a snapshot in {store}.
  - An alert for the {area} {part} fires when its backlog passes {number} thousand messages.
  - The {area} {part} once had a function that parsed dates by hand; it was deleted in a clean-up of {number} files.
  - The last migration of the {area} tables ran for {number} minutes, while the {part} was paused.
  - Load tests put the {area} {part} at {number} requests a second before {fault} appears.
  - The container image of the {area} {part} shrank by {number} megabytes when {library} was dropped.
  - A feature flag hides the new {area} {part} from everyone outside the {team} team.
  - The {area} {part} caches lookups in {store} for {number} minutes.
  - Code review of the {area} {part} usually takes {number} hours, since only the {team} team knows it.
  - Customers in {region} reported that the {area} {part} showed old data after {fault}.
  - The {area} {part} starts in {number} seconds on a laptop, if {store} is already up.
  - A demo of the {area} {part} for the {team} team is planned for next {day}.
  - Backups of the {area} {part} go to {region}, and are kept for {number} days.
  - The {area} {part} retries a failed call {number} times, which once led to {fault}.
  - Type checking of the {area} {part} reports {number} warnings, all of them from {library}.
