"""Change game and Options, on the live table."""


async def test_the_page_follows_a_changed_game_and_a_guest_follows_by_rematch(club, visit):
    room, ana = club.telegram.group(), club.telegram.user("Ana")
    old = await club.table(room, "/truco 2", ana, start=False)
    page, guest = await visit(old.code, ana), await visit(old.code, "Vó")
    await page.press("Start")
    await ana.press_data(room.board, f"host-end|{old.code}")
    await club.until(lambda: page.has("Change game") and guest.has("Rematch"))
    assert not guest.has("Change game")
    for label in ("Change game", "Briscola", "Open table"):
        await page.press(label)
    await guest.press("Rematch")
    await club.until(lambda: old.code != page.frame["code"] == guest.frame["code"])
    new = (await club.live(page.frame["code"])).table
    assert (new.game, len(new.seated), new.home) == ("briscola", 2, old.table.home)


async def test_options_open_in_the_chat_leave_the_page_its_lobby_and_its_own_sheet(club, visit):
    ana = club.telegram.user("Ana")
    live = await club.table(ana.dm, "/briscola", ana, start=False)
    await ana.press(ana.hand, "Options")
    page = await visit(live.code, ana)
    for label in ("Options", "Time", "Relaxed"):
        await page.press(label)
    assert page.has("Start") and "Pace: relaxed" in page.sheet
