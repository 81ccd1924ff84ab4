"""Every screen in a real browser: in view, accessible, and in the table's language."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from silkref.core.events import Answer, Prompt, Repeated
from silkref.languages.phrases import languages, phrases_in
from tests.page.chromium import assert_accessible
from tests.page.served import MID_GAME
from tests.page.tapping import cell
from tests.support import hosted, wait_for

MARKUP = "<img src=x onerror=a()>"
FOUR_PLAYERS = "name red Alexandra-Katharina", "players: red, blue, yellow, green"
SPY_ON_SPEECH = """
window.spoken = [];
speechSynthesis.speak = (each) => {
  spoken.push([each.text, window.event?.type]);
  each.onend?.();
};
"""
# Any label may take its fields from these.
FACTS = {
    "player": "p1",
    "players": ["red"],
    "brother": "peter",
    "dot": "a1",
    "column": "a",
    "place": "start",
    "space": 1,
}
FACTS |= {"count": 1, "prize": "egg", "item": "eggs", "green": "leaf", "colours": [], "under": []}
WITHOUT_A_PICTURE = """async ([labels, facts]) => {
    const [game, shared] = [await import('/tables/home/game.js'), await import('/static/pictures.js')];
    const view = { colours: ['p1'], players: ['p1'] };
    const choices = labels.map((label) => {
        const own = { language: { language: 'de' } }[label] ?? (/^(ant|spider|green)-die$/.test(label) && { face: 2 });
        return { label, facts: own || facts, say: label };
    });
    const lacks = (choice) => !game.picture(choice, view) && shared.pictureFor(choice).classList.contains('badge');
    return choices.filter(lacks).map(({ label }) => label);
}"""
# Returns the tiles in which a word is wider than the tile.
TOO_NARROW = """() => [...document.querySelectorAll('.tile span')]
    .filter((words) => words.offsetWidth > words.parentNode.clientWidth).map((words) => words.textContent)"""


@pytest.mark.parametrize(
    ("options", "audited"),  # An audit is slow, and the screens have the same elements at every size.
    [
        ({"width": 360, "height": 640}, {"form", "play", "questions", "replay"}),
        ({"width": 640, "height": 360, "forced_colors": "active", "contrast": "more"}, {"play"}),
        ({"width": 1180, "height": 820}, set()),
    ],
    ids=["phone", "phone lying flat, in high contrast", "tablet"],
)
def test_every_screen_is_in_view_and_accessible_in_german(serve, touch, options, audited):
    table = serve(style=hosted("de"))
    finger = touch(table.url, **options)

    def check(*lines, screen=None):
        table.type(*lines)
        finger.reach(table)
        assert not finger.out_of_view() + finger.page.evaluate(TOO_NARROW), lines
        assert finger.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        if screen in audited:
            assert_accessible(finger.page)

    check(screen="form")
    check(*FOUR_PLAYERS)
    check("bark 7")
    check("peter e5", "parker c4", "set 3 red blue, 5 red, 9 yellow, 10 green, 11 blue, 12 green, 13 yellow")
    check("roll leaf 3 2", screen="play")
    check("peter d4", "parker c3", "peter c3")
    finger.tap("#open-questions")
    check(screen="questions")
    finger.tap("#open-replay")
    check(screen="replay")
    assert not finger.small_targets


def test_a_page_that_is_zoomed_far_in_scrolls_only_downwards(serve, touch):
    assert_accessible(touch(serve(*MID_GAME, "roll leaf 2 3").url, 320, 256).page)


def test_every_choice_that_has_words_has_a_picture(either_game, touch):
    """A choice is known by its label, whose words are a phrase. Only a plain number may do with a badge."""
    prefix = "label-" if either_game.table.game.name == "spinderella" else "springs-label-"
    labels = {key.removeprefix(prefix) for key in phrases_in("en").keys if key.startswith(prefix)}
    labels = {label for label in labels if not label.endswith(("-brief", "-directed"))} - {"players", "number"}
    labels = {label for label in labels if not label.startswith("say-")}  # These are spoken, and on no screen.
    lacking = touch(either_game.url).page.evaluate(WITHOUT_A_PICTURE, [sorted(labels), FACTS])
    assert len(labels) > 50 and lacking == []


def test_each_key_that_the_page_lists_is_answered_in_the_table_s_language(either_game, touch):
    finger = touch(either_game.url)
    finger.page.focus("#choices .tile")
    finger.page.keyboard.press("?")
    keys = re.findall(r"\b([A-Z]):", finger.page.locator("#announcer p").last.text_content())
    either_game.heard.clear()
    for count, key in enumerate(keys):
        finger.page.keyboard.press(key)
        wait_for(lambda count=count: len(either_game.heard) > count)
        finger.reach(either_game)
    assert len(keys) > 4 and len(either_game.heard) == len(keys)
    assert [event for event, _ in either_game.heard if not isinstance(event, Answer | Repeated | Prompt)] == []


@pytest.mark.parametrize("language", languages())
def test_the_page_calls_the_computer_what_the_voice_does(language):
    phrases = phrases_in(language)
    for colour in "red", "blue", "yellow", "green":
        assert phrases(f"page-computer-{colour}") == phrases("computer-name", colour=colour)


def test_a_first_evening_is_got_through_by_pictures_with_a_taught_track_and_the_lessons(serve, touch):
    table = serve(style=hosted(is_new=True))
    finger = touch(table.url, 360, 640)
    finger.tap('[data-command="language de"]', *(f'[data-press="{each}"]' for each in ("yes", "next", "back", "ask")))
    finger.tap("button.main")
    finger.choose("teach-track")
    track = "e5", "d4", "c4", "b4", "b3", "b2"
    finger.tap(*map(cell, track))
    finger.choose("no-more-spaces", "spider-die-from-1", "green-die-two-spiders", "mode-referee", "lessons")
    finger.choose("done")
    expect(finger.page.locator(".poster .sister")).to_be_visible()
    arrows = 0
    while finger.due != "roll":
        assert not finger.page.locator(".tile .badge").count()
        arrows += finger.page.locator(".arrow").count()
        finger.tap(".target" if finger.due.startswith("place-") else "#choices .tile")
    assert table.table.game.view().table.track == track and arrows > 5
    expect(finger.page.locator('[data-label="spider-1"]')).to_be_visible()
    assert not finger.scrolls


def test_a_table_that_keeps_only_the_turns_shows_the_roll_who_is_next_and_the_winner(serve, touch):
    finger = touch(serve("mode turns", "players: red, blue", style=hosted()).url)
    finger.choose("my-dice")
    expect(finger.page.locator(".poster .die")).to_have_count(3)
    expect(finger.page.locator("#players [aria-current]")).to_have_text("Blue")
    finger.choose("winner")
    expect(finger.page.locator("#now")).to_contain_text(": Red?")
    finger.choose("player")
    expect(finger.page.locator("#players [aria-current]")).to_have_text("Redwins!")
    expect(finger.page.locator(".poster .ant.red")).to_be_visible()


def test_a_new_game_offers_the_last_players_in_their_order(serve, touch):
    table = serve("players: green, red", "setup: bark 7, peter e5, parker c4", "new", style=hosted())
    touch(table.url).tap("button.main")
    assert table.table.game.view().table.players == ("green", "red")


def test_dots_are_written_as_the_board_has_them(serve, touch):
    page = touch(serve(*MID_GAME, "roll spider 2 1", "parker c3", style=hosted("de")).url).page
    expect(page.locator("#captions")).to_contain_text("C3")
    assert "Tscharli" not in page.locator("body").text_content()


def test_the_language_changes_while_the_page_is_open(serve, touch):
    table = serve()
    page = touch(table.url).page
    table.type("language fr")
    expect(page.locator("button.main")).to_have_text("Commencer la partie")
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_names_are_kept_as_typed_and_the_next_question_is_announced_once(serve, touch):
    table = serve()
    finger = touch(table.url)
    page = finger.page
    page.fill("#name-0", MARKUP)
    page.fill("#name-3", "Zoë")
    finger.tap("#first-3", '[data-press="next"]')
    page.reload()
    finger.tap("button.main")
    assert table.table.game.view().table.players == ("green", "red", "blue")
    expect(page.locator("#players li > span")).to_have_text(["Zoë", MARKUP, "Blue"])
    assert page.locator("#announcer p").last.text_content().count("?") == 1
    assert page.locator("#players img").count() == 0


def test_yes_takes_a_form_that_has_been_filled_in(serve, touch):
    table = serve()
    finger = touch(table.url)
    finger.page.fill("#name-2", "Ada")
    finger.tap('[data-press="yes"]')
    expect(finger.page.locator("#players li > span")).to_have_text(["Red", "Blue", "Ada"])


def test_a_refusal_is_in_view_and_announced_and_what_was_typed_stays(serve, touch):
    finger = touch(serve(*MID_GAME).url, 360, 640)
    finger.tap("#open-questions")
    finger.page.fill("#command", "dance")
    finger.page.keyboard.press("Enter")
    for place in "#now", "#alert":
        expect(finger.page.locator(place)).to_contain_text('Unknown word "dance"')
    expect(finger.page.locator("#now")).to_be_in_viewport(ratio=1)
    expect(finger.page.locator("#command")).to_have_value("dance")


def test_the_microphone_is_there_while_the_table_can_listen_and_a_tap_calls_it(serve, touch):
    table = serve(*MID_GAME)
    finger = touch(table.url)
    expect(finger.page.locator("#listen")).to_be_hidden()
    table.table.can_listen = True
    table.type("repeat")
    expect(finger.page.locator("#listen")).to_be_visible()
    finger.tap("#listen")
    assert table.heard[-1][0].kind == "listening"


def test_speech_begins_inside_one_tap_and_is_remembered(serve, touch):
    table = serve(*MID_GAME, "roll spider 2 1")
    finger = touch(table.url)
    page = finger.page
    page.add_init_script(SPY_ON_SPEECH)
    page.reload()
    finger.tap("#aloud")
    assert [during for text, during in page.evaluate("spoken") if text] == ["click"]
    page.reload()
    finger.tap("#name")
    with page.expect_response("**/sounds/foul.wav"):
        table.type("peter a1")
    warning = table.heard[-2][1]
    page.wait_for_function("(warning) => spoken.some(([text]) => text === warning)", arg=warning)
    expect(page.locator("#alert")).not_to_be_empty()


def test_the_screen_is_kept_awake(serve, touch):
    page = touch(serve().url).page
    page.add_init_script("navigator.wakeLock.request = async (kind) => (window.lock = kind)")
    page.reload()
    page.wait_for_function("() => window.lock === 'screen'")


def test_the_list_of_tables_names_each_game_and_is_live(room, address, visit):
    config = room.config({name: [SimpleNamespace(id=name)] for name in ("kitchen", "attic")})
    config.write_text(config.read_text() + '\nlang = "de"\ngame = "spider-springs"')
    page = visit(address(room.run("serve", "--json", config, "--lan", "--page-port", 0)))
    expect(page.locator("a em")).to_have_text(["spinderella", "spider springs"])
    assert_accessible(page)
    said = page.locator("a span").first
    expect(said).not_to_be_empty()
    for line in "players: red, blue", "setup: bark 7, peter e5, parker c4", "spiders":
        page.evaluate("(body) => fetch('/api/tables/kitchen/commands', { method: 'POST', body })", line)
    expect(said).to_contain_text("C4")
    expect(page.locator("a span").last).to_have_attribute("lang", "de")
    page.get_by_role("link", name="attic").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("h1")).to_have_text("attic")
