# Model-written and model-labelled from the pinned source. Paths are relative to its folder.

- id: flask-01
  kind: definition
  split: dev
  q: "where is current_app defined"
  gold: [globals.py]
  symbols: ["globals.py::current_app"]

- id: flask-02
  kind: definition
  split: test
  q: "the built-in settings and their default values"
  gold: [app.py]
  symbols: ["app.py::Flask.default_config"]

- id: flask-03
  kind: definition
  split: dev
  q: "What is ScriptInfo?"
  gold: [cli.py]
  symbols: ["cli.py::ScriptInfo"]

- id: flask-04
  kind: definition
  split: test
  q: "signal that fires when an unhandled exception happens during a request"
  gold: [signals.py]
  symbols: ["signals.py::got_request_exception"]

- id: flask-05
  kind: definition
  split: dev
  q: "type alias for everything a view is allowed to return"
  gold: [typing.py]
  symbols: ["typing.py::ResponseReturnValue"]

- id: flask-06
  kind: definition
  split: test
  q: "what kind of object is behind g"
  gold: [ctx.py]
  symbols: ["ctx.py::_AppCtxGlobals"]

- id: flask-07
  kind: definition
  split: dev
  q: "base class to subclass for plugging in a different JSON library"
  gold: [json/provider.py]
  symbols: ["json/provider.py::JSONProvider"]

- id: flask-08
  kind: definition
  split: test
  q: "Where's the @route decorator?"
  gold: [sansio/scaffold.py]
  symbols: ["sansio/scaffold.py::Scaffold.route"]

- id: flask-09
  kind: definition
  split: dev
  q: "the runner used to invoke command line commands in tests"
  gold: [testing.py]
  symbols: ["testing.py::FlaskCliRunner"]

- id: flask-10
  kind: definition
  split: test
  q: "descriptor that forwards an app attribute to a config key"
  gold: [config.py]
  symbols: ["config.py::ConfigAttribute"]

- id: flask-11
  kind: behaviour
  split: dev
  q: "how does the command line tool figure out which object in my module is the application"
  gold: [cli.py]
  symbols: ["cli.py::find_best_app"]

- id: flask-12
  kind: behaviour
  split: test
  q: "When several error callbacks could match an exception, which one gets chosen?"
  gold: [sansio/app.py]
  symbols: ["sansio/app.py::App._find_error_handler"]

- id: flask-13
  kind: behaviour
  split: dev
  q: "how can nested settings be supplied through environment variables"
  gold: [config.py]
  symbols: ["config.py::Config.from_prefixed_env"]

- id: flask-14
  kind: behaviour
  split: test
  q: "what happens if someone tampers with their login cookie"
  gold: [sessions.py]
  symbols: ["sessions.py::SecureCookieSessionInterface.open_session"]

- id: flask-15
  kind: behaviour
  split: dev
  q: "how are coroutine handlers run under a blocking server"
  gold: [app.py]
  symbols: ["app.py::Flask.ensure_sync", "app.py::Flask.async_to_sync"]

- id: flask-16
  kind: behaviour
  split: test
  q: "how does a class with one function per HTTP verb know which verbs it supports and which one to call"
  gold: [views.py]
  symbols: ["views.py::MethodView.__init_subclass__", "views.py::MethodView.dispatch_request"]

- id: flask-17
  kind: behaviour
  split: dev
  q: "how do one-time notices survive until the next page and then disappear"
  gold: [helpers.py]
  symbols: ["helpers.py::flash", "helpers.py::get_flashed_messages"]

- id: flask-18
  kind: behaviour
  split: test
  q: "How are paths and subdomains combined when one group of routes is nested inside another?"
  gold: [sansio/blueprints.py]
  symbols: ["sansio/blueprints.py::Blueprint.register"]

- id: flask-19
  kind: behaviour
  split: dev
  q: "which template files get HTML escaping turned on automatically"
  gold: [sansio/app.py]
  symbols: ["sansio/app.py::App.select_jinja_autoescape"]

- id: flask-20
  kind: behaviour
  split: test
  q: "how does it avoid printing log lines twice if I've already set up my own logging"
  gold: [logging.py]
  symbols: ["logging.py::create_logger", "logging.py::has_level_handler"]

- id: flask-21
  kind: behaviour
  split: dev
  q: "can a check that runs ahead of the view stop the view from being called"
  gold: [app.py]
  symbols: ["app.py::Flask.preprocess_request", "app.py::Flask.full_dispatch_request"]

- id: flask-22
  kind: behaviour
  split: test
  q: "how do I hand the current request over to a background thread or greenlet so that it can still read it"
  gold: [ctx.py]
  symbols: ["ctx.py::copy_current_request_context"]

- id: flask-23
  kind: behaviour
  split: dev
  q: "how are dates, decimals and dataclasses written out in API responses"
  gold: [json/provider.py]
  symbols: ["json/provider.py::_default"]

- id: flask-24
  kind: behaviour
  split: test
  q: "How can a test log a user in by changing what's stored in the signed cookie before making a call?"
  gold: [testing.py]
  symbols: ["testing.py::FlaskClient.session_transaction"]

- id: flask-25
  kind: behaviour
  split: dev
  q: "how do third-party packages add their own subcommands just by being installed"
  gold: [cli.py]
  symbols: ["cli.py::FlaskGroup._load_plugin_commands"]

- id: flask-26
  kind: behaviour
  split: test
  q: "how is the request kept alive while a generator is still sending the body"
  gold: [helpers.py]
  symbols: ["helpers.py::stream_with_context"]

- id: flask-27
  kind: behaviour
  split: dev
  q: "who answers when a client asks which verbs a URL accepts and I wrote no handler for that"
  gold: [app.py]
  symbols: ["app.py::Flask.make_default_options_response", "app.py::Flask.dispatch_request"]

- id: flask-28
  kind: behaviour
  split: test
  q: "how does it tell whether my project is installed system-wide, in a virtualenv, or just run from a checkout"
  gold: [sansio/scaffold.py]
  symbols: ["sansio/scaffold.py::find_package"]

- id: flask-29
  kind: behaviour
  split: dev
  q: "how do tuples and raw bytes keep their type after a round trip through the cookie"
  gold: [json/tag.py]
  symbols: ["json/tag.py::TaggedJSONSerializer.tag", "json/tag.py::TaggedJSONSerializer.untag", "json/tag.py::TaggedJSONSerializer.default_tags"]

- id: flask-30
  kind: behaviour
  split: test
  q: "what ways are there to give the dev server something to serve HTTPS with, and how are they validated"
  gold: [cli.py]
  symbols: ["cli.py::CertParamType.convert", "cli.py::_validate_key"]

- id: flask-31
  kind: behaviour
  split: dev
  q: "what decides whether an uncaught crash becomes a 500 page or bubbles up to the caller"
  gold: [app.py]
  symbols: ["app.py::Flask.handle_exception"]

- id: flask-32
  kind: behaviour
  split: test
  q: "is a class-based handler created once or anew for every hit"
  gold: [views.py]
  symbols: ["views.py::View.as_view"]

- id: flask-33
  kind: behaviour
  split: dev
  q: "how does building a link work from a background job, when nobody is visiting the site"
  gold: [app.py]
  symbols: ["app.py::Flask.url_for", "app.py::Flask.create_url_adapter"]

- id: flask-34
  kind: behaviour
  split: test
  q: "printing a table of all registered URLs in the terminal"
  gold: [cli.py]
  symbols: ["cli.py::routes_command"]

- id: flask-35
  kind: behaviour
  split: dev
  q: "How long are browsers told to keep the CSS and images that a blueprint serves?"
  gold: [blueprints.py]
  symbols: ["blueprints.py::Blueprint.get_send_file_max_age", "blueprints.py::Blueprint.send_static_file"]

- id: flask-36
  kind: cross-file
  split: dev
  q: "at what points in a request is the session loaded and then written back to the response"
  gold: [ctx.py, app.py, sessions.py]
  symbols: ["ctx.py::RequestContext.push", "app.py::Flask.process_response", "sessions.py::SecureCookieSessionInterface.save_session"]

- id: flask-37
  kind: cross-file
  split: test
  q: "How does a function decorated with @app.context_processor get its values into a rendered template?"
  gold: [app.py, sansio/scaffold.py, templating.py]
  symbols: ["app.py::Flask.update_template_context", "sansio/scaffold.py::Scaffold.context_processor", "templating.py::_render"]

- id: flask-38
  kind: cross-file
  split: dev
  q: "how does EXPLAIN_TEMPLATE_LOADING collect the lookup attempts and report them"
  gold: [templating.py, debughelpers.py]
  symbols: ["templating.py::DispatchingJinjaLoader._get_source_explained", "debughelpers.py::explain_template_loading_attempts"]

- id: flask-39
  kind: cross-file
  split: test
  q: "how does the --debug flag get from the command line to app.debug"
  gold: [cli.py, helpers.py]
  symbols: ["cli.py::_set_debug", "helpers.py::get_debug_flag", "cli.py::ScriptInfo.load_app"]

- id: flask-40
  kind: cross-file
  split: dev
  q: "where are teardown_appcontext callbacks registered, and what triggers and runs them"
  gold: [sansio/app.py, ctx.py, app.py]
  symbols: ["sansio/app.py::App.teardown_appcontext", "ctx.py::AppContext.pop", "app.py::Flask.do_teardown_appcontext"]

- id: flask-41
  kind: cross-file
  split: test
  q: "how does debug mode notice that an upload form is missing its enctype and give a better error"
  gold: [wrappers.py, debughelpers.py]
  symbols: ["wrappers.py::Request._load_form_data", "debughelpers.py::attach_enctype_error_multidict", "debughelpers.py::DebugFilesKeyError.__init__"]

- id: flask-42
  kind: cross-file
  split: dev
  q: "what stops me from adding routes or hooks once the app is serving or the blueprint has been registered"
  gold: [sansio/scaffold.py, sansio/app.py, sansio/blueprints.py]
  symbols: ["sansio/scaffold.py::setupmethod", "sansio/app.py::App._check_setup_finished", "sansio/blueprints.py::Blueprint._check_setup_finished"]

- id: flask-43
  kind: cross-file
  split: test
  q: "Follow jsonify to the place where the output is indented or compacted."
  gold: [json/__init__.py, json/provider.py]
  symbols: ["json/__init__.py::jsonify", "json/provider.py::DefaultJSONProvider.response"]

- id: flask-44
  kind: symptom
  split: dev
  q: "I append to a list stored in the session, but on the next request the new item is gone. Assigning a key works fine."
  gold: [sessions.py]
  symbols: ["sessions.py::SessionInterface.should_set_cookie", "sessions.py::SecureCookieSession.__init__"]

- id: flask-45
  kind: symptom
  split: test
  q: "Two blueprints each have their own index.html and the second one always shows the first one's page"
  gold: [templating.py]
  symbols: ["templating.py::DispatchingJinjaLoader._iter_loaders", "templating.py::DispatchingJinjaLoader._get_source_fast"]

- id: flask-46
  kind: symptom
  split: dev
  q: "half the values in my settings class never show up in app.config, only the ones written in capitals do"
  gold: [config.py]
  symbols: ["config.py::Config.from_object"]

- id: flask-47
  kind: symptom
  split: test
  q: "My API returns dict keys in alphabetical order instead of the order I inserted them"
  gold: [json/provider.py]
  symbols: ["json/provider.py::DefaultJSONProvider.sort_keys", "json/provider.py::DefaultJSONProvider.dumps"]

- id: flask-48
  kind: symptom
  split: dev
  q: "Posting malformed JSON gives a helpful parse message on my laptop, but in production it's only a generic 400 with no details"
  gold: [wrappers.py]
  symbols: ["wrappers.py::Request.on_json_loading_failed"]

- id: flask-49
  kind: symptom
  split: test
  q: "variables in my .env are ignored by flask run, and there's a yellow tip about installing something"
  gold: [cli.py]
  symbols: ["cli.py::load_dotenv"]

- id: flask-50
  kind: symptom
  split: dev
  q: "My script starts the server at the bottom of the file. When I launch it through the flask command I get a red warning and the port I passed in code isn't used."
  gold: [app.py]
  symbols: ["app.py::Flask.run"]

- id: flask-51
  kind: symptom
  split: test
  q: "After I put my own login decorator on a second view, the app dies at startup complaining that \"wrapper\" would be overwritten"
  gold: [sansio/app.py, sansio/scaffold.py]
  symbols: ["sansio/app.py::App.add_url_rule", "sansio/scaffold.py::_endpoint_from_view_func"]

- id: flask-52
  kind: literal
  split: test
  q: "RuntimeError: The session is unavailable because no secret key was set.  Set the secret_key on the application to something unique and secret."
  gold: [sessions.py]
  symbols: ["sessions.py::NullSession._fail"]

- id: flask-53
  kind: literal
  split: dev
  q: |-
    Traceback (most recent call last):
      File "/usr/local/lib/python3.10/site-packages/flask/app.py", line 1473, in wsgi_app
        response = self.full_dispatch_request()
      File "/usr/local/lib/python3.10/site-packages/flask/app.py", line 883, in full_dispatch_request
        return self.finalize_request(rv)
      File "/usr/local/lib/python3.10/site-packages/flask/app.py", line 902, in finalize_request
        response = self.make_response(rv)
      File "/usr/local/lib/python3.10/site-packages/flask/app.py", line 1174, in make_response
        raise TypeError(
    TypeError: The view function for 'orders.checkout' did not return a valid response. The function either returned None or ended without a return statement.
  gold: [app.py]
  symbols: ["app.py::Flask.make_response"]

- id: flask-54
  kind: literal
  split: test
  q: "Error: Could not import 'storefront.wsgi'."
  gold: [cli.py]
  symbols: ["cli.py::locate_app"]

- id: flask-55
  kind: literal
  split: dev
  q: "get_template_attribute"
  gold: [helpers.py]
  symbols: ["helpers.py::get_template_attribute"]

- id: flask-56
  kind: literal
  split: test
  q: "ValueError: '499' is not a recognized HTTP error code. Use a subclass of HTTPException with that code instead."
  gold: [sansio/scaffold.py]
  symbols: ["sansio/scaffold.py::Scaffold._get_exc_class_and_code"]

- id: flask-57
  kind: unanswerable
  split: dev
  q: "where is the CSRF token generated and checked on form posts"
  gold: []

- id: flask-58
  kind: unanswerable
  split: test
  q: "How are the allowed origins for CORS matched and the Access-Control headers added?"
  gold: []

- id: flask-59
  kind: unanswerable
  split: dev
  q: "per-IP rate limiting of routes"
  gold: []

- id: flask-60
  kind: unanswerable
  split: test
  q: "how are user passwords hashed and verified"
  gold: []

- id: flask-61
  kind: unanswerable
  split: dev
  q: "which command applies database schema migrations"
  gold: []

- id: flask-62
  kind: unanswerable
  split: test
  q: "where are responses gzipped when the client accepts it"
  gold: []

- id: flask-63
  kind: unanswerable
  split: dev
  q: "how is an OpenAPI spec generated from the registered routes"
  gold: []

- id: flask-64
  kind: unanswerable
  split: test
  q: "How does it pick the user's language and load translations for templates?"
  gold: []

- id: flask-65
  kind: unanswerable
  split: dev
  q: "the session backend that stores data in Redis"
  gold: []

- id: flask-66
  kind: unanswerable
  split: test
  q: "how does a route accept a WebSocket connection and receive messages"
  gold: []
