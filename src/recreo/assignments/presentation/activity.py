"""Opens the right activity for a pupil's assignment: a practice, test, result, stage or lesson."""

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import OnPaper, Questions, SealedTest, SetLesson, Stages
from recreo.assignments.unfinished_tests import require_no_test_on
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.ui.window import Activity


def activity_for(assignment: Assignment, pupil: Player) -> Activity:
    if not assignment.is_released:
        assignment.require_open()
    database, content = Database(), assignment.content
    activity: Activity
    match content:
        case _ if assignment.is_released:
            from recreo.assignments.presentation.own_result import OwnResult

            activity = OwnResult(database, assignment, pupil)
        case OnPaper():
            raise RecreoError(_("«{name}» se hace en papel.").format(name=assignment.name))
        case Questions(kind="test") | SealedTest():
            from recreo.assignments.presentation.test_activity import SittingActivity

            activity = SittingActivity(database, pupil, assignment)
        case Questions():
            from recreo.assignments.presentation.practice import SetPractice

            require_no_test_on(database, pupil, [content.theme_id])
            activity = SetPractice(database, pupil, assignment, content)
        case Stages():
            from recreo.assignments.presentation.stages import StagesActivity

            activity = StagesActivity(database, pupil, assignment, content)
        case SetLesson():
            from recreo.combate.presentation.lessons.activity import LessonsActivity

            activity = LessonsActivity(database, pupil, None, only=content.lesson)
    activity.setWindowTitle(f"{assignment.name} · Recreo")
    return activity
