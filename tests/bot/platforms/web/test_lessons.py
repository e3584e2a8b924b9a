"""The guided hand on the page."""

from tests.bot.features.lessons.test_lessons import taught
from tests.bot.platforms.web.helpers import play_on, settled


async def test_its_rules_are_on_the_felt_and_its_last_under_the_result(club, visit):
    ana = club.telegram.user("Ana")
    live, _ = await taught(club, ana, "Truco")
    page = await visit(live.code, ana)
    await settled(club, page, seconds=5)
    assert any("the strongest takes the trick" in note for note in page.frame["notes"])
    await play_on(club, live, [page])
    assert "That was your guided hand" in page.story and "to 12 points" in page.story
