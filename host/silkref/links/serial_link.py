"""Keeps a session with one board over serial, and finds the board again when it has gone."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import serial

from silkref.errors import SilkrefError
from silkref.links.ports import READ_TIMEOUT_S, open_port, usb_ports
from silkref.links.session import BoardSession, Message

GREETING_S = 4.0  # long enough for a board that resets when its port is opened
GREET_EVERY_S = 0.5
SILENCE_S = 3.0  # six heartbeats
RETRY_S = 0.5
_MAX_READ = 4096

T = TypeVar("T")


class SerialLink:
    def __init__(self, deliver: Callable[[Message], None], port: str | None = None) -> None:
        self.bytes_read = 0  # and handled, and answered
        self.bytes_written = 0
        self.progress = asyncio.Event()  # set whenever `bytes_read` grows
        self._deliver = deliver
        self._named = port
        self._session = BoardSession()
        self._port: serial.Serial | None = None
        self._thread = ThreadPoolExecutor(1, "serial")

    async def connect(self) -> bool:
        """Greet the named port, or else each Pico on USB. False if there is none; SilkrefError if none will do."""
        names = [self._named] if self._named else await self._blocking(usb_ports)
        failures = []
        for name in names:
            try:
                await self._greet(name)
            except SilkrefError as error:
                failures.append(str(error))
            else:
                return True
        if failures:
            raise SilkrefError("\n".join(failures))
        return False

    async def run(self) -> None:
        """After connect(), pass on the board's messages until cancelled."""
        while True:
            with suppress(serial.SerialException, SilkrefError):
                await self._listen()
            self._close_port()
            for message in self._session.lost():
                self._deliver(message)
            await self._find_again()

    def close(self) -> None:
        self._close_port()
        self._thread.shutdown()

    async def _greet(self, name: str) -> None:
        self._port = await self._blocking(lambda: open_port(name))
        try:
            await self._await_hello(name)
        except serial.SerialException as error:
            raise SilkrefError(f"{name} went away: {error}. Check the cable.") from error
        finally:
            if not self._session.greeted:
                self._close_port()

    async def _await_hello(self, name: str) -> None:
        began, greet_at = time.monotonic(), 0.0
        while not self._session.greeted:
            now = time.monotonic()
            if now - began > GREETING_S:
                raise SilkrefError(
                    f"No Silkref board answers on {name}. Plug it in again with no button held, "
                    "check that its firmware is installed, or play with --no-board."
                )
            if now >= greet_at:
                greet_at = now + GREET_EVERY_S
                self._session.greet()
                await self._flush()
            await self._exchange()

    async def _listen(self) -> None:
        """Returns when the board has fallen silent."""
        silent_s = 0.0
        while silent_s < SILENCE_S:
            frames, began = self._session.frames, time.monotonic()
            await self._exchange()
            if not self._session.greeted:  # it has rebooted
                await self._await_hello("its port")
            listened_s = min(time.monotonic() - began, READ_TIMEOUT_S)  # a suspended process was not listening
            silent_s = 0.0 if self._session.frames != frames else silent_s + listened_s

    async def _find_again(self) -> None:
        """The port's name may have changed; the session accepts only the same board id."""
        while True:
            await asyncio.sleep(RETRY_S)
            for name in filter(None, dict.fromkeys([self._named, *await self._blocking(usb_ports)])):
                with suppress(SilkrefError):
                    return await self._greet(name)

    async def _exchange(self) -> None:
        data = await self._blocking(self._read)
        for message in self._session.receive(data):
            self._deliver(message)
        await self._flush()
        self.bytes_read += len(data)
        self.progress.set()

    async def _flush(self) -> None:
        port = self._port
        if port and (data := self._session.take_outgoing()):
            await self._blocking(lambda: port.write(data))
            self.bytes_written += len(data)

    def _read(self) -> bytes:
        port = self._port
        if port is None:
            return b""
        try:
            data = port.read(1)
            while data and len(data) < _MAX_READ and (waiting := port.in_waiting):
                data += port.read(waiting)
        except OSError as error:  # in_waiting lets the system's own error through
            raise serial.SerialException(error) from error
        return data

    def _close_port(self) -> None:
        if self._port:
            self._thread.submit(self._port.close)  # after any read that is under way
            self._port = None

    async def _blocking(self, call: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, call)
