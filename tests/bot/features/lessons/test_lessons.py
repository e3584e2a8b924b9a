"""The guided hand, as a newcomer meets it in a chat."""

import pytest

from bot.tables.table import Phase
from tests.bot.features.helpers import page_of

pytestmark = pytest.mark.usefixtures("plain_tables")


async def taught(club, user, game):
    welcome = await page_of(club, user, "/start", user.dm)
    await user.press(welcome, "Teach me")
    await club.wait(5)
    menu = user.dm.visible[-1]
    await user.press(menu, game)
    await club.wait(5)
    return await club.live(user.hand.code), menu


@pytest.mark.parametrize(
    ("game", "first", "last"),
    [
        ("Truco", "the strongest takes the trick", "to 12 points"),
        ("Briscola", "its suit is the briscola", "That is the whole game"),
        ("Chiamata", "First, an auction", "A match is 5 or 10 hands"),
    ],
)
async def test_it_is_one_unrated_hand_against_easy(club, chat, game, first, last):
    ana = chat.user("Ana")
    live, _ = await taught(club, ana, game)
    await club.next_turn(live)
    assert first in ana.hand.text and live.table.level == "easy"
    await club.play(live.code)
    assert (live.table.phase, len(live.match.history)) == (Phase.OVER, 1)
    assert last in ana.hand.text and "not rated" in ana.hand.text
    assert [(report.rating, report.earned) for report in live.table.reports] == [(None, ())]

    await ana.press(ana.hand, "Rematch")
    await club.wait(10)
    assert ana.hand.code != live.code and "🎓" not in ana.hand.text
    assert not (await club.live(ana.hand.code)).table.friendly


async def test_it_outlives_a_restart_and_neither_button_opens_the_wrong_table(club):
    ana = club.telegram.user("Ana")
    live, menu = await taught(club, ana, "Briscola")
    await club.play(live.code, moves=1)
    await club.restart()
    await ana.press(menu, "Briscola")
    await club.next_turn(await club.live(live.code))
    assert ana.hand.code == live.code and "🎓" in ana.hand.text
    await ana.press(await page_of(club, ana, "/start", ana.dm), "Play Briscola")
    await club.wait(10)
    assert ana.hand.code != live.code and "🎓" not in ana.hand.text


async def test_a_hint_in_it_needs_no_warning_and_gives_its_reason(club):
    ana = club.telegram.user("Ana")
    club.stack("Ac 4s 5s", "2d 3h 4h", turned="7d")
    club.think_with(lambda game, level: lambda view, rng: view.legal[-1])
    live, _ = await taught(club, ana, "Briscola")
    await club.next_turn(live)
    await ana.press(ana.hand, "Hint")
    await club.until(lambda: "Hard would choose" in ana.hand.text)
    assert "It gives away no points and no trump." in ana.hand.text


async def test_from_the_rules_in_a_group_only_the_learner_is_lectured(club, chat):
    room, ana = chat.group(), chat.user("Ana")
    rules = await page_of(club, ana, "/rules truco", room)
    answer = await ana.press(rules, "Teach me")
    if answer.url:  # a Telegram group sends them to the private chat
        await ana.send(f"/start {answer.url.partition('start=')[2]}")
    await club.wait(10)
    assert "🎓" in ana.hand.text
    assert not any("🎓" in message.text for message in room.visible)
    assert (await ana.press_data(rules, "lesson|poker")).text
