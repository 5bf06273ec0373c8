# Fixes that landed after the pinned release. `lines` are those that each changed, in the pinned tree.
# A model wrote each symptom from the diff. Splits alternate in the order of the commits' hashes.
- id: empty-netrc
  split: test
  fix: "47914226c2968802f2cdee3f6f0f6e06e4472f64"
  symptom: >-
    My ~/.netrc has a default entry with no login or password, and now every call goes out with an
    Authorization header for an empty user.
  lines:
    utils.py: [[246, 246]]
- id: predictable-temp
  split: dev
  fix: "66d21cb07bd6255b1280291c4fafb71803cdb3b7"
  symptom: >-
    When the app runs from a zip archive, the CA bundle is unpacked to a predictable name in /tmp, and a
    file that another user put there first gets trusted.
  lines:
    utils.py: [[296, 301]]
- id: netrc-leak
  split: test
  fix: "96ba401c1296ab1dda74a2365ef36d88f7d144ef"
  symptom: >-
    A URL like http://example.com:@evil.com/ makes the library send my saved credentials for example.com to
    evil.com.
  lines:
    utils.py: [[239, 242]]
- id: fips-digest
  split: dev
  fix: "a044b020dea43230585126901684a0f30ec635a8"
  symptom: >-
    On a FIPS-enabled machine, logging in to a server that uses digest authentication dies with "ValueError:
    [digital envelope routines] unsupported".
  lines:
    auth.py: [[148, 148], [156, 156], [164, 164], [172, 172], [205, 205]]
- id: no-proxy-suffix
  split: test
  fix: "a4f9a5999bdb9bf2d6e7c8aa973b28cacb17134f"
  symptom: >-
    With no_proxy=example.com, calls to badexample.com also go out directly instead of through the proxy.
    Only that domain and its subdomains should.
  lines:
    utils.py: [[807, 807]]
- id: trailing-newline
  split: dev
  fix: "bc7dd0fc4d56e808bcdd85ac2d797b3107c89259"
  symptom: >-
    A header value that ends in a newline is accepted without InvalidHeader, although one with a newline in
    the middle is rejected.
  lines:
    _internal_utils.py: [[12, 15]]
- id: history-cycle
  split: test
  fix: "ef439eb779c1eba7cbdeeeb302b11e1e061b4b7d"
  symptom: >-
    After a chain of several 302s, the intermediate responses list themselves in their own history, so
    walking it recursively never ends.
  lines:
    sessions.py: [[181, 181], [183, 183]]
- id: double-slash
  split: dev
  fix: "fd628095d7b9ddbf3e987d8a4bf0e6062768916f"
  symptom: >-
    Fetching https://bucket.s3.amazonaws.com//key gives a signature mismatch. The server log shows /key: one
    of the two leading slashes is dropped on the wire.
  lines:
    adapters.py: [[570, 571]]
