from tests.bot.standings.helpers import played_out


async def test_points_among_three_are_counted_apart_from_those_of_two_sides(books):
    (ana,) = await books.people("Ana")
    three, six = played_out("briscola", 1, 3), played_out("briscola", 1, 6)
    await books.settle(three, None, None, ana)
    await books.settle(six, None, None, None, None, None, ana)
    tally = await books.tally(ana, "briscola")
    assert (tally["three.hands"], tally["three.points"]) == (1, three.outcomes[0].points[2])
    assert (tally["hands"], tally["points"]) == (1, six.outcomes[0].points[1])
