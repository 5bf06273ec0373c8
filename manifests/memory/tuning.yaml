# Synthetic and model-written. The thresholds at which recall returns nothing are set on these, and on no
# fixture or scenario. Each note is followed by the questions and tasks that it should be recalled for.
notes:
  Images are resized with libvips, not ImageMagick, which ran out of memory on large uploads.:
    [what do we use for scaling pictures, Add a thumbnail size of 64 pixels for uploaded images]
  Every pull request needs two approvals before it is merged.:
    [how many reviewers does a PR need, can I merge this with one approval]
  Translations live in locales/*.po and are compiled by make i18n.:
    [where are the translated strings, Add a German translation for the sign-up page]
  Passwords are hashed with argon2id; bcrypt hashes are upgraded at the next login.:
    [which hashing algorithm do we use, "Write the change-password handler, and make sure that the new password is stored safely"]
  The mobile app supports iOS 16 and later.:
    [what is the oldest iPhone system that we support, minimum iOS version]
  Use pnpm for the frontend. A package-lock.json must not be committed.:
    [which package manager, Install lodash in the frontend and commit the result]
  CSV exports start with a byte-order mark, since Excel misreads them otherwise.:
    [why is there a BOM in the download, "Add an export of the users table as CSV, with a header row and one line for each user"]
  Feature branches are rebased on main, never merged from it.:
    [how do I bring my branch up to date, rebase or merge]
  The rate limit for anonymous callers is 60 requests a minute.:
    [how often may someone without an account call the API, Users who aren't logged in get 429 responses. Is that expected?]
  We chose MapLibre over Google Maps because of licence costs.:
    [why don't we use Google Maps, Add a map of the store locations to the contact page]
  Integration tests need a running Postgres; start it with docker compose up db.:
    [how do I run the integration tests, The tests fail with connection refused on port 5432]
  Deleted accounts are kept for 30 days and then purged by a cron job.:
    [how long do we retain data after a user leaves, Implement restoring an account that was deleted last week]
  Buttons use the design tokens in theme.ts, never literal colours.:
    [can I hard-code a hex colour, Make the submit button green]
  Webhooks are signed with HMAC-SHA256 over the raw body.:
    [how do receivers verify our callbacks, Add a new webhook for shipped parcels]
  Python 3.12 is the only version that production runs.:
    [which interpreter version is deployed, can I use the new Python type statement]
  Search results are paged with cursors, because offsets were slow on deep pages.:
    [how does pagination work, "Add a list endpoint for reviews that returns 50 at a time, with a way to get the next page"]
  Emails are sent through the outbox table so that a rollback never sends one.:
    [how should I send mail from a transaction, Notify the owner by email when a project is archived]
  The on-call rota changes on Wednesdays at noon.:
    [when is the pager handover, who is on call and when does it switch]
  SQL is written by hand in queries/, and we don't use an ORM.:
    [should I add SQLAlchemy, Write the query that finds users who never logged in]
  Uploads over 25 MB are refused at the proxy.:
    [what is the maximum file size, A customer can't attach a 40 MB video]
# Prompts are often a paragraph, of which one note bears on a few words.
tasks:
  ? >-
    Support keeps getting complaints from the Munich office. When they open the monthly CSV export in Excel,
    the umlauts in street names are garbled. Find out why, fix it, and add a regression test.
  : CSV exports
  ? >-
    I'd like a settings page where a signed-in person can change their display name, their avatar and their
    password. Validate each field on the server, show errors inline, and hash whatever needs hashing.
  : Passwords
  ? >-
    Partners have asked to be told when a subscription lapses. Send them a webhook with the plan, the customer
    and the date in its body, retry it for a day if it fails, and document it on the developer site.
  : Webhooks
  ? >-
    The admin page that lists search results gets slower the further you page, and by page 400 it times out.
    Have a look at the handler and the template, and tell me what you would change before changing anything.
  : Search results
  ? >-
    When an invitation is accepted we create the membership, copy the default permissions and bump the seat
    count, all in one transaction. Also send the inviter a short email about it, with a link to the team page.
  : Emails
  ? >-
    The design review says the checkout form looks dated. Give the inputs more padding, round the corners,
    move the labels above the fields, and change the colour of both buttons to match the new header.
  : Buttons
  ? >-
    Legal wants a report of every account that was deleted in the last quarter, with who asked for it, when
    it was purged, and whether any invoices were still open. A one-off script is fine.
  : Deleted accounts
  ? >-
    Our date picker is abandoned upstream and has a known vulnerability. Pick a maintained replacement, add
    the package to the frontend, port the three forms that use it, and commit the lock file too.
  : Use pnpm
  ? >-
    People on slow connections wait ages for the gallery. Generate a small blurred preview of each image when
    it is uploaded, store it next to the original, and show it until the full one has arrived.
  : Images
  ? >-
    Write a query for the dashboard that gives, for each of the last twelve weeks, how many trials started
    and how many converted. It should be plain SQL that the analysts can read, and fast on ten million rows.
  : SQL
unrelated:
  - >-
    The tokenizer drops the last character when the input ends without a newline. Reproduce it with a small
    test, find the cause in the lexer's main loop, and fix it without slowing down the common case.
  - >-
    Split the scheduler module into three files, one for parsing, one for planning and one for running. Keep
    the public names as they are, update the imports, and make sure that nothing else changes.
  - >-
    Our Bluetooth driver loses its connection after the laptop wakes from sleep. Read the attached trace,
    work out which state the machine is stuck in, and propose a patch with an explanation.
  - >-
    Draft the release announcement for the blog. Keep it under three hundred words, thank the contributors,
    mention the faster start-up, and end with a pointer to the upgrade guide.
  - >-
    The physics demo jitters when two boxes rest on each other. Try a smaller time step and a warm-started
    solver, measure both, and keep whichever is more stable at sixty frames a second.
  - >-
    Go through the command-line help and make the wording consistent: every flag should start with a verb,
    none should end with a full stop, and defaults should be shown in brackets.
  - >-
    Implement a trie for the autocomplete box, with insertion, deletion and prefix lookup. Compare its memory
    with that of the sorted list we have today, on the dictionary in the fixtures folder.
  - >-
    The nightly training job diverged after epoch nine. Plot the loss and the gradient norm, check whether
    the learning rate schedule was applied, and restart it from the last good checkpoint.
  - >-
    Replace the hand-rolled argument parser with the standard library's, keep every existing option working,
    and print a helpful message when a required one is missing.
  - >-
    Audio crackles whenever the buffer is shorter than ten milliseconds. Profile the mixing callback, remove
    any allocation or lock from it, and tell me how much headroom is left.
  - what is the capital of Peru
  - how do I bake sourdough bread
  - which Kubernetes ingress controller do we use
  - what is our policy on GraphQL subscriptions
  - Fix the off-by-one error in the binary search
  - Rename the variable tmp to total in utils.py
  - how do we train the recommendation model
  - what font does the logo use
  - Explain what this regular expression does
  - which office has the 3D printer
  - Why does the parser crash on an empty file?
  - how are GPU drivers installed
  - what is the holiday allowance
  - Add a docstring to the Matrix class
  - do we support Bluetooth pairing
  - what should I name the new Terraform module
  - Speed up the sorting in the leaderboard
  - how is sales tax calculated
  - who won the football last night
  - Convert this callback to async and await
  - what is the wifi password
  - how do we handle daylight saving time
  - Remove the unused imports
  - which linter checks the shell scripts
  - is there a dark mode
  - how do we use the barcode scanner
  - what does the team think of Rust
  - Split this long function into three
  - where is the audio codec configured
  - what is the plan for the compiler rewrite
