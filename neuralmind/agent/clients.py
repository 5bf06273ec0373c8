"""The coding agents that `install` sets up: where each keeps its settings, and what it calls things."""

import os
from typing import NamedTuple

PROMPT, START, TOOL, COMPACT = "prompt-submit", "session-start", "post-tool-use", "pre-compact"
# The hooks that the running server can answer, through this tool. A session starts before its server has.
HOOK_TOOL, SERVED_EVENTS = "hook", (PROMPT, TOOL)


class Client(NamedTuple):
    title: str
    hooks_file: str  # empty for a client that gets the server alone
    events: dict[str, str]  # its name for each of ours
    servers_file: str
    servers_key: str
    advice: str  # what is left for the user to do
    signs: tuple[str, ...]  # files that show it to be in use
    matchers: dict[str, str] = {}
    server: dict[str, object] = {}  # what its entry has beside the command
    one_list: bool = False  # its entry's `command` holds the arguments too
    variables_key: str = ""  # where its entry lists the variables to pass on, if it passes on no others
    beside_servers: dict[str, object] = {}  # set unless the user has, and removed if it is still this
    project: str = ""  # the server's argument, where it isn't started in the project
    grouped: bool = True  # an event lists groups of hooks, and not the hooks themselves
    per_second: int = 1  # the unit of its time-outs
    version: int = 0  # of the hooks' file, if that has to say
    served_fields: dict[str, tuple[str, ...]] = {}  # of each event that it can send to the server
    local_hooks_file: str = ""  # where hooks can be the user's alone, if not in `hooks_file`
    context_key: str = ""  # where it reads a hook's context, if not under `hookSpecificOutput`
    hook_variable: str = ""  # that it sets for a hook, if its events have another client's names


_USUAL = {PROMPT: "UserPromptSubmit", START: "SessionStart", TOOL: "PostToolUse"}
_ALWAYS = ("hook_event_name", "session_id", "cwd")
_SERVED = {PROMPT: (*_ALWAYS, "prompt"), TOOL: (*_ALWAYS, "tool_name", "tool_input", "tool_response")}
CLAUDE = Client(
    "Claude Code",
    ".claude/settings.json",
    _USUAL,
    ".mcp.json",
    "mcpServers",
    "approve the server when it asks",
    (".claude", "CLAUDE.md"),
    matchers={TOOL: "Read|Edit|MultiEdit|Write|NotebookEdit|Bash|mcp__.*neuralmind__(search|show)"},
    served_fields={PROMPT: (*_SERVED[PROMPT], "agent_id", "source"), TOOL: (*_SERVED[TOOL], "agent_id")},
    local_hooks_file=".claude/settings.local.json",
    server={"type": "stdio", "alwaysLoad": True},  # or else its tools hide behind tool search
)
CLIENTS = {
    "claude": CLAUDE,
    "codex": Client(
        "Codex",
        ".codex/hooks.json",
        _USUAL,
        ".codex/config.toml",
        "mcp_servers",
        "trust the project, and approve the hooks under /hooks",
        (".codex",),
        matchers={TOOL: "Bash|apply_patch|mcp__neuralmind__(search|show)"},
        served_fields=_SERVED,  # it fails a hook that names a field which the event lacks
        server={"tool_timeout_sec": 600},  # its usual minute is too short to index a huge tree
        variables_key="env_vars",
        # Its first request leaves out the tools of a server that is as slow to start as ours.
        beside_servers={"mcp_optional_startup_grace_ms": 8000},
    ),
    "gemini": Client(
        "Gemini CLI",
        ".gemini/settings.json",
        {PROMPT: "BeforeAgent", START: "SessionStart", TOOL: "AfterTool", COMPACT: "PreCompress"},
        ".gemini/settings.json",
        "mcpServers",
        "trust the folder when it asks",
        (".gemini",),  # Antigravity reads GEMINI.md too
        # It announces an automatic compaction before every turn, and only then sees whether one is due.
        matchers={TOOL: "^(read_file|replace|write_file)$", COMPACT: "manual"},
        per_second=1000,
    ),
    "cursor": Client(
        "Cursor",
        ".cursor/hooks.json",
        {PROMPT: "beforeSubmitPrompt", START: "sessionStart", TOOL: "postToolUse", COMPACT: "preCompact"},
        ".cursor/mcp.json",
        "mcpServers",
        "switch the server on in its MCP settings",
        (".cursor", ".cursorrules"),
        matchers={TOOL: "Read|Write"},
        server={"type": "stdio"},
        project="${workspaceFolder}",
        grouped=False,
        version=1,
        context_key="additional_context",
    ),
    "vscode": Client(
        "VS Code",
        ".github/hooks/neuralmind.json",
        _USUAL | {COMPACT: "PreCompact"},
        ".vscode/mcp.json",
        "servers",
        "trust the server when it asks",
        (".vscode", ".github/copilot-instructions.md"),
        server={"type": "stdio"},
        project="${workspaceFolder}",
        grouped=False,
    ),
    "copilot": Client(
        "Copilot CLI",
        ".github/hooks/neuralmind-copilot.json",
        _USUAL | {COMPACT: "PreCompact"},
        ".github/mcp.json",
        "mcpServers",
        "trust the folder when it asks",
        (".github/mcp.json", ".github/copilot"),
        server={"type": "stdio", "tools": ["*"]},
        grouped=False,
        context_key="additionalContext",
        hook_variable="COPILOT_PROJECT_DIR",
    ),
    "opencode": Client(
        "OpenCode",
        "",
        {},
        "opencode.json",
        "mcp",
        "see the server under /mcps",
        (".opencode", "opencode.json", "opencode.jsonc"),
        server={"type": "local"},
        one_list=True,
    ),
    "zed": Client(
        "Zed", "", {}, ".zed/settings.json", "context_servers", "trust the project when it asks", (".zed",)
    ),
    "antigravity": Client(
        "Antigravity",
        "",
        {},
        ".agents/mcp_config.json",
        "mcpServers",
        "switch the server on in its MCP settings",
        (".agents/mcp_config.json", ".agents/rules", "GEMINI.md"),
    ),
}
EVENTS = (PROMPT, START, TOOL, COMPACT)


def reply(event: str, called: object, context: str, notice: str = "") -> dict[str, object]:
    """Format a hook's output for the client that uses the event name `called`. A `notice` is shown to the user."""
    possible = [each for each in CLIENTS.values() if called and each.events.get(event) == called] or [CLAUDE]
    client = next((each for each in possible if each.hook_variable in os.environ), possible[0])
    if client.context_key:
        return {client.context_key: context}
    output = {"hookEventName": client.events[event], "additionalContext": context}
    return {"hookSpecificOutput": output, **({"systemMessage": notice} if notice else {})}
