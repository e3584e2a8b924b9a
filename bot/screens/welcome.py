"""What a newcomer sees first: a line or two, and a button for each game."""

from bot.base.words import Words
from bot.chat.press import Press
from bot.chat.screen import Button, Rows, Screen, bold, in_rows, lines
from bot.screens.change_game import change_game_button
from bot.screens.games import games_for


class Play(Press, verb="play"):
    game: str


class ShowRules(Press, verb="rule-book"):
    pass


class ShowCommands(Press, verb="commands"):
    pass


def welcome(words: Words, *, private: bool, adding_link: str = "") -> Screen:
    more = (
        Button(f"📖 {words('button-how-to-play')}", ShowRules()),
        Button(f"⌨️ {words('button-commands')}", ShowCommands()),
    )
    text = lines(bold("Carteado"), words("welcome-private" if private else "welcome-group"))
    own = [change_game_button(words)] * private
    own += [Button(words("button-add-me"), url=adding_link)] * bool(private and adding_link)
    return Screen(text, (*play_buttons(words, 2 if private else 1), *in_rows(own, 1), more))


def answer_to_stray_text(words: Words, *, seated: bool) -> Screen:
    said = words("welcome-stray-seated" if seated else "welcome-stray")
    return Screen(lines(said), play_buttons(words))


def play_buttons(words: Words, width: int = 2) -> Rows:
    buttons = [
        Button(f"▶️ {words(f'button-play-{game}')}", Play(game), style="primary")
        for game in games_for(words)
    ]
    return in_rows(buttons, width)
