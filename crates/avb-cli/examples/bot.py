#!/usr/bin/env python3
"""A bot that plays over `avb play --json`, with Python's standard library alone.

    cargo build && python3 crates/avb-cli/examples/bot.py target/debug/avb --level classic --seed 1

The first argument is the program, and the rest are passed on to it.
"""

import json
import subprocess
import sys

MAX_TURNS = 1000


class Game:
    def __init__(self, program, options):
        self.process = subprocess.Popen(
            [program, "play", "--json", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.seed = self.read()["seed"]

    def read(self):
        line = self.process.stdout.readline()
        if not line:
            sys.exit(self.process.wait())
        reply = json.loads(line)
        self.state = reply["state"]
        return reply

    def send(self, command):
        print(command, file=self.process.stdin, flush=True)
        return self.read()


def play_turn(game):
    """Harvesters in the safest places at first, and then throwers where the threat is highest."""
    threat = game.send("threat")["threat"]["places"]
    size = game.state["size"]
    places = [(row, col) for row in range(size) for col in range(size)]
    places.sort(key=lambda place: threat[place[0]][place[1]])
    growing = game.state["turn"] < 4
    for row, col in places if growing else reversed(places):
        # A refused command changes nothing, so it does no harm to try every place.
        game.send(f"{'harvester' if growing else 'thrower'} {chr(ord('a') + col)}{row + 1}")
    game.send("end")


def main(program="avb", *options):
    game = Game(program, options)
    while game.state["outcome"] is None and game.state["turn"] <= MAX_TURNS:
        play_turn(game)
    game.process.communicate("quit\n")
    outcome = game.state["outcome"] or "unfinished"
    print(f"seed {game.seed}: {outcome}, with {sum(game.state['queens'])} queens alive")


if __name__ == "__main__":
    main(*sys.argv[1:])
