# Model-written and model-labelled, from the repository alone.
- id: spdlog-1
  turns:
    - kind: task
      prompt: "daily logger with max_files=7 never cleans up older files if the app was off over the weekend"
      gold: [include/spdlog/sinks/daily_file_sink.h]
      reads: [include/spdlog/sinks/daily_file_sink.h, tests/test_daily_logger.cpp]
    - kind: followup
      prompt: "so init_filenames_q_ stops at the first gap"
    - kind: followup
      prompt: "can we list the directory instead"
    - kind: correction
      prompt: "no std::filesystem, we're on c++11"
    - kind: followup
      prompt: "does subtracting 24h skip or repeat a day around DST?"
    - kind: chore
      prompt: "build and run ctest"
    - kind: subject
      prompt: "the timing helper has seconds and ms, add microseconds"
      gold: [include/spdlog/stopwatch.h]
      reads: [include/spdlog/stopwatch.h]
    - kind: log
      prompt: |-
        windows customer sent this
        [*** LOG ERROR #0001 ***] [2025-11-04 13:22:09] [svc] rotating_file_sink: failed renaming logs\svc.log to logs\svc.1.log: Permission denied
      gold: [include/spdlog/sinks/rotating_file_sink-inl.h]
      reads: [include/spdlog/sinks/rotating_file_sink-inl.h]
    - kind: followup
      prompt: "wait, it truncates the current file when the rename fails?? so they lost those lines"
    - kind: followup
      prompt: "would 3 attempts with a longer sleep block other threads that are logging"
    - kind: correction
      prompt: "keep the total under 500ms"
    - kind: chore
      prompt: "commit"
    - kind: subject
      prompt: "respect NO_COLOR when deciding if the terminal gets colours"
      gold: [include/spdlog/details/os-inl.h]
      reads: [include/spdlog/details/os-inl.h, include/spdlog/sinks/ansicolor_sink-inl.h]
    - kind: chore
      prompt: "thx. squash the last two? actually no just push"
- id: spdlog-2
  turns:
    - kind: task
      prompt: "异步日志队列满了会怎么样？几种 overflow policy 的区别在哪里实现的"
      language: zh
      gold: [include/spdlog/details/thread_pool-inl.h, include/spdlog/details/mpmc_blocking_q.h]
      reads: [include/spdlog/details/thread_pool-inl.h, include/spdlog/details/mpmc_blocking_q.h]
    - kind: followup
      prompt: "那 flush 消息也可能被丢掉吗？"
      language: zh
    - kind: followup
      prompt: "if the flush message is dropped, what happens to the promise"
    - kind: chore
      prompt: "remind me what std::future does on a broken promise"
    - kind: subject
      prompt: "Request ids that I put in the mapped diagnostic context print fine with a normal logger but are blank with the async one."
      gold: [include/spdlog/mdc.h, include/spdlog/pattern_formatter-inl.h]
      reads: [include/spdlog/mdc.h, include/spdlog/pattern_formatter-inl.h]
    - kind: followup
      prompt: "Right, thread_local. How expensive would copying the map per message be?"
    - kind: correction
      prompt: "Don't change the message struct, that's an ABI break for us. Just add a comment saying it's unsupported."
    - kind: chore
      prompt: "Commit that."
    - kind: log
      prompt: "At shutdown we get: [*** LOG ERROR #0001 ***] [2025-12-01 18:40:02] [net] async log: thread pool doesn't exist anymore"
      gold: [include/spdlog/async_logger-inl.h]
      reads: [include/spdlog/async_logger-inl.h]
    - kind: clear
    - kind: task
      prompt: "SPDLOG_LEVEL=net=verbose does nothing and prints no error. How is that string parsed?"
      gold: [include/spdlog/cfg/helpers-inl.h]
      reads: [include/spdlog/cfg/helpers-inl.h, include/spdlog/cfg/env.h]
    - kind: followup
      prompt: "Are logger names case sensitive there?"
    - kind: chore
      prompt: "Give me a bash one-liner that sets it only for a single command."
    - kind: log
      prompt: "what():  Failed opening file /var/log/app/net.log for writing: Too many open files"
      gold: [include/spdlog/details/file_helper-inl.h]
      reads: [include/spdlog/details/file_helper-inl.h]
- id: spdlog-3
  turns:
    - kind: task
      prompt: "the \"Skipped N duplicate messages..\" line never gets written if the program exits right after the duplicates"
      gold: [include/spdlog/sinks/dup_filter_sink.h]
      reads: [include/spdlog/sinks/dup_filter_sink.h, tests/test_dup_filter.cpp]
    - kind: followup
      prompt: "on flush or in the destructor, what's safer"
    - kind: correction
      prompt: "not the destructor. flush only"
    - kind: followup
      prompt: "we need the logger name for skipped_msg and there's no msg at that point, store a copy?"
    - kind: chore
      prompt: "compile with -Wall -Wextra and tell me if anything's new"
    - kind: subject
      prompt: "does dumping the backtrace empty it? second dump prints nothing"
      gold: [include/spdlog/details/backtracer-inl.h]
      reads: [include/spdlog/details/backtracer-inl.h]
    - kind: log
      prompt: |-
        terminate called after throwing an instance of 'spdlog::spdlog_ex'
          what():  logger with name 'plugin' already exists
        Aborted (core dumped)
      gold: [include/spdlog/details/registry-inl.h]
      reads: [include/spdlog/details/registry-inl.h]
    - kind: followup
      prompt: "happens when we dlopen the plugin a second time. is get-then-create racy?"
    - kind: chore
      prompt: "ここまでの変更を3行でまとめて"
      language: ja
    - kind: subject
      prompt: "when the log collector host is down our startup hangs ~2 min on the tcp sink, need a connect timeout"
      gold: [include/spdlog/details/tcp_client.h, include/spdlog/sinks/tcp_sink.h]
      reads: [include/spdlog/details/tcp_client.h, include/spdlog/sinks/tcp_sink.h]
    - kind: correction
      prompt: "default has to stay blocking, make 0 mean no timeout"
    - kind: subject
      prompt: "syslog に出すとき trace と debug が同じ priority になるけど、マッピングはどこ？"
      language: ja
      gold: [include/spdlog/sinks/syslog_sink.h]
      reads: [include/spdlog/sinks/syslog_sink.h]
    - kind: chore
      prompt: "run clang-format on what you touched"
    - kind: chore
      prompt: "looks good"
