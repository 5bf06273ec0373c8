# Model-written and model-labelled from the pinned source. Paths are relative to the repository's root.
- id: gin-01
  kind: definition
  split: dev
  q: "Where is SaveUploadedFile implemented?"
  gold: [context.go]
  symbols: ["context.go::Context.SaveUploadedFile"]
- id: gin-02
  kind: definition
  split: test
  q: "the struct for a node of the routing radix tree"
  gold: [tree.go]
  symbols: ["tree.go::node"]
- id: gin-03
  kind: definition
  split: dev
  q: "What settings does LoggerConfig have?"
  gold: [logger.go]
  symbols: ["logger.go::LoggerConfig"]
- id: gin-04
  kind: definition
  split: test
  q: "middleware that asks for proxy credentials and answers 407"
  gold: [auth.go]
  symbols: ["auth.go::BasicAuthForProxy"]
- id: gin-05
  kind: definition
  split: dev
  q: "Which function starts an HTTP/3 server?"
  gold: [gin.go]
  symbols: ["gin.go::Engine.RunQUIC"]
- id: gin-06
  kind: definition
  split: test
  q: "where is cleanPath defined"
  gold: [path.go]
  symbols: ["path.go::cleanPath"]
- id: gin-07
  kind: behaviour
  split: dev
  q: "How are credentials kept out of the log when a handler crashes and the request gets printed?"
  gold: [recovery.go]
  symbols: ["recovery.go::secureRequestDump"]
- id: gin-08
  kind: behaviour
  split: test
  q: "How does it turn a date in a query string into a struct field, and which time zone is assumed?"
  gold: [binding/form_mapping.go]
  symbols: ["binding/form_mapping.go::setTimeField"]
- id: gin-09
  kind: behaviour
  split: dev
  q: "what happens when the URL exists but only for a different HTTP verb"
  gold: [gin.go]
  symbols: ["gin.go::Engine.handleHTTPRequest"]
- id: gin-10
  kind: behaviour
  split: test
  q: "How can ids=1,2,3 end up as three elements of a list instead of one string?"
  gold: [binding/form_mapping.go]
  symbols: ["binding/form_mapping.go::trySplit"]
- id: gin-11
  kind: behaviour
  split: dev
  q: "If the posted body is a list of objects, is each one checked against the field rules, and how are the failures reported?"
  gold: [binding/default_validator.go]
  symbols: ["binding/default_validator.go::defaultValidator.ValidateStruct", "binding/default_validator.go::SliceValidationError.Error"]
- id: gin-12
  kind: behaviour
  split: test
  q: "Are per-request objects recycled or allocated fresh each time?"
  gold: [gin.go]
  symbols: ["gin.go::Engine.ServeHTTP"]
- id: gin-13
  kind: behaviour
  split: dev
  q: "How does the router reorder its branches so that those with the most routes are tried first?"
  gold: [tree.go]
  symbols: ["tree.go::node.incrementChildPrio"]
- id: gin-14
  kind: behaviour
  split: test
  q: "how are non-English file names sent for downloads"
  gold: [context.go]
  symbols: ["context.go::Context.FileAttachment"]
- id: gin-15
  kind: behaviour
  split: dev
  q: "Where is something prepended to array responses to stop another site from stealing them through a script tag?"
  gold: [render/json.go]
  symbols: ["render/json.go::SecureJSON.Render"]
- id: gin-16
  kind: behaviour
  split: test
  q: "How does the access log decide whether it is writing to a terminal and may use colours?"
  gold: [logger.go]
  symbols: ["logger.go::LoggerWithConfig", "logger.go::LogFormatterParams.IsOutputColor"]
- id: gin-17
  kind: behaviour
  split: dev
  q: "How is the response type picked from what the client says it can take?"
  gold: [context.go]
  symbols: ["context.go::Context.NegotiateFormat", "context.go::Context.Negotiate"]
- id: gin-18
  kind: behaviour
  split: test
  q: "How does the framework work out at startup whether it runs in development, production or under unit tests?"
  gold: [mode.go]
  symbols: ["mode.go::SetMode", "mode.go::init"]
- id: gin-19
  kind: behaviour
  split: dev
  q: "What stops visitors from browsing the contents of a folder of assets?"
  gold: [fs.go]
  symbols: ["fs.go::neutralizedReaddirFile.Readdir", "fs.go::Dir"]
- id: gin-20
  kind: behaviour
  split: test
  q: "When may a handler take over the raw TCP connection, and when is that refused?"
  gold: [response_writer.go]
  symbols: ["response_writer.go::responseWriter.Hijack"]
- id: gin-21
  kind: cross-file
  split: dev
  q: "How is the caller's real address determined behind load balancers, including walking the forwarded chain?"
  gold: [context.go, gin.go]
  symbols: ["context.go::Context.ClientIP", "gin.go::Engine.validateHeader", "gin.go::Engine.isTrustedProxy"]
- id: gin-22
  kind: cross-file
  split: test
  q: "Trace a route registered on a group all the way to its insertion in the tree."
  gold: [routergroup.go, gin.go, tree.go]
  symbols: ["routergroup.go::RouterGroup.handle", "gin.go::Engine.addRoute", "tree.go::node.addRoute"]
- id: gin-23
  kind: cross-file
  split: dev
  q: "How do templates get reloaded on each request in development but parsed once in production?"
  gold: [gin.go, render/html.go]
  symbols: ["gin.go::Engine.LoadHTMLGlob", "render/html.go::HTMLDebug.Instance", "render/html.go::HTMLDebug.loadTemplate"]
- id: gin-24
  kind: cross-file
  split: test
  q: "How does ShouldBind get from the Content-Type to a decoded and validated JSON struct?"
  gold: [context.go, binding/binding.go, binding/json.go]
  symbols: ["context.go::Context.ShouldBind", "binding/binding.go::Default", "binding/json.go::decodeJSON"]
- id: gin-25
  kind: symptom
  split: dev
  q: "I added an auth middleware after declaring some of my routes and those routes never run it."
  gold: [routergroup.go]
  symbols: ["routergroup.go::RouterGroup.combineHandlers", "routergroup.go::RouterGroup.handle", "routergroup.go::RouterGroup.Use"]
- id: gin-26
  kind: symptom
  split: test
  q: "POST to /users/ comes back as a 307 to /users and my handler isn't hit. With GET it's a 301."
  gold: [gin.go]
  symbols: ["gin.go::redirectRequest", "gin.go::redirectTrailingSlash"]
- id: gin-27
  kind: symptom
  split: dev
  q: "I return JSON with status 204 and the client receives nothing in the body, no error anywhere"
  gold: [context.go]
  symbols: ["context.go::Context.Render", "context.go::bodyAllowedForStatus"]
- id: gin-28
  kind: symptom
  split: test
  q: "Our session cookie holds base64. When we read it on the server every plus sign has turned into a space."
  gold: [context.go]
  symbols: ["context.go::Context.Cookie"]
- id: gin-29
  kind: literal
  split: dev
  q: "[GIN-debug] [WARNING] Headers were already written. Wanted to override status code 400 with 422"
  gold: [response_writer.go]
  symbols: ["response_writer.go::responseWriter.WriteHeader"]
- id: gin-30
  kind: literal
  split: test
  q: "panic: only one wildcard per path segment is allowed, has: ':name:ext' in path '/files/:name:ext'"
  gold: [tree.go]
  symbols: ["tree.go::node.insertChild"]
