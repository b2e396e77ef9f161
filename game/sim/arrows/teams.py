"""Who plays in which team. Teams count from 1, and 0 is none."""

from collections.abc import Sequence


def team_for(wish: int, count: int, others: Sequence[int]) -> int:
    """The team asked for if there is such a one, or else the first of the smallest."""
    teams = range(1, count + 1)
    return wish if wish in teams else min(teams, key=others.count, default=0)


def deal_teams(wishes: Sequence[int], count: int) -> list[int]:
    """A team for each player. If all ask for the same one, nobody's wish counts."""
    teams = [wish if wish <= count else 0 for wish in wishes]
    if len(teams) > 1 and len(set(teams)) == 1:
        teams = [0] * len(teams)
    for index, wish in enumerate(teams):
        teams[index] = team_for(wish, count, teams)
    return teams
