"""Ranks a live game's players, and finds the questions that the class should go over again."""

from typing import NamedTuple

from recreo.core.i18n import _
from recreo.live.match import Match
from recreo.live.plan import TEAMS
from recreo.questions.question import Question

LEADERS, PODIUM = 5, 3
_MOST_TO_REVISE = 6


class Score(NamedTuple):
    number: int  # The seat's number, or in Ahorcado the team's.
    name: str
    face: str
    points: int
    place: int = 0


def scores(match: Match) -> list[Score]:
    """Returns the points of each player, or in Ahorcado of each team with players, unsorted."""
    if match.plan.is_hangman:
        teams = sorted({seat.team for seat in match.present.values()})
        points = match.state.team_points
        return [
            Score(team, _(TEAMS[team][1]), TEAMS[team][0], points.get(team, 0)) for team in teams
        ]
    return [
        Score(number, seat.name, seat.face, seat.points) for number, seat in match.present.items()
    ]


def leaders(match: Match, most: int = LEADERS) -> list[Score]:
    """Returns the players or teams in the first `most` places, best first.

    Equal points share a place, so there may be more than `most`. Whoever is last is never included,
    unless all are tied with some points.
    """
    ranked = sorted(scores(match), key=lambda score: -score.points)
    points = [score.points for score in ranked]
    least = points[-1] if len(set(points)) > 1 else 0
    placed = (score._replace(place=points.index(score.points) + 1) for score in ranked)
    return [score for score in placed if score.points > least and score.place <= most]


def questions_to_revise(match: Match) -> list[Question]:
    """Returns up to six questions that at least a quarter of the answers missed, worst first."""
    missed = {
        place: 1 - tally.right / tally.answered if tally.answered else 1
        for place, tally in match.state.tallies.items()
    }
    places = sorted(
        (place for place in missed if missed[place] >= 0.25), key=lambda place: -missed[place]
    )
    return [match.plan.questions[place].question for place in places[:_MOST_TO_REVISE]]
