# What `replay_extended` adds to the tasks under replay/ and SWE-bench Lite's.
histories: [requests-history, click-history, flask-history]
fixes: 15  # the newest of each history
