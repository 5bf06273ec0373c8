"""A limit on spending that holds however many calls are under way."""

import threading

from neuralmind.errors import NeuralMindError


class BudgetExceeded(NeuralMindError):
    """The next call could have cost more than was left."""


class Budget:
    """Each call sets aside the most that it could cost before it starts, and returns the rest after."""

    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.spent = 0.0
        self._held: list[float] = []
        self._changed = threading.Condition()

    def reserve(self, most: float) -> None:
        with self._changed:
            while self.spent + sum(self._held) + most > self.limit:
                if not self._held:
                    raise BudgetExceeded(
                        f"Stopped at the budget: ${self.spent:.2f} of ${self.limit:.2f} is spent, and the next "
                        f"call could cost ${most:.2f}. What has finished is kept and won't be paid for again. "
                        "To go on, run again with a budget for the rest."
                    )
                self._changed.wait()
            self._held.append(most)

    def settle(self, most: float, cost: float) -> None:
        with self._changed:
            self._held.remove(most)
            self.spent += cost
            self._changed.notify_all()
