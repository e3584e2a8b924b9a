"""Delivery alone, over a transport that only takes notes."""

import asyncio

import pytest

from bot.chat.address import Address, Posted
from bot.chat.scene import Scene
from bot.chat.screen import Screen, lines
from bot.delivery.budget import ChatLimits, Priority
from bot.delivery.message import Frame
from bot.delivery.service import Delivery
from bot.delivery.transport import DeliveryError, Flooded, MessageGone, Transport
from bot.platforms.telegram.transport import GROUP
from tests.fakes.clock import FakeClock


class Desk(Transport):
    name, calls_a_second, limits = "desk", 10, ChatLimits(gap=1)

    def __init__(self):
        self.clock, self.calls, self.drawn, self.errors = FakeClock(0), [], [], {}
        self.delivery = Delivery(self.clock, lambda scene: self.drawn.append(scene.title) or b"x")
        self.delivery.add(self)

    def lane(self, address, message):
        return address.chat, self.limits

    async def post(self, address, screen, image, nonce):
        return await self.edit(Posted(address, nonce, bool(image)), screen, image)

    async def edit(self, message, screen, image):
        if error := self.errors.pop(screen.text, None):
            raise error
        self.calls.append((self.clock.now(), screen.text))
        return message

    async def delete(self, message):
        pass

    def show(self, chat, text, priority=Priority.TURN, message=None, **details):
        message = message or self.delivery.message("desk")
        screen = Screen(lines(text), picture=Scene("french", text, ()), **details)
        message.show(Frame(Address("desk", chat), lambda: screen, priority))
        return message

    @property
    def texts(self):
        return [text for _, text in self.calls]


@pytest.fixture
def desk():
    desk = Desk()
    yield desk
    desk.delivery.close()


async def test_only_the_newest_frame_is_drawn_and_sent_and_no_frame_twice(desk):
    message = desk.show("a", "0")
    for text in "1234":
        await desk.clock.advance(0.2)
        desk.show("a", text, message=message)
    await desk.clock.advance(2)
    desk.show("a", "4", message=message)
    await desk.clock.advance(2)
    assert desk.texts == desk.drawn == ["0", "4"]


async def test_whoever_must_act_goes_first_then_the_board_then_the_rest(desk):
    for priority in reversed(Priority):
        desk.show(priority.name, priority.name, priority)
    await desk.clock.advance(1)
    assert desk.texts == ["TURN", "MOVER", "BOARD", "REST"]


async def test_a_board_is_not_starved_by_endless_turns(desk):
    desk.show("group", "board", Priority.BOARD)
    for number in range(150):
        desk.show(f"dm{number}", "turn")
        desk.show(f"other{number}", "turn")
        await desk.clock.advance(0.19)
    assert "board" in desk.texts


async def test_a_group_gets_at_most_20_calls_in_any_minute(desk):
    desk.limits, board = GROUP, None
    for second in range(300):
        board = desk.show("group", f"board {second}", Priority.BOARD, board)
        if second % 7 == 0:
            desk.delivery.send(Address("desk", "group"), Screen(lines("reply")))
        await desk.clock.advance(1)
    times = [at for at, _ in desk.calls]
    assert len(times) > 70
    assert min(later - at for at, later in zip(times, times[20:], strict=False)) > 60
    assert sum(text.startswith("board") for text in desk.texts) > 30


async def test_a_429_slows_its_own_chat_alone(desk):
    desk.errors["slow"] = Flooded(30)
    desk.show("a", "slow")
    desk.show("b", "quick")
    await desk.clock.advance(29)
    assert desk.texts == ["quick"]
    await desk.clock.advance(2)
    assert desk.texts == ["quick", "slow"]


@pytest.mark.parametrize(
    ("error", "same_message"), [(DeliveryError(), True), (MessageGone(), False)]
)
async def test_a_failed_edit_is_repeated_and_a_deleted_message_replaced(desk, error, same_message):
    message = desk.show("a", "first")
    await desk.clock.advance(2)
    before, desk.errors["second"] = message.posted, error
    desk.show("a", "second", message=message)
    await desk.clock.advance(5)
    assert (desk.texts, message.posted == before) == (["first", "second"], same_message)


async def test_a_secret_screen_never_enters_a_shared_chat(desk, caplog):
    desk.show("group", "my cards", secret=True)
    await desk.clock.advance(5)
    assert desk.calls == []
    assert "kept out of a shared chat" in caplog.text


async def test_exempt_calls_go_at_once_but_spare_frames_wait_while_the_bot_is_busy(desk):
    desk.limits = ChatLimits(exempt=True)
    for number in range(60):
        desk.show(f"dm{number}", "turn")
        if number == 30:
            desk.show("watcher", "rest", Priority.REST)
        await desk.clock.advance(0.05)  # twice the platform's rate
    assert desk.texts == ["turn"] * 60
    await desk.clock.advance(1.5)
    assert desk.texts[60:] == ["rest"]


async def test_a_burst_of_exempt_calls_lets_other_work_run_between_its_frames(desk):
    desk.limits, passes, rendered_in = ChatLimits(exempt=True), [], []

    def render():
        rendered_in.append(len(passes))
        return Screen(lines("turn"))

    for number in range(20):
        desk.delivery.message("desk").show(
            Frame(Address("desk", f"{number}"), render, Priority.TURN)
        )
    while len(passes) < 200:
        passes.append(await asyncio.sleep(0))
    assert len(set(rendered_in)) == len(desk.texts) == 20
