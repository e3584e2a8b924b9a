"""The commands, the profile, the emojis and the install settings."""

from io import BytesIO

import pytest
from PIL import Image

from bot.base.errors import UserError
from bot.base.settings import Settings
from bot.chat.address import Address
from bot.chat.screen import Button, Chart, Screen, lines
from bot.cli.check import check
from bot.features.review.pictures import ChanceChart
from bot.platforms.discord.identity import PERMISSIONS
from bot.screens import presses
from tests.bot.helpers import pair
from tests.bot.platforms.discord.helpers import is_answered, once, problem
from tests.fakes.discord import FakeDiscord
from tests.fakes.discord_application import SUITS
from tests.fakes.discord_messages import Refused


async def restarted(club):
    await club.restart()
    await club.wait(0)


async def test_commands_are_registered_only_when_they_differ_and_never_hold_up_play(club):
    chat = club.discord
    await restarted(club)
    assert chat.calls["register"] == 1

    chat.commands["registered"]["help"]["description_localizations"]["fr"] = "Aide"
    chat.fault = once("register", Refused(429, 0, retry_after=45))
    await restarted(club)
    assert await is_answered(club)
    await club.wait(40)
    assert (chat.calls["register"], problem(club)) == (2, "")
    await club.wait(5)
    assert "fr" not in chat.commands["registered"]["help"]["description_localizations"]


async def test_commands_have_each_languages_names_and_are_for_servers_alone(club):
    registered = club.discord.commands["registered"]
    assert {tuple(command["integration_types"]) for command in registered.values()} == {(0,)}
    assert registered["leaderboard"]["name_localizations"]["it"] == "classifica"
    assert registered["join"]["options"][0]["name_localizations"]["pt-BR"] == "código"
    gio = club.discord.user("Gio", language="it")
    assert "Classifica" in (await gio.send("/classifica")).text
    await gio.send("/chiamata")
    assert "chiamata" in gio.hand.text.lower()


async def test_the_profile_is_filled_in_only_where_the_operator_has_left_it_empty(club):
    chat = club.discord
    assert (chat.calls["edit_application"], chat.calls["edit_bot"]) == (0, 0)
    chat.application["description"] = ""
    await restarted(club)
    assert chat.application["description"].count("Briscola") == 4
    assert chat.uploads == {}

    chat.application |= {"description": "Mine", "icon": None}
    await restarted(club)
    assert (chat.application["description"], set(chat.uploads)) == ("Mine", {"avatar", "icon"})


async def sent(club, screen):
    room = club.discord.group()
    club.services.delivery.send(Address("discord", str(room.chat), str(room.channel)), screen)
    await club.wait(3)
    return room.visible[0]


CARDS = Screen(
    lines("Your turn"),
    ((Button("Coppe", presses.ShowHand("A"), suit="h"), Button("Leave", presses.Leave("A"))),),
)


async def test_the_suits_are_uploaded_once_and_text_stands_alone_without_them(club):
    chat = club.discord
    chat.emojis.clear()
    chat.fault = once("create_emoji", None, Refused(400, 30008))
    await restarted(club)
    assert (await sent(club, CARDS)).emojis == [None, None]
    await club.wait(5)
    assert (await sent(club, CARDS)).emojis == ["coppe", None]
    assert {Image.open(BytesIO(chat.uploads[name])).size for name in SUITS} == {(128, 128)}
    await restarted(club)
    assert chat.calls["create_emoji"] == 5

    del chat.emojis["coppe"]
    message = await sent(club, CARDS)
    assert (message.emojis, message.has("Coppe")) == ([None, None], True)
    await club.wait(3600)
    assert (await sent(club, CARDS)).emojis == ["coppe", None]


async def test_pictures_have_alt_text(club):
    live, room, ana, _ = await pair(club, club.discord)
    assert live.code in room.board.alt_text
    assert "Your turn" in ana.hand.alt_text
    chart = Chart("Ana", "Truco", (1000, 1020, 1061), "1 May", "3 May")
    message = await sent(club, Screen(lines("Stats"), picture=chart))
    assert message.alt_text == "Ana · Truco · 1000 → 1061"
    chances = ChanceChart("Your chances", "Hand", (0.5, 1), (0,), ())
    assert (await sent(club, Screen(lines("Review", "…"), picture=chances))).alt_text == "Review"


def installing(*scopes, permissions=PERMISSIONS.value):
    params = {"scopes": ["applications.commands", *scopes], "permissions": str(permissions)}
    return {"integration_types_config": {"0": {"oauth2_install_params": params}}}


@pytest.mark.parametrize(
    ("portal", "cure"),
    [
        (installing("bot"), None),
        (installing(), "Add the scope bot"),
        ({"install_params": {"scopes": [], "permissions": "0"}}, "Add the scope bot"),
        (installing("bot", permissions=0), "Attach Files"),
        ({"interactions_endpoint_url": "https://127.0.0.1/"}, "Clear Interactions Endpoint"),
        ({"bot_require_code_grant": True}, "Turn off Requires OAuth2"),
    ],
)
async def test_check_reads_the_developer_portal(tmp_path, capsys, portal, cure):
    async with FakeDiscord() as chat:
        chat.application |= portal
        given = {name.lower(): value for name, value in chat.settings.items()}
        settings = Settings(**given, database_url=f"sqlite:///{tmp_path}/x.db")
        if cure:
            with pytest.raises(UserError, match=cure):
                await check(settings)
        else:
            await check(settings)
    assert "invite it with" in capsys.readouterr().out
