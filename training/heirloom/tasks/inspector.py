"""A reviewer for places enlarged three times, where a crack parts from the badge that it crosses.

The reviewers themselves take enlarged flakes for things.
"""

from heirloom.tasks.cases import Case
from heirloom.tasks.close_ups import CloseUpMaker
from heirloom.tasks.reviewer import ReviewerTask
from heirloom.tasks.task import Materials

# For each process: 900 kB each, all made before the first step.
PAIR_COUNT = 7500


class InspectorTask(ReviewerTask):
    @staticmethod
    def make_cases(materials: Materials) -> list[Case]:
        maker = CloseUpMaker(materials)
        return [case for _ in range(PAIR_COUNT) for case in maker.make_pair()]
