# Model-labelled a second time, without sight of the first labels.
- id: vaultwarden-05
  q: Are existing users' stored password hashes strengthened after I raise the server-side iteration count?
  gold: [src/api/core/accounts.rs]
  lines: ['src/api/core/accounts.rs:1355-1365 kdf_upgrade']
  key_lines: ['src/api/core/accounts.rs:1356-1358']
- id: vaultwarden-10
  q: An employee switched off two-step login on their account and instantly lost access to the company's shared items. An admin who did the same kept access.
  gold: [src/api/core/two_factor/mod.rs]
  lines: ['src/api/core/two_factor/mod.rs:174-206 enforce_2fa_policy']
  key_lines: ['src/api/core/two_factor/mod.rs:181', 'src/api/core/two_factor/mod.rs:183', 'src/api/core/two_factor/mod.rs:189']
- id: vaultwarden-15
  q: is_coll_manageable_by_user
  gold: [src/db/models/collection.rs]
  lines: ['src/db/models/collection.rs:570-627 Collection.is_coll_manageable_by_user']
  key_lines: ['src/db/models/collection.rs:570']
- id: vaultwarden-20
  q: '[vaultwarden::ratelimit][ERROR] Too many login requests'
  gold: [src/ratelimit.rs]
  lines: ['src/ratelimit.rs:39-46 check_limit_login']
  key_lines: ['src/ratelimit.rs:40', 'src/ratelimit.rs:43']
- id: vaultwarden-25
  q: cargo profile for compiling on a machine with little memory
  gold: [Cargo.toml]
  key_lines: ['Cargo.toml:293', 'Cargo.toml:296-297']
- id: vaultwarden-30
  q: width of the actions column in the admin users table
  gold: [src/static/scripts/admin.css]
  key_lines: ['src/static/scripts/admin.css:51-53']
- id: vaultwarden-35
  q: Which migration made the primary key of devices a composite of device and user?
  gold: [migrations/mysql/2022-03-02-210038_update_devices_primary_key/up.sql, migrations/postgresql/2022-03-02-210038_update_devices_primary_key/up.sql, migrations/sqlite/2022-03-02-210038_update_devices_primary_key/up.sql]
  key_lines: ['migrations/mysql/2022-03-02-210038_update_devices_primary_key/up.sql:4', 'migrations/postgresql/2022-03-02-210038_update_devices_primary_key/up.sql:4', 'migrations/sqlite/2022-03-02-210038_update_devices_primary_key/up.sql:12']
- id: vaultwarden-40
  q: which test covers an org admin resetting a member's master password
  gold: [playwright/tests/organization.smtp.spec.ts]
  lines: ['playwright/tests/organization.smtp.spec.ts:129-155 Recover user password']
  key_lines: ['playwright/tests/organization.smtp.spec.ts:129']
- id: vaultwarden-45
  q: Trace how old items in the trash get deleted for good, from the scheduler down to the database model
  gold: [src/main.rs, src/api/core/ciphers.rs, src/db/models/cipher.rs]
  lines: ['src/main.rs:663-763 schedule_jobs', 'src/api/core/ciphers.rs:106-113 purge_trashed_ciphers', 'src/db/models/cipher.rs:504-512 Cipher.purge_trash']
  key_lines: ['src/main.rs:688-689', 'src/api/core/ciphers.rs:109', 'src/db/models/cipher.rs:508-509']
- id: vaultwarden-50
  q: prometheus metrics endpoint
  gold: []
