# Model-written and model-labelled from the pinned source. Paths are relative to the repository's root.
- id: axios-01
  kind: definition
  split: dev
  q: "Where is mergeConfig defined?"
  gold: [lib/core/mergeConfig.js]
  symbols: ["lib/core/mergeConfig.js::mergeConfig"]
- id: axios-02
  kind: definition
  split: dev
  q: "the class that stores interceptors"
  gold: [lib/core/InterceptorManager.js]
  symbols: ["lib/core/InterceptorManager.js::InterceptorManager"]
- id: axios-03
  kind: definition
  split: dev
  q: "table of HTTP status names and numbers"
  gold: [lib/helpers/HttpStatusCode.js]
  symbols: ["lib/helpers/HttpStatusCode.js::HttpStatusCode"]
- id: axios-04
  kind: definition
  split: dev
  q: "Where is the AxiosError constructor?"
  gold: [lib/core/AxiosError.js]
  symbols: ["lib/core/AxiosError.js::AxiosError"]
- id: axios-05
  kind: definition
  split: dev
  q: "helper that removes a byte order mark"
  gold: [lib/utils.js]
  symbols: ["lib/utils.js::stripBOM"]
- id: axios-06
  kind: definition
  split: dev
  q: "What does CancelToken.source return?"
  gold: [lib/cancel/CancelToken.js]
  symbols: ["lib/cancel/CancelToken.js::CancelToken.source"]
- id: axios-07
  kind: definition
  split: dev
  q: "Which function tests whether a URL is absolute?"
  gold: [lib/helpers/isAbsoluteURL.js]
  symbols: ["lib/helpers/isAbsoluteURL.js::isAbsoluteURL"]
- id: axios-08
  kind: definition
  split: dev
  q: "where's isSpecCompliantForm"
  gold: [lib/utils.js]
  symbols: ["lib/utils.js::isSpecCompliantForm"]
- id: axios-09
  kind: behaviour
  split: dev
  q: "How does it choose between the browser's and Node's way of sending a request?"
  gold: [lib/adapters/adapters.js]
  symbols: ["lib/adapters/adapters.js::getAdapter"]
- id: axios-10
  kind: behaviour
  split: dev
  q: "How is bandwidth capped for uploads and downloads?"
  gold: [lib/helpers/AxiosTransformStream.js]
  symbols: ["lib/helpers/AxiosTransformStream.js::AxiosTransformStream._transform"]
- id: axios-11
  kind: behaviour
  split: dev
  q: "How is the transfer rate averaged over recent samples?"
  gold: [lib/helpers/speedometer.js]
  symbols: ["lib/helpers/speedometer.js::speedometer"]
- id: axios-12
  kind: behaviour
  split: dev
  q: "How does it cope with servers that send raw deflate data without the usual two leading bytes?"
  gold: [lib/helpers/ZlibHeaderTransformStream.js]
  symbols: ["lib/helpers/ZlibHeaderTransformStream.js::ZlibHeaderTransformStream._transform"]
- id: axios-13
  kind: behaviour
  split: dev
  q: "Why can the default export be called like a function and still have methods on it?"
  gold: [lib/axios.js]
  symbols: ["lib/axios.js::createInstance"]
- id: axios-14
  kind: behaviour
  split: dev
  q: "How are nested objects and arrays flattened into multipart field names?"
  gold: [lib/helpers/toFormData.js]
  symbols: ["lib/helpers/toFormData.js::toFormData", "lib/helpers/toFormData.js::renderKey"]
- id: axios-15
  kind: behaviour
  split: dev
  q: "how do fields like a[b][0] get turned back into a nested object"
  gold: [lib/helpers/formDataToJSON.js]
  symbols: ["lib/helpers/formDataToJSON.js::formDataToJSON", "lib/helpers/formDataToJSON.js::parsePropPath"]
- id: axios-16
  kind: behaviour
  split: dev
  q: "How are inline base64 data: links decoded?"
  gold: [lib/helpers/fromDataURI.js]
  symbols: ["lib/helpers/fromDataURI.js::fromDataURI"]
- id: axios-17
  kind: behaviour
  split: dev
  q: "How are several ways of aborting plus a deadline merged into one?"
  gold: [lib/helpers/composeSignals.js]
  symbols: ["lib/helpers/composeSignals.js::composeSignals"]
- id: axios-18
  kind: behaviour
  split: dev
  q: "How does the caller's location end up in the trace of an asynchronous failure?"
  gold: [lib/core/Axios.js]
  symbols: ["lib/core/Axios.js::Axios.request"]
- id: axios-19
  kind: behaviour
  split: dev
  q: "Where do methods for common headers, like the content type getter and setter, get generated?"
  gold: [lib/core/AxiosHeaders.js]
  symbols: ["lib/core/AxiosHeaders.js::buildAccessors", "lib/core/AxiosHeaders.js::AxiosHeaders.accessor"]
- id: axios-20
  kind: behaviour
  split: dev
  q: "What avoids doubled slashes when the base address and the path are joined?"
  gold: [lib/helpers/combineURLs.js]
  symbols: ["lib/helpers/combineURLs.js::combineURLs"]
- id: axios-21
  kind: behaviour
  split: dev
  q: "How is a string body that already is valid JSON saved from being encoded twice?"
  gold: [lib/defaults/index.js]
  symbols: ["lib/defaults/index.js::stringifySafely"]
- id: axios-22
  kind: behaviour
  split: dev
  q: "How does the fetch transport work out how big an upload is?"
  gold: [lib/adapters/fetch.js]
  symbols: ["lib/adapters/fetch.js::getBodyLength", "lib/adapters/fetch.js::resolveBodyLength"]
- id: axios-23
  kind: behaviour
  split: dev
  q: "How does it detect whether the runtime can send a streamed body?"
  gold: [lib/adapters/fetch.js]
  symbols: ["lib/adapters/fetch.js::supportsRequestStream"]
- id: axios-24
  kind: behaviour
  split: dev
  q: "What keeps quotes and line breaks in a file name from corrupting a multipart upload?"
  gold: [lib/helpers/formDataToStream.js]
  symbols: ["lib/helpers/formDataToStream.js::FormDataPart.escapeName"]
- id: axios-25
  kind: behaviour
  split: dev
  q: "how is a callback limited to a few calls per second without losing the last one"
  gold: [lib/helpers/throttle.js]
  symbols: ["lib/helpers/throttle.js::throttle"]
- id: axios-26
  kind: behaviour
  split: dev
  q: "Which response headers keep only their first value if the server repeats them?"
  gold: [lib/helpers/parseHeaders.js]
  symbols: ["lib/helpers/parseHeaders.js::ignoreDuplicateOf"]
- id: axios-27
  kind: behaviour
  split: dev
  q: "How do I unregister a hook, and why do the other hooks' numbers stay valid afterwards?"
  gold: [lib/core/InterceptorManager.js]
  symbols: ["lib/core/InterceptorManager.js::InterceptorManager.eject"]
- id: axios-28
  kind: behaviour
  split: dev
  q: "What happens if a request was already aborted before it is sent?"
  gold: [lib/core/dispatchRequest.js]
  symbols: ["lib/core/dispatchRequest.js::throwIfCancellationRequested"]
- id: axios-29
  kind: behaviour
  split: dev
  q: "How is a low-level exception wrapped in the library's own type while keeping the original?"
  gold: [lib/core/AxiosError.js]
  symbols: ["lib/core/AxiosError.js::AxiosError.from"]
- id: axios-30
  kind: behaviour
  split: dev
  q: "How are raw bytes represented when an object is posted as a classic URL-encoded form in Node?"
  gold: [lib/helpers/toURLEncodedForm.js]
  symbols: ["lib/helpers/toURLEncodedForm.js::toURLEncodedForm"]
- id: axios-31
  kind: behaviour
  split: dev
  q: "How are bytes counted as they flow through a web stream?"
  gold: [lib/helpers/trackStream.js]
  symbols: ["lib/helpers/trackStream.js::trackStream"]
- id: axios-32
  kind: behaviour
  split: dev
  q: "With a custom DNS resolver, how is an answer classed as IPv4 or IPv6 if it doesn't say?"
  gold: [lib/adapters/http.js]
  symbols: ["lib/adapters/http.js::resolveFamily"]
- id: axios-33
  kind: cross-file
  split: dev
  q: "Where is it decided that a 404 rejects the promise, and where is the default accepted range?"
  gold: [lib/core/settle.js, lib/defaults/index.js]
  symbols: ["lib/core/settle.js::settle", "lib/defaults/index.js::defaults.validateStatus"]
- id: axios-34
  kind: cross-file
  split: dev
  q: "How does a params object become the query string on the URL?"
  gold: [lib/helpers/buildURL.js, lib/helpers/AxiosURLSearchParams.js]
  symbols: ["lib/helpers/buildURL.js::buildURL", "lib/helpers/AxiosURLSearchParams.js::AxiosURLSearchParams", "lib/helpers/AxiosURLSearchParams.js::prototype.toString"]
- id: axios-35
  kind: cross-file
  split: dev
  q: "Trace a call from the interceptor chain through the body transforms to the adapter."
  gold: [lib/core/Axios.js, lib/core/dispatchRequest.js, lib/core/transformData.js]
  symbols: ["lib/core/Axios.js::Axios._request", "lib/core/dispatchRequest.js::dispatchRequest", "lib/core/transformData.js::transformData"]
- id: axios-36
  kind: cross-file
  split: dev
  q: "How does cancelling a token produce an error that isCancel recognises?"
  gold: [lib/cancel/CancelToken.js, lib/cancel/CanceledError.js, lib/cancel/isCancel.js]
  symbols: ["lib/cancel/CancelToken.js::CancelToken.constructor", "lib/cancel/CanceledError.js::CanceledError", "lib/cancel/isCancel.js::isCancel"]
- id: axios-37
  kind: cross-file
  split: dev
  q: "How is the estimated time remaining in progress events computed, including the speed it relies on?"
  gold: [lib/helpers/progressEventReducer.js, lib/helpers/speedometer.js]
  symbols: ["lib/helpers/progressEventReducer.js::progressEventReducer", "lib/helpers/speedometer.js::speedometer"]
- id: axios-38
  kind: cross-file
  split: dev
  q: "How is a spec FormData containing Blobs streamed out in Node, down to reading the file bytes?"
  gold: [lib/helpers/formDataToStream.js, lib/helpers/readBlob.js]
  symbols: ["lib/helpers/formDataToStream.js::formDataToStream", "lib/helpers/formDataToStream.js::FormDataPart.encode", "lib/helpers/readBlob.js::readBlob"]
- id: axios-39
  kind: symptom
  split: dev
  q: "My request interceptors run in the reverse of the order I added them, but the response ones don't."
  gold: [lib/core/Axios.js]
  symbols: ["lib/core/Axios.js::Axios._request"]
- id: axios-40
  kind: symptom
  split: dev
  q: "On our CI box, Node requests go to the corporate proxy even though I never configured one in code."
  gold: [lib/adapters/http.js]
  symbols: ["lib/adapters/http.js::setProxy"]
- id: axios-41
  kind: symptom
  split: dev
  q: "Square brackets and colons in my query values aren't percent-encoded and Tomcat answers 400."
  gold: [lib/helpers/buildURL.js]
  symbols: ["lib/helpers/buildURL.js::encode"]
- id: axios-42
  kind: symptom
  split: dev
  q: "baseURL is ignored whenever the path starts with two slashes"
  gold: [lib/core/buildFullPath.js, lib/helpers/isAbsoluteURL.js]
  symbols: ["lib/core/buildFullPath.js::buildFullPath", "lib/helpers/isAbsoluteURL.js::isAbsoluteURL"]
- id: axios-43
  kind: symptom
  split: dev
  q: "I put data in the instance defaults and it never gets sent, though the default headers and timeout do apply."
  gold: [lib/core/mergeConfig.js]
  symbols: ["lib/core/mergeConfig.js::mergeConfig"]
- id: axios-44
  kind: symptom
  split: dev
  q: "Once a header has been set to false, setting it again to a string does nothing."
  gold: [lib/core/AxiosHeaders.js]
  symbols: ["lib/core/AxiosHeaders.js::AxiosHeaders.set"]
- id: axios-45
  kind: symptom
  split: dev
  q: "When we JSON.stringify a failed request's error for logging, the response body is missing."
  gold: [lib/core/AxiosError.js]
  symbols: ["lib/core/AxiosError.js::toJSON"]
- id: axios-46
  kind: literal
  split: dev
  q: "AxiosError: Request failed with status code 503"
  gold: [lib/core/settle.js]
  symbols: ["lib/core/settle.js::settle"]
- id: axios-47
  kind: literal
  split: dev
  q: "Error: Circular reference detected in order.customer.orders"
  gold: [lib/helpers/toFormData.js]
  symbols: ["lib/helpers/toFormData.js::toFormData"]
- id: axios-48
  kind: literal
  split: dev
  q: "baseUrl is likely a misspelling of baseURL"
  gold: [lib/helpers/validator.js]
  symbols: ["lib/helpers/validator.js::validators.spelling"]
- id: axios-49
  kind: unanswerable
  split: dev
  q: "Where are responses cached and revalidated with If-None-Match?"
  gold: []
- id: axios-50
  kind: unanswerable
  split: dev
  q: "How are HTTP/2 sessions pooled?"
  gold: []
- id: axios-51
  kind: unanswerable
  split: dev
  q: "How is a connection upgraded to a WebSocket?"
  gold: []
- id: axios-52
  kind: unanswerable
  split: dev
  q: "Where is an expired OAuth access token refreshed?"
  gold: []
- id: axios-53
  kind: unanswerable
  split: dev
  q: "How does the cookie jar persist cookies to disk between Node runs?"
  gold: []
- id: axios-54
  kind: unanswerable
  split: dev
  q: "When does the circuit breaker open after repeated failures?"
  gold: []
- id: axios-55
  kind: unanswerable
  split: dev
  q: "how are GraphQL queries batched into one request"
  gold: []
- id: axios-56
  kind: unanswerable
  split: dev
  q: "Where are requests signed with AWS Signature V4?"
  gold: []
- id: axios-57
  kind: unanswerable
  split: dev
  q: "Where is the server-sent events stream parsed into messages?"
  gold: []
- id: axios-58
  kind: unanswerable
  split: dev
  q: "How is the NTLM challenge answered?"
  gold: []
- id: axios-59
  kind: unanswerable
  split: dev
  q: "Where is the SOCKS5 handshake implemented?"
  gold: []
- id: axios-60
  kind: unanswerable
  split: dev
  q: "Where is the traceparent header added for distributed tracing?"
  gold: []
