"""/quick."""

import pytest

from bot.features.quick.queue import QuickMatch
from tests.bot.helpers import names, page_after, through_menu

pytestmark = pytest.mark.usefixtures("plain_tables")


async def test_strangers_on_both_platforms_play_a_match_through_two_kills(club):
    ana, bia = club.telegram.user("Ana"), club.discord.user("Bia")
    await ana.send("/quick briscola")
    (wait,) = ana.dm.visible
    assert "1 of 2" in wait.text
    await club.restart(5)
    await bia.send("/quick briscola", club.discord.group())
    await club.wait(10)
    code = ana.hand.code
    assert ana.dm.visible == [ana.hand]
    assert bia.ephemerals[0].has("My hand")
    await club.play(code, moves=5)
    await club.restart(5)
    assert club.services[QuickMatch].ticket_of((await club.live(code)).people[1]) is None
    await club.play(code)
    assert ana.hand.has("Rematch")
    assert bia.hand.has("Rematch")


async def test_computers_are_offered_after_half_a_minute_and_a_restart(club, chat):
    ana, bia, eva = chat.user("Ana"), club.telegram.user("Bia"), club.discord.user("Eva")
    await ana.send("/quick truco")
    (wait,) = ana.dm.visible
    await bia.send("/quick truco")
    await eva.send("/quick chiamata")
    await club.restart(5)
    await club.wait(15)
    assert "2 of 4" in wait.text
    assert not wait.has("computers")
    await club.wait(5)
    await ana.press(wait, "as opponents")
    await club.wait(10)
    assert names(await club.live(bia.hand.code)) == ["Ana", "Bia", None, None]
    assert eva.hand is None
    assert not (await through_menu(club, ana, ana.hand)).has("Remove")


async def test_a_wait_can_be_cancelled_changed_or_run_out(club, chat):
    ana, bia, eva, rui = map(chat.user, ("Ana", "Bia", "Eva", "Rui"))
    await ana.send("/quick briscola")
    (wait,) = ana.dm.visible
    cancel = wait.button("Cancel").data
    await ana.press_data(wait, cancel)
    assert "not in the queue" in (await ana.press_data(wait, cancel)).text
    await bia.send("/quick briscola")
    assert "left the queue" in (await bia.send("/leave")).text + bia.dm.visible[-1].text
    await club.restart(5)
    await eva.send("/quick briscola")
    await eva.send("/quick truco")
    choice = (await rui.send("/quick")).message
    await rui.press(choice, "Briscola for 2")
    await club.wait(15 * 60 + 5)
    assert "left the queue" in wait.text
    assert [m.text for m in eva.dm.visible if m.buttons] == []
    assert "did not fill" in rui.dm.visible[-1].text
    assert club.services.tables.in_memory == {}


async def test_a_wait_chosen_in_a_server_is_kept_up_to_date_with_dms_closed(club):
    ana = club.discord.user("Ana", reachable=False)
    choice = (await ana.send("/quick", club.discord.group())).message
    wait = await page_after(club, ana, choice, "Truco for 2")
    await club.until(lambda: wait.has("computers"), within=32)
    await ana.press(wait, "computers")
    await club.until(lambda: wait.has("My hand"))


async def test_somebody_who_is_erased_leaves_the_queue(club):
    ana, bia = club.telegram.user("Ana"), club.telegram.user("Bia")
    await ana.send("/quick briscola")
    question = (await ana.send("/forgetme")).message
    await ana.press_data(question, next(b.data for b in question.buttons if "erase" in b.data))
    await club.restart(5)
    assert "1 of 2" in (await bia.send("/quick briscola")).text


async def test_nobody_is_queued_on_telegram_who_cannot_be_written_to(club):
    chat = club.telegram
    ana, bia = chat.user("Ana", reachable=False), club.discord.user("Bia", reachable=False)
    link = (await ana.send("/quick briscola", chat.group())).url
    wait = (await bia.send("/quick briscola", club.discord.group())).message
    assert "1 of 2" in wait.text
    await chat.follow(ana, link)
    await bia.press(wait, "My hand")
    assert "Your cards" in ana.hand.text
    assert "Your cards" in bia.hand.text


async def test_a_quick_delivered_again_after_its_match_began_does_not_queue(club):
    ana, bia = club.telegram.user("Ana"), club.discord.user("Bia")
    update = club.telegram.typed(ana, ana.dm, "/quick briscola")
    await club.telegram.deliver(update)
    await bia.send("/quick briscola")
    await club.wait(10)
    await club.restart(5)
    await club.telegram.deliver(update)
    await club.wait(5)
    assert ana.dm.visible == [ana.hand]
