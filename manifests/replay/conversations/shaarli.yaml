# Model-written and model-labelled, from the repository alone.
- id: shaarli-1
  turns:
  - kind: task
    prompt: links I save from newsletters keep mc_cid and mc_eid in the url, while the utm stuff gets stripped. can you strip those too
    gold:
    - application/http/Url.php
    reads:
    - application/http/Url.php
    - tests/http/UrlTest.php
  - kind: followup
    prompt: is that list matched by prefix or exact name? dont want to eat a legit param
  - kind: correction
    prompt: no not all of mc_, only those two
  - kind: chore
    prompt: run phpunit on that test file only
  - kind: log
    prompt: |-
      got this while adding a link to an old japanese site
      PHP Fatal error:  Uncaught ValueError: mb_convert_encoding(): Argument #3 ($from_encoding) contains invalid encoding "x-sjis-jp" in /var/www/shaarli/application/http/MetadataRetriever.php:60
    gold:
    - application/http/MetadataRetriever.php
    reads:
    - application/http/MetadataRetriever.php
    - tests/http/MetadataRetrieverTest.php
  - kind: followup
    prompt: description and tags go through the same conversion, make one helper for all three
  - kind: followup
    prompt: et si le charset est null, ça donne quoi ?
    language: fr
  - kind: subject
    prompt: direct links to .webp and .gif pictures never get a preview in "common media hosts" mode
    gold:
    - application/Thumbnailer.php
    reads:
    - application/Thumbnailer.php
  - kind: followup
    prompt: what about uppercase extensions, or ?w=800 on the end
  - kind: subject
    prompt: my most used tags are gigantic in the cloud, cap the font size
    gold:
    - application/front/controller/visitor/TagCloudController.php
    reads:
    - application/front/controller/visitor/TagCloudController.php
  - kind: correction
    prompt: 2em is too small, try 2.6
  - kind: subject
    prompt: feed readers can ask for nb=all and pull my entire 30k links. limit anonymous visitors to 500
    gold:
    - application/feed/FeedBuilder.php
    reads:
    - application/feed/FeedBuilder.php
    - tests/feed/FeedBuilderTest.php
  - kind: chore
    prompt: phpcs then commit
  - kind: chore
    prompt: nice, that was quicker than i expected
- id: shaarli-2
  turns:
  - kind: task
    prompt: Nach ein paar falschen Passwörtern wird die IP gesperrt, aber die Fehlversuche verfallen anscheinend nie. Drei Tippfehler über ein halbes Jahr verteilt sollten nicht zählen.
    language: de
    gold:
    - application/security/BanManager.php
    reads:
    - application/security/BanManager.php
    - tests/security/BanManagerTest.php
  - kind: followup
    prompt: Existing ban files store a plain integer per IP under failures. Will those still load?
  - kind: correction
    prompt: Reuse banDuration as the window. I don't want another config key.
  - kind: followup
    prompt: When getIp comes back empty behind a trusted proxy, is the attempt just not counted at all?
  - kind: subject
    prompt: For LDAP, is the username escaped before it goes into the bind DN?
    gold:
    - application/security/LoginManager.php
    reads:
    - application/security/LoginManager.php
    - tests/security/LoginManagerTest.php
  - kind: chore
    prompt: What's the difference between LDAP_ESCAPE_DN and LDAP_ESCAPE_FILTER?
  - kind: chore
    prompt: Commit both, separately.
  - kind: log
    prompt: |-
      My phone client fails about one call in five:
      HTTP/1.1 401 Unauthorized
      {"message":"Invalid JWT issued time"}
    gold:
    - application/api/ApiUtils.php
    reads:
    - application/api/ApiUtils.php
    - application/api/ApiMiddleware.php
  - kind: followup
    prompt: The phone's clock is two seconds ahead. Allow a small leeway for an iat in the future.
  - kind: correction
    prompt: Five minutes is far too generous. Thirty seconds.
  - kind: subject
    prompt: My sync script was offline for six weeks and missed deletions. How long are change events kept?
    gold:
    - application/History.php
    reads:
    - application/History.php
  - kind: followup
    prompt: Is the pruning done on read or on write?
  - kind: subject
    prompt: Posting a URL that already exists through the REST API gives 409. Does the response tell me which bookmark it collided with?
    gold:
    - application/api/controllers/Links.php
    reads:
    - application/api/controllers/Links.php
  - kind: chore
    prompt: Push and draft release notes for these.
- id: shaarli-3
  turns:
  - kind: task
    prompt: power went out during a save and datastore.php ended up truncated. make the write atomic
    gold:
    - application/bookmark/BookmarkIO.php
    reads:
    - application/bookmark/BookmarkIO.php
  - kind: followup
    prompt: does rename keep the owner and mode of the original
  - kind: followup
    prompt: the temp file has the private bookmarks in it too, so it needs to end in .php like the real one or the webserver will hand it out. also clean it up when checkDiskSpace or the write fails
  - kind: correction
    prompt: not sys_get_temp_dir, thats another filesystem in docker
  - kind: chore
    prompt: tests green?
  - kind: subject
    prompt: restoring from a browser html export with overwrite ticked wipes the tags I had. merge them instead
    gold:
    - application/netscape/NetscapeBookmarkUtils.php
    reads:
    - application/netscape/NetscapeBookmarkUtils.php
    - tests/netscape/BookmarkImportTest.php
  - kind: followup
    prompt: e se a mesma tag vier com maiúsculas diferentes, fica duplicada?
    language: pt
  - kind: chore
    prompt: commit and push
  - kind: clear
  - kind: task
    prompt: how does searching with a wildcard in a tag work, like dev* or -dev*
    gold:
    - application/bookmark/BookmarkFilter.php
    reads:
    - application/bookmark/BookmarkFilter.php
  - kind: followup
    prompt: give me an example of the final regex for "php -old*"
  - kind: log
    prompt: |-
      crawler hit /daily?day=banana
      TypeError: Shaarli\Helper\DailyPageHelper::extractRequestedDateTime(): Return value must be of type DateTimeImmutable, false returned in /var/www/shaarli/application/helper/DailyPageHelper.php:75
      #0 /var/www/shaarli/application/front/controller/visitor/DailyController.php(32): Shaarli\Helper\DailyPageHelper::extractRequestedDateTime()
    gold:
    - application/helper/DailyPageHelper.php
    reads:
    - application/helper/DailyPageHelper.php
    - application/front/controller/visitor/DailyController.php
  - kind: correction
    prompt: dont throw, fall back to the same thing as when no date is given
  - kind: subject
    prompt: when a plugin hook throws all I see is "plugin incompatibility" with no file or line. add those
    gold:
    - application/plugin/PluginManager.php
    reads:
    - application/plugin/PluginManager.php
  - kind: chore
    prompt: perfetto, fai un commit anche di questo
    language: it
