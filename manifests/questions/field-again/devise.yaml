# Model-labelled a second time, without sight of the first labels.
- id: devise-04
  q: 'how are current_user and authenticate_user! generated, grep finds no def for them'
  gold: [lib/devise/controllers/helpers.rb]
  lines: ['lib/devise/controllers/helpers.rb:113-141 Helpers.define_helpers']
  key_lines: ['lib/devise/controllers/helpers.rb:116-117', 'lib/devise/controllers/helpers.rb:127']
- id: devise-09
  q: 'I update a user''s email in the console, save returns true, but the record still has the old address'
  gold: [lib/devise/models/confirmable.rb]
  lines: ['lib/devise/models/confirmable.rb:261-270 Confirmable.postpone_email_change_until_confirmation_and_regenerate_confirmation_token', 'lib/devise/models/confirmable.rb:272-280 Confirmable.postpone_email_change?']
  key_lines: ['lib/devise/models/confirmable.rb:58', 'lib/devise/models/confirmable.rb:266-267', 'lib/devise/models/confirmable.rb:273']
- id: devise-14
  q: 'bypass_sign_in'
  gold: [lib/devise/controllers/sign_in_out.rb]
  lines: ['lib/devise/controllers/sign_in_out.rb:56-60 SignInOut.bypass_sign_in']
  key_lines: ['lib/devise/controllers/sign_in_out.rb:56']
- id: devise-19
  q: 'RuntimeError: Could not find a valid mapping for #<Customer id: 42, email: "a@example.com">'
  gold: [lib/devise/mapping.rb]
  lines: ['lib/devise/mapping.rb:35-47 Mapping.find_scope!']
  key_lines: ['lib/devise/mapping.rb:43', 'lib/devise/mapping.rb:46']
- id: devise-24
  q: 'how long is a password reset link good for by default'
  gold: [lib/devise.rb, lib/generators/templates/devise.rb]
  key_lines: ['lib/devise.rb:200', 'lib/generators/templates/devise.rb:230']
- id: devise-29
  q: 'rake task that runs the suite once per ORM'
  gold: [Rakefile]
  key_lines: ['Rakefile:12-13', 'Rakefile:17']
- id: devise-34
  q: 'Which models call token_generator.generate?'
  gold: [lib/devise/models/recoverable.rb, lib/devise/models/lockable.rb]
  lines: ['lib/devise/models/recoverable.rb:89-96 Recoverable.set_reset_password_token', 'lib/devise/models/lockable.rb:74-80 Lockable.send_unlock_instructions']
  key_lines: ['lib/devise/models/recoverable.rb:90', 'lib/devise/models/lockable.rb:75']
- id: devise-39
  q: 'tests that tokens don''t leak through to_json or inspect'
  gold: [test/models/serializable_test.rb]
  lines: ['test/models/serializable_test.rb:10-13 should not include unsafe keys on JSON', 'test/models/serializable_test.rb:15-18 should not include unsafe keys on JSON even if a new except is provided', 'test/models/serializable_test.rb:25-28 should not include unsafe keys in inspect']
  key_lines: ['test/models/serializable_test.rb:10', 'test/models/serializable_test.rb:15', 'test/models/serializable_test.rb:25']
- id: devise-44
  q: 'how do i run devise''s own tests against mongoid'
  gold: [README.md]
  key_lines: ['README.md:127', 'README.md:129']
- id: devise-49
  q: 'where are TOTP codes verified for two-factor login'
  gold: []
