# Model-labelled a second time, without sight of the first labels.
- id: spdlog-05
  q: 'if the remote log collector goes away and comes back later, do we re-establish the connection?'
  gold: [include/spdlog/sinks/tcp_sink.h]
  lines: ['include/spdlog/sinks/tcp_sink.h:57-64 tcp_sink::sink_it_']
  key_lines: ['include/spdlog/sinks/tcp_sink.h:60-61']
- id: spdlog-10
  q: 'Over ssh the log output is coloured from xterm but plain from the foot terminal. Same binary, nothing piped.'
  gold: [include/spdlog/details/os-inl.h]
  lines: ['include/spdlog/details/os-inl.h:401-428 is_color_terminal']
  key_lines: ['include/spdlog/details/os-inl.h:407', 'include/spdlog/details/os-inl.h:413-414', 'include/spdlog/details/os-inl.h:422']
- id: spdlog-15
  q: 'Messages show up in the Visual Studio output window when I press F5, but DebugView gets nothing when the exe runs by itself'
  gold: [include/spdlog/sinks/msvc_sink.h]
  lines: ['include/spdlog/sinks/msvc_sink.h:38-52 msvc_sink::sink_it_']
  key_lines: ['include/spdlog/sinks/msvc_sink.h:39-40', 'include/spdlog/sinks/msvc_sink.h:56']
- id: spdlog-20
  q: "terminate called after throwing an instance of 'spdlog::spdlog_ex'\n  what():  logger with name 'network' already exists\nAborted (core dumped)"
  gold: [include/spdlog/details/registry-inl.h]
  lines: ['include/spdlog/details/registry-inl.h:277-281 registry::throw_if_exists_']
  key_lines: ['include/spdlog/details/registry-inl.h:278-279']
- id: spdlog-25
  q: 'How many times does it try to open a log file before giving up, and how long does it wait in between?'
  gold: [include/spdlog/details/file_helper.h]
  key_lines: ['include/spdlog/details/file_helper.h:50-51']
- id: spdlog-30
  q: 'code style max line length and indent width'
  gold: [.clang-format]
  key_lines: ['.clang-format:6', '.clang-format:9']
- id: spdlog-35
  q: 'where is os::utc_minutes_offset used'
  gold: [include/spdlog/pattern_formatter-inl.h]
  lines: ['include/spdlog/pattern_formatter-inl.h:538-545 z_formatter::get_cached_offset']
  key_lines: ['include/spdlog/pattern_formatter-inl.h:541']
- id: spdlog-40
  q: 'How do I send only warnings to the console but everything to a file, from one logger?'
  gold: [README.md, example/example.cpp]
  lines: ['example/example.cpp:248-261 multi_sink_example']
  key_lines: ['README.md:223', 'README.md:227', 'README.md:229', 'example/example.cpp:250', 'example/example.cpp:255']
- id: spdlog-45
  q: 'Trace a message from an async logger through the worker thread to the sinks'
  gold: [include/spdlog/async_logger-inl.h, include/spdlog/details/thread_pool-inl.h]
  lines: ['include/spdlog/async_logger-inl.h:34-43 async_logger::sink_it_', 'include/spdlog/async_logger-inl.h:62-73 async_logger::backend_sink_it_', 'include/spdlog/details/thread_pool-inl.h:104-129 thread_pool::process_next_msg_']
  key_lines: ['include/spdlog/async_logger-inl.h:36', 'include/spdlog/async_logger-inl.h:65', 'include/spdlog/details/thread_pool-inl.h:62', 'include/spdlog/details/thread_pool-inl.h:106', 'include/spdlog/details/thread_pool-inl.h:110']
- id: spdlog-50
  q: 'How does the tcp sink verify the server''s TLS certificate?'
  gold: []
