# Model-written and model-labelled, from the repository alone.
- id: devise-1
  turns:
    - kind: task
      prompt: "failed_attempts keeps climbing while an account is already locked. is that on purpose?"
      gold: [lib/devise/models/lockable.rb]
      reads: [lib/devise/models/lockable.rb, test/models/lockable_test.rb]
    - kind: followup
      prompt: "does it push locked_at forward too, or does the hour run from the first lock"
    - kind: followup
      prompt: "stop incrementing once locked"
    - kind: correction
      prompt: "keep calling super first, otherwise response time gives away that the account is locked"
    - kind: chore
      prompt: "run the model tests"
    - kind: subject
      prompt: "our dashboard polls every 30s so nobody ever gets logged out for inactivity. can a request opt out of counting as activity"
      gold: [lib/devise/hooks/timeoutable.rb]
      reads: [lib/devise/hooks/timeoutable.rb, lib/devise/models/timeoutable.rb]
    - kind: followup
      prompt: "skip_timeout vs skip_timeoutable vs skip_trackable, i can't keep them apart"
    - kind: followup
      prompt: "does the env flag need to be set before authenticate_user! runs"
    - kind: chore
      prompt: "commit the lock change"
    - kind: subject
      prompt: "some of our accounts are phone only, how do i turn off the email presence check for those"
      gold: [lib/devise/models/validatable.rb]
      reads: [lib/devise/models/validatable.rb]
    - kind: log
      prompt: |-
        BCrypt::Errors::InvalidHash (invalid hash):
        devise (5.0.3) lib/devise/encryptor.rb:16:in 'Devise::Encryptor.compare'
      gold: [lib/devise/encryptor.rb]
      reads: [lib/devise/encryptor.rb, lib/devise/models/database_authenticatable.rb]
    - kind: followup
      prompt: "only for users imported from the old php app, those are sha1"
    - kind: correction
      prompt: "no rescue in the gem, i'll override it in our User model. just show me how"
    - kind: chore
      prompt: "thanks!"
- id: devise-2
  turns:
    - kind: task
      prompt: "パスワード再設定メールを2回送ると、最初のリンクは無効になる？"
      language: ja
      gold: [lib/devise/models/recoverable.rb]
      reads: [lib/devise/models/recoverable.rb, lib/devise/token_generator.rb]
    - kind: followup
      prompt: "メールアドレスを変更した場合は？"
      language: ja
    - kind: followup
      prompt: "Could we refuse to send another one if reset_password_sent_at is less than a minute old? Support sees people clicking five times and then opening the oldest mail, which of course doesn't work."
    - kind: correction
      prompt: "It shouldn't add an error, that tells people the address exists. Return quietly."
    - kind: chore
      prompt: "Run the tests."
    - kind: subject
      prompt: "Resending the confirmation mail gives the same link each time. When is a fresh one generated?"
      gold: [lib/devise/models/confirmable.rb]
      reads: [lib/devise/models/confirmable.rb]
    - kind: subject
      prompt: "For JSON clients a bad login returns {\"error\": \"...\"}. I need a machine-readable code next to it."
      gold: [lib/devise/failure_app.rb]
      reads: [lib/devise/failure_app.rb, test/failure_app_test.rb]
    - kind: followup
      prompt: "Is warden_message always a symbol?"
    - kind: correction
      prompt: "XML output stays as is."
    - kind: chore
      prompt: "Commit."
    - kind: compact
    - kind: subject
      prompt: "After signing in, people should land on the page they asked for. Where is that URL saved, and can it point off-site?"
      gold: [lib/devise/controllers/store_location.rb]
      reads: [lib/devise/controllers/store_location.rb]
    - kind: followup
      prompt: "A very long query string there could overflow the cookie, right?"
    - kind: chore
      prompt: "What's the size limit for a cookie in browsers?"
    - kind: subject
      prompt: "Logging out twice from the API gives a 401 the second time, I expected 204."
      gold: [app/controllers/devise/sessions_controller.rb]
      reads: [app/controllers/devise/sessions_controller.rb]
- id: devise-3
  turns:
    - kind: task
      prompt: "added a username field to the signup form and it's always nil, log says unpermitted. what does devise allow by default"
      gold: [lib/devise/parameter_sanitizer.rb]
      reads: [lib/devise/parameter_sanitizer.rb]
    - kind: followup
      prompt: "do i need it for account_update separately"
    - kind: followup
      prompt: "and nested attrs, like profile_attributes with a bio"
    - kind: chore
      prompt: "whats the ruby 3.1 shorthand for hash values called"
    - kind: log
      prompt: "boot error on staging: Could not find a strategy with name `EntraId'. Please ensure it is required or explicitly set it using the :strategy_class option. (Devise::OmniAuth::StrategyNotFound)"
      gold: [lib/devise/omniauth/config.rb]
      reads: [lib/devise/omniauth/config.rb]
    - kind: log
      prompt: |-
        now a spec fails
        RuntimeError:
          Could not find a valid mapping for #<User id: 14, email: "a@example.com">
        # devise-5.0.3/lib/devise/mapping.rb:46:in 'Devise::Mapping.find_scope!'
      gold: [lib/devise/mapping.rb]
      reads: [lib/devise/mapping.rb]
    - kind: followup
      prompt: "only when run alone, passes in the full suite. could the mappings be empty because routes load lazily?"
    - kind: correction
      prompt: "don't monkeypatch it, give me something for the spec helper"
    - kind: subject
      prompt: "gdpr: we need to zero the last octet of the ip that's stored at each login"
      gold: [lib/devise/models/trackable.rb]
      reads: [lib/devise/models/trackable.rb]
    - kind: followup
      prompt: "and ipv6?"
    - kind: subject
      prompt: "l'expéditeur des mails doit dépendre du tenant de l'utilisateur, le proc reçoit quoi comme argument ?"
      language: fr
      gold: [lib/devise/mailers/helpers.rb]
      reads: [lib/devise/mailers/helpers.rb]
    - kind: correction
      prompt: "non, garde la compatibilité avec les procs à un seul argument"
      language: fr
    - kind: chore
      prompt: "recap what we changed today"
