"""Opens whatever an assignment is done in."""

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Questions, SealedTest, SetLesson, Stages
from recreo.assignments.texts import closed_notice
from recreo.core.clock import today
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.pupils.identity import Player
from recreo.ui.window import Activity


def activity_for(assignment: Assignment, pupil: Player) -> Activity:
    if assignment.is_closed(today()):
        raise RecreoError(closed_notice(assignment))
    database, content = Database(), assignment.content
    activity: Activity
    match content:
        case Questions(kind="test") | SealedTest():
            from recreo.assignments.presentation.test_activity import SittingActivity

            activity = SittingActivity(database, pupil, assignment)
        case Questions():
            from recreo.assignments.presentation.practice import SetPractice

            activity = SetPractice(database, pupil, assignment, content)
        case Stages():
            from recreo.assignments.presentation.stages import StagesActivity

            activity = StagesActivity(database, pupil, assignment, content)
        case SetLesson():
            from recreo.combate.presentation.lessons.activity import LessonsActivity

            activity = LessonsActivity(database, pupil, None, only=content.lesson)
    activity.setWindowTitle(f"{assignment.name} · Recreo")
    return activity
