"""Round trips of one frame, with no Silkref at either end."""

import os
import queue
import socket
import subprocess
import time
from contextlib import closing

import serial

from silkref.sim.cable import PtyCable
from silkref.sim.micropython_pico import find_micropython
from silkref_protocol import encode

FRAME = bytes(encode("step", ("boot", "0a1b2c3d"), ("n", 1), ("from", "e2"), ("to", "f2"), ("t", 100_000)))
ECHO = "import sys\nwhile True: sys.stdout.write(sys.stdin.readline())"


def round_trips(send, receive):
    for _ in range(200):
        time.sleep(0.005)
        began = time.perf_counter()
        send(FRAME)
        assert receive() == FRAME
        yield time.perf_counter() - began


def over_serial(room):
    """From pyserial through a pty to MicroPython."""
    cable = room.enter_context(closing(PtyCable()))
    os.set_blocking(cable.fileno(), True)
    board = room.enter_context(
        subprocess.Popen([find_micropython(), "-c", ECHO], stdin=cable.fileno(), stdout=cable.fileno())
    )
    room.callback(board.kill)
    port = room.enter_context(serial.Serial(cable.port, timeout=5))
    return [*round_trips(port.write, lambda: port.read(len(FRAME)))]


def over_mqtt(room):
    """From one paho client through mosquitto to another."""
    broker, returned = room.broker().start(), queue.SimpleQueue()
    down, up = "silkref/boards/echo/in", "silkref/boards/echo/out"
    host, board = broker.client(topic=up).paho, broker.client(topic=down).paho
    for client in host, board:
        client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    board.on_message = lambda _client, _data, got: board.publish(up, got.payload)
    host.on_message = lambda _client, _data, got: returned.put(got.payload)
    return [*round_trips(lambda frame: host.publish(down, frame), lambda: returned.get(timeout=5))]
