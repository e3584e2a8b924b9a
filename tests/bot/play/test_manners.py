"""A computer beside a person, at a real table."""

import pytest

pytestmark = pytest.mark.usefixtures("plain_tables")


def timid(view, rng):
    """Seat 3 raises, and everybody runs, or else plays their strongest card."""
    if view.seat == 3 and "raise" in view.legal and not view.calls:
        return "raise"
    return "run" if "run" in view.legal else max(view.hand, key=view.strength.get)


async def dealt_with_the_zap_opposite(club, choose):
    club.think_with(lambda game, level: choose)
    club.stack("Kh 6s 5c", "Qd 6d 4d", "2c 5d 4s", "Jd 7d 4h", turned="Ac", leader=3)
    ana = club.telegram.user("Ana")
    live = await club.table(club.telegram.group(), "/truco", ana)
    await club.next_turn(live)
    return live, ana


async def test_it_does_not_advise_running_with_the_zap(club):
    live, _ = await dealt_with_the_zap_opposite(club, timid)
    assert club.services.turns.of(live).advice == "accept"


async def test_playing_last_it_does_not_beat_its_partners_winning_card(club):
    live, _ = await dealt_with_the_zap_opposite(
        club, lambda view, rng: max(view.hand, key=view.strength.get)
    )
    await club.play(live.code, moves=1)
    await club.until(lambda: live.match.hand.tricks)
    assert [card for _, card in live.match.hand.tricks[0].plays] == ["Jd", "Kh", "Qd", "4s"]
