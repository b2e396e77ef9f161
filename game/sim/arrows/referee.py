"""Staging a challenge of Arrows, and counting what happens in it."""

from collections.abc import Sequence

from game.sim.arrows.challenge_draft import drafts
from game.sim.arrows.events import CrateBroken, Died, Hit, LifeTaken, PickupTaken, Stepped
from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.pickups import Pickup
from game.sim.arrows.rules import ArrowsRules
from game.sim.challenge.attempt import Attempt
from game.sim.grid import Direction
from game.sim.match import Event, Seat


class ArrowsReferee:
    goals_that_take_all_the_time: tuple[str, ...] = ("survive",)
    drafts = staticmethod(drafts)

    def stage(self, rules: ArrowsRules, people: int) -> tuple[ArrowsMatch, list[Seat]]:
        challenge = rules.challenge
        assert challenge
        persons = [one for one in (challenge.player, challenge.partner) if one][:people]
        seats = [Seat("") for _ in persons] + [Seat("", bot.level) for bot in challenge.bots]
        match = ArrowsMatch.new(rules, challenge.seed, [], online=False)
        for seat, start in enumerate([*persons, *challenge.bots]):
            fighter = match.place(seat, start.at, human=seat < people, from_tick=0)
            fighter.facing = Direction[start.facing.upper()]
            fighter.lives = start.lives or fighter.lives
            if rules.teams.count:
                seats[seat].team = fighter.team = start.team or (1 if seat < people else 2)
        match.extra_lives = sorted(challenge.extra_lives)
        match.pickups = tuple(Pickup(one.at, one.kind) for one in challenge.pickups)
        match.extras |= bool(match.pickups)
        return match, seats

    def count(self, attempt: Attempt, match: ArrowsMatch, events: Sequence[Event]) -> bool:
        challenge, people = match.rules.challenge, attempt.people
        assert challenge

        def is_enemy(seat: int) -> bool:
            return seat not in people and not match.are_team_mates(people[0], seat)

        for event in events:
            match event:
                case Stepped(seat=seat) if seat in people:
                    attempt.steps += 1
                case Hit(seat=seat, shielded=False) if seat in people:
                    attempt.wounds += 1
                case Hit(shooters=shooters, shielded=False):
                    attempt.crossfire += sum(one not in people for one in shooters)
                case Died(seat=seat, killers=()) if seat in people:
                    attempt.wounds += 1
                case Died(seat=seat, killers=killers) if is_enemy(seat):
                    attempt.kills += any(one in people for one in killers)
                case LifeTaken(seat=seat) | PickupTaken(seat=seat) if seat in people:
                    attempt.collected += 1
                case CrateBroken():
                    attempt.crates += 1
        living = match.living()
        for seat, fighter in living:
            if seat in people:
                attempt.reach(challenge, fighter.at)
        is_alive = any(seat in people for seat, _ in living)
        attempt.has_won = is_alive and not any(is_enemy(seat) for seat, _ in living)
        return not is_alive and (not match.dead_return or match.is_closed_in)
