"""What a table makes of a sentence that has been recognised. No audio is involved."""

import random
from itertools import islice

import pytest

from silkref.core.choices import Choice, Group
from silkref.core.inputs import Heard
from silkref.core.sayings import words_in
from silkref.core.spoken import Listening
from silkref.languages.phrases import languages
from silkref.listening.patterns import graph_of, has_sentence, sentences_in
from silkref.listening.pronunciation import phones_of
from silkref.spider_springs.plugin import PLUGIN as SPRINGS
from tests.listening.intents import moments_of_play
from tests.support import Family, Players, hosted


def keys_for(table, sentence):
    words = tuple(sentence.split())
    return [pattern.key for pattern in table.conversation.patterns if has_sentence(graph_of(pattern.text), words)]


def say(players, sentence, **more):
    return players.send(Heard(keys_for(players.table, sentence)[0], **more))


def playing(*lines, language="en"):
    family = Family(style=hosted(language))
    family.type("players: red, blue", "setup: bark 7, peter b2, parker d3", *lines)
    return family


def springs(language="en"):
    players = Players(SPRINGS.table(None, 1, hosted(language)))
    players.table.begin()
    players.type("players: Ada, Ben", "counting on", "skip")
    return players


def test_a_pattern_is_spelt_out():
    sentences = {" ".join(words) for words in sentences_in(graph_of("[I've] got (a | the big) Ant | 4"))}
    assert sentences == {"got a ant", "got the big ant", "i've got a ant", "i've got the big ant", "4"}


@pytest.mark.parametrize(
    ("language", "sentence", "action", "said_back"),
    [
        ("en", "ant 4", "roll ant ? 4", "Ant, 4."),
        ("en", "i got a spider and a 2", "roll spider 2 ?", "Spider, 2 steps."),
        ("en", "leaf ant 3 spider 2", "roll leaf 2 3", "Leaf, 2 steps, 3."),
        ("en", "a leaf 3 steps and 2 spaces", "roll leaf 3 2", "Leaf, 3 steps, 2."),
        ("de", "ameise 4", "roll ant ? 4", "Ameise, 4."),
        ("fr", "feuille fourmi 5 araignée 3", "roll leaf 3 5", "Feuille, 3 pas, 5."),
    ],
)
def test_a_roll_is_said_back_and_played_as_the_buttons_would(language, sentence, action, said_back):
    family = playing(language=language)
    assert say(family, sentence).startswith(said_back)
    assert family.actions == [action]


def test_the_sentences_of_a_turn():
    family = playing("set 3 red, 5 red", "roll ant 2 4")
    assert say(family, "where are my ants").startswith("Where your ants are.")
    say(family, "the one on 3")
    assert family.actions[-1] == "ant 3"
    say(family, "take that back")
    assert family.actions[-1] == "roll ant 2 4"
    assert not keys_for(family.table, "the one on 4")


@pytest.mark.parametrize(
    ("language", "sentence", "levels"),
    [
        ("en", "the bottom one on 3", [1]),
        ("en", "the one in the middle", [3]),
        ("en", "level 3", [3]),
        ("en", "my top ant", [4]),
        ("en", "the one on 3", [1, 3, 4]),  # The recogniser finds a rival that fits as well, so the table asks back.
        ("de", "die mittlere auf 3", [3]),
        ("de", "die obere", [4]),
        ("fr", "celle du milieu", [3]),
        ("fr", "celle du bas sur 3", [1]),
    ],
)
def test_each_of_several_ants_in_one_pile_has_a_name(language, sentence, levels):
    family = playing("set 3 red blue red red", "roll ant 2 2", language=language)
    assert sorted(keys_for(family.table, sentence)) == [f"ant 3 level {level}" for level in levels]


@pytest.mark.parametrize(
    ("sentence", "action"), [("she got it", "catch"), ("yes", "catch"), ("no", "miss"), ("she missed", "miss")]
)
def test_a_catch_is_answered_in_any_words(sentence, action):
    family = playing("set 3 blue, peter b4, parker d2", "roll spider 2 4", "peter c3")
    say(family, sentence)
    assert family.actions[-1] == action


def test_half_a_roll_is_followed_by_a_question_for_the_rest():
    family = playing()
    assert say(family, "leaf") == "Leaf. 2 steps on the spider die?"
    say(family, "3")
    say(family, "6")
    assert family.actions == ["roll leaf 3 6"]


@pytest.mark.parametrize(("answer", "actions"), [("yes", ["roll ant ? 4"]), ("no", [])])
def test_if_it_is_unsure_it_asks_and_plays_nothing_without_a_yes(answer, actions):
    family = playing()
    assert say(family, "ant 4", is_sure=False) == "Did you mean: ant, 4? Yes or no?"
    assert not family.actions
    said = say(family, answer)
    assert family.actions == actions and ("your turn" in said) == (answer == "no")


def test_an_unsure_question_is_answered_as_that_changes_nothing():
    assert say(playing(), "where are my ants", is_sure=False).startswith("Where your ants are.")


@pytest.mark.parametrize("sentence", ["learning the buttons again", "spinderella fell", "deutsch"])
def test_what_a_child_could_not_go_back_on_needs_a_yes(sentence):
    family = playing()
    if sentence == "deutsch":
        say(family, "the language")
    assert say(family, sentence).startswith("Did you mean")


def test_an_unsure_yes_is_asked_back_once():
    family = playing()
    assert say(family, "yes", is_sure=False) == "Did you mean: Let Silkref roll? Yes or no?"
    assert not family.actions
    say(family, "yes", is_sure=False)
    assert family.actions


def test_a_new_game_needs_a_yes():
    family = playing("roll ant 2 4")
    assert say(family, "new game") == "Did you mean: A new game? Yes or no?"
    say(family, "no")
    assert family.actions == ["roll ant 2 4"]
    say(family, "new game")
    family.press("yes")
    assert family.game.referee is None


def test_setting_a_position_needs_a_yes():
    family = playing()
    say(family, "set the position")
    say(family, "the bark")
    assert say(family, "space 9").startswith("Did you mean:") and family.position.bark == 7
    say(family, "yes")
    assert family.position.bark == 9


def test_a_sentence_that_is_no_longer_due_does_nothing():
    family = playing()
    key = keys_for(family.table, "ant 4")[0]
    family.type("roll spider 2 4")
    assert family.send(Heard(key)) == "" and len(family.actions) == 1


def test_the_second_game_is_spoken_to_by_its_labels():
    players = springs()
    say(players, "i took 2 eggs")
    say(players, "end my turn")
    assert players.table.game.save().record.splitlines()[-2:] == ["eggs 2", "end"]


def test_a_name_is_only_words_in_a_pattern():
    family = playing("name red A (b | c]")
    assert keys_for(family.table, "ant 4") == ["roll ant ? 4"]


def test_ask_listens_only_at_a_table_that_can_and_a_second_press_still_opens_the_questions():
    family = playing()
    assert "your turn" in family.press("ask")
    assert "not listening" in family.type("listen")
    family.table.can_listen = True
    family.send(family.table.prompt)
    assert family.press("ask") == "" and family.heard[-1][0] == Listening(called=True)
    family.press("ask")
    assert family.table.menu.asking


def enter_every_group(table, items, path=()):
    """Yield the patterns within the first few groups of each kind."""
    seen = set()
    for index, item in enumerate(items):
        if isinstance(item, Group) and item.label.name not in seen:
            seen.add(item.label.name)
            table.menu._path = [*path, index, 0]
            yield table.conversation.patterns
            yield from enter_every_group(table, item.within, (*path, index))


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_whatever_the_buttons_offer_can_be_said_and_pronounced(language):
    def check(table):
        patterns = table.conversation.patterns
        direct = {str(item.command) for item in table.choices if isinstance(item, Choice)}
        assert direct <= {pattern.key for pattern in patterns}
        words.update(word for pattern in patterns for word in words_in(pattern.text))

    words = set()
    other = springs(language).table
    for family in islice(moments_of_play(language, random.Random(1)), 80):
        check(family.table)
    for table in family.table, other:
        check(table)
        assert all(enter_every_group(table, table.choices))
        table.open_questions()
        assert all(enter_every_group(table, table.menu.items))
    assert len(words) > 100 and all(phones_of(word, language) for word in words)
