# Real fixes, and the tests that they made pass. The tests are read from git at run time.
# The symptoms are model-written. A task with the id of a replay task shares its fix and symptom.
requests:
  url: https://github.com/psf/requests
  folder: src/requests
  requirements: [pytest==8.3.5, urllib3==2.5.0, idna==3.10, certifi==2025.8.3, charset-normalizer==3.4.2, PySocks==1.7.1]
  tasks:
    - id: no-proxy-suffix
      fix: a4f9a5999bdb9bf2d6e7c8aa973b28cacb17134f
      parent: 3816cfa1abd42dca21b9e837f26c59b246016aaf
      symptom: >-
        With no_proxy=example.com, calls to badexample.com also go out directly instead of through the
        proxy. Only that domain and its subdomains should.
      tests:
        - tests/test_utils.py::test_should_bypass_proxies_no_proxy_domain_boundary[http://prelocalhost/-False]
    - id: double-slash
      fix: fd628095d7b9ddbf3e987d8a4bf0e6062768916f
      parent: e8d2c015eecda8273612dd4562425e00cd164ba5
      symptom: >-
        Fetching https://bucket.s3.amazonaws.com//key gives a signature mismatch. The server log shows /key:
        one of the two leading slashes is dropped on the wire.
      tests:
        - tests/test_adapters.py::test_request_url_handles_leading_path_separators
      guards: [tests/test_adapters.py, tests/test_utils.py]
    - id: empty-netrc
      fix: 47914226c2968802f2cdee3f6f0f6e06e4472f64
      parent: 1b40fdd004bfc8ba5301bcf8a6908264e9b6b877
      symptom: >-
        My ~/.netrc has a default entry with no login or password, and now every call goes out with an
        Authorization header for an empty user.
      tests:
        - tests/test_utils.py::TestGetNetrcAuth::test_empty_default_credentials_ignored
click:
  url: https://github.com/pallets/click
  folder: src/click
  requirements: [pytest==8.3.5]
  tasks:
    - id: empty-bytes
      fix: 4d3db84b251518e97299a38a5ca4bab3d01873a2
      parent: d42f15b71757de791a5781fb179fd972da9169f5
      symptom: >-
        Printing b"" to a file opened in binary mode raises TypeError (a bytes-like object is required). It
        should write just the newline, as it does for any other bytes.
      tests:
        - tests/test_utils.py::test_echo_custom_file
    - id: blank-usage
      fix: 0551bf53588ae87f462d336f24f853a156fefe3a
      parent: 7c99ebe23b931f27562d926814423cce85fd9766
      symptom: >-
        A command with no parameters and options_metavar="" prints a blank line at the top of its help,
        where "Usage: cli" should be.
      tests:
        - tests/test_formatting.py::test_help_formatter_write_usage[empty-args-default-prefix]
        - tests/test_formatting.py::test_help_formatter_write_usage[empty-args-custom-prefix]
        - tests/test_formatting.py::test_help_formatter_write_usage[empty-args-indented]
        - tests/test_formatting.py::test_help_formatter_write_usage[empty-args-long-prog]
        - tests/test_formatting.py::test_help_formatter_write_usage_without_args_styled_prefix
        - tests/test_formatting.py::test_command_write_usage_no_args[empty-options-metavar-no-params]
        - tests/test_formatting.py::test_command_write_usage_no_args[none-options-metavar-no-params]
    - id: envvar-none
      fix: 1b0e19f50595a07957bd96a600c37cd44b7e0cc3
      parent: 499bbeea64fbc251ece62188bcee185bfcec2316
      symptom: >-
        A required option with show_envvar=True but no variable fails with "Missing option '--foo' (env var:
        'None')." The part in brackets shouldn't be there.
      tests:
        - tests/test_options.py::test_missing_envvar
    - id: nested-completion
      fix: ac6a2acfdb4550c35ce69ce54db502ba96c96324
      parent: 884af5c20fdc95c9c7352df35c37273391464fb9
      symptom: >-
        Tab completion goes wrong once groups are nested: after `cli get full` it offers the wrong level's
        commands, and the innermost command's options never come up.
      tests:
        - tests/test_shell_completion.py::test_nested_group
    - id: enum-default
      fix: f2ae679984c3dfaa0c7639686cd793f59eb4d9b8
      parent: 565f36d5bc4a15d304337b749e113fb4477b1843
      symptom: >-
        --help shows [default: Color.RED] for an option whose default is an enum member, but what you have
        to type is RED.
      tests:
        - tests/test_options.py::test_choice_default_rendering[HashType-HashType.SHA1-SHA1]
        - tests/test_options.py::test_choice_default_rendering[Number-2-TWO]
        - tests/test_options.py::test_choice_default_rendering[Letter-b-B]
        - tests/test_options.py::test_choice_default_rendering[Color-Color.GREEN-GREEN]
        - tests/test_options.py::test_choice_default_rendering[ColorInt-2-GREEN]
    - id: cleanup-skipped
      fix: c326df95e9e3da0425360e030413f6a3ee25fdee
      parent: a8c05427602d12842c53ce48b03b5d6b5c0c6693
      symptom: >-
        Cleanup functions registered with call_on_close never run when an eager option's callback ends the
        program early.
      tests:
        - tests/test_context.py::test_multiple_eager_callbacks[natural_order]
        - tests/test_context.py::test_multiple_eager_callbacks[eagerness_precedence]
        - tests/test_context.py::test_no_state_leaks
    - id: double-brackets
      fix: 762c97eef7c1b3779678992f26a553a2a8c80793
      parent: 8929d392781c8113bc569f388c15c47b94f86581
      symptom: >-
        The usage line shows [[a|b|c]] with doubled square brackets for an optional positional that takes
        one of a fixed set of values.
      tests:
        - tests/test_basic.py::test_choice_argument_optional_metavar
        - tests/test_basic.py::test_datetime_argument_optional_metavar
    - id: typed-flag
      fix: 4fd2fea0db423d242aedcae0a5f664efe0a93484
      parent: 9ce34f20d2370f2e298268227edf0ffce6b9725f
      symptom: >-
        An option with is_flag=True and an explicit type=bool doesn't toggle. Passing the flag gives None
        instead of the opposite of its default.
      tests:
        - tests/test_options.py::test_flag_value_is_correctly_set[opts1-True-True]
        - tests/test_options.py::test_flag_value_is_correctly_set[opts3-True-False]
        - tests/test_options.py::test_flag_value_is_correctly_set[opts5-True-True]
        - tests/test_options.py::test_flag_value_is_correctly_set[opts7-True-False]
        - tests/test_options.py::test_flag_value_is_correctly_set[opts9-True-True]
flask:
  url: https://github.com/pallets/flask
  folder: src/flask
  requirements: [pytest==8.3.5, werkzeug==3.1.3, jinja2==3.1.6, itsdangerous==2.2.0, click==8.1.8, blinker==1.9.0, asgiref==3.8.1]
  tasks:
    - id: options-override
      fix: e82db2ca3a22c9614c1987392c9cfaa8c6ce99ad
      parent: d3b78fd18a8d9e224cb9ef58a23cec9b1ffc9ce9
      symptom: >-
        I switched automatic OPTIONS responses off in the config, and want them back for one view, so I set
        provide_automatic_options = True on it. An OPTIONS request to it still gets 405.
      tests:
        - tests/test_basic.py::test_provide_automatic_options_attr_enable
        - tests/test_views.py::test_view_provide_automatic_options_attr_enable
    - id: preserved-order
      fix: 53b8f08218796d95764c5252bccd8a50a173a6fb
      parent: 5addaf833b2e8c7a616f89dd8ad5a44b07d7c000
      symptom: >-
        In a test, inside `with client:` and with follow_redirects=True, the session I see afterwards is
        from the first request rather than the last.
      tests:
        - tests/test_testing.py::test_redirect_session
    - id: fallback-signs
      fix: fb54159861708558b5f5658ebdc14709d984361c
      parent: 941efd4a36ed0f27e13758874f95e3aa1d3ee163
      symptom: >-
        After I add old keys to SECRET_KEY_FALLBACKS, new session cookies get signed with one of the old
        keys. Once I retire that key, everyone is logged out.
      tests:
        - tests/test_basic.py::test_session_secret_key_fallbacks
rich:
  url: https://github.com/Textualize/rich
  folder: rich
  requirements: [pytest==8.3.5, pygments==2.19.2, markdown-it-py==3.0.0, attrs==25.3.0, typing_extensions==4.14.1]
  tasks:
    - id: raw-markup
      fix: 95fe8ff59249d9ac0534a82af7c746826a5999f4
      parent: 4d6d631a3d2deddf8405522d4b8c976a6d35726c
      symptom: >-
        With markup disabled on my console, answering a yes/no question wrongly shows the literal tags in
        front of "Please enter Y or N".
      tests:
        - tests/test_prompt.py::test_prompt_confirm_markup
    - id: title-background
      fix: 30e5ed61a6064220fe2ff40f4713463488ee6d07
      parent: 69e1618f1f3aae6589cd6210d9d318ab0cdf91da
      symptom: >-
        I give a box a background with style="on blue", but its title and subtitle are drawn on the
        terminal's own background, leaving holes in the border.
      tests:
        - tests/test_panel.py::test_title_text_with_panel_background
    - id: implicit-columns
      fix: 16b3830408df98db41967774e59175a1f919ce25
      parent: 5ba9cb56e68dcdf2db50c214d8f1412c8a50761b
      symptom: >-
        With highlight=True, numbers in the cells are coloured only if I declare the columns first. Columns
        that get created implicitly stay plain.
      tests:
        - tests/test_table.py::test_columns_highlight_added_by_add_row
    - id: unset-field
      fix: 6055e2d8ef98e5487949b9c6e5d0dfce6a5b9e28
      parent: b6f2f7aa5b27f612f391cd28212aff51ad0d42d1
      symptom: >-
        Displaying a dataclass that has a field with init=False which was never assigned raises
        AttributeError.
      tests:
        - tests/test_pretty.py::test_dataclass_no_attribute
    - id: at-in-link
      fix: f591471cf005062c9068f5ac348c01aec4ca13ef
      parent: e1e6d745f670ff3df6b8f47377c0a4006cb74066
      symptom: >-
        A URL with an @ in it, like https://medium.com/@user, is only coloured and underlined up to the @.
      tests:
        - tests/test_highlighter.py::test_highlight_regex[https://www.youtube.com/@LinusTechTips-spans38]
    - id: capture-recorded
      fix: a3b27a3aba6dddc480467d479c12d7dc5756b5ca
      parent: 0ba607dc080c9f102b5ae5346bcdb70d6e9c969d
      symptom: >-
        With record=True, whatever I output inside a capture block also turns up in the exported text,
        though it never reached the screen.
      tests:
        - tests/test_console.py::test_capture_and_record
