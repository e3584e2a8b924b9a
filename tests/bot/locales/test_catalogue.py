"""Every language says everything, with the values that the code gives it."""

import re
from collections import Counter
from itertools import product

import pytest
from babel import Locale
from fluent.syntax import ast as ftl

from bot.base.plain import utf16_length
from bot.base.words import ENGLISH, LANGUAGES, Words, language_of
from engine.game import Illegal
from tests.bot.locales.catalogue import entries, messages, uses
from tests.gallery.specimens import SPECIMENS, moment
from tests.routes import all_routes

TRANSLATIONS = [language for language in LANGUAGES if language != ENGLISH]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_file_parses_and_no_id_is_given_twice(language):
    found = [entry for file in entries(language).values() for entry in file]
    assert [entry.content for entry in found if isinstance(entry, ftl.Junk)] == []
    assert [id for id, times in Counter(e.id.name for e in found).items() if times > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_is_found_and_quotes_only_its_own_file(language):
    for file in entries(language).values():
        own = {entry.id.name for entry in file}
        assert all(Words(language).knows(id) and messages(language)[id].quoted <= own for id in own)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_english_messages_and_no_others(language):
    def ids(language):
        return {(name, e.id.name) for name, file in entries(language).items() for e in file}

    assert ids(language) == ids(ENGLISH)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_shows_the_same_values_and_names_the_same_commands(language):
    wrong = [
        key
        for key, own in messages(language).items()
        if (english := messages(ENGLISH).get(key))
        and not (
            own.printed == english.printed
            and own.variables <= english.variables
            and own.commands == english.commands
        )
    ]
    assert wrong == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_plurals_use_the_languages_own_forms_and_zero_is_never_singular(language):
    rule = Locale.parse(language, sep="-").plural_form
    for key, message in messages(language).items():
        for _, variants in message.choices:
            forms = variants & {"zero", "one", "two", "few", "many"}
            assert forms <= rule.tags, key
            assert "0" in variants or rule(0) not in forms, f"{key} needs a [0]"


def test_brazilians_read_zero_as_plural():
    said = [Words("pt-BR")("chiamata-seat-points", points=n) for n in (0, 1, 2)]
    assert said == ["0 pontos", "1 ponto", "2 pontos"]


def test_every_message_that_the_code_names_exists_and_is_given_its_values():
    english = messages(ENGLISH)
    assert len(uses()) > 200
    for use in uses():
        named = [key for key in english if re.fullmatch(use.pattern, key)]
        assert named, f"{use.where} names {use.pattern}"
        if use.given is not None:
            assert any(english[key].variables <= use.given for key in named), use


def test_every_reason_for_which_the_rules_refuse_a_move_has_its_words():
    tried = (
        "Ad",
        "down:Ad",
        "raise",
        "accept",
        "fold",
        "pass",
        "call:A",
        "call:4:70",
        "trump:d",
        "?",
    )
    reasons = set()
    for match, action, seat in product(map(moment, SPECIMENS), tried, range(2)):
        try:
            match.apply((match.deciders or (0,))[0] ^ seat, action)
        except Illegal as illegal:
            reasons.add(f"illegal-{illegal.reason.replace('_', '-')}")
    assert len(reasons) > 15
    assert reasons <= messages(ENGLISH).keys()


def test_every_command_that_a_message_names_exists():
    named = set().union(*(message.commands for message in messages(ENGLISH).values()))
    assert named <= {f"/{name}" for name in all_routes().commands}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusal_fits_telegrams_alert_even_with_the_longest_name(language):
    refusals = [use.pattern for use in uses() if use.caller == "Refusal"]
    values = {"name": "W" * 64, "code": "ABC234", "choices": "truco, briscola, chiamata"}
    for key, message in messages(language).items():
        if any(re.fullmatch(pattern, key) for pattern in refusals):
            said = Words(language)(key, **{v: values.get(v, 120) for v in message.variables})
            assert utf16_length(said) <= 200, key


@pytest.mark.parametrize(
    ("tag", "language"),
    [("pt-br", "pt-BR"), ("pt_PT.UTF-8", "pt-BR"), ("es-419", "es"), ("IT", "it"), ("ru", "en")],
)
def test_a_clients_language_finds_the_nearest_catalogue(tag, language):
    assert language_of(tag) == language


async def test_commands_are_described_in_every_language_on_both_platforms(club):
    for language in LANGUAGES:
        described = {c.name: Words(language)(f"command-{c.name}") for c in all_routes().listed}
        assert max(map(len, described.values())) <= 100
        named = {c.name_in(Words(language)): described[c.name] for c in all_routes().listed}
        for menus in (club.telegram.commands, club.telegram.group_commands):
            menu = menus[language.partition("-")[0]]
            assert 0 < len(menu) <= 10 and menu.items() <= named.items()
        for name, command in club.discord.commands["registered"].items():
            offered = {ENGLISH: command["description"], **command["description_localizations"]}
            own = {text for locale, text in offered.items() if language_of(locale) == language}
            assert own == {described[name]}
