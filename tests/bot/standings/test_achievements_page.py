from bot.base.words import Words
from bot.people.directory import Person, Preferences
from bot.screens.achievements import achievements_screen


def page(language, **played):
    ana = Person(1, "", "1", "Ana", "", language, True, Preferences())
    return achievements_screen(Words(language), ana, {}, played).text


def test_the_readers_games_come_first_and_a_feat_has_no_progress_bar():
    for text in (page("en", briscola=3, truco=1), page("it")):
        assert text.index("Cappotto") < text.index("Zap")
    for text in (page("it", truco=1), page("pt-BR")):
        assert text.index("Zap") < text.index("Cappotto")
    assert "🔒 Zap\n" in page("en")
