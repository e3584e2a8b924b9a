"""Partners confer, and nobody else can tell."""

import asyncio
import shutil

import pytest

from bot.tables.timing import Timing
from tests.bot.helpers import TRUCO, pair
from tests.fakes.club import Club

# Other chats' calls share the platform's overall rate, which spaces them a thirtieth of a second.
A_FEW_SLOTS = 0.15


@pytest.fixture
def timing():
    return Timing()


async def four_at_truco(club, chat):
    """Ana and Cia against Bia and Dia. Ana leads."""
    people = [chat.user(name) for name in ("Ana", "Bia", "Cia", "Dia")]
    room = chat.group()
    club.stack(*TRUCO, turned="Ac")
    live = await club.table(room, "/truco", *people)
    await club.wait(8)
    return live, room, people


async def what_the_others_receive(club, platform, *, conferring):
    """Bia and Dia confer, or not. The same cards are played at the same moments."""
    chat = club.fakes[platform]
    chat.checks_models = False
    live, room, (ana, bia, cia, dia) = await four_at_truco(club, chat)
    script = [
        ([(bia, "Talk"), (bia, "Leave it to me"), (dia, "Talk"), (dia, "Call")], (ana, "Truco!")),
        ([(dia, "I'd run")], (bia, "Accept")),
        ([(dia, "Talk"), (dia, "It's yours")], (ana, "6♠")),
        ([(dia, "Talk"), (dia, "Leave it to me")], (bia, "6♦")),
        ([(bia, "Talk"), (bia, "Call seis")], (cia, "4♥")),
    ]
    for asides, (mover, label) in script:
        move_at = club.clock.now() + 19.3
        for person, said in asides * conferring:
            await club.wait(3.1)
            assert not (await person.press(person.hand, said)).text
        await club.wait(move_at - club.clock.now())
        await mover.press(mover.hand, label)
    await club.wait(75)  # Dia's reminder and time-out
    assert len(live.actors) > len(script)
    assert ("Dia would run" in str(bia.hand.versions)) == conferring
    assert ("Bia: Call seis" in str(dia.hand.versions)) == conferring
    others = [
        (when, repr(content).replace(live.code, ""))
        for place in (room, ana.dm, cia.dm)
        for message in place.messages
        for when, *content in message.versions
    ]
    return others, [len(person.dm.messages) for person in (bia, dia)]


@pytest.mark.parametrize("platform", ["telegram", "discord"])
async def test_opponents_and_the_board_receive_the_same_at_the_same_time(
    migrated, tmp_path, platform, monkeypatch
):
    # The time-out's own move may follow what was asked; here it must be the same move.
    monkeypatch.setattr("engine.partners.heed", lambda view, intended, *_: intended)
    runs = []
    for conferring in (False, True):
        path = shutil.copy(migrated, tmp_path / f"{conferring}.db")
        async with Club(f"sqlite:///{path}", timing=Timing()) as club:
            runs.append(await what_the_others_receive(club, platform, conferring=conferring))
    (silent, messages), (conferred, messages_too) = runs
    assert len(silent) > 20
    assert [content for _, content in conferred] == [content for _, content in silent]
    times = [when for when, _ in silent]
    assert [when for when, _ in conferred] == pytest.approx(times, rel=0, abs=A_FEW_SLOTS)
    assert messages == messages_too


@pytest.mark.parametrize(("answer", "stake", "asked"), [("Accept", 3, 0), ("Seis!", 3, 6)])
async def test_either_partner_may_accept_or_raise(club, chat, answer, stake, asked):
    live, _, (ana, bia, cia, dia) = await four_at_truco(club, chat)
    await ana.press(ana.hand, "Truco!")
    await club.wait(3)
    assert "You or Bia may answer" in dia.hand.text
    run, accept = bia.hand.button("Run").data, dia.hand.button("Accept").data
    assert "Bia" in (await dia.press_data(dia.hand, accept.replace("accept", "run"))).text
    assert (await cia.press_data(cia.hand, accept)).text
    assert not (await dia.press(dia.hand, answer)).text
    assert (await bia.press_data(bia.hand, run)).text  # too late
    view = live.match.view(None)
    assert (view.stake, view.asked or 0, live.asked, len(live.actors)) == (stake, asked, 0, 2)
    assert live.actors[-1] == live.table.seats[3].person


async def test_a_partners_accept_on_the_board_binds_too(club):
    live, room, (ana, _, _, dia) = await four_at_truco(club, club.telegram)
    await ana.press(ana.hand, "Truco!")
    await club.wait(8)
    await dia.press(room.board, "Accept")
    assert live.match.view(None).stake == 3


async def test_a_partners_wish_to_run_is_advice_and_never_an_answer(club):
    live, room, (ana, bia, cia, dia) = await four_at_truco(club, club.telegram)
    await ana.press(ana.hand, "Truco!")
    await club.until(lambda: dia.hand.has("I'd run"))
    assert [button.label for button in dia.hand.rows[0]] == ["✅ Accept", "🤫 I'd run", "Seis!"]
    run = dia.hand.button("I'd run").data
    assert "only just appeared" in (await dia.press_data(dia.hand, run)).text
    assert "settled" in (await cia.press_data(cia.hand, run)).text
    await club.wait(3)
    await dia.press(room.board, "Run")  # on the board, the answer itself advises
    await club.wait(3)
    assert "🤫 Dia would run." in bia.hand.text
    assert "🤫 Dia would run." in (await bia.press(room.board, "Peek")).text
    await dia.press_data(dia.hand, run)
    assert live.match.view(None).asked == 3
    await club.until(lambda: live.match.outcomes)  # Bia's clock runs out
    assert live.match.history[0].actions[-1] == (1, "run")


@pytest.mark.usefixtures("plain_tables")
async def test_somebody_alone_asks_their_computer_partner_and_hears_from_it(club):
    ana = club.discord.user("Ana")
    club.stack("Kh 6s 5c", "Qh 6d 4d", "3d Qd 4h", "7c 5d 4s", turned="Ac")
    live = await club.table(ana.dm, "/truco", ana)
    await club.wait(2)
    partner = club.services.presenter.views.context(live, None).name(2)
    assert f"🤫 {partner}: Leave it to me" in ana.hand.text
    await ana.press(ana.hand, "Talk")
    await club.until(lambda: ana.hand.has("It's yours"))
    assert "only just appeared" in (await ana.press(ana.hand, "It's yours")).text
    await club.wait(1)
    posted = len(ana.dm.messages)
    for label in ("Call truco", "K♥"):
        await ana.press(ana.hand, label)
        await club.wait(1)
    assert "You: Call truco" in ana.hand.text
    await club.wait(3)
    assert live.match.history[0].actions[2] == (2, "raise")
    assert len(ana.dm.messages) == posted


async def test_a_computer_that_ponders_its_advice_does_not_move_the_opponents_clock(club):
    live, room, ana, bia = await pair(club, club.discord, "/truco")
    await ana.press(ana.hand, "K♥")
    await club.wait(3)
    decided, spawn, pondering = asyncio.Event(), club.clock.spawn, []

    async def ponder(view, level):
        await decided.wait()
        return "run"

    def spawn_unawaited(work):  # the fake clock would otherwise stand still for the thinking
        is_advice = work.__name__ == "_advise"
        return pondering.append(asyncio.create_task(work)) if is_advice else spawn(work)

    club.services.thinker.choose, club.clock.spawn = ponder, spawn_unawaited
    await bia.press(bia.hand, "Truco!")
    await club.wait(2)
    seen = [len(message.versions) for message in (room.board, bia.hand)]
    assert ana.hand.has("Accept") and "would" not in ana.hand.text
    await club.wait(4)
    decided.set()
    await asyncio.wait(pondering)
    await club.wait(5)
    assert "Dona Cida would run" in ana.hand.text
    assert [len(message.versions) for message in (room.board, bia.hand)] == seen
    assert live.asked == 0


async def test_a_phrase_lapses_once_its_stake_has_been_called(club):
    live, _, (ana, bia, cia, _) = await four_at_truco(club, club.telegram)
    await cia.press(cia.hand, "Talk")
    await club.wait(4)
    said = cia.hand.button("Call truco").data
    await cia.press_data(cia.hand, said)
    await club.until(lambda: "Cia: Call truco" in ana.hand.text)
    for person, label in [(ana, "Truco!"), (bia, "Seis!")]:
        await club.wait(4)
        assert not (await person.press(person.hand, label)).text
    await club.wait(4)
    assert live.match.view(0).asked == 6
    assert (await cia.press_data(cia.hand, said)).text
    await club.wait(4)
    assert "🤫" not in ana.hand.text + cia.hand.text
