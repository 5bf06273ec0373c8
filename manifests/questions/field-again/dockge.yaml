# Model-labelled a second time, without sight of the first labels.
- id: dockge-02
  q: how is a port mapping turned into a clickable link
  gold: [common/util-common.ts, frontend/src/components/Container.vue]
  lines: ['common/util-common.ts:307-380 parseDockerPort']
  key_lines: ['common/util-common.ts:377', 'frontend/src/components/Container.vue:12']
- id: dockge-07
  q: where is the UI language picked from the browser on first visit
  gold: [frontend/src/i18n.ts]
  lines: ['frontend/src/i18n.ts:52-55 currentLocale']
  key_lines: ['frontend/src/i18n.ts:52-55']
- id: dockge-12
  q: shared variables are picked up when I start the whole stack but are empty when I start a single container of it
  gold: [backend/stack.ts]
  lines: ['backend/stack.ts:554-562 Stack.startService', 'backend/stack.ts:408-419 Stack.getComposeOptions']
  key_lines: ['backend/stack.ts:556', 'backend/stack.ts:415']
- id: dockge-17
  q: acceptedComposeFileNames constant
  gold: [common/util-common.ts]
  key_lines: ['common/util-common.ts:110']
- id: dockge-22
  q: Failed to restart service redis, please check logs for more information.
  gold: [backend/stack.ts]
  lines: ['backend/stack.ts:574-582 Stack.restartService']
  key_lines: ['backend/stack.ts:576-578']
- id: dockge-27
  q: container healthcheck interval and retries
  gold: [docker/Dockerfile]
  key_lines: ['docker/Dockerfile:34']
- id: dockge-32
  q: migration that creates the table of remote agents
  gold: [backend/migrations/2023-12-20-2117-agent-table.ts]
  lines: ['backend/migrations/2023-12-20-2117-agent-table.ts:3-13 up']
  key_lines: ['backend/migrations/2023-12-20-2117-agent-table.ts:5']
- id: dockge-37
  q: which columns of the user table hold the two-factor data
  gold: [backend/migrations/2023-10-20-0829-user-table.ts]
  lines: ['backend/migrations/2023-10-20-0829-user-table.ts:3-15 up']
  key_lines: ['backend/migrations/2023-10-20-0829-user-table.ts:11-13']
- id: dockge-42
  q: I already have compose projects running on this host. How do I get them managed here?
  gold: [README.md]
  key_lines: ['README.md:186', 'README.md:188-190']
- id: dockge-47
  q: how does a pasted docker run command end up as yaml in the editor
  gold: [frontend/src/pages/DashboardHome.vue, backend/socket-handlers/main-socket-handler.ts, frontend/src/pages/Compose.vue]
  lines: ['frontend/src/pages/DashboardHome.vue:247-262 convertDockerRun', 'backend/socket-handlers/main-socket-handler.ts:25-346 MainSocketHandler.create', 'frontend/src/pages/Compose.vue:475-514 mounted']
  key_lines: ['frontend/src/pages/DashboardHome.vue:254', 'frontend/src/pages/DashboardHome.vue:256', 'backend/socket-handlers/main-socket-handler.ts:333', 'frontend/src/pages/Compose.vue:484']
- id: dockge-52
  q: email alert when a container goes down
  gold: []
