# Oldest first. The last hash must be that of the pre-registration as it stands; a run prints it if not.
- {date: "2026-12-25", hash: "81ea44c5f3ec26c6", why: "First registered. No model had been run on any scenario. The hand-over scores, which need none, were visible while recall was developed."}
