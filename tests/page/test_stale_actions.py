"""Nothing is played in another state than the one in which it was chosen, and a dead line does not look alive."""

import random

from playwright.sync_api import expect

from tests.page.monkey import run_monkeys
from tests.page.served import MID_GAME
from tests.page.tapping import cell

# Both taps are made inside the page, so that a slow computer cannot stretch the time between them.
DOUBLE_TAP = """async (selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    const tap = () => {
        const target = document.elementFromPoint(x + width / 2, y + height / 2);
        for (const kind of ['pointerdown', 'pointerup', 'click']) {
            target.dispatchEvent(new PointerEvent(kind, { bubbles: true, cancelable: true, detail: 1 }));
        }
    };
    tap();
    await new Promise((resolve) => setTimeout(resolve, 150));
    tap();
}"""


def test_every_action_of_two_monkeys_was_chosen_in_the_state_that_it_was_played_in(either_game, browser):
    assert not run_monkeys(either_game, browser, random.Random(1), changes=8).unmeant


def test_a_double_tap_plays_once(serve, touch):
    table = serve(*MID_GAME)
    finger = touch(table.url)

    def double_tap(selector):
        finger.page.evaluate(DOUBLE_TAP, selector)
        finger.wait()

    double_tap('[data-label="leaf-2"]')
    double_tap('[data-label="begun-roll"]')  # It gives way to the tile that has the referee roll.
    double_tap('[data-label="leaf-2"]')
    double_tap('[data-label="ant-1"]')
    assert table.actions[1:] == ["roll leaf 2 1"]
    double_tap('[data-press="yes"]')
    assert len(table.actions) == 3
    table.type("undo", "set 3 red blue red", "roll ant 2 1")
    finger.reach(table)
    double_tap(cell("c3"))
    finger.tap(cell("d2"))
    assert table.actions[-1] == "ant 3 level 1"  # A second tap would have picked up the other red ant.


def test_a_finger_that_came_down_in_the_last_state_plays_nothing(serve, touch):
    table = serve(*MID_GAME)
    finger = touch(table.url)
    finger.page.mouse.move(*finger.aim('[data-press="back"]'))
    finger.page.mouse.down()
    table.type("roll ant 2 1")
    expect(finger.page.locator("#table")).to_have_attribute("data-due", "ant")
    finger.wait()
    finger.page.mouse.up()
    finger.choose("ant")
    assert table.actions[1:] == ["roll ant 2 1", "ant start"]


def test_a_tap_that_another_device_has_overtaken_is_refused(serve, touch):
    table = serve(*MID_GAME)
    line = table.line()
    finger = touch(line.url)
    point = finger.aim('[data-label="ant-2"]')
    line.stall()
    finger.page.touchscreen.tap(*point)
    table.type("roll ant 2 1", "ant 3")
    line.resume()
    expect(finger.page.locator("#announcer")).to_contain_text("The game had moved on")
    assert table.actions[1:] == ["roll ant 2 1", "ant 3"]


def test_a_silent_line_is_named_and_a_tap_made_on_it_is_not_played_late(serve, touch):
    table = serve(*MID_GAME)
    line = table.line()
    finger = touch(line.url)
    point = finger.aim('[data-label="ant-2"]')
    line.stall()
    finger.page.touchscreen.tap(*point)
    expect(finger.page.locator("#trouble")).to_contain_text("I cannot reach Silkref", timeout=10_000)
    line.resume()
    finger.choose("ant-1")
    assert table.actions[1:] == ["roll ant ? 1"]


def test_a_revoked_token_is_named(serve, touch):
    table = serve(token="a" * 22)
    line = table.line()
    finger = touch(f"{line.url}?token={'a' * 22}")
    line.port = serve(token="b" * 22).port
    line.cut()
    expect(finger.page.locator("#trouble")).to_contain_text("Scan the QR code again", timeout=10_000)


def test_two_daemons_on_one_computer_keep_their_own_cookies(serve, touch):
    first, second = serve(token="a" * 22), serve(token="b" * 22)
    page = touch(f"{first.url}?token={'a' * 22}").page
    assert page.goto(f"{second.url}?token={'b' * 22}").ok
    assert page.goto(first.url).ok


def test_six_more_connections_starve_nothing(serve, touch):
    table = serve(*MID_GAME)
    finger = touch(table.url)
    # A tab costs a process, so this one opens their connections for them.
    finger.page.evaluate("""async () => {
        const { Connection } = await import('/static/connection.js');
        const open = () => new Promise((onState) => new Connection('/api/tables/home', onState, () => {}));
        await Promise.all(Array.from({ length: 6 }, open));
    }""")
    finger.tap("#open-replay", "#close-replay")
    finger.choose("ant-1")
    assert table.actions[1:] == ["roll ant ? 1"]


def test_the_page_and_the_four_buttons_share_one_place_in_the_menu(serve, touch):
    table = serve(*MID_GAME, "roll ant 2 1", "ant 3")
    finger = touch(table.url)
    finger.tap("#open-questions")
    finger.choose("remedies")
    table.type("next")
    expect(finger.page.locator("#questions [aria-current]")).to_have_attribute("data-label", "stuck")
    finger.tap('[data-press="back"]')
    expect(finger.page.locator("#questions [aria-current]")).to_have_attribute("data-label", "remedies")
    assert table.actions[-1] == "ant 3"


def test_the_questions_follow_a_setting_and_close_when_play_goes_on(serve, touch):
    table = serve(*MID_GAME)
    finger = touch(table.url)
    finger.tap("#open-questions")
    finger.choose("voice", "speech-brief")
    expect(finger.page.locator('[data-label="speech-normal"]')).to_be_visible()
    table.type("roll ant 2 1")
    expect(finger.page.locator("#questions")).to_be_hidden()


def test_a_replay_plays_nothing_and_live_play_ends_it(serve, touch):
    table = serve(*MID_GAME, "roll ant 2 1", "ant 3", "roll ant 2 2")
    finger = touch(table.url)
    page = finger.page
    finger.tap("#open-replay")
    expect(page.locator('.figure[data-spot="start"]')).to_have_count(6)
    page.keyboard.press("Enter")
    finger.tap(cell("b2"), cell("c5"))
    expect(page.locator('.figure[data-spot="3"]')).to_have_count(2)
    expect(page.locator("#pad")).to_be_hidden()
    assert table.actions[-1] == "roll ant 2 2"
    table.type("ant 9")
    expect(page.locator("#replay")).to_be_hidden()
    expect(page.locator('.figure[data-spot="11"]')).to_have_count(1)


def test_whatever_would_drop_a_running_game_is_asked_about(serve, touch):
    finger = touch(serve(*MID_GAME).url)
    finger.tap("#open-questions")
    for labels in ["new-game"], ["lessons"], ["house", "which-track", "teach-track"]:
        finger.choose(*labels)
        finger.tap('#confirm [value="keep"]')
        assert finger.due == "roll"
    finger.tap("#close-questions", "#open-questions")
    finger.choose("new-game")
    finger.tap('#confirm [value="leave"]')
    expect(finger.page.locator("#table")).to_have_attribute("data-due", "players")


def test_a_table_that_is_only_watched_offers_nothing(serve, touch):
    page = touch(serve(*MID_GAME, "roll ant 2 1", "ask", "ask", watch_only=True).url).page
    assert page.locator("button:visible").evaluate_all("(all) => all.map(({ id }) => id)") == ["aloud", "open-replay"]
    expect(page.locator(".grip, .target")).to_have_count(0)
