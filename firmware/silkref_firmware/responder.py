"""Answers the host's requests."""

import machine

import silkref_protocol as protocol
from silkref_firmware import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from silkref_firmware.calibration import Calibration
    from silkref_firmware.outbox import Outbox
    from silkref_firmware.part import Part


class Responder:
    def __init__(self, outbox: "Outbox", parts: "list[Part]", calibration: "Calibration") -> None:
        self.wants_maintenance = False
        self.config_fault: tuple[str, ...] = ()  # the key and the code
        self._outbox = outbox
        self._parts = parts
        self._calibration = calibration

    def handle(self, line: bytes) -> None:
        try:
            kind, fields = protocol.decode(line)
        except protocol.FrameError:
            return  # noise, or a modem manager's AT commands: any answer would only encourage it
        try:
            self._answer(kind, fields)
        except KeyError:
            self._outbox.reply("error", ("to", kind), ("code", "unknown-key"))
        except ValueError:
            self._outbox.reply("error", ("to", kind), ("code", "bad-value"))
        except OSError:
            self._outbox.reply("error", ("to", kind), ("code", "storage"))

    def greet(self, asked: bool) -> None:
        outbox = self._outbox
        outbox.reply(
            "hello",
            ("v", protocol.VERSION),
            ("id", machine.unique_id().hex()),
            ("boot", outbox.boot),
            ("n", outbox.count),
            ("fw", VERSION),
            ("sensors", [name for part in self._parts for name in part.sensors()]),
            ("calibrated", int(self._calibration.complete)),
            ("config", self.config_fault),
            ("asked", int(asked)),
        )
        outbox.state_changed = True

    def _answer(self, kind: str, fields: "dict[str, str]") -> None:
        outbox, calibration = self._outbox, self._calibration
        if kind == "ack":
            if fields["boot"] == outbox.boot:
                outbox.acknowledge(int(fields["n"]))
        elif kind == "hello":
            self.greet(True)
        elif kind == "state":
            outbox.state_changed = True
        elif kind == "raw":
            outbox.reply("raw", ("key", fields["key"]), ("values", self._raw(fields["key"])))
        elif kind == "cal":
            if "values" in fields:
                calibration.set(fields["key"], [int(value) for value in protocol.items(fields["values"])])
            outbox.reply("cal", ("key", fields["key"]), ("values", calibration.get(fields["key"])))
        elif kind == "save":
            calibration.save()
            outbox.reply("saved")
        elif kind == "maintenance":
            outbox.reply("maintenance")
            self.wants_maintenance = True

    def _raw(self, key: str) -> "list[int]":
        for part in self._parts:
            values = part.raw(key)
            if values is not None:
                return values
        raise KeyError(key)
