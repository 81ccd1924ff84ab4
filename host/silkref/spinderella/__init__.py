"""Spinderella. The names here are the public API of its rules."""

from silkref.errors import Unreadable
from silkref.spinderella.actions import START, Action, Ant, Apart, Bark, Catch, Miss, Roll, Step
from silkref.spinderella.notation import parse_action
from silkref.spinderella.position import Position
from silkref.spinderella.profile import Profile, built_in_profile, load_profile
from silkref.spinderella.record import Record, format_record, parse_record, read_record
from silkref.spinderella.rules import IllegalAction, apply, legal_actions, new_game

__all__ = [
    "START",
    "Action",
    "Ant",
    "Apart",
    "Bark",
    "Catch",
    "IllegalAction",
    "Miss",
    "Position",
    "Profile",
    "Record",
    "Roll",
    "Step",
    "Unreadable",
    "apply",
    "built_in_profile",
    "format_record",
    "legal_actions",
    "load_profile",
    "new_game",
    "parse_action",
    "parse_record",
    "read_record",
]
