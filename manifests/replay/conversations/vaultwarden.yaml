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
