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
- id: devise-4
  turns:
    - kind: task
      prompt: "remeber me cookie has no samesite even tho our session one does"
      gold: [lib/devise/controllers/rememberable.rb]
      reads: [lib/devise/controllers/rememberable.rb]
    - kind: followup
      prompt: "just add it to the slice?"
    - kind: correction
      prompt: "dont hardcode lax"
    - kind: chore
      prompt: "tests"
    - kind: log
      prompt: |-
        AbstractController::ActionNotFound (Could not find devise mapping for path "/login".
        This may happen for two reasons:
      gold: [app/controllers/devise_controller.rb]
      reads: [app/controllers/devise_controller.rb, lib/devise/rails/routes.rb]
    - kind: followup
      prompt: "user or users"
    - kind: chore
      prompt: "ah works. ty"
    - kind: subject
      prompt: "to_json on user drops confirmed_at n sign_in_count, wher is that list"
      gold: [lib/devise/models/authenticatable.rb]
      reads: [lib/devise/models/authenticatable.rb]
    - kind: followup
      prompt: "want just the first back"
    - kind: correction
      prompt: "no thats leaking the hash now"
    - kind: subject
      prompt: "hide signup link under the login form"
      gold: [app/views/devise/shared/_links.html.erb]
      reads: [app/views/devise/shared/_links.html.erb]
    - kind: correction
      prompt: "only for admins"
    - kind: subject
      prompt: "csrf token invalid right after ajax login??"
      gold: [lib/devise/hooks/csrf_cleaner.rb]
      reads: [lib/devise/hooks/csrf_cleaner.rb]
    - kind: followup
      prompt: "safe to turn off?"
    - kind: chore
      prompt: "nvm. comit the rest"
- id: devise-5
  turns:
    - kind: task
      prompt: |-
        Good afternoon. Several corporate customers tell us that their account is already confirmed by the time they click the link in the welcome email, so they see an error. We believe their mail scanner opens every link first.

        I would like the link to show a page with a button, and the confirmation to happen only when that button is pressed. Could you find what handles that request today and propose a change?
      gold: [app/controllers/devise/confirmations_controller.rb]
      reads: [app/controllers/devise/confirmations_controller.rb, lib/devise/rails/routes.rb]
    - kind: followup
      prompt: "Also, would the links that we have already sent out keep working afterwards?"
    - kind: correction
      prompt: "Please don't submit the form automatically with JavaScript. Some of those scanners execute scripts too."
    - kind: chore
      prompt: "Could you run the integration tests, please?"
    - kind: subject
      prompt: "OK, next: at the moment anyone sitting at an unlocked laptop can delete the signed-in person's account with a single click. Our auditors would like the current password to be required for that. Would you implement it?"
      gold: [app/controllers/devise/registrations_controller.rb, app/views/devise/registrations/edit.html.erb]
      reads: [app/controllers/devise/registrations_controller.rb, app/views/devise/registrations/edit.html.erb, lib/devise/models/database_authenticatable.rb]
    - kind: followup
      prompt: "Now, what will the person see if they type it incorrectly?"
    - kind: correction
      prompt: "That's close, but they should remain signed in when the deletion is refused."
    - kind: chore
      prompt: "Thank you. Please commit both changes on a new branch called audit-findings."
    - kind: clear
    - kind: task
      prompt: "I have a question about email delivery. When our SMTP provider is slow, signing up takes up to ten seconds, so I assume the messages are sent during the request. Where does that happen, and what is the recommended way of moving it to a background job?"
      gold: [lib/devise/models/authenticatable.rb]
      reads: [lib/devise/models/authenticatable.rb]
    - kind: followup
      prompt: "One more thing on that: could the job start before the transaction that creates the user has been committed?"
    - kind: subject
      prompt: "Also, when someone presses Cancel on the Google consent screen, they come back to our login page with a rather technical message ending in \"Access denied\". I would like to treat that as a normal choice and show something friendlier."
      gold: [app/controllers/devise/omniauth_callbacks_controller.rb]
      reads: [app/controllers/devise/omniauth_callbacks_controller.rb, config/locales/en.yml]
    - kind: followup
      prompt: "OK, and will genuine failures, such as invalid credentials, still show their reason?"
    - kind: chore
      prompt: "Could you remind me how OAuth 2 and OpenID Connect differ, in a sentence or two?"
    - kind: subject
      prompt: "Now a small wording matter. The email for resetting a password doesn't say how long the link is valid for. Could you add a sentence with the configured duration?"
      gold: [app/views/devise/mailer/reset_password_instructions.html.erb]
      reads: [app/views/devise/mailer/reset_password_instructions.html.erb, lib/generators/templates/markerb/reset_password_instructions.markerb]
    - kind: chore
      prompt: "That reads well. Many thanks for your help."
- id: devise-6
  turns:
    - kind: task
      prompt: "Rehash the stored password on successful login whenever its bcrypt cost is lower than the configured stretches."
      gold: [lib/devise/models/database_authenticatable.rb, lib/devise/strategies/database_authenticatable.rb]
      reads: [lib/devise/models/database_authenticatable.rb, lib/devise/strategies/database_authenticatable.rb, lib/devise/encryptor.rb]
    - kind: followup
      prompt: "Does the new salt invalidate that user's sessions on other devices?"
    - kind: followup
      prompt: "Is there a lost-update race if two Puma workers do this concurrently?"
    - kind: correction
      prompt: "It must not send the password-changed mail. Bypass the callbacks."
    - kind: chore
      prompt: "Run the suite against ActiveRecord only."
    - kind: subject
      prompt: "Make TokenGenerator accept a length argument and pass it through. Default stays 20."
      gold: [lib/devise/token_generator.rb]
      reads: [lib/devise/token_generator.rb, lib/devise.rb]
    - kind: followup
      prompt: "How many bits of entropy is that at 8, and where does the birthday bound start to hurt?"
    - kind: correction
      prompt: "Raise below 16 rather than clamping."
    - kind: subject
      prompt: "Harden decode_credentials: malformed Base64 or invalid UTF-8 in the header has to end in a 401, never a 500."
      gold: [lib/devise/strategies/authenticatable.rb]
      reads: [lib/devise/strategies/authenticatable.rb, test/integration/http_authenticatable_test.rb]
    - kind: followup
      prompt: "What about an embedded NUL byte reaching libpq?"
    - kind: chore
      prompt: "Commit. One commit per change."
    - kind: subject
      prompt: "Have the migration generator use inet columns for the postgis adapter too."
      gold: [lib/generators/active_record/devise_generator.rb]
      reads: [lib/generators/active_record/devise_generator.rb, test/generators/active_record_generator_test.rb]
    - kind: subject
      prompt: "Validate the -c option of the controllers generator and list the valid names when it gets an unknown one."
      gold: [lib/generators/devise/controllers_generator.rb]
      reads: [lib/generators/devise/controllers_generator.rb, test/generators/controllers_generator_test.rb]
    - kind: correction
      prompt: "Check them all before writing any file."
    - kind: followup
      prompt: "Will Thor exit non-zero on that so a pipeline catches it?"
    - kind: chore
      prompt: "Push and give me a PR title."
- id: devise-7
  turns:
    - kind: task
      prompt: "si el usuario pega su correo con un espacio de no separación al final, el login falla. ¿dónde se limpian los parámetros antes de buscar en la base de datos?"
      language: es
      gold: [lib/devise/parameter_filter.rb]
      reads: [lib/devise/parameter_filter.rb, lib/devise/models/authenticatable.rb]
    - kind: followup
      prompt: "¿entonces strip no quita los espacios unicode?"
      language: es
    - kind: correction
      prompt: "solo al principio y al final, no toques los del medio"
      language: es
    - kind: chore
      prompt: "corre los tests"
      language: es
    - kind: log
      prompt: |-
        esto sale en los specs de un ViewComponent:
        Devise::MissingWarden:
          Devise could not find the `Warden::Proxy` instance on your request environment.
          Make sure that your application is loading Devise and Warden as expected and that the `Warden::Manager` middleware is present in your middleware stack.
      language: es
      gold: [lib/devise/controllers/helpers.rb, lib/devise/test/controller_helpers.rb]
      reads: [lib/devise/controllers/helpers.rb, lib/devise/test/controller_helpers.rb]
    - kind: followup
      prompt: "¿y no sería más simple hacer stub de current_user?"
      language: es
    - kind: subject
      prompt: "otra cosa: guardo datos del onboarding en session[\"devise.onboarding\"] y desaparecen justo al iniciar sesión, ¿quién los borra?"
      language: es
      gold: [lib/devise/controllers/sign_in_out.rb]
      reads: [lib/devise/controllers/sign_in_out.rb]
    - kind: followup
      prompt: "¿con bypass_sign_in pasa lo mismo?"
      language: es
    - kind: correction
      prompt: "no, deja la gema como está, ya le cambio yo el nombre a la key"
      language: es
    - kind: chore
      prompt: "¿cómo deshago el último commit sin perder los cambios?"
      language: es
    - kind: subject
      prompt: "quiero montar el panel de Sidekiq en routes.rb solo para admins, y que los demás vean un 404 en vez del redirect al login. ¿qué helper de rutas uso?"
      language: es
      gold: [lib/devise/rails/routes.rb]
      reads: [lib/devise/rails/routes.rb]
    - kind: followup
      prompt: "¿el lambda se evalúa en cada request?"
      language: es
    - kind: subject
      prompt: "después de restablecer la contraseña el usuario entra directamente y se salta nuestro 2FA, eso no puede ser"
      language: es
      gold: [app/controllers/devise/passwords_controller.rb]
      reads: [app/controllers/devise/passwords_controller.rb]
    - kind: followup
      prompt: "can that be decided per user instead of globally?"
    - kind: chore
      prompt: "vale, haz commit con el mensaje en inglés"
      language: es
