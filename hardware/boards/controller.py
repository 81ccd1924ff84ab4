"""Describes the controller board: the Pico, the dice sensors, the buttons, the LED, the sockets and an amplifier."""

from hardware.boards import components, footprints
from hardware.boards.components import ROWS, SELECTS
from hardware.boards.model import GROUND, SUPPLY, Board, Part, Point, Text
from hardware.measurements import Measurements

BUTTONS = ("Next", "Yes", "Back", "Ask")
WELLS = {"green": "A1", "spider": "B2", "ant": "D1"}  # Each die has its own variant of the TMAG5273.
ADDRESSES = {"A": 0x35, "B": 0x22, "D": 0x44}  # A variant's letter sets its address.

GPIO = {
    **dict(zip(ROWS, range(2, 8), strict=True)),
    **dict(zip(SELECTS, range(10, 14), strict=True)),
    "LED": 15,
    **{button.upper(): pin for pin, button in enumerate(BUTTONS, 16)},
    "SDA": 20,
    "SCL": 21,
    "ROOF": 26,
    "FLOOR": 27,
}
PICO_NETS = {f"GP{pin}": net for net, pin in GPIO.items()} | {"GND": GROUND, "AGND": GROUND, "3V3": SUPPLY}

_PEG_SEAT = 7  # A square of this side is kept bare round each hole.
_FLOOR_IN = "FLOOR_IN"  # This is the floor's line before the amplifier.


def design(sizes: Measurements) -> Board:
    """Return the board with its parts placed, but not yet routed."""
    board = Board("controller", "Silkref controller", sizes.controller_size, sizes.controller_thickness, "A3")
    _add_pico(board, sizes.pico_at)
    _add_wells(board, sizes)
    _add_buttons(board, sizes)
    _add_sockets(board, sizes)
    _add_amplifier(board, sizes)
    for number, at in enumerate(sizes.controller_holes, 1):
        board.add(Part(f"H{number}", components.hole(sizes.controller_hole), {}, at, None))
        board.bare.append((at, (_PEG_SEAT, _PEG_SEAT)))
    board.silk_texts.append(Text(board.title, (board.size[0] / 2, board.size[1] - 4), 2))
    return board


def _add_pico(board: Board, at: Point) -> None:
    pico = board.add(Part("U1", components.PICO, PICO_NETS, at, (30, 36), 1, (0, 0)))
    middle, (across, along) = footprints.PICO_ANTENNA
    board.bare.append((pico.place(middle), (along, across)))
    board.silk_texts.append(Text("USB", pico.place((0, 18)), 1.5))
    board.captions.append(Text("Powered by USB. The Pico's regulator supplies 3.3 V", (12, 14), 2.5))


def _add_wells(board: Board, sizes: Measurements) -> None:
    places = dict(zip(sorted(WELLS), sizes.wells_at, strict=True))
    nets = {"SCL": "SCL", "SDA": "SDA", "VCC": SUPPLY} | dict.fromkeys(("GND", "TEST", "INT"), GROUND)
    for index, (die, variant) in enumerate(WELLS.items()):
        x, y = places[die]
        sheet_x = 22 + 36 * index
        at = x - footprints.HALL_ELEMENT[0], y - footprints.HALL_ELEMENT[1]
        note = f"{die.title()} die, {ADDRESSES[variant[0]]:#x}"
        sensor = board.add(
            Part(f"U{index + 2}", components.dice_sensor(variant), nets, at, (sheet_x, 80), 0, (0, 3.2), note)
        )
        at = (sensor.pad_at("VCC")[0] - 0.95, y - 3)
        bypass = {"1": SUPPLY, "2": GROUND}
        board.add(Part(f"C{index + 1}", components.CHIP_CAPACITOR, bypass, at, (sheet_x + 15, 80), 2, (-3.6, 0)))
        board.silk_texts += [Text(f"{die.title()} die", (x, y + 9), 2), Text(sensor.component.value, (x, y + 6), 1.2)]
    for index, net in enumerate(("SDA", "SCL")):
        at = sizes.pico_at[0] + 11 - 5 * index, sizes.pico_at[1] + 18
        board.add(
            Part(f"R{index + 2}", components.PULL_UP, {"1": SUPPLY, "2": net}, at, (130 + 9 * index, 80), 3, (0, 3))
        )
    board.captions.append(Text("Dice wells, on one I2C bus", (12, 66), 2.5))


def _add_buttons(board: Board, sizes: Measurements) -> None:
    for index, (button, (x, y)) in enumerate(zip(BUTTONS, sizes.buttons_at, strict=True)):
        nets = {"1": button.upper(), "2": GROUND}
        board.add(Part(f"SW{index + 1}", components.SWITCH, nets, (x, y), (108 + 9 * index, 36), 0, (0, 7.3), button))
        board.silk_texts.append(Text(button, (x, y - 8.5), 2))
    x, y = sizes.led_at
    board.add(Part("R1", components.LED_RESISTOR, {"1": "LED", "2": "ANODE"}, (x, y + 6), (148, 28), 0, (0, 2)))
    board.add(Part("D1", components.LED, {"A": "ANODE", "K": GROUND}, (x, y), (148, 46), 0, (-5, 0)))
    board.captions.append(Text("Buttons, on the Pico's pull-ups, and the LED", (105, 14), 2.5))


def _add_sockets(board: Board, sizes: Measurements) -> None:
    for index, (name, net) in enumerate((("Roof", "ROOF"), ("Floor", _FLOOR_IN))):
        x, y = sizes.ribbons_at[index]
        sheet_x = 68 + 20 * index
        nets = components.ribbon_nets(net)
        board.add(Part(f"J{index + 1}", components.BOX_HEADER, nets, (x, y), (sheet_x, 30), 0, (0, -14), name))
        board.silk_texts.append(Text(name, (x, y + 14.5), 2))
        nets = {"1": net, "2": GROUND}
        note = "Unplugged reads low"
        at = (sizes.pico_at[0] - 5 * index, sizes.pico_at[1] + 18)
        drawn_at = (sheet_x - 4, 50)
        board.add(Part(f"R{index + 4}", components.WEAK_PULL_DOWN, nets, at, drawn_at, 1, (0, 3), note))
    board.captions.append(Text("Ribbons to the sensor boards", (60, 14), 2.5))


def _add_amplifier(board: Board, sizes: Measurements) -> None:
    """Double the floor's swing. The two 20 k resistors act as one of 10 k to half the supply, where a sensor rests."""
    x, y = sizes.pico_at[0] + 40, sizes.controller_split + 5
    nets = {"IN+": _FLOOR_IN, "IN-": "FEEDBACK", "OUT": "FLOOR", "V+": SUPPLY, "V-": GROUND}
    board.add(Part("U5", components.AMPLIFIER, nets, (x, y), (46, 103), 0, (0, 3.2)))
    passives = (
        ("C4", components.CHIP_CAPACITOR, SUPPLY, GROUND),
        ("R6", components.FEEDBACK_RESISTOR, "FLOOR", "FEEDBACK"),
        ("R7", components.DIVIDER_RESISTOR, SUPPLY, "FEEDBACK"),
        ("R8", components.DIVIDER_RESISTOR, "FEEDBACK", GROUND),
    )
    for index, (reference, component, first, second) in enumerate(passives):
        at = x + 5 + 4.5 * index, y
        board.add(Part(reference, component, {"1": first, "2": second}, at, (66 + 9 * index, 103), 3, (0, 3.2)))
    board.captions.append(Text("The floor's amplifier: gain 2, about half the supply", (36, 92), 2.5))
