# Oldest first. The last hash must be that of the pre-registration as it stands; a run prints it if not.
- {date: "2026-12-25", hash: "81ea44c5f3ec26c6", why: "First registered. No model had been run on any scenario. The hand-over scores, which need none, were visible while recall was developed."}
- {date: "2026-12-26", hash: "26e0eeaa44c0d34c", why: "The tests of passes and of tokens are both Holm-corrected, over all that one arm is compared with in one scenario, as in every other suite. Passes had no correction, and tokens one over all scenarios. No model had been run on any scenario."}
