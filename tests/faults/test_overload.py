"""More tables than a platform's rate can show."""


async def test_past_the_ceiling_it_slows_fairly_and_refuses_new_tables(club):
    chat, delivery = club.telegram, club.services.delivery
    pairs = [(chat.user(f"Ana{n}"), chat.user(f"Bia{n}")) for n in range(8)]
    tables = [await club.table(chat.group(), "/briscola", *p, start=False) for p in pairs]
    transport = club.platforms["telegram"].transport
    transport.calls_a_second = 1 / 12  # one call in 12 s stands for hundreds of tables
    for (host, _), live in zip(pairs, tables, strict=True):
        await host.press(next(m for m in chat.messages if m.code == live.code), "Start")

    dealt_at, delivered_at, most_waiting = club.clock.now(), {}, 0
    while len(delivered_at) < len(tables):
        await club.wait(1)
        most_waiting = max(most_waiting, delivery.waiting)
        for live in tables:
            if live.code not in delivered_at:
                assert live.step == 1, "a clock ran against somebody who had not seen their cards"
                if club.user_of(live, live.asked).hand:
                    delivered_at[live.code] = club.clock.now()
    assert max(delivered_at.values()) - dealt_at > tables[0].table.clock
    assert most_waiting <= 4 * len(tables)  # two hands, a board and a reminder

    newcomer = chat.user("Eva")
    await newcomer.send("/truco")
    await club.until(lambda: newcomer.dm.messages, within=600)
    assert "Every table that I can serve is in use" in newcomer.dm.messages[0].text

    transport.calls_a_second = 25
    await club.wait(30)
    assert (await newcomer.send("/truco")).message.has("Start")
