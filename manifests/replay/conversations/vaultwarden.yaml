# Model-written and model-labelled, from the repository alone.
- id: vaultwarden-1
  turns:
    - kind: task
      prompt: "users with slightly wrong phone clocks get their 6 digit codes rejected. how much skew do we tolerate?"
      gold: [src/api/core/two_factor/authenticator.rs]
      reads: [src/api/core/two_factor/authenticator.rs]
    - kind: followup
      prompt: "so one step each way. what would going to 2 cost us security wise"
    - kind: followup
      prompt: "explain the last_used comparison, i don't get why a correct code can still fail"
    - kind: correction
      prompt: "leave the window alone then. only make the drift warning include the user id"
    - kind: chore
      prompt: "cargo check with sqlite"
    - kind: log
      prompt: |-
        container dies on the first login since i changed the env
        thread 'rocket-worker-thread' panicked at src/ratelimit.rs:11:69:
        Non-zero login ratelimit burst
      gold: [src/ratelimit.rs]
      reads: [src/ratelimit.rs]
    - kind: followup
      prompt: "i set it to 0 thinking that means unlimited"
    - kind: followup
      prompt: "why on first login and not at boot? is that the LazyLock"
    - kind: subject
      prompt: "reject that at startup, wherever the other settings get validated"
      gold: [src/config.rs]
      reads: [src/config.rs]
    - kind: correction
      prompt: "error, not a warning. it should refuse to start"
    - kind: chore
      prompt: "commit it"
    - kind: subject
      prompt: "fail2ban keeps banning the docker gateway instead of the real client. how do we work out the caller's address"
      gold: [src/auth.rs]
      reads: [src/auth.rs]
    - kind: chore
      prompt: "is expect() considered bad style in rust or only unwrap()"
- id: vaultwarden-2
  turns:
    - kind: task
      prompt: "A site was down once when its favicon was requested and now it shows the generic globe for days. Where is that failure remembered?"
      gold: [src/api/icons.rs]
      reads: [src/api/icons.rs]
    - kind: followup
      prompt: "Can I just delete the .miss files while it's running?"
    - kind: followup
      prompt: "а по таймауту тоже создаётся этот маркер или только на 404?"
      language: ru
    - kind: correction
      prompt: "Don't touch the blocked-domain branch, that one is deliberate."
    - kind: subject
      prompt: "Why can't I share a file link that lives longer than a month? I'd like 90 days on our instance."
      gold: [src/api/core/sends.rs]
      reads: [src/api/core/sends.rs]
    - kind: followup
      prompt: "The check is there twice, did you change the update path too?"
    - kind: followup
      prompt: "And the message still says 31."
    - kind: chore
      prompt: "Commit as \"Allow Sends to last 90 days\"."
    - kind: subject
      prompt: "We want to embed the web vault in our intranet portal but the browser refuses to frame it."
      gold: [src/util.rs]
      reads: [src/util.rs]
    - kind: clear
    - kind: task
      prompt: "[2026-03-02 09:41:17.204][vaultwarden::mail][ERROR] SMTP 5xx error: permanent error (535): 5.7.8 Username and Password not accepted - Authentication credentials invalid"
      gold: [src/mail.rs]
      reads: [src/mail.rs]
    - kind: followup
      prompt: "password is definitely right, it has a $ in it though"
    - kind: chore
      prompt: "how do you escape a dollar sign in docker compose yaml"
    - kind: chore
      prompt: "заработало, спасибо"
      language: ru
    - kind: log
      prompt: "[2026-03-02 10:03:40.118][vaultwarden::api::push][WARN] To get rid of this message you need to logout, clear the app data and login again on the device."
      gold: [src/api/push.rs]
      reads: [src/api/push.rs]
- id: vaultwarden-3
  turns:
    - kind: task
      prompt: "when does the grantor get reminded that someone asked to take over their vault? customer says they had a 7 day wait and only heard on day 6"
      gold: [src/api/core/emergency_access.rs]
      reads: [src/api/core/emergency_access.rs]
    - kind: followup
      prompt: "so final_recovery_reminder_at is the only trigger, nothing in between"
    - kind: followup
      prompt: "make it daily for the whole wait period"
    - kind: correction
      prompt: "you removed the last_notification_at check, now it would mail on every job run. put it back"
    - kind: followup
      prompt: "those expect() calls in the loop, does one deleted user kill the reminders for everyone after them?"
    - kind: chore
      prompt: "run cargo test"
    - kind: log
      prompt: "[2026-03-09 07:02:55.871][vaultwarden::sso_client][ERROR] Failed to discover OpenID provider: Request failed"
      gold: [src/sso_client.rs]
      reads: [src/sso_client.rs]
    - kind: subject
      prompt: "后台的用户列表页面有三千个用户时要加载二十多秒，是不是 N+1 查询？"
      language: zh
      gold: [src/api/admin.rs]
      reads: [src/api/admin.rs]
    - kind: followup
      prompt: "每个用户到底查了几次数据库？"
      language: zh
    - kind: chore
      prompt: "note that as a todo in the PR, not fixing today"
    - kind: subject
      prompt: "desktop clients lose live sync behind our load balancer, idle timeout there is 10s. how often do we ping the socket"
      gold: [src/api/notifications.rs]
      reads: [src/api/notifications.rs]
    - kind: correction
      prompt: "no new setting, we'll raise the LB timeout instead. revert"
    - kind: subject
      prompt: "do items in the bin ever get removed for good automatically"
      gold: [src/db/models/cipher.rs, src/main.rs]
      reads: [src/db/models/cipher.rs, src/main.rs]
    - kind: chore
      prompt: "ok push and open a draft PR"
- id: vaultwarden-4
  turns:
    - kind: task
      prompt: "bw cli sso login dies w \"Failed to extract port number\", its listening on 18065"
      gold: [src/sso.rs]
      reads: [src/sso.rs]
    - kind: followup
      prompt: "so 4 digits only?"
    - kind: correction
      prompt: "keep it localhost tho"
    - kind: chore
      prompt: "clippy"
    - kind: subject
      prompt: "slow query warning kicks in at 5s, want 2"
      gold: [src/db/query_logger.rs]
      reads: [src/db/query_logger.rs]
    - kind: followup
      prompt: "does it print bind params"
    - kind: followup
      prompt: "yikes. even at warn?"
    - kind: subject
      prompt: "get rid of the github logo at the botom of emails"
      gold: [src/static/templates/email/email_footer.hbs, src/static/templates/email/email_footer_text.hbs]
      reads: [src/static/templates/email/email_footer.hbs, src/static/templates/email/email_footer_text.hbs]
    - kind: correction
      prompt: "plaintext too"
    - kind: chore
      prompt: "commit"
    - kind: subject
      prompt: "\"remeber me\" on 2fa lasts how long"
      gold: [src/auth.rs]
      reads: [src/auth.rs, src/db/models/device.rs]
    - kind: followup
      prompt: "make it 14"
    - kind: log
      prompt: |-
        [2026-04-07 21:15:02.340][vaultwarden][ERROR] No persistent volume!
        wtf its a throwaway ci box
      gold: [src/main.rs]
      reads: [src/main.rs]
    - kind: correction
      prompt: "dont patch it, ill set the var"
    - kind: chore
      prompt: "k thx"
- id: vaultwarden-5
  turns:
    - kind: task
      prompt: |-
        Good afternoon. We are about to connect our company directory to the organization with the Directory Connector, and I would like to understand the consequences before I press the button.

        If a person is no longer listed in the directory, are they revoked or removed altogether? And is there any risk to the handful of contractors whom we invited by hand?
      gold: [src/api/core/public.rs]
      reads: [src/api/core/public.rs]
    - kind: followup
      prompt: "Thank you, that is reassuring. Now, what if the missing person happens to be our only owner?"
    - kind: correction
      prompt: "Please don't change anything yet. At this stage I only need to know how it behaves."
    - kind: chore
      prompt: "Could you turn that into a short checklist for my colleague who will run the first sync?"
    - kind: subject
      prompt: "OK, next: our auditors scroll through the organization's event log and complain that it loads only thirty entries at a time. I would like to raise that to a hundred, provided that loading further pages keeps working."
      gold: [src/db/models/event.rs, src/api/core/events.rs]
      reads: [src/db/models/event.rs, src/api/core/events.rs]
    - kind: followup
      prompt: "Also, could an entry be skipped if two of them have exactly the same timestamp?"
    - kind: log
      prompt: |-
        One more thing. A new employee tried to import her passwords from another manager, and the whole import was refused with this message:

        The field Notes exceeds the maximum encrypted value length of 10000 characters.

        She insists that none of her notes is anywhere near that long.
      gold: [src/db/models/cipher.rs]
      reads: [src/db/models/cipher.rs, src/api/core/ciphers.rs, src/config.rs]
    - kind: followup
      prompt: "I see, so it is measured after encryption. Is there a way to tell from the response which item it was?"
    - kind: correction
      prompt: "I'd rather not raise the limit for everybody. She can shorten that one note."
    - kind: subject
      prompt: "Also, the built-in SQLite backup leaves a new dated file next to the database every time, and the disk is slowly filling up. Would you please make it keep only the seven most recent ones?"
      gold: [src/db/mod.rs]
      reads: [src/db/mod.rs]
    - kind: followup
      prompt: "Now, are you quite sure that this pattern can never match the live database file?"
    - kind: chore
      prompt: "Please build it with the sqlite feature and commit if there are no warnings."
    - kind: subject
      prompt: "Now for something small. Our \"Page not found\" screen has a \"contact us\" link that sends people to GitHub, and it ought to go to https://help.example.com instead."
      gold: [src/static/templates/404.hbs]
      reads: [src/static/templates/404.hbs]
    - kind: chore
      prompt: "Thank you very much, that is all I needed."
- id: vaultwarden-6
  turns:
    - kind: task
      prompt: "Make the 30 second cooldown in request_otp configurable. Default stays 30."
      gold: [src/api/core/two_factor/protected_actions.rs, src/config.rs]
      reads: [src/api/core/two_factor/protected_actions.rs, src/config.rs]
    - kind: followup
      prompt: "Can two concurrent requests both pass that check? It smells like read-modify-write without isolation."
    - kind: correction
      prompt: "Don't add a global mutex for it. Revert that part."
    - kind: chore
      prompt: "cargo fmt, clippy, commit."
    - kind: subject
      prompt: "Write an audit event whenever an admin exports the organization vault. Do it server-side, I don't trust the client to report it."
      gold: [src/api/core/organizations.rs]
      reads: [src/api/core/organizations.rs, src/api/core/events.rs, src/db/models/event.rs]
    - kind: followup
      prompt: "If the insert fails, is that fail-open or fail-closed?"
    - kind: subject
      prompt: "Refactor post_ciphers_import so a failure halfway doesn't leave orphaned folders and half the items behind."
      gold: [src/api/core/ciphers.rs]
      reads: [src/api/core/ciphers.rs, src/db/mod.rs]
    - kind: followup
      prompt: "Would holding a transaction across those awaits starve the pool under load?"
    - kind: correction
      prompt: "No new abstraction. Track the created ids and delete them on error."
    - kind: followup
      prompt: "What about cancellation safety, if the future is dropped mid-loop?"
    - kind: chore
      prompt: "Run the tests and commit."
    - kind: clear
    - kind: task
      prompt: "Extend attachment download links from 5 to 15 minutes, for both local storage and S3."
      gold: [src/db/models/attachment.rs, src/auth.rs]
      reads: [src/db/models/attachment.rs, src/auth.rs, src/api/web.rs]
    - kind: followup
      prompt: "Is the presigned URL replayable for that whole window?"
    - kind: subject
      prompt: "Replace the typed-UUID confirmation for deleting an organization in the admin panel with typing its name."
      gold: [src/static/scripts/admin_organizations.js]
      reads: [src/static/scripts/admin_organizations.js, src/static/templates/admin/organizations.hbs]
    - kind: correction
      prompt: "Exact comparison. No lowercasing."
    - kind: chore
      prompt: "Push and tag it for review."
- id: vaultwarden-7
  turns:
    - kind: task
      prompt: "der Docker Healthcheck schlägt fehl, seit ich ROCKET_ADDRESS auf eine feste IPv6-Adresse gesetzt habe. der Server selbst läuft aber"
      language: de
      gold: [docker/healthcheck.sh]
      reads: [docker/healthcheck.sh]
    - kind: followup
      prompt: "also fehlen nur die eckigen Klammern?"
      language: de
    - kind: correction
      prompt: "bitte kein bash, das muss auch unter Alpine mit sh laufen"
      language: de
    - kind: chore
      prompt: "einmal shellcheck drüber und dann committen"
      language: de
    - kind: log
      prompt: |-
        beim Registrieren eines Security Keys auf der Testinstanz:
        thread 'rocket-worker-thread' panicked at src/api/core/two_factor/webauthn.rs:40:10:
        Creating WebauthnBuilder failed: Configuration
      language: de
      gold: [src/api/core/two_factor/webauthn.rs]
      reads: [src/api/core/two_factor/webauthn.rs]
    - kind: followup
      prompt: "liegt das daran, dass DOMAIN bei uns eine nackte IP ist?"
      language: de
    - kind: followup
      prompt: "und wenn wir später den Hostnamen wechseln, sind dann alle Keys ungültig?"
      language: de
    - kind: subject
      prompt: "wie oft darf man den Code aus der 2FA-Mail falsch eintippen, bevor er verfällt?"
      language: de
      gold: [src/api/core/two_factor/email.rs]
      reads: [src/api/core/two_factor/email.rs, src/config.rs]
    - kind: followup
      prompt: "wird der Zähler bei einem neuen Code zurückgesetzt?"
      language: de
    - kind: subject
      prompt: "unsere Security will mindestens 600000 PBKDF2-Iterationen erzwingen, wenn jemand seine KDF-Einstellungen ändert. wo ist das Minimum?"
      language: de
      gold: [src/api/core/accounts.rs]
      reads: [src/api/core/accounts.rs]
    - kind: correction
      prompt: "Argon2 nicht anfassen, nur PBKDF2"
      language: de
    - kind: chore
      prompt: "warum gilt Argon2id eigentlich als besser gegen GPUs? kurz reicht"
      language: de
    - kind: subject
      prompt: "in der Mail über ein neues Gerät soll noch ein Satz rein, dass man sich bei Verdacht an it@example.com wenden soll"
      language: de
      gold: [src/static/templates/email/new_device_logged_in.hbs, src/static/templates/email/new_device_logged_in.html.hbs]
      reads: [src/static/templates/email/new_device_logged_in.hbs, src/static/templates/email/new_device_logged_in.html.hbs]
    - kind: followup
      prompt: "ist das im HTML jetzt ein klickbarer Link?"
      language: de
    - kind: chore
      prompt: "passt, danke. mach einen PR draus"
      language: de
