# Model-labelled a second time, without sight of the first labels.
- id: lobsters-01
  q: what formula decides the order of links on the front page
  gold: [app/models/story.rb]
  lines: ['app/models/story.rb:563-593 Story.calculated_hotness']
  key_lines: ['app/models/story.rb:566', 'app/models/story.rb:583', 'app/models/story.rb:592']
- id: lobsters-06
  q: webmention endpoint discovery
  gold: [app/jobs/send_webmention_job.rb]
  lines: ['app/jobs/send_webmention_job.rb:4-14 SendWebmentionJob.endpoint_from_body', 'app/jobs/send_webmention_job.rb:16-32 SendWebmentionJob.endpoint_from_headers', 'app/jobs/send_webmention_job.rb:61-88 SendWebmentionJob.perform']
  key_lines: ['app/jobs/send_webmention_job.rb:76-77']
- id: lobsters-11
  q: A user with negative karma deactivated their account. Now they want it back, but the reset mail never arrives and the address on the account is not theirs any more. What changed it?
  gold: [app/models/user.rb]
  lines: ['app/models/user.rb:447-463 User.good_riddance?']
  key_lines: ['app/models/user.rb:460-461']
- id: lobsters-16
  q: novelty_logo helper
  gold: [app/helpers/traffic_helper.rb]
  lines: ['app/helpers/traffic_helper.rb:62-100 TrafficHelper.novelty_logo']
  key_lines: ['app/helpers/traffic_helper.rb:62']
- id: lobsters-21
  q: how many days does an account count as new
  gold: [app/models/user.rb]
  key_lines: ['app/models/user.rb:178']
- id: lobsters-26
  q: which CI job runs the security scanner
  gold: [.github/workflows/check.yml]
  key_lines: ['.github/workflows/check.yml:67', '.github/workflows/check.yml:81']
- id: lobsters-31
  q: wording of the password reset email
  gold: [app/views/password_reset_mailer/password_reset_link.text.erb]
  key_lines: ['app/views/password_reset_mailer/password_reset_link.text.erb:3-5']
- id: lobsters-36
  q: who calls InactiveUser.disown!
  gold: [app/controllers/comments_controller.rb, app/controllers/stories_controller.rb]
  lines: ['app/controllers/comments_controller.rb:183-199 CommentsController.disown', 'app/controllers/stories_controller.rb:444-452 StoriesController.disown']
  key_lines: ['app/controllers/comments_controller.rb:188', 'app/controllers/stories_controller.rb:449']
- id: lobsters-41
  q: which spec covers mention links after a user is renamed
  gold: [spec/extras/markdowner_spec.rb]
  lines: ['spec/extras/markdowner_spec.rb:53-64 hyperlinks usernames based on when they existed, not now']
  key_lines: ['spec/extras/markdowner_spec.rb:53']
- id: lobsters-46
  q: Trace an upvote on a comment from the controller to the author's karma and the comment's stored score.
  gold: [app/controllers/comments_controller.rb, app/models/vote.rb, app/models/comment.rb]
  lines: ['app/controllers/comments_controller.rb:253-267 CommentsController.upvote', 'app/models/vote.rb:127-183 Vote.vote_thusly_on_story_or_comment_for_user_because', 'app/models/comment.rb:348-374 Comment.update_score_and_recalculate!']
  key_lines: ['app/controllers/comments_controller.rb:258', 'app/models/vote.rb:179', 'app/models/vote.rb:181', 'app/models/comment.rb:366']
- id: lobsters-51
  q: How are votes tallied for a poll attached to a story?
  gold: []
