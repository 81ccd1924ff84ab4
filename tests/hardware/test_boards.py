"""Holds the shipped netlists, the kits' wiring and the simulator to one pin map. Needs no KiCad.

The pin numbers here are the chips', written out apart from the boards' source.
"""

import csv
import json
import random
import re

import pytest

from hardware import measurements
from hardware.boards.wiring import LAUNCHER_GPIO
from silkref.sim.cpython_pico import CPythonPico
from silkref.sim.fakes import signals
from silkref.sim.fakes.clock import Clock
from silkref.sim.fakes.machine import Machine
from silkref.spinderella.bringup.testboard import layout
from silkref.spinderella.sim.rig import open_rig
from silkref.spinderella.sim.world import WELLS, World
from tests.support import ROOT, Probe

SHIPPED = ROOT / "hardware/generated/boards"
KITS = {path.stem: json.loads(path.read_text()) for path in ROOT.glob("host/silkref/*/bringup/wiring/*.json")}

HEADER = [1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 22, 24, 25, 26, 27, 29]
GPIO_AT = {pin: gpio for gpio, pin in enumerate(HEADER)} | {31: 26, 32: 27, 34: 28}
CHANNEL_AT = {9: 0, 8: 1, 7: 2, 6: 3, 5: 4, 4: 5, 3: 6, 2: 7, 23: 8, 22: 9, 21: 10, 20: 11}
SELECT_PINS = (10, 11, 14, 13)
ADDRESSES = {"TMAG5273A1": "0x35", "TMAG5273B2": "0x22", "TMAG5273D1": "0x44"}
SOCKETS = {"web": "J1", "floor": "J2"}
DICE = {"green": "U2", "spider": "U3", "ant": "U4"}
SENSORS = {
    f"{letter}{row}.{side}": f"U{(row - 1) * 12 + 2 * column + side}"
    for row in range(1, 7)
    for column, letter in enumerate("abcdef")
    for side in (1, 2)
}


def table(name):
    return list(csv.DictReader((SHIPPED / name).read_text().splitlines()))


class Netlist:
    def __init__(self, board):
        rows = table(f"{board}-netlist.csv")
        self.nets = {(row["reference"], int(row["pin"])): row["net"] for row in rows}
        self.values = {row["reference"]: row["value"] for row in rows}

    def pin_of(self, reference, joined_to):
        (pin,) = (pin for (part, pin), net in self.nets.items() if part == reference and net == self.nets[joined_to])
        return pin

    def on(self, reference, *pins):
        return [self.nets[reference, pin] for pin in pins]


SENSOR = Netlist("sensor")
CONTROLLER = Netlist("controller")


def gpio(*pin):
    return GPIO_AT[CONTROLLER.pin_of("U1", pin)]


def gpio_by_ribbon(part, *pin):
    socket_pin = SOCKETS[part], SENSOR.pin_of("J1", pin)
    is_amplified = CONTROLLER.nets[socket_pin] == CONTROLLER.nets["U5", 3]
    return gpio("U5", 1) if is_amplified else gpio(*socket_pin)


def traced_wiring():
    """Return the config.json that follows from the copper."""
    wiring = {
        "format": 1,
        "led": gpio("R1", 3 - CONTROLLER.pin_of("R1", ("D1", 2))),
        "buttons": {name: gpio(f"SW{number}", 1) for number, name in enumerate(("next", "yes", "back", "ask"), 1)},
        "dice": {
            "i2c": gpio("U2", 6) // 2 % 2,
            "sda": gpio("U2", 6),
            "scl": gpio("U2", 1),
            "wells": {die: ADDRESSES[CONTROLLER.values[reference]] for die, reference in DICE.items()},
        },
    }
    for part in SOCKETS:
        wiring[part] = {
            "rows": [gpio_by_ribbon(part, SENSORS[f"a{row}.1"], 3) for row in range(1, 7)],
            "select": [gpio_by_ribbon(part, "U73", pin) for pin in SELECT_PINS],
            "adc": gpio_by_ribbon(part, "U73", 1),
        }
    return wiring


def read_as_wired(inputs, part, reference):
    """Set the simulator's pins as the copper needs them for one sensor, and return the reading."""
    wires = signals.Signals()
    wires.inputs = inputs
    clock = Clock(wires, None)
    machine = Machine(wires, clock, KITS["full"])
    channel = CHANNEL_AT[SENSOR.pin_of("U73", (reference, 4))]
    for bit, pin in enumerate(SELECT_PINS):
        machine.Pin(gpio_by_ribbon(part, "U73", pin), machine.Pin.OUT, value=channel >> bit & 1)
    machine.Pin(gpio_by_ribbon(part, reference, 3), machine.Pin.OUT, value=1)
    clock.sleep_us(45)
    return machine.ADC(machine.Pin(gpio_by_ribbon(part, "U73", 1))).read_u16() >> 4


@pytest.mark.parametrize(("kit", "absent"), [("full", ()), ("web", ("floor",)), ("dice", ("web", "floor"))])
def test_each_kit_is_configured_as_the_boards_are_wired(kit, absent):
    assert KITS[kit] == {key: value for key, value in traced_wiring().items() if key not in absent}


def test_the_floor_s_amplifier_doubles_the_swing_about_half_the_supply():
    output, inverting = CONTROLLER.on("U5", 1, 4)
    others = {
        (set(CONTROLLER.on(reference, 1, 2)) - {inverting}).pop(): CONTROLLER.values[reference]
        for (reference, _), net in CONTROLLER.nets.items()
        if net == inverting and reference.startswith("R")
    }
    assert others == {output: "10 k", "+3V3": "20 k", "GND": "20 k"}


def test_the_test_board_s_copper_is_what_its_doctor_and_its_wiring_expect():
    board, wiring = Netlist("test"), KITS["test-board"]
    for sensor in layout.SENSORS:
        assert CHANNEL_AT[board.pin_of("U9", (sensor.part, 4))] == sensor.channel
        assert layout.GPIO[board.nets[sensor.part, 3]] == wiring["web"]["rows"][sensor.row - 1]
    assert [layout.GPIO[net] for net in board.on("U9", *SELECT_PINS)] == wiring["web"]["select"]
    assert layout.GPIO[board.nets["U9", 1]] == wiring["web"]["adc"]
    assert set(layout.GPIO) < set(board.on("J1", *range(1, 11)))


@pytest.mark.parametrize("board", ["sensor", "test"])
def test_every_part_that_the_factory_fits_has_a_stock_code(board):
    assert all(row["JLCPCB Part #"].startswith("C") for row in table(f"{board}-bom.csv"))


def test_the_simulator_has_a_dice_chip_of_the_wide_range_where_the_controller_has():
    wide = [die for die, reference in DICE.items() if CONTROLLER.values[reference].endswith("2")]
    assert wide == list(World.wide_range_wells)


def test_the_spider_springs_kit_runs_on_the_controllers_middle_well_and_free_analog_pin():
    wiring = {key: value for key, value in traced_wiring().items() if key not in SOCKETS}
    wiring["dice"]["wells"] = {"cave": ADDRESSES[CONTROLLER.values["U2"]]}
    assert KITS["spider-springs"] == wiring | {"latches": {"launcher": LAUNCHER_GPIO}}
    assert GPIO_AT[34] == LAUNCHER_GPIO
    assert ("U1", 34) not in CONTROLLER.nets
    assert placed("controller")["U2"] == pytest.approx(measurements.load().wells_at[1], abs=0.5)


@pytest.mark.parametrize("part", SOCKETS)
def test_the_simulator_has_each_sensor_where_the_copper_has(part):
    world = World(random.Random(1))
    inputs = signals.Signals().inputs
    world.has_floor = True
    simulated = [name for name in SENSORS if part == "web" or name[:2] in world.profile.track]
    assert len(simulated) >= 28
    for name in simulated:
        world.dead = {f"{part}.{name}"}
        world.sense(inputs, 10)
        assert read_as_wired(inputs, part, SENSORS[name]) < 250
        world.dead = set()
        world.sense(inputs, 10)
        assert read_as_wired(inputs, part, SENSORS[name]) > 1500


def test_the_firmware_names_the_sensor_that_reads_dead_on_the_copper():
    with open_rig("web", 1, CPythonPico) as rig:
        board = Probe(rig)
        board.world.dead = {"web.c3.1", "web.f6.2"}
        board.run()
        dead = [name for name, part in SENSORS.items() if read_as_wired(rig.pico.signals.inputs, "web", part) < 250]
    assert [SENSORS[name] for name in dead] == ["U29", "U72"]
    assert board.state["dead"].split(",") == [f"web.{name}" for name in dead]


def test_every_chip_has_power_and_its_fixed_pins():
    power = ["+3V3", "GND"]
    assert CONTROLLER.on("U1", 36, 38) == power
    assert all(SENSOR.on(reference, 1, 2) == power for reference in SENSORS.values())
    assert SENSOR.on("U73", 24, 12, 15) == [*power, "GND"]
    for reference in DICE.values():
        assert CONTROLLER.on(reference, 4, 2, 3, 5, 1, 6) == [*power, "GND", "GND", *CONTROLLER.on("U2", 1, 6)]
    for socket in SOCKETS.values():
        assert CONTROLLER.on(socket, 14, 13, 11) == SENSOR.on("J1", 14, 13, 11) == [*power, "GND"]
    assert {CONTROLLER.nets[pin] for pin in [("D1", 1), *((f"SW{number}", 2) for number in range(1, 5))]} == {"GND"}


def test_the_lines_have_the_pulls_that_the_firmware_counts_on():
    assert (SENSOR.values["R1"], SENSOR.on("R1", 1, 2)) == ("8.2 k", [*SENSOR.on("U73", 1), "GND"])
    assert [CONTROLLER.on(each, 1, 2) for each in ("R2", "R3")] == [["+3V3", net] for net in CONTROLLER.on("U2", 6, 1)]


def placed(board):
    rows = table(f"{board}-placement.csv")
    return {
        row["Designator"]: tuple(float(row[axis].removesuffix("mm")) for axis in ("Mid X", "Mid Y")) for row in rows
    }


def test_a_sensors_reference_follows_from_its_name():
    sizes = measurements.load()
    places = placed("sensor")
    for name, reference in SENSORS.items():
        x, y = sizes.dots[name[:2]]
        assert places[reference] == pytest.approx((x + (int(name[-1]) - 1.5) * sizes.sensor_spacing, y), abs=1e-3)
    layout = (SHIPPED / "kicad/sensor.kicad_pcb").read_text()
    printed = re.findall(r'\(fp_text reference "(U\d+)" \(at [^)]*\) \(layer "F.SilkS"\)\n', layout)
    assert {*printed} == {*SENSORS.values(), "U73"}


def test_each_dice_sensor_lies_under_its_own_well():
    for die, well in zip(WELLS, measurements.load().wells_at, strict=True):
        assert placed("controller")[DICE[die]] == pytest.approx(well, abs=0.5)
