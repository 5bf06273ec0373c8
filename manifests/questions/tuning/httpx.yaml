# Model-written and model-labelled from the pinned source. Paths are relative to the repository's root.
- id: httpx-01
  kind: definition
  split: dev
  q: Where is the Limits class?
  gold: [httpx/_config.py]
  symbols: ['httpx/_config.py::Limits']
- id: httpx-02
  kind: definition
  split: dev
  q: MockTransport definition
  gold: [httpx/_transports/mock.py]
  symbols: ['httpx/_transports/mock.py::MockTransport']
- id: httpx-03
  kind: definition
  split: dev
  q: What is USE_CLIENT_DEFAULT?
  gold: [httpx/_client.py]
  symbols: ['httpx/_client.py::USE_CLIENT_DEFAULT', 'httpx/_client.py::UseClientDefault']
- id: httpx-04
  kind: definition
  split: dev
  q: where is PoolTimeout declared
  gold: [httpx/_exceptions.py]
  symbols: ['httpx/_exceptions.py::PoolTimeout']
- id: httpx-05
  kind: definition
  split: dev
  q: What's QueryParams?
  gold: [httpx/_urls.py]
  symbols: ['httpx/_urls.py::QueryParams']
- id: httpx-06
  kind: definition
  split: dev
  q: What does the FileTypes alias allow?
  gold: [httpx/_types.py]
  symbols: ['httpx/_types.py::FileTypes']
- id: httpx-07
  kind: definition
  split: dev
  q: enum of HTTP status numbers and their phrases
  gold: [httpx/_status_codes.py]
  symbols: ['httpx/_status_codes.py::codes']
- id: httpx-08
  kind: definition
  split: dev
  q: Which base class do I subclass to write my own non-async network backend?
  gold: [httpx/_transports/base.py]
  symbols: ['httpx/_transports/base.py::BaseTransport']
- id: httpx-09
  kind: definition
  split: dev
  q: library version string
  gold: [httpx/__version__.py]
  symbols: ['httpx/__version__.py::__version__']
- id: httpx-10
  kind: definition
  split: dev
  q: Where is the list of compression formats we can decode?
  gold: [httpx/_decoders.py]
  symbols: ['httpx/_decoders.py::SUPPORTED_DECODERS']
- id: httpx-11
  kind: definition
  split: dev
  q: the entry point function of the command line tool
  gold: [httpx/_main.py]
  symbols: ['httpx/_main.py::main']
- id: httpx-12
  kind: definition
  split: dev
  q: Which exception means a streamed body was accessed before being loaded?
  gold: [httpx/_exceptions.py]
  symbols: ['httpx/_exceptions.py::ResponseNotRead']
- id: httpx-13
  kind: behaviour
  split: dev
  q: Are credentials still sent when we get redirected to another domain?
  gold: [httpx/_client.py]
  symbols: ['httpx/_client.py::BaseClient._redirect_headers', 'httpx/_client.py::_is_https_redirect']
- id: httpx-14
  kind: behaviour
  split: dev
  q: When does a POST turn into a GET after a redirect?
  gold: [httpx/_client.py]
  symbols: ['httpx/_client.py::BaseClient._redirect_method']
- id: httpx-15
  kind: behaviour
  split: dev
  q: How is a relative path combined with the address prefix configured on the client?
  gold: [httpx/_client.py]
  symbols: ['httpx/_client.py::BaseClient._merge_url']
- id: httpx-16
  kind: behaviour
  split: dev
  q: what stops an endless redirect loop
  gold: [httpx/_client.py]
  symbols: ['httpx/_client.py::Client._send_handling_redirects', 'httpx/_client.py::AsyncClient._send_handling_redirects']
- id: httpx-17
  kind: behaviour
  split: dev
  q: How is the time a request took measured?
  gold: [httpx/_client.py]
  symbols: ['httpx/_client.py::BoundSyncStream.close', 'httpx/_client.py::Client._send_single_request']
- id: httpx-18
  kind: behaviour
  split: dev
  q: If the address has user:pass@ in it, does that get used to log in?
  gold: [httpx/_client.py]
  symbols: ['httpx/_client.py::BaseClient._build_request_auth']
- id: httpx-19
  kind: behaviour
  split: dev
  q: How is the hashed answer to a server's 401 challenge computed?
  gold: [httpx/_auth.py]
  symbols: ['httpx/_auth.py::DigestAuth._build_auth_header']
- id: httpx-20
  kind: behaviour
  split: dev
  q: look up login for a host from the dotfile in my home directory
  gold: [httpx/_auth.py]
  symbols: ['httpx/_auth.py::NetRCAuth.auth_flow', 'httpx/_auth.py::NetRCAuth.__init__']
- id: httpx-21
  kind: behaviour
  split: dev
  q: Which root certificates are trusted by default, and can an environment variable override them?
  gold: [httpx/_config.py]
  symbols: ['httpx/_config.py::create_ssl_context']
- id: httpx-22
  kind: behaviour
  split: dev
  q: How does it choose between sending a known body size and a chunked upload?
  gold: [httpx/_content.py]
  symbols: ['httpx/_content.py::encode_content']
- id: httpx-23
  kind: behaviour
  split: dev
  q: How are lists in a plain form post serialized?
  gold: [httpx/_content.py]
  symbols: ['httpx/_content.py::encode_urlencoded_data']
- id: httpx-24
  kind: behaviour
  split: dev
  q: handling servers that send deflate without the zlib header
  gold: [httpx/_decoders.py]
  symbols: ['httpx/_decoders.py::DeflateDecoder.decode']
- id: httpx-25
  kind: behaviour
  split: dev
  q: What happens when a CRLF is split across two network chunks while reading line by line?
  gold: [httpx/_decoders.py]
  symbols: ['httpx/_decoders.py::LineDecoder.decode']
- id: httpx-26
  kind: behaviour
  split: dev
  q: How is streamed data regrouped into pieces of a fixed size?
  gold: [httpx/_decoders.py]
  symbols: ['httpx/_decoders.py::ByteChunker.decode']
- id: httpx-27
  kind: behaviour
  split: dev
  q: escape quotes in upload filenames
  gold: [httpx/_multipart.py]
  symbols: ['httpx/_multipart.py::_format_form_param']
- id: httpx-28
  kind: behaviour
  split: dev
  q: How does an attached file get its MIME type if I don't give one?
  gold: [httpx/_multipart.py]
  symbols: ['httpx/_multipart.py::_guess_content_type', 'httpx/_multipart.py::FileField.__init__']
- id: httpx-29
  kind: behaviour
  split: dev
  q: international domain names to punycode
  gold: [httpx/_urlparse.py]
  symbols: ['httpx/_urlparse.py::encode_host']
- id: httpx-30
  kind: behaviour
  split: dev
  q: How are . and .. segments collapsed in an address?
  gold: [httpx/_urlparse.py]
  symbols: ['httpx/_urlparse.py::normalize_path']
- id: httpx-31
  kind: behaviour
  split: dev
  q: How does it avoid double-escaping something like %20 that is already escaped?
  gold: [httpx/_urlparse.py]
  symbols: ['httpx/_urlparse.py::quote']
- id: httpx-32
  kind: behaviour
  split: dev
  q: How is the character set chosen when turning the body into a string?
  gold: [httpx/_models.py]
  symbols: ['httpx/_models.py::Response.encoding', 'httpx/_models.py::Response.charset_encoding']
- id: httpx-33
  kind: behaviour
  split: dev
  q: Are tokens hidden when I print the headers?
  gold: [httpx/_models.py]
  symbols: ['httpx/_models.py::_obfuscate_sensitive_headers', 'httpx/_models.py::Headers.__repr__']
- id: httpx-34
  kind: behaviour
  split: dev
  q: get next page address from pagination header
  gold: [httpx/_models.py]
  symbols: ['httpx/_models.py::Response.links', 'httpx/_models.py::_parse_header_links']
- id: httpx-35
  kind: behaviour
  split: dev
  q: What is dropped when a response is pickled?
  gold: [httpx/_models.py]
  symbols: ['httpx/_models.py::Response.__getstate__', 'httpx/_models.py::Response.__setstate__']
- id: httpx-36
  kind: behaviour
  split: dev
  q: How are low-level networking errors translated into this library's own exception types?
  gold: [httpx/_transports/default.py]
  symbols: ['httpx/_transports/default.py::map_httpcore_exceptions', 'httpx/_transports/default.py::_load_httpcore_exceptions']
- id: httpx-37
  kind: behaviour
  split: dev
  q: How is the connection pool set up differently for a SOCKS proxy than for a regular one?
  gold: [httpx/_transports/default.py]
  symbols: ['httpx/_transports/default.py::HTTPTransport.__init__', 'httpx/_transports/default.py::AsyncHTTPTransport.__init__']
- id: httpx-38
  kind: behaviour
  split: dev
  q: How can requests go straight into a Flask app in the same process, with no socket?
  gold: [httpx/_transports/wsgi.py]
  symbols: ['httpx/_transports/wsgi.py::WSGITransport.handle_request']
- id: httpx-39
  kind: behaviour
  split: dev
  q: detect trio vs asyncio
  gold: [httpx/_transports/asgi.py]
  symbols: ['httpx/_transports/asgi.py::is_running_trio', 'httpx/_transports/asgi.py::create_event']
- id: httpx-40
  kind: behaviour
  split: dev
  q: How does the terminal tool show a progress bar while saving to a file?
  gold: [httpx/_main.py]
  symbols: ['httpx/_main.py::download_response']
- id: httpx-41
  kind: behaviour
  split: dev
  q: How does the CLI choose syntax colouring for the body it prints?
  gold: [httpx/_main.py]
  symbols: ['httpx/_main.py::get_lexer_for_response', 'httpx/_main.py::print_response']
- id: httpx-42
  kind: behaviour
  split: dev
  q: Do the top-level one-off helper functions reuse connections between calls?
  gold: [httpx/_api.py]
  symbols: ['httpx/_api.py::request']
- id: httpx-43
  kind: behaviour
  split: dev
  q: Is the password masked when a URL object is shown in the debugger?
  gold: [httpx/_urls.py]
  symbols: ['httpx/_urls.py::URL.__repr__']
- id: httpx-44
  kind: cross-file
  split: dev
  q: How do HTTP_PROXY and NO_PROXY end up deciding which transport handles a request?
  gold: [httpx/_utils.py, httpx/_client.py]
  symbols: ['httpx/_utils.py::get_environment_proxies', 'httpx/_client.py::BaseClient._get_proxy_map', 'httpx/_client.py::Client._transport_for_url']
- id: httpx-45
  kind: cross-file
  split: dev
  q: A body is compressed twice. How are the decompressors selected and in what order do they run?
  gold: [httpx/_models.py, httpx/_decoders.py]
  symbols: ['httpx/_models.py::Response._get_content_decoder', 'httpx/_decoders.py::MultiDecoder.__init__', 'httpx/_decoders.py::MultiDecoder.decode']
- id: httpx-46
  kind: cross-file
  split: dev
  q: How does the client drive a multi-step authentication scheme that needs to see responses?
  gold: [httpx/_client.py, httpx/_auth.py]
  symbols: ['httpx/_client.py::Client._send_handling_auth', 'httpx/_auth.py::Auth.sync_auth_flow']
- id: httpx-47
  kind: cross-file
  split: dev
  q: path from files= to the multipart bytes on the wire
  gold: [httpx/_content.py, httpx/_multipart.py]
  symbols: ['httpx/_content.py::encode_request', 'httpx/_content.py::encode_multipart_data', 'httpx/_multipart.py::MultipartStream.iter_chunks']
- id: httpx-48
  kind: cross-file
  split: dev
  q: How do cookies set by one response get stored and then sent with the next request?
  gold: [httpx/_client.py, httpx/_models.py]
  symbols: ['httpx/_client.py::Client._send_single_request', 'httpx/_client.py::BaseClient._merge_cookies', 'httpx/_models.py::Cookies.extract_cookies']
- id: httpx-49
  kind: cross-file
  split: dev
  q: How does a timeout value travel from the client's settings to the connection pool?
  gold: [httpx/_client.py, httpx/_config.py, httpx/_transports/default.py]
  symbols: ['httpx/_client.py::BaseClient.build_request', 'httpx/_config.py::Timeout.as_dict', 'httpx/_transports/default.py::HTTPTransport.handle_request']
- id: httpx-50
  kind: cross-file
  split: dev
  q: How is the total size of a form upload worked out without reading the files?
  gold: [httpx/_multipart.py, httpx/_utils.py]
  symbols: ['httpx/_multipart.py::MultipartStream.get_content_length', 'httpx/_multipart.py::FileField.get_length', 'httpx/_utils.py::peek_filelike_length']
- id: httpx-51
  kind: cross-file
  split: dev
  q: How do Python booleans and None end up spelled in a query string?
  gold: [httpx/_utils.py, httpx/_urls.py]
  symbols: ['httpx/_utils.py::primitive_value_to_str', 'httpx/_urls.py::QueryParams.__init__']
- id: httpx-52
  kind: symptom
  split: dev
  q: Posting a dict that contains float('nan') as JSON raises ValueError; it worked with requests.
  gold: [httpx/_content.py]
  symbols: ['httpx/_content.py::encode_json']
- id: httpx-53
  kind: symptom
  split: dev
  q: My URL already has ?page=2, and when I also pass params the page argument disappears.
  gold: [httpx/_urls.py, httpx/_models.py]
  symbols: ['httpx/_urls.py::URL.__init__', 'httpx/_models.py::Request.__init__']
- id: httpx-54
  kind: symptom
  split: dev
  q: Uploading from a generator fails on a 307 redirect, saying the content was already streamed.
  gold: [httpx/_content.py, httpx/_client.py]
  symbols: ['httpx/_content.py::IteratorByteStream.__iter__', 'httpx/_client.py::BaseClient._redirect_stream']
- id: httpx-55
  kind: symptom
  split: dev
  q: url.port is None even though I wrote :443 explicitly
  gold: [httpx/_urlparse.py]
  symbols: ['httpx/_urlparse.py::normalize_port']
- id: httpx-56
  kind: symptom
  split: dev
  q: Testing my Starlette streaming endpoint in-process, I get nothing until the app finishes and then everything in a single chunk.
  gold: [httpx/_transports/asgi.py]
  symbols: ['httpx/_transports/asgi.py::ASGITransport.handle_async_request', 'httpx/_transports/asgi.py::ASGIResponseStream.__aiter__']
- id: httpx-57
  kind: symptom
  split: dev
  q: Reading a cookie by name blows up after two subdomains both set one with that name.
  gold: [httpx/_models.py]
  symbols: ['httpx/_models.py::Cookies.get']
- id: httpx-58
  kind: symptom
  split: dev
  q: Proxy environment variables stopped having any effect once I passed in my own transport.
  gold: [httpx/_client.py]
  symbols: ['httpx/_client.py::Client.__init__', 'httpx/_client.py::AsyncClient.__init__']
- id: httpx-59
  kind: symptom
  split: dev
  q: Upload is rejected with a TypeError when I attach open('report.csv')
  gold: [httpx/_multipart.py]
  symbols: ['httpx/_multipart.py::FileField.__init__']
- id: httpx-60
  kind: symptom
  split: dev
  q: I passed both data and json to post() and the JSON never reaches the server.
  gold: [httpx/_content.py]
  symbols: ['httpx/_content.py::encode_request']
- id: httpx-61
  kind: literal
  split: dev
  q: 'httpx.InvalidURL: Invalid non-printable ASCII character in URL, ''\n'' at position 27.'
  gold: [httpx/_urlparse.py]
  symbols: ['httpx/_urlparse.py::urlparse']
- id: httpx-62
  kind: literal
  split: dev
  q: 'ValueError: Unknown scheme for proxy URL URL(''socks4://proxy.example.com:1080'')'
  gold: [httpx/_config.py]
  symbols: ['httpx/_config.py::Proxy.__init__']
- id: httpx-63
  kind: literal
  split: dev
  q: |-
    Traceback (most recent call last):
      File "/srv/app/main.py", line 14, in <module>
        response.raise_for_status()
      File "/srv/app/.venv/lib/python3.12/site-packages/httpx/_models.py", line 829, in raise_for_status
        raise HTTPStatusError(message, request=request, response=self)
    httpx.HTTPStatusError: Client error '404 Not Found' for url 'https://example.com/users/42'
    For more information check: https://developer.mozilla.org/en-US/docs/Web/HTTP/Status/404
  gold: [httpx/_models.py]
  symbols: ['httpx/_models.py::Response.raise_for_status']
- id: httpx-64
  kind: literal
  split: dev
  q: request_context
  gold: [httpx/_exceptions.py]
  symbols: ['httpx/_exceptions.py::request_context']
- id: httpx-65
  kind: unanswerable
  split: dev
  q: How does the client wait for the Retry-After period after a 429?
  gold: []
- id: httpx-66
  kind: unanswerable
  split: dev
  q: response cache ETag revalidation
  gold: []
- id: httpx-67
  kind: unanswerable
  split: dev
  q: Where are WebSocket frames masked and sent?
  gold: []
- id: httpx-68
  kind: unanswerable
  split: dev
  q: How is an expired OAuth2 access token refreshed automatically?
  gold: []
- id: httpx-69
  kind: unanswerable
  split: dev
  q: NTLM authentication handshake
  gold: []
- id: httpx-70
  kind: unanswerable
  split: dev
  q: Where are requests signed with AWS Signature V4?
  gold: []
- id: httpx-71
  kind: unanswerable
  split: dev
  q: How does it upgrade to HTTP/3 when the server advertises Alt-Svc?
  gold: []
- id: httpx-72
  kind: unanswerable
  split: dev
  q: parse server-sent events into id, event and data fields
  gold: []
- id: httpx-73
  kind: unanswerable
  split: dev
  q: Where does the client remember HSTS hosts so later requests are forced to https?
  gold: []
- id: httpx-74
  kind: unanswerable
  split: dev
  q: How do I cap requests per second? I'm looking for the token bucket.
  gold: []
- id: httpx-75
  kind: unanswerable
  split: dev
  q: circuit breaker for failing hosts
  gold: []
- id: httpx-76
  kind: unanswerable
  split: dev
  q: How long are DNS lookups cached and where are they evicted?
  gold: []
- id: httpx-77
  kind: unanswerable
  split: dev
  q: Where are OpenTelemetry spans created for outgoing calls?
  gold: []
- id: httpx-78
  kind: unanswerable
  split: dev
  q: How is a proxy auto-config (PAC) script evaluated?
  gold: []
- id: httpx-79
  kind: unanswerable
  split: dev
  q: My download died at 80%. Where does the CLI pick up from the partial file with a range request?
  gold: []
- id: httpx-80
  kind: unanswerable
  split: dev
  q: export traffic as HAR
  gold: []
