"""Draws the kits that are wired by hand. They use the controller board's pins, so one config serves both."""

from hardware.boards import components, testboard
from hardware.boards.controller import ADDRESSES, BUTTONS, GPIO, WELLS
from hardware.boards.model import Point
from hardware.svg import INK, document, joint, rectangle, text, wire
from silkref.spinderella.bringup.testboard import layout

LAUNCHER_GPIO = 28  # This is the one analog pin that the controller board leaves free.

_WIDTH, _HEIGHT, _STEP = 1240, 800, 30
_LEFT, _RIGHT, _TOP = 220, 420, 130  # These place the Pico's two columns of pins.
_SIGNAL = "#1a6b32"
_BUS = {"GND": INK, "3V3": "#c21807", "SCL": "#8a6500", "SDA": "#1450b8"}
_JUMPERS = ("#1a6b32", "#7a2ea0", "#1450b8", "#8a6500", "#00838f", "#666666", INK, "#c75b00", "#b0307a", "#c21807")
_GROUND_PINS = {"wells": 38, "buttons": 23, "LED": 18}  # Each takes the nearest ground pin.
_BREAKOUTS = {
    "A1": ("Adafruit 6489", "3V3 goes to its VIN"),
    "B1": ("SparkFun SEN-23881", "INT and DISABLE unwired"),
    "D1": ("Chip on a SOT-23-6 adapter", "100 nF from pin 4 to pin 2"),
}
_CHIP_PINS = {"GND": "2, 3, 5", "3V3": "4", "SCL": "1", "SDA": "6"}


def _pin(number: int) -> Point:
    return (_LEFT, _TOP + _STEP * (number - 1)) if number <= 20 else (_RIGHT, _TOP + _STEP * (40 - number))


def _number(name: str) -> int:
    return next(int(pin.number) for pin in components.PICO.pins if pin.name == name)


def _gpio(net: str) -> Point:
    return _pin(_number(f"GP{GPIO[net]}"))


def _pico() -> list[str]:
    middle = (_LEFT + _RIGHT) / 2
    shapes = [
        rectangle(_LEFT, _TOP - 30, _RIGHT - _LEFT, 21 * _STEP, "#dff0e2"),
        rectangle(middle - 28, _TOP - 45, 56, 36, "#ddd"),
    ]
    shapes += [text("USB", middle, _TOP - 22), text("Pico W or Pico 2 W, from above", middle, _TOP + 21 * _STEP - 5)]
    for pin in components.PICO.pins:
        x, y = _pin(int(pin.number))
        words = (
            (f"{pin.number} {pin.name}", x + 10, y + 5, "start")
            if x == _LEFT
            else (f"{pin.name} {pin.number}", x - 10, y + 5, "end")
        )
        shapes += [joint((x, y), "#999"), text(*words, 13)]
    return shapes


def _wells(wells: dict[str, str], first: float) -> list[str]:
    """Draw each die's sensor, given its variant, from the x of `first` to the right."""
    starts = {"GND": _pin(_GROUND_PINS["wells"]), "3V3": _pin(_number("3V3")), "SCL": _gpio("SCL"), "SDA": _gpio("SDA")}
    top = 290
    bottom = 480
    shapes = []
    for index, (die, variant) in enumerate(sorted(wells.items())):  # They lie under the shaker in this order.
        left = first + 245 * index
        shapes += [
            rectangle(left, top, 220, bottom - top, "#eef2fb"),
            text(f"{die.title()} die", left + 110, 355, size=18),
        ]
        lines = f"TMAG5273{variant}, at {ADDRESSES[variant[0]]:#x}", *_BREAKOUTS[variant]
        shapes += [text(words, left + 110, 380 + 20 * line) for line, words in enumerate(lines)]
        for place, (net, colour) in enumerate(_BUS.items()):
            x = left + 60 + 110 * (place % 2)
            y = starts[net][1]
            edge = top if place < 2 else bottom
            words = f"{net}: {_CHIP_PINS[net]}" if variant == "D1" else net
            shapes += [wire(colour, (x, y), (x, edge)), joint((x, y), colour)]
            shapes.append(text(words, x, edge + (20 if edge == top else -10), colour=colour))
            if index == len(wells) - 1:
                shapes.append(wire(colour, starts[net], (x, y)))
    return shapes


def _buttons() -> list[str]:
    ground = _pin(_GROUND_PINS["buttons"])
    rail_x = 640
    shapes = []
    for button in BUTTONS:
        x, y = _gpio(button.upper())
        shapes += [wire(_SIGNAL, (x, y), (520, y)), wire(INK, (520, y), (556, y - 14)), joint((520, y))]
        shapes += [wire(INK, (560, y), (rail_x, y), (rail_x, ground[1])), joint((560, y)), joint((rail_x, y))]
        shapes.append(text(button, 570, y - 6, "start"))
    note = text("Use two legs of each switch that are diagonally opposite.", rail_x + 20, ground[1] + 5, "start")
    return [*shapes, wire(INK, ground, (rail_x, ground[1])), joint((rail_x, ground[1])), note]


def _led() -> list[str]:
    x, y = _gpio("LED")
    ground = _pin(_GROUND_PINS["LED"])
    at = 90
    return [
        wire(_SIGNAL, (x, y), (at, y), (at, y - 20)),
        rectangle(125, y - 11, 60, 22, "#fff"),
        text("330 Ω", 155, y + 5),
        wire(INK, (at, y - 20), (at - 12, y - 20), (at, y - 40), (at + 12, y - 20), (at, y - 20)),
        wire(INK, (at - 12, y - 40), (at + 12, y - 40)),
        wire(INK, (at, y - 40), (at, ground[1]), ground),
        text("LED", at - 20, y - 25, "end"),
        text("long leg", at - 8, y, "end"),
    ]


def _launcher() -> list[str]:
    """The resistor is on the Pico's side of the plug, so that an unplugged sensor reads low."""
    out = _pin(_number(f"GP{LAUNCHER_GPIO}"))
    ground = _pin(_number("AGND"))
    plug = 620
    left = 690
    supply = (470, _pin(_number("3V3"))[1])
    low = ground[1] + 45
    shapes = [rectangle(left, 270, 240, 170, "#eef2fb"), text("Launcher", left + 145, 320, size=18)]
    lines = "DRV5055A3, in TO-92", "100 nF from", "pin 1 to pin 2"
    shapes += [text(words, left + 145, 345 + 20 * line) for line, words in enumerate(lines)]
    for name, colour, way in (
        ("1 VCC", _BUS["3V3"], [supply, (supply[0], 285)]),
        ("3 OUT", _SIGNAL, [out, (570, out[1]), (570, low - 50), (590, low - 50)]),
        ("2 GND", INK, [ground, (450, ground[1]), (450, low + 25)]),
    ):
        y = way[-1][1]
        shapes += [wire(colour, *way, (left, y)), text(name, left + 6, y + 5, "start", colour=colour)]
    shapes += [joint(supply, _BUS["3V3"]), wire(INK, (510, out[1]), (510, low + 25))]
    shapes += [joint((510, out[1]), _SIGNAL), joint((510, low + 25)), rectangle(482, low - 30, 56, 22, "#fff")]
    shapes += [text("8.2 kΩ", 510, low - 14), rectangle(plug - 8, 272, 16, 152, "#ddd"), text("Plug", plug, 444)]
    return shapes


def dice_kit() -> str:
    wells = WELLS | {"spider": "B1"}  # The breakout has the other range than the controller, at the same address.
    return _diagram("dice", "The two breakouts carry", _wells(wells, 490))


def spider_springs_kit() -> str:
    return _diagram("spider-springs", "The breakout carries", _wells({"cave": WELLS["green"]}, 980) + _launcher())


def testboard_kit() -> str:
    """Draw the header on its side, with a wire from each pin. Those to the Pico's left column pass beneath it."""
    pins = {wire_name: _number(f"GP{gpio}") for wire_name, gpio in layout.GPIO.items()}
    pins |= {"GND": _number("AGND"), "3V3": _number("3V3")}
    left, top, bottom = 760, 180, _TOP + 21 * _STEP
    shapes = [*_pico(), rectangle(left, top - 60, 330, 11 * _STEP + 60, "#eef2fb")]
    shapes.append(text("The test board's header, J1", left + 165, top - 30, size=18))
    for index, name in enumerate(testboard.WIRES):
        x, y = _pin(pins[name])
        end = left, top + _STEP * (len(testboard.WIRES) - 1 - index)
        lane = left - 30 - 26 * index
        if x == _LEFT:
            outside, below = 40 + 26 * index, bottom + 85 - 13 * index
            way = [(outside, y), (outside, below), (lane, below)]
        else:
            way = [(lane, y)]
        colour = _JUMPERS[index]
        shapes += [wire(colour, (x, y), *way, (lane, end[1]), end), joint((x, y), colour), joint(end, colour)]
        shapes.append(text(f"{name}, to pin {pins[name]}", left + 14, end[1] + 5, "start"))
    shapes.append(text("Wires join only at dots. ROW1 is the header's square pad.", left, 560, "start"))
    return document("Silkref test board: wiring", _WIDTH, _HEIGHT + 70, shapes)


def _diagram(kit: str, carriers: str, sensors: list[str]) -> str:
    shapes = [
        text(f"Wires join only at dots. {carriers} the bus's pull-ups.", 490, _TOP + 20, "start"),
        *_pico(),
        *sensors,
        *_buttons(),
        *_led(),
    ]
    return document(f"Silkref {kit} kit: wiring", _WIDTH, _HEIGHT, shapes)
