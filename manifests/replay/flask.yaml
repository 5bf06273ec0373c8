# Fixes that landed after the pinned release. `lines` are those that each changed, in the pinned tree.
# A model wrote each symptom from the diff. Splits alternate in the order of the commits' hashes.
- id: server-name
  split: dev
  fix: "4995a775df21a206b529403bc30d71795a994fd4"
  symptom: >-
    As soon as SERVER_NAME is set, requests to any other domain get a 404, even though I never turned
    subdomain matching on.
  lines:
    app.py: [[420, 423], [426, 428]]
- id: preserved-order
  split: test
  fix: "53b8f08218796d95764c5252bccd8a50a173a6fb"
  symptom: >-
    In a test, inside `with client:` and with follow_redirects=True, the session I see afterwards is from
    the first request rather than the last.
  lines:
    testing.py: [[243, 244], [245, 245]]
- id: help-commands
  split: dev
  fix: "da600394865c06a4772c433c1a560453dcf4f868"
  symptom: >-
    Running `flask` alone lists my app's custom commands, but `flask --help` doesn't load the app first, so
    they are missing or an error shows.
  lines:
    cli.py: [[670, 670]]
