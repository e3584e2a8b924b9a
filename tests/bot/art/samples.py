"""Scenes made by hand, fuller and more awkward than most that a match gives."""

from dataclasses import replace

import numpy as np
from PIL import Image

from bot.art import picture
from bot.art.collage import TILE_HEIGHT, TILE_WIDTH
from bot.chat.scene import Banner, HeldCard, Scene, SceneSeat, SceneTrick, ScoreLine, Showcase

TRUCO = Scene(
    deck="french",
    title="Truco · ABC234",
    status="Ana to play",
    chip="Worth 3",
    seats=(
        SceneSeat("Ana", 0, to_act=True, held=2),
        SceneSeat("João 🇧🇷", 1, held=1),
        SceneSeat("Bia", 0, held=1, dealer=True),
        SceneSeat("Zeca", 1, computer=True, held=1),
    ),
    scores=(
        ScoreLine("Ana & Bia", "9", 0, tricks=("lost", "open", "open")),
        ScoreLine("João & Zeca", "7", 1, tricks=("won", "open", "open")),
    ),
    trick=SceneTrick(((1, "Kh"), (2, "3s"), (3, "Qd"))),
    last_trick=SceneTrick(((3, "4c"), (0, "Jd"), (1, "2h"), (2, "6s")), 1, "Last trick: João"),
    showcase=Showcase("Vira", "6d", "Manilhas", ranked=("7c", "7h", "7s", "7d")),
)
BRISCOLA = Scene(
    deck="italian",
    title="Briscola · KQ7M2P",
    status="Your turn",
    chip="Best of 3",
    seats=(SceneSeat("Niccolò", to_act=True, held=3), SceneSeat("Дарья", dealer=True, held=2)),
    scores=(ScoreLine("Niccolò", "34", note="1 hand"), ScoreLine("Дарья", "27", note="0 hands")),
    trick=SceneTrick(((1, "Qs"),)),
    last_trick=SceneTrick(((0, "4c"), (1, "Kc")), 1, "Last trick: Дарья"),
    showcase=Showcase("Briscola", "7h", "14 left", stock=14),
    hand=(HeldCard("Ad"), HeldCard("Kh", mark=True), HeldCard("3c")),
)
_FIVE = ("Giulia", "Marco", "Sofia 🌻", "Totò", "Peppe")
CHIAMATA = Scene(
    deck="italian",
    title="Briscola chiamata · W9XT4D",
    status="Giulia to play",
    chip="Hand 2 of 5",
    seats=(
        SceneSeat(_FIVE[0], to_act=True, held=7, note="0 pts"),
        SceneSeat(_FIVE[1], held=6, badge="C", note="27 pts", dealer=True),
        SceneSeat(_FIVE[2], held=6, note="0 pts"),
        SceneSeat(_FIVE[3], held=6, badge="P", note="0 pts", computer=True),
        SceneSeat(_FIVE[4], held=6, note="0 pts"),
    ),
    scores=tuple(map(ScoreLine, _FIVE, ("+2", "−1", "+1", "−1", "−1"))),
    trick=SceneTrick(((1, "5d"), (2, "Jh"), (3, "Kd"), (4, "6c"))),
    last_trick=SceneTrick(
        ((2, "2s"), (3, "As"), (4, "Jc"), (0, "Qh"), (1, "Ad")), 1, "Last trick: Marco"
    ),
    showcase=Showcase("Called card", "Kd", "Target 61", spent=True),
)
_EIGHT = ("3d", "Qd", "Ah", "6h", "Ks", "7s", "Ac", "5c")
_LONG_NAMES = ("Maximiliano " * 5 + "Neto", "👩‍👩‍👧‍👦🏳️‍🌈👍🏽🇮🇹", "张伟", "𝓩𝓸ë Ðặng Ωμέγα")

SAMPLES = {
    "lobby": Scene(
        deck="french",
        title="Truco · ABC234",
        status="Waiting for two more",
        seats=(
            SceneSeat("Ana", 0, note="host"),
            SceneSeat("Zeca", 1, computer=True),
            SceneSeat("Open", 0, empty=True),
            SceneSeat("Open", 1, empty=True),
        ),
        notes=("First to 12", "Mão de onze", "60 seconds a turn"),
    ),
    "truco-board": TRUCO,
    "truco-call": replace(
        TRUCO,
        chip="Worth 1",
        status="João to answer",
        banner=Banner("call", "TRUCO!", "Ana asks for 3"),
    ),
    "truco-victory": replace(
        TRUCO,
        status="",
        seats=tuple(
            replace(seat, to_act=False, held=0, winner=seat.team == 0) for seat in TRUCO.seats
        ),
        scores=(
            ScoreLine("Ana & Bia", "12", 0, tricks=("lost", "won", "won")),
            ScoreLine("João & Zeca", "7", 1, tricks=("won", "lost", "lost")),
        ),
        trick=None,
        last_trick=SceneTrick(((2, "As"), (3, None), (0, "7c"), (1, "Kh")), 0),
        banner=Banner("victory", "Ana & Bia win", "12 to 7"),
    ),
    "briscola-board": replace(
        BRISCOLA,
        status="Ana to play",
        seats=TRUCO.seats,
        scores=(ScoreLine("Ana & Bia", "43", 0), ScoreLine("João & Zeca", "18", 1)),
        trick=SceneTrick(((1, "Qs"), (2, "Ac"), (3, "5h"))),
        last_trick=TRUCO.last_trick,
        hand=None,
    ),
    "briscola-result": replace(
        BRISCOLA,
        status="Next hand in a moment",
        seats=(SceneSeat("Niccolò", winner=True), SceneSeat("Дарья", dealer=True)),
        trick=SceneTrick(((1, "3s"), (0, "Jh")), 0),
        showcase=Showcase("Briscola", "7h", spent=True),
        hand=None,
        banner=Banner("result", "Niccolò takes the hand", "67 to 53"),
    ),
    "chiamata-board": CHIAMATA,
    "long-names": replace(
        TRUCO,
        status=f"É a vez de {_LONG_NAMES[0]} jogar uma carta",
        chip="Valendo doze pontos nesta mão",
        seats=tuple(
            replace(seat, name=name, note="aguardando resposta")
            for seat, name in zip(TRUCO.seats, _LONG_NAMES, strict=True)
        ),
        scores=(
            ScoreLine(
                " & ".join(_LONG_NAMES[2::-2]), "11", 0, "120 pontos", ("tied", "open", "open")
            ),
            ScoreLine(
                " & ".join(_LONG_NAMES[1::2]), "11", 1, "120 pontos", ("tied", "open", "open")
            ),
        ),
        banner=Banner(
            "info", "Mão de ferro para Дарья", "Ninguém vê as próprias cartas nem pode pedir truco"
        ),
    ),
    "truco-answer": replace(
        TRUCO,
        status="Accept, run or raise?",
        hand=(HeldCard("7c", mark=True), HeldCard("Ah"), HeldCard(None)),
        banner=Banner("call", "SEIS!", "João asks for 6"),
    ),
    "briscola-hand": BRISCOLA,
    "chiamata-auction": replace(
        CHIAMATA,
        status="Call or pass",
        seats=tuple(
            replace(seat, held=8, badge="", note=note)
            for seat, note in zip(
                CHIAMATA.seats, ("", "calls Tre", "pass", "calls Re", "pass"), strict=True
            )
        ),
        trick=None,
        last_trick=None,
        showcase=None,
        notes=("Marco calls Tre", "Sofia passes", "Totò calls Re", "Peppe passes"),
        hand=tuple(map(HeldCard, _EIGHT)),
    ),
    "chiamata-hand": replace(
        CHIAMATA,
        status="Press again to play it",
        hand=tuple(HeldCard(card, card[1] == "d", card == "Ks") for card in _EIGHT),
    ),
}


def painted(scene):
    """The scene's pixels, before JPEG blurs them."""
    collage = picture.compose(scene)
    image = Image.new("RGB", collage.size)
    pixels = np.empty((TILE_HEIGHT, TILE_WIDTH), np.uint32)
    for tile in range(len(collage.layers)):
        collage.paint(tile, pixels)
        row, column = divmod(tile, collage.columns)
        part = Image.frombytes("RGBX", (TILE_WIDTH, TILE_HEIGHT), pixels.tobytes())
        image.paste(part.convert("RGB"), (column * TILE_WIDTH, row * TILE_HEIGHT))
    return image
