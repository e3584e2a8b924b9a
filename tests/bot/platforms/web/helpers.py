from bot.tables.table import Phase


async def settled(club, *pages, seconds=0):
    for page in pages:
        await page.settle()
    await club.wait(seconds)
    for page in pages:
        await page.settle()


async def play_on(club, live, pages, moves=10_000, choose=lambda page: page.moves[0]):
    """Whoever is asked on one of these pages moves, until the match ends or for so many moves."""
    while moves and live.table.phase != Phase.OVER:
        await settled(club, *pages)
        if asked := next((page for page in pages if page.frame["my_turn"]), None):
            assert not await asked.press_data(choose(asked))
            moves -= 1
        await club.wait(0.5 if asked else 3)
    await settled(club, *pages)


async def two_on_the_page(club, visit, command="/briscola"):
    """Ana and Bia, from a Telegram group. Returns the table, and the asked one's page first."""
    room, people = club.telegram.group(), [club.telegram.user(name) for name in ("Ana", "Bia")]
    live = await club.table(room, command, *people)
    await club.wait(5)
    pages = [
        await visit(live.code, club.user_of(live, seat)) for seat in (live.asked, 1 - live.asked)
    ]
    return live, room, *pages
