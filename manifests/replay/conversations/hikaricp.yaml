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
