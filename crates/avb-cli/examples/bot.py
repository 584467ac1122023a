#!/usr/bin/env python3
"""A bot to start from. It reads one JSON object a line, and answers each with one command.

    avb arena "python3 bot.py" random           measures it
    python3 bot.py avb --level hard --seed 1    plays one game through `avb play --json`
"""

import json
import subprocess
import sys
from typing import Any, TextIO

Json = dict[str, Any]
HARVESTERS = 5


class Game:
    def __init__(self, opening: str, source: TextIO, sink: TextIO) -> None:
        self.source, self.sink = source, sink
        self.opening: Json = json.loads(opening)
        self.state: Json = self.opening["state"]
        self.cards = [it for it in self.opening["species"] if it["key"] in self.opening["level"]["ants"]]

    def send(self, command: str) -> Json:
        print(command, file=self.sink, flush=True)
        reply: Json = json.loads(self.source.readline())
        self.state = reply["state"]
        return reply

    def buy(self, cards: list[Json], row: int, col: int) -> None:
        """Places the first of the cards that will go there. A refused command changes nothing."""
        for card in cards:
            ready = card["cost"] <= self.state["food"] and card["key"] not in self.state.get("recharge", {})
            if ready and not self.state["outcome"] and self.send(f"{card['key']} {chr(97 + col)}{row + 1}")["ok"]:
                return


def play_turn(game: Game) -> None:
    """Harvesters at the back, and fighters where a bee is likeliest to come."""
    state, threat = game.state, game.send("threat")["threat"]["places"]
    taken = {(it["row"], it["col"]) for it in state["ants"] + state["bees"]}
    free = [(row, col) for col in range(state["cols"]) for row in range(state["size"]) if (row, col) not in taken]
    harvesters = [card for card in game.cards if card["income"]]
    fighters = [card for card in game.cards if card["blocks"] and card["damage"]]
    fighters.sort(key=lambda card: -card["damage"] * card["armor"] / card["cost"])

    wanted = HARVESTERS - sum(ant["species"] == "harvester" for ant in state["ants"])
    for row, col in [place for place in free if not threat[place[0]][place[1]]][: max(wanted, 0)]:
        game.buy(harvesters, row, col)
    for row, col in sorted(free, key=lambda place: -threat[place[0]][place[1]]):
        if threat[row][col]:
            game.buy(fighters, row, col)
    if not game.state["outcome"]:
        game.send("end")


def play(game: Game) -> None:
    while not game.state["outcome"] and game.state["turn"] <= 1000:
        play_turn(game)


def main(program: str = "", *options: str) -> None:
    if not program:
        while opening := sys.stdin.readline():
            play(Game(opening, sys.stdin, sys.stdout))
            print("end", flush=True)  # The object that ends a game needs an answer too.
        return
    with subprocess.Popen([program, "play", "--json", *options], stdin=-1, stdout=-1, encoding="utf-8") as avb:
        assert avb.stdin and avb.stdout
        play(game := Game(avb.stdout.readline() or sys.exit(1), avb.stdout, avb.stdin))
    print(f"seed {game.opening['seed']}: {game.state['outcome']}, with {sum(game.state['queens'])} queens alive")


if __name__ == "__main__":
    main(*sys.argv[1:])
