"""python -m tests.gallery FOLDER [--all] [--language L] [--deck D]"""

import argparse
from pathlib import Path

from bot.art.decks import DECKS
from bot.base.words import ENGLISH, LANGUAGES
from tests.gallery.sheets import deck_sheet, phone_sheet, picture_of
from tests.gallery.specimens import SPECIMENS, specimen

FOR_THE_README = {
    "truco": "truco-call",
    "briscola": "briscola-signals",
    "chiamata": "chiamata-partner",
}
README_WIDTH = 540
ACROSS = 4


def main(arguments=None):
    parser = argparse.ArgumentParser("python -m tests.gallery", description="Draw docs/images.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--all", action="store_true", help="also every screen, at phone size")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("--deck", choices=DECKS, default=DECKS[0])
    options = parser.parse_args(arguments)
    options.folder.mkdir(parents=True, exist_ok=True)

    def save(name, image):
        image.save(options.folder / f"{name}.jpg", quality=80, optimize=True)

    for deck in DECKS:
        save(f"{deck}-deck", deck_sheet(deck))
    for game, kind in FOR_THE_README.items():
        save(game, picture_of(specimen(kind, options.language, options.deck), README_WIDTH))
    if options.all:
        screens = [specimen(kind, options.language, options.deck) for kind in SPECIMENS]
        for number, start in enumerate(range(0, len(screens), ACROSS), 1):
            phone_sheet(screens[start : start + ACROSS]).save(
                options.folder / f"screens-{number}.png"
            )


if __name__ == "__main__":
    main()
