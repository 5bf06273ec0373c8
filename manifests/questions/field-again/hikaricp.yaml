# Model-labelled a second time, without sight of the first labels.
- id: hikaricp-02
  q: 'Which SQL states and error codes make the pool treat a connection as broken?'
  gold: [src/main/java/com/zaxxer/hikari/pool/ProxyConnection.java]
  lines: ['src/main/java/com/zaxxer/hikari/pool/ProxyConnection.java:150-186 ProxyConnection.checkException']
  key_lines: ['src/main/java/com/zaxxer/hikari/pool/ProxyConnection.java:158-161']
- id: hikaricp-07
  q: 'how hibernate settings are mapped onto the pool configuration'
  gold: [src/main/java/com/zaxxer/hikari/hibernate/HikariConfigurationUtil.java]
  lines: ['src/main/java/com/zaxxer/hikari/hibernate/HikariConfigurationUtil.java:42-61 HikariConfigurationUtil.loadConfiguration']
  key_lines: ['src/main/java/com/zaxxer/hikari/hibernate/HikariConfigurationUtil.java:46', 'src/main/java/com/zaxxer/hikari/hibernate/HikariConfigurationUtil.java:49', 'src/main/java/com/zaxxer/hikari/hibernate/HikariConfigurationUtil.java:55-56']
- id: hikaricp-12
  q: 'Asking the data source for a connection with a different user and password always throws a not-supported exception with no message'
  gold: [src/main/java/com/zaxxer/hikari/HikariDataSource.java]
  lines: ['src/main/java/com/zaxxer/hikari/HikariDataSource.java:131-135 HikariDataSource.getConnection']
  key_lines: ['src/main/java/com/zaxxer/hikari/HikariDataSource.java:132', 'src/main/java/com/zaxxer/hikari/HikariDataSource.java:134']
- id: hikaricp-17
  q: 'resetConnectionState in PoolBase'
  gold: [src/main/java/com/zaxxer/hikari/pool/PoolBase.java]
  lines: ['src/main/java/com/zaxxer/hikari/pool/PoolBase.java:206-243 PoolBase.resetConnectionState']
  key_lines: ['src/main/java/com/zaxxer/hikari/pool/PoolBase.java:206']
- id: hikaricp-22
  q: "Connection leak detection triggered for com.mysql.cj.jdbc.ConnectionImpl@41e68d87 on thread http-nio-8080-exec-4, stack trace follows\njava.lang.Exception: Apparent connection leak detected"
  gold: [src/main/java/com/zaxxer/hikari/pool/ProxyLeakTask.java]
  lines: ['src/main/java/com/zaxxer/hikari/pool/ProxyLeakTask.java:74-86 ProxyLeakTask.run']
  key_lines: ['src/main/java/com/zaxxer/hikari/pool/ProxyLeakTask.java:85']
- id: hikaricp-27
  q: 'bucket sizes of the prometheus histograms'
  gold: [src/main/java/com/zaxxer/hikari/metrics/prometheus/PrometheusHistogramMetricsTracker.java]
  lines: ['src/main/java/com/zaxxer/hikari/metrics/prometheus/PrometheusHistogramMetricsTracker.java:56-63 PrometheusHistogramMetricsTracker.registerHistogram']
  key_lines: ['src/main/java/com/zaxxer/hikari/metrics/prometheus/PrometheusHistogramMetricsTracker.java:46', 'src/main/java/com/zaxxer/hikari/metrics/prometheus/PrometheusHistogramMetricsTracker.java:49', 'src/main/java/com/zaxxer/hikari/metrics/prometheus/PrometheusHistogramMetricsTracker.java:52', 'src/main/java/com/zaxxer/hikari/metrics/prometheus/PrometheusHistogramMetricsTracker.java:61']
- id: hikaricp-32
  q: 'who calls maskPasswordInJdbcUrl'
  gold: [src/main/java/com/zaxxer/hikari/util/DriverDataSource.java, src/main/java/com/zaxxer/hikari/HikariConfig.java]
  lines: ['src/main/java/com/zaxxer/hikari/util/DriverDataSource.java:43-117 DriverDataSource.DriverDataSource', 'src/main/java/com/zaxxer/hikari/HikariConfig.java:1156-1196 HikariConfig.logConfiguration']
  key_lines: ['src/main/java/com/zaxxer/hikari/util/DriverDataSource.java:103', 'src/main/java/com/zaxxer/hikari/HikariConfig.java:1179']
- id: hikaricp-37
  q: 'which tests check that a password in the url never ends up in logs or exception messages'
  gold: [src/test/java/com/zaxxer/hikari/HikariConfigTest.java, src/test/java/com/zaxxer/hikari/util/DriverDataSourceTest.java]
  lines: ['src/test/java/com/zaxxer/hikari/HikariConfigTest.java:58-74 HikariConfigTest.testJdbcUrlLogging', 'src/test/java/com/zaxxer/hikari/util/DriverDataSourceTest.java:29-45 DriverDataSourceTest.testJdbcUrlLogging']
  key_lines: ['src/test/java/com/zaxxer/hikari/HikariConfigTest.java:59', 'src/test/java/com/zaxxer/hikari/HikariConfigTest.java:83', 'src/test/java/com/zaxxer/hikari/util/DriverDataSourceTest.java:30', 'src/test/java/com/zaxxer/hikari/util/DriverDataSourceTest.java:55']
- id: hikaricp-42
  q: 'how to log slow queries'
  gold: [README.md]
  key_lines: ['README.md:400-404']
- id: hikaricp-47
  q: 'how is the leak timer started on checkout and cancelled when the connection comes back'
  gold: [src/main/java/com/zaxxer/hikari/pool/HikariPool.java, src/main/java/com/zaxxer/hikari/pool/ProxyConnection.java, src/main/java/com/zaxxer/hikari/pool/ProxyLeakTask.java]
  lines: ['src/main/java/com/zaxxer/hikari/pool/HikariPool.java:155-196 HikariPool.getConnection', 'src/main/java/com/zaxxer/hikari/pool/ProxyConnection.java:239-271 ProxyConnection.close', 'src/main/java/com/zaxxer/hikari/pool/ProxyLeakTask.java:68-71 ProxyLeakTask.schedule']
  key_lines: ['src/main/java/com/zaxxer/hikari/pool/HikariPool.java:182', 'src/main/java/com/zaxxer/hikari/pool/ProxyConnection.java:246', 'src/main/java/com/zaxxer/hikari/pool/ProxyLeakTask.java:70', 'src/main/java/com/zaxxer/hikari/pool/ProxyLeakTask.java:90']
- id: hikaricp-52
  q: 'per-tenant quota on borrowed connections'
  gold: []
