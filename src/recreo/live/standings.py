"""Who leads, and which questions the class should look at again."""

from typing import NamedTuple

from recreo.core.i18n import _
from recreo.live.match import Match
from recreo.live.plan import TEAMS
from recreo.questions.question import Question

LEADERS, PODIUM = 5, 3
_MOST_TO_REVISE = 6


class Score(NamedTuple):
    number: int  # This is the seat, or in Ahorcado the team.
    name: str
    face: str
    points: int
    place: int = 0


def scores(match: Match) -> list[Score]:
    """Lists the players, or the teams that have any, in an order that says nothing of rank."""
    if match.plan.is_hangman:
        teams = sorted({seat.team for seat in match.present.values()})
        points = match.state.team_points
        return [
            Score(team, _(TEAMS[team][1]), TEAMS[team][0], points.get(team, 0)) for team in teams
        ]
    return [Score(number, s.name, s.face, s.points) for number, s in match.present.items()]


def leaders(match: Match, most: int = LEADERS) -> list[Score]:
    """Never includes whoever is last. Equal points share a place, and a tie is not cut in two."""
    ranked = sorted(scores(match), key=lambda each: -each.points)
    points = [each.points for each in ranked]
    least = points[-1] if len(set(points)) > 1 else 0
    placed = (each._replace(place=points.index(each.points) + 1) for each in ranked)
    return [each for each in placed if each.points > least and each.place <= most]


def questions_to_revise(match: Match) -> list[Question]:
    """Returns those that a quarter or more of the answers missed, worst first."""
    missed = {
        place: 1 - tally.right / tally.answered if tally.answered else 1
        for place, tally in match.state.tallies.items()
    }
    places = sorted((place for place in missed if missed[place] >= 0.25), key=lambda p: -missed[p])
    return [match.plan.questions[place].question for place in places[:_MOST_TO_REVISE]]
