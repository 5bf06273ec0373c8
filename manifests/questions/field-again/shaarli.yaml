# Model-labelled a second time, without sight of the first labels.
- id: shaarli-04
  q: 'how is the font size of each tag in the tag cloud computed'
  gold: [application/front/controller/visitor/TagCloudController.php]
  lines: ['application/front/controller/visitor/TagCloudController.php:103-122 TagCloudController.formatTagsForCloud']
  key_lines: ['application/front/controller/visitor/TagCloudController.php:108', 'application/front/controller/visitor/TagCloudController.php:114']
- id: shaarli-09
  q: 'Is there a test that a script tag in a bookmark title gets escaped on its permalink page?'
  gold: [tests/front/controller/visitor/BookmarkListControllerTest.php]
  lines: ['tests/front/controller/visitor/BookmarkListControllerTest.php:272-300 BookmarkListControllerTest.testPermalinkXssPrevention']
  key_lines: ['tests/front/controller/visitor/BookmarkListControllerTest.php:272', 'tests/front/controller/visitor/BookmarkListControllerTest.php:275', 'tests/front/controller/visitor/BookmarkListControllerTest.php:297']
- id: shaarli-14
  q: 'title and description are never filled in automatically for pages on my home network, public sites work fine'
  gold: [application/http/UrlUtils.php, application/front/controller/admin/MetadataController.php]
  lines: ['application/http/UrlUtils.php:98-109 is_safe_url', 'application/http/UrlUtils.php:118-125 is_private_ip', 'application/front/controller/admin/MetadataController.php:18-33 MetadataController.ajaxRetrieveTitle']
  key_lines: ['application/http/UrlUtils.php:108', 'application/http/UrlUtils.php:124', 'application/front/controller/admin/MetadataController.php:27']
- id: shaarli-19
  q: 'File bookmarks-2024-03-02.json (48213 bytes) has an unknown file format. Nothing was imported.'
  gold: [application/netscape/NetscapeBookmarkUtils.php]
  lines: ['application/netscape/NetscapeBookmarkUtils.php:211-232 NetscapeBookmarkUtils.importStatus', 'application/netscape/NetscapeBookmarkUtils.php:88-197 NetscapeBookmarkUtils.import']
  key_lines: ['application/netscape/NetscapeBookmarkUtils.php:95-96', 'application/netscape/NetscapeBookmarkUtils.php:220-221']
- id: shaarli-24
  q: 'default number of items in the RSS/Atom feed'
  gold: [application/feed/FeedBuilder.php]
  key_lines: ['application/feed/FeedBuilder.php:35']
- id: shaarli-29
  q: 'Where do I register a new JavaScript file so that it gets bundled for the default theme?'
  gold: [webpack.config.js]
  key_lines: ['webpack.config.js:20', 'webpack.config.js:26-27']
- id: shaarli-34
  q: 'default theme template with the 20 / 50 / 100 per page links'
  gold: [tpl/default/linklist.paging.html]
  key_lines: ['tpl/default/linklist.paging.html:58', 'tpl/default/linklist.paging.html:60', 'tpl/default/linklist.paging.html:62']
- id: shaarli-39
  q: 'classes that implement ConfigIO'
  gold: [application/config/ConfigJson.php, application/config/ConfigPhp.php]
  lines: ['application/config/ConfigJson.php:9-90 ConfigJson', 'application/config/ConfigPhp.php:11-144 ConfigPhp']
  key_lines: ['application/config/ConfigJson.php:9', 'application/config/ConfigPhp.php:11']
- id: shaarli-44
  q: 'how does the add form fetch the page title in the background, from the browser to the download'
  gold: [assets/common/js/metadata.js, application/front/controller/admin/MetadataController.php, application/http/MetadataRetriever.php]
  lines: ['application/front/controller/admin/MetadataController.php:18-33 MetadataController.ajaxRetrieveTitle', 'application/http/MetadataRetriever.php:35-74 MetadataRetriever.retrieve']
  key_lines: ['assets/common/js/metadata.js:78', 'application/front/controller/admin/MetadataController.php:29', 'application/http/MetadataRetriever.php:44']
- id: shaarli-49
  q: 'where is the two-factor code verified at login'
  gold: []
