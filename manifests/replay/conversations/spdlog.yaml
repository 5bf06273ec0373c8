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
- id: spdlog-4
  turns:
    - kind: task
      prompt: "ringbufer sink needs a way to empty it, we read the last lines for crash reports and get the same ones twice"
      gold: [include/spdlog/sinks/ringbuffer_sink.h]
      reads: [include/spdlog/sinks/ringbuffer_sink.h, include/spdlog/details/circular_q.h]
    - kind: correction
      prompt: "no, sepearte method. dont touch last_raw"
    - kind: followup
      prompt: "locked?"
    - kind: chore
      prompt: "biuld it"
    - kind: log
      prompt: |-
        what():  error: Invalid address!
        udp logger, host is logs.example.com
      gold: [include/spdlog/details/udp_client.h]
      reads: [include/spdlog/details/udp_client.h, include/spdlog/sinks/udp_sink.h]
    - kind: followup
      prompt: "so ips only"
    - kind: followup
      prompt: "ok resolve it"
    - kind: correction
      prompt: "once, not per msg"
    - kind: chore
      prompt: "comit"
    - kind: subject
      prompt: "SPDLOG_DEBUG prints nothign even after set_level debug"
      gold: [include/spdlog/spdlog.h, include/spdlog/common.h]
      reads: [include/spdlog/spdlog.h, include/spdlog/common.h]
    - kind: followup
      prompt: "before the include?"
    - kind: chore
      prompt: "k thx"
    - kind: subject
      prompt: "hex dump offsets always uppercase but the bytes are lower, make em match"
      gold: [include/spdlog/fmt/bin_to_hex.h]
      reads: [include/spdlog/fmt/bin_to_hex.h, tests/test_bin_to_hex.cpp]
    - kind: followup
      prompt: "and w X"
    - kind: chore
      prompt: "tests then push"
- id: spdlog-5
  turns:
    - kind: task
      prompt: |-
        Good morning. We ship a desktop application that shows its log in a coloured Qt text widget, and our customers in Greece and Poland report that every non-English letter turns into two or three odd characters.

        The same messages look fine in the log file, so I don't think the strings themselves are damaged. Could you find out where the conversion goes wrong?
      gold: [include/spdlog/sinks/qt_sinks.h]
      reads: [include/spdlog/sinks/qt_sinks.h]
    - kind: followup
      prompt: "Thank you. Now, if I switch that flag on, will the coloured part still start and end at the right characters?"
    - kind: correction
      prompt: "Please don't change the default, though. Other teams use this copy of the library, and I would rather pass the argument at our call site."
    - kind: chore
      prompt: "Could you show me the diff, so I can confirm that nothing is left over?"
    - kind: subject
      prompt: "OK, next: on Windows we also send messages to the debugger output. They appear when the program is started from Visual Studio, but our support staff use DebugView on customer machines and see nothing at all. Is something suppressing them?"
      gold: [include/spdlog/sinks/msvc_sink.h]
      reads: [include/spdlog/sinks/msvc_sink.h]
    - kind: followup
      prompt: "Also, is there a noticeable cost to leaving that check disabled in release builds?"
    - kind: subject
      prompt: "One more thing. Our column layout uses %-80v so that the source location lines up on the right, but the text is only ever padded to a narrower width. I couldn't find a limit in the documentation. Would you check how the width is parsed?"
      gold: [include/spdlog/pattern_formatter-inl.h]
      reads: [include/spdlog/pattern_formatter-inl.h, tests/test_pattern_formatter.cpp]
    - kind: followup
      prompt: "I see. What else would have to grow if we raised it to 128?"
    - kind: correction
      prompt: "Sorry, I wasn't clear: I meant exactly 128, not an unlimited width. A typo in a pattern shouldn't be able to produce enormous lines."
    - kind: chore
      prompt: "That looks right. Please run the test suite and commit it if everything passes."
    - kind: compact
    - kind: subject
      prompt: |-
        Now I'd like to understand what happens when the disk fills up. In last week's incident several thousand writes must have failed, yet stderr only shows about one complaint per second, and the numbers in those lines jump by hundreds.

        Where is that throttling done, and can we be told about every failure instead?
      gold: [include/spdlog/logger-inl.h]
      reads: [include/spdlog/logger-inl.h, tests/test_errors.cpp]
    - kind: followup
      prompt: "One more thing about that: is the counter shared between all loggers, or does each have its own?"
    - kind: subject
      prompt: "Also, the Android build of the same product loses the end of very long messages in logcat, at roughly four thousand characters. Could they be split into several entries before they are handed to the system?"
      gold: [include/spdlog/sinks/android_sink.h]
      reads: [include/spdlog/sinks/android_sink.h]
    - kind: followup
      prompt: "OK, next, please make sure that a split never lands in the middle of a multi-byte character."
    - kind: chore
      prompt: "Many thanks. Would you write two or three sentences about today's changes that I can send to my team?"
- id: spdlog-6
  turns:
    - kind: task
      prompt: "Make the Kafka sink send the formatted line instead of the bare payload, and stop hardcoding partition 0."
      gold: [include/spdlog/sinks/kafka_sink.h]
      reads: [include/spdlog/sinks/kafka_sink.h]
    - kind: followup
      prompt: "Does the unassigned partitioner preserve ordering across a broker leader election?"
    - kind: followup
      prompt: "Check the return code too. What does backpressure from librdkafka look like to the caller?"
    - kind: correction
      prompt: "Don't spin on queue-full. Throw and move on."
    - kind: subject
      prompt: "Refactor dist_sink so that one child throwing doesn't stop delivery to the remaining children."
      gold: [include/spdlog/sinks/dist_sink.h]
      reads: [include/spdlog/sinks/dist_sink.h]
    - kind: followup
      prompt: "Would that deadlock if a child re-enters the parent from its own write?"
    - kind: correction
      prompt: "Drop the recursive mutex. Keep the first exception_ptr and rethrow after the loop."
    - kind: chore
      prompt: "Commit these as two commits."
    - kind: subject
      prompt: "Add a ThreadSanitizer build option next to the address one and fail the configure step if both are on."
      gold: [CMakeLists.txt, cmake/utils.cmake]
      reads: [CMakeLists.txt, cmake/utils.cmake, tests/CMakeLists.txt]
    - kind: chore
      prompt: "Configure a fresh build dir with it and run everything."
    - kind: subject
      prompt: "Give callback_sink an optional second callback that fires on flush."
      gold: [include/spdlog/sinks/callback_sink.h]
      reads: [include/spdlog/sinks/callback_sink.h, tests/test_custom_callbacks.cpp]
    - kind: followup
      prompt: "Any overload resolution ambiguity when someone passes a captureless lambda?"
    - kind: subject
      prompt: "Add a reopen() to the plain file sink so we can use external logrotate with it."
      gold: [include/spdlog/sinks/basic_file_sink.h, include/spdlog/sinks/basic_file_sink-inl.h]
      reads: [include/spdlog/sinks/basic_file_sink.h, include/spdlog/sinks/basic_file_sink-inl.h, include/spdlog/details/file_helper-inl.h]
    - kind: followup
      prompt: "Is that async-signal-safe, or do I have to defer it out of the SIGHUP handler?"
    - kind: correction
      prompt: "It must append. You're truncating."
    - kind: chore
      prompt: "Rebase onto main and push."
- id: spdlog-7
  turns:
    - kind: task
      prompt: "при почасовой ротации файл, созданный на старте, иногда пропадает, если в первый час ничего не писали. это баг или так задумано?"
      language: ru
      gold: [include/spdlog/sinks/hourly_file_sink.h]
      reads: [include/spdlog/sinks/hourly_file_sink.h]
    - kind: followup
      prompt: "а если в него успел написать другой процесс, всё равно удалим?"
      language: ru
    - kind: followup
      prompt: "тогда проверяй size прямо перед remove"
      language: ru
    - kind: correction
      prompt: "не надо новый параметр в конструкторе, просто проверка"
      language: ru
    - kind: chore
      prompt: "собери в debug и прогони тесты"
      language: ru
    - kind: log
      prompt: |-
        при создании второго логгера в монгу падает:
        terminate called after throwing an instance of 'spdlog::spdlog_ex'
          what():  Error opening database: cannot create a mongocxx::instance object if one has already been created
      language: ru
      gold: [include/spdlog/sinks/mongo_sink.h]
      reads: [include/spdlog/sinks/mongo_sink.h]
    - kind: followup
      prompt: "покажи, как передать один shared_ptr в оба"
      language: ru
    - kind: chore
      prompt: "напомни, инициализация static переменной внутри функции thread-safe в C++11?"
      language: ru
    - kind: subject
      prompt: "в journald хочу отдельное поле с именем логгера, чтобы фильтровать через journalctl, даже когда задан ident"
      language: ru
      gold: [include/spdlog/sinks/systemd_sink.h]
      reads: [include/spdlog/sinks/systemd_sink.h]
    - kind: correction
      prompt: "ты добавил только в одну ветку if, нужно в обе"
      language: ru
    - kind: chore
      prompt: "ok, commit"
    - kind: clear
    - kind: task
      prompt: "фоновый поток, который делает flush раз в N секунд, в htop никак не подписан. где он создаётся? хочу дать ему имя"
      language: ru
      gold: [include/spdlog/details/periodic_worker.h]
      reads: [include/spdlog/details/periodic_worker.h, include/spdlog/details/registry.h]
    - kind: followup
      prompt: "на macOS у pthread_setname_np другая сигнатура, ты это учёл?"
      language: ru
    - kind: subject
      prompt: "ещё: уровни из аргументов командной строки должны читаться и в виде --log-level=debug"
      language: ru
      gold: [include/spdlog/cfg/argv.h]
      reads: [include/spdlog/cfg/argv.h, tests/test_cfg.cpp]
    - kind: chore
      prompt: "спасибо, напиши описание для PR на английском"
      language: ru
