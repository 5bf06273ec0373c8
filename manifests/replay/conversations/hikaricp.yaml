# Model-written and model-labelled, from the repository alone.
- id: hikaricp-1
  turns:
    - kind: task
      prompt: "All our connections get retired at nearly the same moment every 30 minutes and latency spikes. Isn't there supposed to be some jitter?"
      gold: [src/main/java/com/zaxxer/hikari/pool/HikariPool.java]
      reads: [src/main/java/com/zaxxer/hikari/pool/HikariPool.java]
    - kind: followup
      prompt: "2.5% of 30 minutes is only 45 seconds. What would go wrong at 20%?"
    - kind: followup
      prompt: "Is a connection that's in use at that moment closed under the caller?"
    - kind: correction
      prompt: "Don't make it a config property, a system property is enough for an experiment."
    - kind: chore
      prompt: "mvn -q test"
    - kind: log
      prompt: |-
        Also seeing these every morning:
        WARN  com.zaxxer.hikari.pool.PoolBase - orders - Failed to validate connection org.postgresql.jdbc.PgConnection@5c1f3a7e (This connection has been closed.). Possibly consider using a shorter maxLifetime value.
      gold: [src/main/java/com/zaxxer/hikari/pool/PoolBase.java]
      reads: [src/main/java/com/zaxxer/hikari/pool/PoolBase.java]
    - kind: followup
      prompt: "Does the application see an error when isConnectionDead returns true, or does it just get another one?"
    - kind: chore
      prompt: "Write a short note to the DBAs with the settings you'd recommend."
    - kind: subject
      prompt: "Which meter tells me in Micrometer how many threads are queued for a connection?"
      gold: [src/main/java/com/zaxxer/hikari/metrics/micrometer/MicrometerMetricsTracker.java]
      reads: [src/main/java/com/zaxxer/hikari/metrics/micrometer/MicrometerMetricsTracker.java]
    - kind: subject
      prompt: "After an Aurora failover we keep connections to the old writer and get SQLSTATE 25006 forever. Which errors cause an eviction?"
      gold: [src/main/java/com/zaxxer/hikari/pool/ProxyConnection.java, src/main/java/com/zaxxer/hikari/SQLExceptionOverride.java]
      reads: [src/main/java/com/zaxxer/hikari/pool/ProxyConnection.java, src/main/java/com/zaxxer/hikari/SQLExceptionOverride.java]
    - kind: correction
      prompt: "Not in ERROR_STATES, that would hit everyone with read-only transactions. Use the override."
    - kind: followup
      prompt: "Is adjudicate even called for a state that isn't on the list?"
    - kind: chore
      prompt: "Commit to a branch called failover-experiment."
    - kind: log
      prompt: |-
        java.lang.RuntimeException: Driver org.postgresql.Driver claims to not accept jdbcUrl, jdbc:aws-wrapper:postgresql://db.example.com:5432/orders
        	at com.zaxxer.hikari.util.DriverDataSource.<init>(DriverDataSource.java:111)
      gold: [src/main/java/com/zaxxer/hikari/util/DriverDataSource.java]
      reads: [src/main/java/com/zaxxer/hikari/util/DriverDataSource.java]
- id: hikaricp-2
  turns:
    - kind: task
      prompt: "i want to write connectionTimeout=30s in the properties file instead of 30000"
      gold: [src/main/java/com/zaxxer/hikari/util/PropertyElf.java]
      reads: [src/main/java/com/zaxxer/hikari/util/PropertyElf.java, src/test/java/com/zaxxer/hikari/util/PropertyElfTest.java]
    - kind: followup
      prompt: "support ms, s, m, h. plain numbers stay millis"
    - kind: correction
      prompt: "only for long params, maximumPoolSize=10m should still fail"
    - kind: chore
      prompt: "run that test class"
    - kind: subject
      prompt: "the p99 wait health check never shows up in dropwizard, only the connectivity one"
      gold: [src/main/java/com/zaxxer/hikari/metrics/dropwizard/CodahaleHealthChecker.java]
      reads: [src/main/java/com/zaxxer/hikari/metrics/dropwizard/CodahaleHealthChecker.java]
    - kind: subject
      prompt: "leakDetectionThreshold 设成 1000 完全没效果，是被哪里重置了吗"
      language: zh
      gold: [src/main/java/com/zaxxer/hikari/HikariConfig.java]
      reads: [src/main/java/com/zaxxer/hikari/HikariConfig.java]
    - kind: followup
      prompt: "那最小能设多少？"
      language: zh
    - kind: followup
      prompt: "what else does validateNumerics quietly change"
    - kind: chore
      prompt: "commit"
    - kind: clear
    - kind: task
      prompt: "password in the jdbc url is masked in logs but accessToken= is printed in the clear, hide that too"
      gold: [src/main/java/com/zaxxer/hikari/util/UtilityElf.java]
      reads: [src/main/java/com/zaxxer/hikari/util/UtilityElf.java, src/test/java/com/zaxxer/hikari/util/UtilityElfTest.java]
    - kind: followup
      prompt: "sql server separates with semicolons, covered?"
    - kind: chore
      prompt: "what does a possessive quantifier do in java regex"
    - kind: chore
      prompt: "fine, ship it"
    - kind: subject
      prompt: "how do hibernate.hikari.* settings get translated into pool config"
      gold: [src/main/java/com/zaxxer/hikari/hibernate/HikariConfigurationUtil.java]
      reads: [src/main/java/com/zaxxer/hikari/hibernate/HikariConfigurationUtil.java]
- id: hikaricp-3
  turns:
    - kind: task
      prompt: "how does a returned connection get handed straight to a waiting thread? we see cpu spinning in Thread.yield with virtual threads"
      gold: [src/main/java/com/zaxxer/hikari/util/ConcurrentBag.java]
      reads: [src/main/java/com/zaxxer/hikari/util/ConcurrentBag.java]
    - kind: followup
      prompt: "why can waiters be > 0 while nobody is polling handoffQueue"
    - kind: followup
      prompt: "is the threadList cache any use when each virtual thread only lives for one request"
    - kind: correction
      prompt: "stop, no rewrite. i just want to know if parking earlier than every 256 spins is safe"
    - kind: chore
      prompt: "explícame en dos frases qué es el pinning de virtual threads"
      language: es
    - kind: log
      prompt: |-
        Exception: java.lang.NegativeArraySizeException: -1
        	at com.zaxxer.hikari.pool.ProxyLeakTask.run(ProxyLeakTask.java:80)
      gold: [src/main/java/com/zaxxer/hikari/pool/ProxyLeakTask.java]
      reads: [src/main/java/com/zaxxer/hikari/pool/ProxyLeakTask.java]
    - kind: followup
      prompt: "where does the 5 come from"
    - kind: followup
      prompt: "clamp it"
    - kind: subject
      prompt: "the prometheus histogram for acquire time has useless buckets, everything lands in +Inf"
      gold: [src/main/java/com/zaxxer/hikari/metrics/prometheus/PrometheusHistogramMetricsTracker.java]
      reads: [src/main/java/com/zaxxer/hikari/metrics/prometheus/PrometheusHistogramMetricsTracker.java]
    - kind: correction
      prompt: "don't rename the metric, dashboards depend on it"
    - kind: subject
      prompt: "con el pool suspendido getConnection se queda bloqueado para siempre e ignora el timeout, ¿dónde espera?"
      language: es
      gold: [src/main/java/com/zaxxer/hikari/util/SuspendResumeLock.java]
      reads: [src/main/java/com/zaxxer/hikari/util/SuspendResumeLock.java, src/main/java/com/zaxxer/hikari/pool/HikariPool.java]
    - kind: followup
      prompt: "so throwIfSuspended is the only way out today"
    - kind: chore
      prompt: "commit the clamp and the buckets, leave everything else"
- id: hikaricp-4
  turns:
    - kind: task
      prompt: |-
        WARN com.zaxxer.hikari.pool.HikariPool - billing - Thread starvation or clock leap detected (housekeeper delta=1m12s408ms).
        whats this
      gold: [src/main/java/com/zaxxer/hikari/pool/HikariPool.java]
      reads: [src/main/java/com/zaxxer/hikari/pool/HikariPool.java]
    - kind: followup
      prompt: "gc pause coud do it?"
    - kind: followup
      prompt: "does it drop conns"
    - kind: chore
      prompt: "jvm flag for gc logs"
    - kind: subject
      prompt: "setSchema sticks after close, next borower gets the wrong tenant"
      gold: [src/main/java/com/zaxxer/hikari/pool/PoolBase.java]
      reads: [src/main/java/com/zaxxer/hikari/pool/PoolBase.java, src/main/java/com/zaxxer/hikari/pool/ProxyConnection.java]
    - kind: followup
      prompt: "we dont set one in config"
    - kind: correction
      prompt: "no not on evry return, only if dirty"
    - kind: chore
      prompt: "mvn test"
    - kind: subject
      prompt: "props file w umlauts in the pasword gets garbled on load"
      gold: [src/main/java/com/zaxxer/hikari/HikariConfig.java]
      reads: [src/main/java/com/zaxxer/hikari/HikariConfig.java]
    - kind: correction
      prompt: "utf8. no flag"
    - kind: log
      prompt: "java.lang.IllegalArgumentException: Invalid transaction isolation value: READ_COMMITTED"
      gold: [src/main/java/com/zaxxer/hikari/util/UtilityElf.java]
      reads: [src/main/java/com/zaxxer/hikari/util/UtilityElf.java, src/main/java/com/zaxxer/hikari/util/IsolationLevel.java]
    - kind: followup
      prompt: "accept both"
    - kind: correction
      prompt: "leave the enum"
    - kind: chore
      prompt: "comit all"
- id: hikaricp-5
  turns:
    - kind: task
      prompt: |-
        Hello. We run on Tomcat and declare the pool as a JNDI resource in context.xml. Last month a colleague wrote maxPoolSize there instead of maximumPoolSize, and the attribute was ignored without any message, so we ran with ten connections for weeks.

        Could you make unrecognised attributes produce a warning?
      gold: [src/main/java/com/zaxxer/hikari/HikariJNDIFactory.java]
      reads: [src/main/java/com/zaxxer/hikari/HikariJNDIFactory.java, src/test/java/com/zaxxer/hikari/pool/TestJNDI.java]
    - kind: followup
      prompt: "Also, the container adds a few attributes of its own, such as auth, scope and factory. Would those be reported too?"
    - kind: correction
      prompt: "Please log only the name and never the value, since a misspelt password attribute would otherwise end up in the log."
    - kind: chore
      prompt: "Could you run the related tests, please?"
    - kind: subject
      prompt: "OK, next: our gauges for active and idle connections seem to lag. In a test I borrow a connection and read the gauge immediately afterwards, and it still shows the old number, but after a short sleep it is correct. Are those figures cached somewhere?"
      gold: [src/main/java/com/zaxxer/hikari/metrics/PoolStats.java]
      reads: [src/main/java/com/zaxxer/hikari/metrics/PoolStats.java, src/main/java/com/zaxxer/hikari/pool/HikariPool.java]
    - kind: followup
      prompt: "Now, does reading one of them refresh all of the others at the same time?"
    - kind: chore
      prompt: "Understood, we can live with that. Please commit the warning."
    - kind: log
      prompt: |-
        One more thing. We saw this during a rolling deployment, from a scheduled job:

        java.sql.SQLException: HikariDataSource HikariDataSource (reports) has been closed.
            at com.zaxxer.hikari.HikariDataSource.getConnection(HikariDataSource.java:95)
            at com.example.reports.NightlyExport.run(NightlyExport.java:41)

        Could you explain under which circumstances it is thrown?
      gold: [src/main/java/com/zaxxer/hikari/HikariDataSource.java]
      reads: [src/main/java/com/zaxxer/hikari/HikariDataSource.java]
    - kind: followup
      prompt: "Is there any way to open the same instance again, or must we create a new one?"
    - kind: correction
      prompt: "I'm sorry, I was only asking. Please remove the restart method; we will fix our shutdown order instead."
    - kind: compact
    - kind: subject
      prompt: "Also, our service level objective is defined on the 99.9th percentile of the time taken to obtain a connection. The Prometheus summary only gives us the median, the 95th and the 99th. Would you add the missing one?"
      gold: [src/main/java/com/zaxxer/hikari/metrics/prometheus/PrometheusMetricsTracker.java]
      reads: [src/main/java/com/zaxxer/hikari/metrics/prometheus/PrometheusMetricsTracker.java, src/test/java/com/zaxxer/hikari/metrics/prometheus/PrometheusMetricsTrackerTest.java]
    - kind: followup
      prompt: "OK, next, could you explain how you chose the error tolerance for it?"
    - kind: chore
      prompt: "In general, why is it considered wrong to average percentiles across instances?"
    - kind: subject
      prompt: "Now something for the security review. If our code closes a connection with auto-commit off and has neither committed nor rolled back, what happens to the pending work? I need to be able to point the reviewers to the exact lines."
      gold: [src/main/java/com/zaxxer/hikari/pool/ProxyConnection.java]
      reads: [src/main/java/com/zaxxer/hikari/pool/ProxyConnection.java]
    - kind: chore
      prompt: "Thank you very much. Please push the branch when you are ready."
- id: hikaricp-6
  turns:
    - kind: task
      prompt: "Implement contains, toArray and forEach in FastList. They all throw right now."
      gold: [src/main/java/com/zaxxer/hikari/util/FastList.java]
      reads: [src/main/java/com/zaxxer/hikari/util/FastList.java, src/test/java/com/zaxxer/hikari/util/TestFastList.java]
    - kind: followup
      prompt: "Will the bigger class affect JIT inlining or escape analysis on the hot path?"
    - kind: correction
      prompt: "Use identity comparison, same as remove."
    - kind: chore
      prompt: "Run the unit tests."
    - kind: subject
      prompt: "Add slow query logging: time the execute calls on plain and prepared statements and warn above a threshold from a system property."
      gold: [src/main/java/com/zaxxer/hikari/pool/ProxyStatement.java, src/main/java/com/zaxxer/hikari/pool/ProxyPreparedStatement.java]
      reads: [src/main/java/com/zaxxer/hikari/pool/ProxyStatement.java, src/main/java/com/zaxxer/hikari/pool/ProxyPreparedStatement.java]
    - kind: followup
      prompt: "Would a blocking appender there cause lock convoying under load?"
    - kind: correction
      prompt: "No lambdas, that's an allocation per call. Use try/finally."
    - kind: followup
      prompt: "Could literals in the SQL text put PII in the logs?"
    - kind: chore
      prompt: "Commit that on its own."
    - kind: subject
      prompt: "Remove the macOS special case that picks the millisecond clock. Use nanoTime everywhere."
      gold: [src/main/java/com/zaxxer/hikari/util/ClockSource.java]
      reads: [src/main/java/com/zaxxer/hikari/util/ClockSource.java, src/test/java/com/zaxxer/hikari/util/ClockSourceTest.java]
    - kind: followup
      prompt: "Is that still monotonic across a laptop suspend?"
    - kind: subject
      prompt: "Record a creation timestamp on PoolEntry and show the age in its toString."
      gold: [src/main/java/com/zaxxer/hikari/pool/PoolEntry.java]
      reads: [src/main/java/com/zaxxer/hikari/pool/PoolEntry.java]
    - kind: correction
      prompt: "Make it final. It doesn't need to be volatile."
    - kind: subject
      prompt: "Quote the pool name when registering the JMX beans, so names with a colon or comma stop failing."
      gold: [src/main/java/com/zaxxer/hikari/pool/PoolBase.java]
      reads: [src/main/java/com/zaxxer/hikari/pool/PoolBase.java, src/test/java/com/zaxxer/hikari/pool/TestMBean.java]
    - kind: followup
      prompt: "Does that break existing Jolokia queries for ordinary names?"
    - kind: chore
      prompt: "Squash the fixups and push."
- id: hikaricp-7
  turns:
    - kind: task
      prompt: |-
        压测的时候一直报这个，帮我看看
        java.sql.SQLTransientConnectionException: trade - Connection is not available, request timed out after 30001ms (total=0, active=0, idle=0, waiting=37)
            at com.zaxxer.hikari.pool.HikariPool.createTimeoutException(HikariPool.java:704)
      language: zh
      gold: [src/main/java/com/zaxxer/hikari/pool/HikariPool.java]
      reads: [src/main/java/com/zaxxer/hikari/pool/HikariPool.java]
    - kind: followup
      prompt: "total=0 是不是说明根本没建上连接，而不是池子太小？"
      language: zh
    - kind: followup
      prompt: "那真正的异常要从 cause 里拿吗"
      language: zh
    - kind: chore
      prompt: "MySQL 怎么查当前的 max_connections"
      language: zh
    - kind: subject
      prompt: "两个同名的 pool 注册到同一个 Dropwizard registry，第二个启动时就说 gauge 已存在，这些指标是在哪注册的？"
      language: zh
      gold: [src/main/java/com/zaxxer/hikari/metrics/dropwizard/CodaHaleMetricsTracker.java]
      reads: [src/main/java/com/zaxxer/hikari/metrics/dropwizard/CodaHaleMetricsTracker.java]
    - kind: correction
      prompt: "别直接覆盖旧的，还是抛异常，只是提示里写清楚是 poolName 重复"
      language: zh
    - kind: chore
      prompt: "跑一下测试，没问题就 commit"
      language: zh
    - kind: subject
      prompt: "在 IDEA 里直接跑单测会说 proxy 类没生成，HikariProxyConnection 我在源码里也搜不到，它是怎么来的？"
      language: zh
      gold: [src/main/java/com/zaxxer/hikari/util/JavassistProxyFactory.java]
      reads: [src/main/java/com/zaxxer/hikari/util/JavassistProxyFactory.java, src/main/java/com/zaxxer/hikari/pool/ProxyFactory.java, pom.xml]
    - kind: followup
      prompt: "生成的 class 文件写到哪个目录？"
      language: zh
    - kind: correction
      prompt: "不要把生成的文件加进 git，撤销"
      language: zh
    - kind: clear
    - kind: task
      prompt: "Hibernate 的 provider 里 isUnwrappableAs(DataSource.class) 返回 false，但 unwrap 其实能拿到，改成一致的"
      language: zh
      gold: [src/main/java/com/zaxxer/hikari/hibernate/HikariConnectionProvider.java]
      reads: [src/main/java/com/zaxxer/hikari/hibernate/HikariConnectionProvider.java, src/test/java/com/zaxxer/hikari/pool/TestHibernate.java]
    - kind: followup
      prompt: "configure 之前调用会不会拿到 null？"
      language: zh
    - kind: subject
      prompt: "另外想给 Prometheus 加一个使用率的 gauge，就是 active 除以 max"
      language: zh
      gold: [src/main/java/com/zaxxer/hikari/metrics/prometheus/HikariCPCollector.java]
      reads: [src/main/java/com/zaxxer/hikari/metrics/prometheus/HikariCPCollector.java, src/test/java/com/zaxxer/hikari/metrics/prometheus/HikariCPCollectorTest.java]
    - kind: correction
      prompt: "用 0 到 1 的小数，不要百分比"
      language: zh
    - kind: followup
      prompt: "what if max is 0"
    - kind: chore
      prompt: "好了，提交吧，commit message 用英文"
      language: zh
