"""A button that an earlier release posted, and that cannot be read, redraws its message."""


async def test_a_leaderboard_comes_back_as_it_is_today(club, chat):
    room, ana = chat.group(), chat.user("Ana")
    page = (await ana.send("/leaderboard", room)).message
    before = page.text
    await ana.press_data(page, "top|truco|chat.pairs|ever|1")
    await club.until(lambda: page.text != before)
    assert page.text == (await ana.send("/leaderboard truco", room)).message.text


async def test_a_hosts_menu_comes_back_and_changes_nothing(club, chat):
    room, ana = chat.group(), chat.user("Ana")
    live = await club.table(room, "/truco", ana, start=False)
    menu = (await ana.press(room.board, "Host")).message or room.visible[-1]
    menu.rows = []
    await ana.press_data(menu, f"host-move|{live.code}|host|seat|1")
    await club.until(lambda: menu.has("End table"))
    assert live.table.seats[0].person == live.table.host
