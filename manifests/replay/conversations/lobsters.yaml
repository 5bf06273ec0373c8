# Model-written and model-labelled, from the repository alone.
- id: lobsters-1
  turns:
  - kind: task
    prompt: people get mention notifications when their name only appears inside a code block, like a ruby @ivar that happens to be a username
    gold:
    - app/jobs/notify_comment_job.rb
    reads:
    - app/jobs/notify_comment_job.rb
    - spec/jobs/notify_comment_job_spec.rb
  - kind: followup
    prompt: inline backticks too, not only fences
  - kind: followup
    prompt: not_hiding_users looks off while we're here, doesn't that left join exclude anyone who has ever hidden any story at all?
  - kind: correction
    prompt: don't fold that into this change, separate commit
  - kind: chore
    prompt: rspec that file
  - kind: subject
    prompt: headings in comments get flattened to bold, but two in a row end up on the same line. wrap each in a paragraph
    gold:
    - extras/markdowner.rb
    reads:
    - extras/markdowner.rb
    - spec/extras/markdowner_spec.rb
  - kind: followup
    prompt: will old comments pick it up or do I need rerender_db_markdown!
  - kind: log
    prompt: |-
      ActionController::RoutingError (failed fetching avatar):

      app/controllers/avatars_controller.rb:31:in 'AvatarsController#show'

      hundreds of these overnight, is it us or upstream?
    gold:
    - app/controllers/avatars_controller.rb
    reads:
    - app/controllers/avatars_controller.rb
  - kind: correction
    prompt: no don't write a placeholder into the cache dir, it would stick forever. leave it as it was
  - kind: subject
    prompt: replies sent by email from an iphone keep the "Sent from my iPhone" line in the posted comment
    gold:
    - app/mailboxes/inbox_mailbox.rb
    reads:
    - app/mailboxes/inbox_mailbox.rb
    - spec/mailboxes/inbox_mailbox_spec.rb
  - kind: followup
    prompt: e se o corpo ficar vazio depois do tidy, dá bounce?
    language: pt
  - kind: subject
    prompt: timestamps say "12 months ago" for something 362 days old, looks silly
    gold:
    - lib/time_ago_in_words.rb
    reads:
    - lib/time_ago_in_words.rb
  - kind: chore
    prompt: standardrb --fix and commit
  - kind: chore
    prompt: what's left unpushed
- id: lobsters-2
  turns:
  - kind: task
    prompt: Explain how front page ranking works. In particular, can a flamewar push a story up?
    gold:
    - app/models/story.rb
    reads:
    - app/models/story.rb
  - kind: followup
    prompt: Work through it for a story with score 5 and forty comments at score 2 each.
  - kind: followup
    prompt: Why are cpoints zeroed when base is negative?
  - kind: correction
    prompt: I didn't ask for an edit. Put HOTNESS_WINDOW back.
  - kind: subject
    prompt: And the order of replies within a thread, is that a Wilson interval?
    gold:
    - app/models/comment.rb
    reads:
    - app/models/comment.rb
  - kind: chore
    prompt: Can you recommend a readable explanation of Wilson score intervals for a non-statistician?
  - kind: clear
  - kind: task
    prompt: Searching for C++ or C# gives odd results. How is the query split into terms?
    gold:
    - app/models/search_parser.rb
    reads:
    - app/models/search_parser.rb
    - app/models/search.rb
  - kind: followup
    prompt: Does catchall ever get a chance, given that shortword consumes the C first?
  - kind: followup
    prompt: ajoute une règle pour ces noms de langages, avant shortword
    language: fr
  - kind: correction
    prompt: That breaks tag:c++. Move it below the tag rule.
  - kind: log
    prompt: '[ActiveJob] [ResticJob] Error performing ResticJob (Job ID: 6f1d0c52-8b7e-4a39-9d51-3c2e7ab04f18) from SolidQueue(default) in 3.12ms: RuntimeError (ResticJob: shared path ''/home/deploy/lobsters/shared'' does not exist, can''t back up)'
    gold:
    - app/jobs/restic_job.rb
    reads:
    - app/jobs/restic_job.rb
  - kind: followup
    prompt: We deploy under /srv. Take the home directory from an env var and keep the current default.
  - kind: subject
    prompt: How long is a password reset link good for, and can it be used twice?
    gold:
    - app/controllers/login_controller.rb
    reads:
    - app/controllers/login_controller.rb
  - kind: chore
    prompt: Open a pull request with the two changes.
- id: lobsters-3
  turns:
  - kind: task
    prompt: when we ping a blog that its post was submitted, an endpoint like href="mention.php" with no leading slash resolves wrong
    gold:
    - app/jobs/send_webmention_job.rb
    reads:
    - app/jobs/send_webmention_job.rb
  - kind: followup
    prompt: cant URI.join replace all of uri_to_absolute
  - kind: followup
    prompt: empty href is supposed to mean the page itself per the spec, handled?
  - kind: chore
    prompt: whats the difference between URI.join and URI#merge
  - kind: log
    prompt: '{"level":"error","job":"FetchEmailBlocklistJob","queue":"default","error_class":"JSON::ParserError","message":"unexpected character: ''<html>'' at line 1 column 1","backtrace":["app/jobs/fetch_email_blocklist_job.rb:36:in ''FetchEmailBlocklistJob#decode_response''","app/jobs/fetch_email_blocklist_job.rb:17:in ''FetchEmailBlocklistJob#perform''"]}'
    gold:
    - app/jobs/fetch_email_blocklist_job.rb
    reads:
    - app/jobs/fetch_email_blocklist_job.rb
  - kind: followup
    prompt: and when valid_response? is false we overwrite the good list with an empty file?? fix that too
  - kind: correction
    prompt: dont swallow it, i want the job to fail visibly
  - kind: chore
    prompt: закоммить это и сделай rebase на main
    language: ru
  - kind: subject
    prompt: mods say the list of heavily flagged users is always nearly empty since the sqlite move. suspect integer division in the percentage
    gold:
    - app/models/flagged_commenters.rb
    reads:
    - app/models/flagged_commenters.rb
  - kind: followup
    prompt: average_flags has the same problem right
  - kind: subject
    prompt: ¿cuánto karma hace falta para poder hacer flag, y cuántos días cuenta una cuenta como nueva?
    language: es
    gold:
    - app/models/user.rb
    reads:
    - app/models/user.rb
  - kind: subject
    prompt: the logo gets brighter when the site is busy, where does that number come from
    gold:
    - app/helpers/traffic_helper.rb
    reads:
    - app/helpers/traffic_helper.rb
  - kind: correction
    prompt: no i meant the weights, not the holiday logos
  - kind: chore
    prompt: cool. full test suite then we're done
