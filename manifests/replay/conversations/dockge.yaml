# Model-written and model-labelled, from the repository alone.
- id: dockge-1
  turns:
  - kind: task
    prompt: port badges link to the wrong place when docker reports an ipv6 binding like [::]:8080->80/tcp, I get :NaN at the end of the url
    gold:
    - common/util-common.ts
    reads:
    - common/util-common.ts
    - frontend/src/components/Container.vue
  - kind: followup
    prompt: what does parseDockerPort return for 127.0.0.1:8000-8010:8000-8010 now
  - kind: followup
    prompt: treat 8443 as https too
  - kind: correction
    prompt: hm no undo the 8443 bit, thats just guessing
  - kind: chore
    prompt: lint + typecheck pls
  - kind: log
    prompt: |-
      2025-03-11T21:04:17+01:00 [AGENT-MANAGER] INFO: Connected to the socket server: nas.lan:5001
      2025-03-11T21:04:17+01:00 [AGENT-MANAGER] ERROR: Failed to login to the socket server: nas.lan:5001
      2025-03-11T21:04:29+01:00 [AGENT-MANAGER] ERROR: nas.lan:5001: Socket client not connected
    gold:
    - backend/agent-manager.ts
    reads:
    - backend/agent-manager.ts
  - kind: followup
    prompt: the remote sends back a reason in res.msg right? include it in that log line
  - kind: followup
    prompt: why does the 10 second wait count from firstConnectTime instead of from when the event was emitted
  - kind: subject
    prompt: when I reopen a stack page I only get the last few lines of output replayed. where is the server side scrollback capped
    gold:
    - backend/terminal.ts
    reads:
    - backend/terminal.ts
    - backend/utils/limit-queue.ts
  - kind: followup
    prompt: 这个 100 是行数还是 chunk 数？改成 1000 内存会涨多少
    language: zh
  - kind: subject
    prompt: right click paste in the web console does nothing when dockge is served over plain http
    gold:
    - frontend/src/components/Terminal.vue
    reads:
    - frontend/src/components/Terminal.vue
  - kind: correction
    prompt: no execCommand hacks. just let the browser's own menu open in that case
  - kind: subject
    prompt: auto theme doesnt follow when my mac flips to dark at sunset, needs a reload
    gold:
    - frontend/src/mixins/theme.ts
    reads:
    - frontend/src/mixins/theme.ts
  - kind: chore
    prompt: commit, conventional style messages
- id: dockge-2
  turns:
  - kind: task
    prompt: One person mistyping their password repeatedly seems to lock everybody out with "Too frequently, try again later." Is the limit global? I'd like it per client IP.
    gold:
    - backend/rate-limiter.ts
    - backend/socket-handlers/main-socket-handler.ts
    reads:
    - backend/rate-limiter.ts
    - backend/socket-handlers/main-socket-handler.ts
  - kind: followup
    prompt: Won't that map of limiters grow forever?
  - kind: correction
    prompt: Please don't add a dependency for this, a periodic sweep is fine.
  - kind: chore
    prompt: In general, token bucket or sliding window, which is the better fit for logins?
  - kind: subject
    prompt: Login tokens appear to be valid forever. Where do they get signed? Give them a 30 day lifetime.
    gold:
    - backend/models/user.ts
    reads:
    - backend/models/user.ts
  - kind: followup
    prompt: Do tokens that were issued without exp still pass jwt.verify?
  - kind: chore
    prompt: Good. Commit on a branch called auth-hardening.
  - kind: clear
  - kind: task
    prompt: le script pour réinitialiser le mot de passe affiche la saisie en clair dans le terminal, tu peux la masquer ?
    language: fr
    gold:
    - extra/reset-password.ts
    reads:
    - extra/reset-password.ts
  - kind: followup
    prompt: Does that still work when stdin is piped?
  - kind: followup
    prompt: An empty password gets accepted by the confirm loop as well. Refuse it and ask again.
  - kind: log
    prompt: '{"log":"2025-04-02T06:00:03Z [UPDATE-CHECKER] INFO: Failed to check for new versions\n","stream":"stdout","time":"2025-04-02T06:00:03.412Z"}'
    gold:
    - backend/check-version.ts
    reads:
    - backend/check-version.ts
  - kind: correction
    prompt: Keep it at info level, air-gapped installs would see a warning every time. Only add the cause.
  - kind: subject
    prompt: Browsers set to Norwegian should get Norwegian. I have an nb-NO.json ready, what else has to be registered for it to be picked?
    gold:
    - frontend/src/i18n.ts
    reads:
    - frontend/src/i18n.ts
  - kind: chore
    prompt: Show me what's still uncommitted.
- id: dockge-3
  turns:
  - kind: task
    prompt: the update button pulls and recreates but old images pile up on disk. add a prune of dangling images after a successful update
    gold:
    - backend/stack.ts
    reads:
    - backend/stack.ts
    - backend/agent-socket-handlers/docker-socket-handler.ts
  - kind: followup
    prompt: if the prune exits non zero does the whole update get reported as failed
  - kind: followup
    prompt: stopped stacks return early after the pull, so they never reach the prune?
  - kind: correction
    prompt: whoa not -a. dangling only
  - kind: chore
    prompt: напомни, чем dangling образ отличается от unused?
    language: ru
  - kind: subject
    prompt: sidebar should be plain alphabetical, things jump around whenever something starts or stops
    gold:
    - frontend/src/components/StackList.vue
    reads:
    - frontend/src/components/StackList.vue
  - kind: correction
    prompt: keep the unmanaged ones at the bottom like before tho
  - kind: log
    prompt: |-
      after moving behind nginx the ui just spins

      [AUTH] ERROR: Origin (https://dockge.home.example) does not match host (127.0.0.1:5001), IP: ::ffff:172.18.0.1
    gold:
    - backend/dockge-server.ts
    reads:
    - backend/dockge-server.ts
  - kind: followup
    prompt: so is the fix on my side, proxy_set_header Host?
  - kind: chore
    prompt: yep that did it
  - kind: subject
    prompt: closing the tab in the middle of editing a compose file loses everything without asking. navigating inside the app does ask
    gold:
    - frontend/src/pages/Compose.vue
    reads:
    - frontend/src/pages/Compose.vue
  - kind: followup
    prompt: その beforeunload の listener、unmount のときにちゃんと外してる？
    language: ja
  - kind: subject
    prompt: in the form lists for ports/volumes/env, pressing enter in a row should add a new row below and focus it
    gold:
    - frontend/src/components/ArrayInput.vue
    reads:
    - frontend/src/components/ArrayInput.vue
  - kind: chore
    prompt: build the frontend and tell me if anything breaks
