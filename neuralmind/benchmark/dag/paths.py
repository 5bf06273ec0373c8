"""What each rule writes. A job's output decides which rule runs it, so no two patterns overlap."""

CORPUS = "work/corpora/{corpus}/corpus.json"
ASSETS = "work/assets.json"
OUTSIDE_FILE = "work/data/{file}"
ENVIRONMENT = "work/environments/{environment}/ready.json"
MODEL = "work/models/{backend}.json"
PRETRAINED = "work/pretrained/{model}/ready.json"

QUESTIONS = "work/questions/{suite}/{corpus}.json"
CASES = "work/cases/{suite}/{corpus}.jsonl"
INDEX = "work/index/{corpus}/{build}/ready.json"

RUN = "work/runs/{suite}/{corpus}/{backend}/{config}.jsonl"
AGAIN = "work/again/{suite}/{corpus}/{backend}/{config}.jsonl"
PART = "work/parts/{suite}/{part}.json"
TIMING = "work/timings/{suite}/{part}.json"

SCORES = "work/scores/{suite}/{backend}/{config}.jsonl"
KEPT = "work/kept/{suite}/{backend}/{config}.jsonl"
RESULTS = "work/results/{suite}.json"
REPLAY_RESULTS = "work/replay/{suite}/replay-results.json"
REPLAY_CHANGES = "work/replay/{suite}/changed.txt"
GATE = "work/gates/{suite}.txt"

PLAN = "work/plans/{suite}.json"
PAID = "work/paid/{suite}.json"

EXAMPLES = "work/tuning/examples/{suite}/{corpus}.pickle"
WEIGHTS = "work/tuning/weights.py"
PACKAGE = "work/vectors/packages/{package}.tar.gz"
PAIRS = "work/vectors/pairs/{package}.jsonl"
PAIR_COUNTS = "work/vectors/pairs.json"

SITE = "work/site/files.json"
RUN_REPORT = "work/reports/{suite}.md"
EXPORT = "work/export/results.csv"
