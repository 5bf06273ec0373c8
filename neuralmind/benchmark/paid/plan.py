"""What the paid suites would cost: their dry runs, gathered."""

from neuralmind.benchmark.dag.jobs import Job
from neuralmind.benchmark.dag.plan import Plan, Suite
from neuralmind.benchmark.dag.registry import declare, entries


def costs(plan: Plan) -> Suite:
    plans = [declare(plan, name).plan for name in ("judged", "outcome", "scenarios") if name in entries(plan)]
    return Suite(plan.results("costs", Job("paid.models.plans:run", {"plans": plans})))
