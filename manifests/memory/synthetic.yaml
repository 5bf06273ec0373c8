# Synthetic and model-written. Each pair of teams talks over every topic, and settles it its own way. So the
# other pairs' turns, which are the distractors, say nearly the same things about the wrong team.
teams:
  - [billing, ledger]
  - [checkout, catalogue]
  - [identity, permissions]
  - [shipping, warehouse]
  - [analytics, reporting]
  - [messaging, notifications]
  - [storefront, marketing]
  - [scheduling, payroll]
asked: 15 # topics of each conversation that are asked about
sessions: 6
# One team asks, the other answers, and the answer is the evidence.
topics:
  - {asks: "Which message broker did you end up with?", says: "We settled on {value} in the end, after a week of trials.", question: "What queueing system does the {team} team run?", values: [RabbitMQ, Kafka, NATS, SQS, Pulsar]}
  - {asks: "When do your releases go out?", says: "We ship every {value}, right after lunch.", question: "On which day does {team} deploy?", values: [Monday, Tuesday, Wednesday, Thursday]}
  - {asks: "How long do you hold on to logs?", says: "Ours are purged after {value} days, for legal reasons.", question: "What is the log retention period at {team}?", values: ["14", "30", "90", "400"]}
  - {asks: "What do you write your services in these days?", says: "Everything new that we build is in {value}.", question: "Which programming language does {team} use?", values: [Go, Rust, Kotlin, Python, Elixir]}
  - {asks: "What took you down last week?", says: "It was {value}. We were offline for most of an hour.", question: "What caused the outage at {team}?", values: [an expired certificate, a full disk, a bad migration, a DNS change]}
  - {asks: "Where is your data kept?", says: "Our main database is {value}, with one read replica.", question: "Which database does {team} rely on?", values: [Postgres, MySQL, CockroachDB, MongoDB]}
  - {asks: "How many reviewers do you require?", says: "We want {value} approvals before anything is merged.", question: "How many people must sign off a pull request at {team}?", values: [two, three, four]}
  - {asks: "Which cloud region are you in?", says: "We moved to {value} to be near our customers.", question: "Where are the {team} servers hosted?", values: [Frankfurt, Oregon, Singapore, Dublin, Sydney]}
  - {asks: "How do you hear that something broke at night?", says: "{value} wakes whoever is on call.", question: "Which paging tool does {team} have?", values: [PagerDuty, Opsgenie, A text message gateway, Grafana OnCall]}
  - {asks: "Is your test suite still slow?", says: "It is down to {value} minutes since we split it across machines.", question: "How long do the {team} tests take?", values: [four, nine, twelve, twenty]}
  - {asks: "What do you cache with?", says: "{value}, with entries that expire after ten minutes.", question: "What is the caching layer of {team}?", values: [Redis, Memcached, Varnish, Hazelcast]}
  - {asks: "How do clients prove who they are?", says: "They present {value}; we dropped passwords long ago.", question: "How does authentication work for the {team} API?", values: [a signed token, a client certificate, a passkey, an API key]}
  - {asks: "Do you have a coverage target?", says: "Our build fails below {value} percent.", question: "What share of code must be tested at {team}?", values: ["70", "80", "85", "95"]}
  - {asks: "Where do you write down your designs?", says: "All of our design documents go in {value}.", question: "Where can I read the architecture decisions of {team}?", values: [the wiki, the repository, a shared drive, the issue tracker]}
  - {asks: "How often do you take backups?", says: "Every {value} hours, and we rehearse a restore each quarter.", question: "How frequently is the {team} data backed up?", values: [two, six, twelve]}
  - {asks: "What is your biggest expense?", says: "Most of our bill goes on {value}, by a wide margin.", question: "What costs {team} the most money?", values: [storage, network traffic, monitoring, idle machines]}
  - {asks: "How do you version your API?", says: "We put the version in {value}, and support the last two.", question: "How does a caller choose an API version with {team}?", values: [the path, a header, the host name, a query parameter]}
  - {asks: "What is next for you?", says: "Next quarter we are going to rewrite {value}.", question: "What is on the roadmap for {team}?", values: [the importer, the admin pages, the rules engine, the scheduler]}
  - {asks: "Do you limit callers?", says: "Anyone above {value} requests a minute gets throttled.", question: "What is the rate limit of the {team} service?", values: ["60", "300", "600", "1200"]}
  - {asks: "How do you roll out risky changes?", says: "We use {value}, so that few people see a mistake.", question: "What is the {team} strategy for a gradual launch?", values: [feature flags, canary releases, blue-green switches, shadow traffic]}
  - {asks: "What format do your services exchange?", says: "We send {value} on the wire.", question: "How does {team} serialise its messages?", values: [Protobuf, JSON, Avro, MessagePack]}
  - {asks: "Why did you drop your old vendor?", says: "We left because of {value}, and haven't looked back.", question: "What made {team} change suppliers?", values: [a price rise, poor support, a data breach, a licence change]}
  - {asks: "When is your stand-up?", says: "We meet at {value} every morning, for ten minutes.", question: "What time is the daily meeting of {team}?", values: [nine, half past nine, ten, eleven]}
  - {asks: "What builds your code?", says: "Our pipelines run on {value} now.", question: "Which continuous integration system does {team} have?", values: [Jenkins, Buildkite, GitLab, CircleCI]}
# Four of these follow each topic.
chatter:
  - That makes sense, thanks for explaining.
  - We have been meaning to look into that as well.
  - Could you send me a link afterwards?
  - We tried something similar once, and it didn't stick.
  - I'll bring that up at our next planning meeting.
  - Sorry, my connection dropped for a moment.
  - Our database and our queue both came up in the last review, but nothing was decided.
  - Someone asked about deploy days and release notes again yesterday.
  - The logs and the backups were quiet all week, for once.
  - We should compare our test suites some time.
  - Our cloud bill is on the agenda for next month.
  - I still owe you that design document.
  - The API was a bit slow this morning, but it recovered.
  - Let's come back to caching when there is more time.
  - Half of us are away next week.
  - Good to know. Anything else on that?
