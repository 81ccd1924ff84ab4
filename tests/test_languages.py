import re

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from silkref.core.choices import Group
from silkref.core.style import LEVELS, Style
from silkref.languages.phrases import LANGUAGES, languages, locale_language, phrases_in
from silkref.outputs.voice.espeak import espeak
from silkref.spinderella.commands import Question
from silkref.spinderella.events.answers import HelpAnswer
from silkref.spinderella.events.prompts import GuideErrand
from silkref.spinderella.events.repairs import CarryAnts
from silkref.spinderella.seats import Seats
from silkref.spinderella.speech.narrator import SpinderellaNarrator
from silkref.spinderella.speech.news import winner_words
from silkref.spinderella.speech.prompts import repair_words
from silkref.spinderella.speech.wording import Wording
from tests.support import RECORDS, Family, silkref

TRANSLATIONS = [language for language in languages() if language != "en"]
# What a phrase is given for its grammar, though English has no use for it.
FOR_GRAMMAR = {
    "holds": {"home"},
    "stands-on": {"prey"},
}
ENGLISH = re.compile(r"\b(ants?|spiders?|leaf|bark|finish|red|blue|yellow|green|peter|parker|the|and)\b", re.IGNORECASE)
SEATS = ("name red Élodie", "seat red south guided", "name yellow Jonas")


class Uses(Visitor):
    def __init__(self, message):
        self.variables, self.references = set(), set()
        self.visit(message.value)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)


def entries(language, files="*.ftl"):
    parser = FluentParser(with_spans=False)
    return [
        entry for path in (LANGUAGES / language).glob(files) for entry in parser.parse(path.read_text("utf-8")).body
    ]


def uses_in(language):
    return {entry.id.name: Uses(entry) for entry in entries(language) if isinstance(entry, ast.Message)}


def fragments_in(uses):
    return set().union(*(each.references for each in uses.values()))


def variables(uses, key):
    return uses[key].variables.union(*(variables(uses, other) for other in uses[key].references))


def lines_of(record):
    return [line for line in record.read_text().splitlines() if line and not line.startswith(("#", "game:", "track:"))]


def family_in(language, level="normal", *lines):
    family = Family(style=Style(language=language, level=level))
    family.type(*lines)
    return family


def assert_well_worded(heard, language):
    for event, words in heard:
        assert not re.search(r"[{}]|  | [.,!?:]|\.\.", words), words
        if language != "en" and event.kind != "notice" and not isinstance(event, HelpAnswer):
            assert not ENGLISH.search(words), words


def test_three_languages_are_spoken():
    assert {"de", "en", "fr"} <= set(languages())


@pytest.mark.parametrize("language", languages())
def test_a_file_parses_and_has_each_phrase_once(language):
    assert not [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)]
    keys = phrases_in(language).keys
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_english_phrases_and_their_variables(language):
    english, translated = uses_in("en"), uses_in(language)
    pieces_of_patterns = {key for key in fragments_in(english) if key.startswith("heard-")}
    assert english.keys() - translated.keys() - pieces_of_patterns == set()
    assert translated.keys() - english.keys() - fragments_in(translated) == set()
    for key in english.keys() & translated.keys():
        assert variables(translated, key) <= variables(english, key) | FOR_GRAMMAR.get(key, set()), key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_says_who_wrote_it(language):
    assert "model-written" in entries(language, "common.ftl")[0].content


def test_a_whole_game_is_worded_with_every_question():
    """One game, in which each distinct event is worded in every language at every level."""
    players, setup, *moves = lines_of(RECORDS / "won.txt")
    family = family_in("en", "brief", players, setup, *SEATS)
    seats, heard = family.game.seats, {language: [] for language in TRANSLATIONS}
    narrators = [
        (each, SpinderellaNarrator(Style(language=each, level=level), seats).narrate)
        for each in heard
        for level in LEVELS
    ]
    worded = set()

    def word(event, english):
        key = english if event.kind == "answer" else repr(event)
        if key not in worded:
            worded.add(key)
            for language, narrate in narrators:
                heard[language].append((event, narrate(event)))

    family.table.subscribe(word)
    for count, move in enumerate(moves):
        family.type(move, *(question for question in Question if question != "hint" or count % 20 == 0))
    assert family.position.winners
    assert not family.fouls
    for language in TRANSLATIONS:
        assert_well_worded(heard[language], language)
        said = " ".join(words for _, words in heard[language])
        assert phrases_in(language)("winner", winners="Jonas", count=1) in said
        assert phrases_in(language)("direction", way="towards") in said


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_computer_s_errands_are_worded(language, level):
    family = family_in(language, level, *lines_of(RECORDS / "won.txt")[:2], *SEATS, "seat blue gentle")
    for _ in range(80):
        family.press("yes")
    assert any(isinstance(event, GuideErrand) for event, _ in family.heard)
    assert_well_worded(family.heard, language)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_foul_is_worded(language):
    for record in sorted(RECORDS.glob("foul-*.txt")):
        family = family_in(language, "normal", *lines_of(record), "why")
        assert family.fouls, record.name
        assert_well_worded(family.heard, language)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_every_choice_is_worded(language):
    family = family_in(language, "normal", *lines_of(RECORDS / "won.txt")[:6])
    choices = [*family.table.questions, *family.table.prompt.choices]
    labels = set()
    while choices:
        choice = choices.pop()
        choices += choice.within if isinstance(choice, Group) else ()
        labels.add(family.table.narrator.label(choice))
    assert len(labels) > 100
    assert not [label for label in labels if ENGLISH.search(label)]


@pytest.mark.parametrize("language", languages())
def test_warnings_begin_with_the_words_that_are_prepared(language):
    words = Wording(Style(language=language), Seats())
    firsts = [words.say(key, brother="peter", back="c3").split()[0] for key in ("stop", "strayed-too-far")]
    assert words.say("urgent").split() == firsts


@pytest.mark.parametrize(
    ("key", "values", "german", "french"),
    [
        ("did-swap", {}, "Roberto und Klaus haben", "Fausto et Félix ont"),
        ("brother-is-on", {"brother": "peter", "dot": "e5"}, "Roberto sitzt auf Echo 5", "Fausto est sur écho 5"),
        ("did-catch", {"prey": "blue"}, "Die blaue Ameise", "La fourmi bleue"),
        ("did-catch", {"prey": "green"}, "Die grüne Ameise", "La fourmi verte"),
        ("due-steps", {"steps": 1}, "Noch einen Schritt.", "Encore un pas."),
        ("due-steps", {"steps": 2}, "Noch 2 Schritte.", "Encore 2 pas."),
        ("pile-heap", {"prey": "red", "count": 1}, "eine rote Ameise", "une fourmi rouge"),
        ("pile-heap", {"prey": "red", "count": 2}, "2 rote Ameisen", "2 fourmis rouges"),
        ("pile-heap", {"prey": "blue", "count": 2}, "2 blaue Ameisen", "2 fourmis bleues"),
        ("pile-heap", {"prey": "yellow", "count": 3}, "3 gelbe Ameisen", "3 fourmis jaunes"),
        ("pile-heap", {"prey": "green", "count": 3}, "3 grüne Ameisen", "3 fourmis vertes"),
        ("rank", {"player": "red", "home": 0, "togo": 9}, "keine Ameise im Ziel", "n'a aucune fourmi"),
        ("rank", {"player": "red", "home": 2, "togo": 1}, "noch ein Feld", "reste une case"),
    ],
)
def test_names_plurals_and_genders(key, values, german, french):
    assert german in Wording(Style(language="de"), Seats()).say(key, **values)
    assert french in Wording(Style(language="fr"), Seats()).say(key, **values)


@pytest.mark.parametrize(
    ("language", "one", "two", "apart"),
    [
        ("de", "Rot gewinnt!", "Rot und Blau gewinnen", "2 oder 3 Punkte frei."),
        ("fr", "Rouge gagne!", "Rouge et Bleu gagnent", "2 ou 3 points vides"),
    ],
)
def test_lists_and_their_verbs_agree(language, one, two, apart):
    words = Wording(Style(language=language), Seats())
    assert one in winner_words(words, ("red",))
    assert two in winner_words(words, ("red", "blue"))
    assert apart in words.say("due-apart", between=words.any_of([2, 3]))


@pytest.mark.parametrize(
    ("origin", "goal", "german", "french"),
    [
        ("start", 4, "vom Start auf Feld 4", "du départ, et pose-la sur la case 4"),
        (4, "finish", "von Feld 4 ins Ziel", "de la case 4, et pose-la à l'arrivée"),
        ("finish", "start", "aus dem Ziel auf den Start", "de l'arrivée, et pose-la sur le départ"),
    ],
)
def test_places_take_their_case_and_contract(origin, goal, german, french):
    repair = CarryAnts(colours=("red",), origin=origin, destination=goal)
    assert repair_words(Wording(Style(language="de"), Seats()), repair) == f"Stell die rote Ameise {german}."
    assert repair_words(Wording(Style(language="fr"), Seats()), repair) == f"Enlève la fourmi rouge {french}."


def set_locale(monkeypatch, **names):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, names.get(name, ""))


@pytest.mark.parametrize(
    ("names", "language"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LC_ALL": "de_AT.UTF-8", "LANG": "fr_FR.UTF-8"}, "de"),
        ({"LANGUAGE": "xx:fr:de", "LC_ALL": "de_DE.UTF-8"}, "fr"),
        ({"LANG": "xx_XX.UTF-8"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_locale_gives_the_language(monkeypatch, names, language):
    set_locale(monkeypatch, **names)
    assert locale_language() == language


@pytest.mark.parametrize(
    ("lang", "options", "said"),
    [
        ("de_DE.UTF-8", (), "Für Deutsch drück"),
        ("xx", (), "For English, press"),
        ("de_DE.UTF-8", ("--lang", "fr"), "Trouve le bouton rond."),
    ],
)
def test_play_speaks_the_locale_s_language_unless_told_another(monkeypatch, lang, options, said):
    set_locale(monkeypatch, LANG=lang)
    assert said in silkref("play", "--no-board", "--mute", *options).stdout


def test_an_unknown_language_is_refused():
    done = silkref("play", "--no-board", "--mute", "--lang", "xx")
    assert done.returncode
    assert all(re.search(rf"\b{word}\b", done.stderr) for word in ("xx", "language", *languages()))


def test_espeak_has_a_voice_for_each_language():
    """The same voice never gives quite the same samples twice, so go by how long a number takes."""

    def seconds(language):
        samples = bytearray()
        espeak().synthesise("97 98 99 92 96 70 90", samples.extend, Style(language=language))
        return len(samples) / 2 / espeak().sample_rate

    english, german, french, again = map(seconds, ("en", "de", "fr", "en"))
    assert min(abs(english - german), abs(english - french), abs(german - french)) > 0.3 > abs(english - again)
