"""A party as it is stored, and back. A resumed party is in its lobby, and knows who was there."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.files.saved_party import CupRecord, Evening, SavedCup, SavedMember, SavedParty
from game.party.bans import Bans
from game.party.cup import Cup
from game.party.messages import PartyState
from game.party.party import Party
from game.party.playlist import Playlist
from game.sim.games import Rules


def evening_of(party: Party) -> Evening:
    rounds, playlist = party.rounds, party.rounds.playlist
    saved = SavedParty(
        id=party.id,
        members=party.roster.saved(with_fillers=bool(rounds.cup)),
        cup=rounds.cup.saved() if rounds.cup and not rounds.cup.champions else None,
        cup_wins=playlist.cup_wins,
        position=playlist.position,
        bans=party.bans.all,
    )
    return Evening(saved, playlist.entries)


def evening_as_seen(
    state: PartyState, playlist: Sequence[Rules], own: Sequence[SavedMember]
) -> Evening:
    """What a guest knows of a party, for hosting it in the host's place. `own` are its people."""
    cup, here = state.cup, {one.number for one in own}
    members = [
        SavedMember(one.number, one.name, one.key, one.bot, one.slot, one.team)
        for one in state.members
        if one.number not in here
    ]
    records = tuple(
        CupRecord(
            one.number,
            one.name,
            one.key,
            one.slot,
            one.team,
            one.wins,
            kills=one.kills,
            look=one.look,
        )
        for one in (cup.standings if cup else ())
    )
    present = {one.number for one in state.members}
    members += [
        SavedMember(one.number, one.name, one.key, "", one.slot, one.team, look=one.look)
        for one in records
        if one.key and one.number not in present
    ]
    saved = SavedParty(
        id=state.id,
        members=tuple(_with_evening(one, state) for one in (*own, *members)),
        cup=SavedCup(cup.wins_needed, cup.rounds, records) if cup else None,
        cup_wins=state.wins_needed if playlist[1:] else 0,
        position=cup.rounds if cup else 0,
    )
    return Evening(saved, tuple(playlist))


def _with_evening(saved: SavedMember, state: PartyState) -> SavedMember:
    """With its handicap, its wins and its look, if it is still in the party."""
    if not (one := state.member(saved.number)):
        return saved
    return replace(
        saved,
        handicap=one.handicap,
        cups_won=one.cups_won,
        rounds_won=one.rounds_won,
        look=one.look,
    )


def resume(party: Party, evening: Evening) -> None:
    """Fill a new party, which has a lobby and nobody in it."""
    saved, rounds = evening.party, party.rounds
    party.id, party.bans = saved.id, Bans(saved.bans)
    party.roster.restore(
        saved.members, (one.number for one in saved.cup.records) if saved.cup else ()
    )
    rounds.playlist = Playlist(evening.playlist, saved.cup_wins, saved.position)
    rounds.cup = Cup.restored(saved.cup) if saved.cup else None
    rounds.preview_is_stale = True
