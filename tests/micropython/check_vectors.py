"""Checks the codec against protocol/vectors.json, under whichever interpreter runs this."""

import json
import sys

sys.path.insert(0, "protocol")
import silkref_protocol as protocol


def raw(text):
    return bytes([ord(character) for character in text])


with open("protocol/vectors.json") as file:
    vectors = json.load(file)

for vector in vectors["crc"]:
    assert protocol.crc16(raw(vector["text"]), 0, len(vector["text"])) == int(vector["crc"], 16)

for vector in vectors["frames"]:
    assert protocol.decode(raw(vector["line"])) == (vector["kind"], dict(vector["fields"])), vector
    assert protocol.encode(vector["kind"], *vector["fields"]) == raw(vector["line"] + "\n"), vector

for vector in vectors["refused"]:
    cause = None
    try:
        protocol.decode(raw(vector["line"]))
    except protocol.FrameError as error:
        cause = error.args[0]
    assert cause == vector["cause"], vector

for vector in vectors["streams"]:
    data, lines = raw(vector["bytes"]), [raw(line) for line in vector["lines"]]
    assert protocol.LineSplitter().feed(data) == lines, vector
    splitter = protocol.LineSplitter()
    assert [line for byte in data for line in splitter.feed(bytes([byte]))] == lines, vector

print(sys.implementation.name, sum([len(group) for group in vectors.values()]))
