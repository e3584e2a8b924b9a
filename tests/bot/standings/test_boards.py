"""Places and pages come from maintained counts; here they are held to a plain sort."""

from random import Random

from storage.boards import OVERALL, Leaderboard
from storage.standings import Standing, StandingStore

BOARD = Leaderboard(OVERALL, "truco")


def put(store, board, person, rating, matches=1):
    old = store.get([board], [person])
    hidden = any(was.hidden for was in old.values())
    store.replace(old, {(board, person): Standing(person, 0, 1, rating, matches, 1, hidden)})


async def test_pages_and_places_agree_with_sorting_after_any_changes(books):
    people, rng = await books.people(*map(str, range(25))), Random(1)

    def work(tx):
        store = StandingStore(tx)
        for _ in range(80):
            person, roll = rng.choice(people), rng.random()
            if roll < 0.75:
                put(store, BOARD, person, rng.randrange(995, 1005), matches=rng.choice((9, 10)))
            elif roll < 0.95:
                store.set_hidden(person, roll < 0.85)
            else:
                store.remove(person)
        everyone = store.get([BOARD], people).values()
        worth = {s: (s.matches >= 10, s.rating) for s in everyone if not s.hidden}
        shown = sorted(worth, key=lambda s: (worth[s], s.person), reverse=True)
        ranked = [(1 + sum(worth[o] > worth[s] for o in shown), s) for s in shown]
        assert 10 < store.size(BOARD) == len(shown) < len(everyone)
        for position, (rank, standing) in enumerate(ranked):
            assert store.page(BOARD, position, 4) == ranked[position : position + 4]
            assert store.rank(BOARD, standing.merit) == rank
            assert store.position(BOARD, standing) == position
        assert store.page(BOARD, len(shown), 4) == []

    await books.database.write(work)


async def test_a_chats_standings_move_and_merge(books):
    ana, bia, caio = await books.people("Ana", "Bia", "Caio")
    old, new = Leaderboard(7, "truco"), Leaderboard(8, "truco")

    def work(tx):
        store = StandingStore(tx)
        put(store, old, ana, 1200, matches=9)
        put(store, old, bia, 1100)
        put(store, new, ana, 900)
        put(store, new, caio, 1000)
        store.move_scope(7, 8)
        store.move_scope(7, 8)
        return store.size(old), store.page(old, 0, 9), store.page(new, 0, 9)

    size, left, moved = await books.database.write(work)
    assert (size, left) == (0, [])
    assert [(rank, s.person, s.rating, s.matches) for rank, s in moved] == [
        (1, ana, 1200, 10),
        (2, bia, 1100, 1),
        (3, caio, 1000, 1),
    ]
