#!/usr/bin/env python3
"""A bot to start from. It reads one JSON object a line, and answers each with one command.

avb arena "python3 bot.py" random           measures it
python3 bot.py avb --level hard --seed 1    plays one game through `avb play --json`
"""

import json
import subprocess
import sys
from typing import IO, Any

Json = dict[str, Any]


class Game:
    def __init__(self, opening: str, source: IO[str], sink: IO[str]) -> None:
        self.source, self.sink = source, sink
        self.opening: Json = json.loads(opening)
        self.hear(self.opening)

    def hear(self, reply: Json) -> None:
        self.state: Json = reply["state"]
        self.expedition: Json = reply.get("expedition", {})
        if "level" in reply:  # A game opens, or a battle of an expedition.
            hand = reply["level"]["ants"]
            self.cards: list[Json] = [it for it in reply["species"] if it["key"] in hand]

    def send(self, command: str) -> Json:
        print(command, file=self.sink, flush=True)
        reply: Json = json.loads(self.source.readline())
        self.hear(reply)
        return reply

    def buy(self, cards: list[Json], row: int, col: int) -> None:
        """Places the first of the cards that will go there. A refused command changes nothing."""
        for card in cards:
            key, state = card["key"], self.state
            is_ready = card["cost"] <= state["food"] and key not in state.get("recharge", {})
            if is_ready and not state["outcome"]:
                if self.send(f"{key} {chr(ord('a') + col)}{row + 1}")["ok"]:
                    return


def play_turn(game: Game) -> None:
    """Harvesters at the back while it is early, and then a fighter wherever a bee may come."""
    state, threat = game.state, game.send("threat")["threat"]["places"]
    taken = {(it["row"], it["col"]) for it in state["ants"] + state["bees"]}
    places = [(row, col) for col in range(state["cols"]) for row in range(state["size"])]
    free = [place for place in places if place not in taken]
    harvesters = [card for card in game.cards if card["income"]]
    fighters = [card for card in game.cards if card["blocks"] and card["damage"]]

    if state["turn"] <= 5:
        for row, col in [(row, col) for row, col in free if not threat[row][col]][:3]:
            game.buy(harvesters, row, col)
    aimed_at = [(row, col) for row, col in free if threat[row][col]]
    for row, col in sorted(aimed_at, key=lambda at: (at[1], -threat[at[0]][at[1]])):
        near = [bee for bee in state["bees"] if abs(bee["row"] - row) < 2 and bee["col"] == col + 1]
        is_tough = any(bee["armor"] > 4 for bee in near)
        fighters.sort(key=lambda card: -card["damage"] if is_tough else card["cost"])
        game.buy(fighters, row, col)
    if not game.state["outcome"]:
        game.send("end")


def play(game: Game) -> None:
    while True:
        if game.expedition.get("choices"):  # Between battles, it takes the first choice.
            game.send("pick 1")
        elif game.state["outcome"] or game.state["turn"] > 1000:
            return
        else:
            play_turn(game)


def main(program: str = "", *options: str) -> None:
    if not program:
        while opening := sys.stdin.readline():
            play(Game(opening, sys.stdin, sys.stdout))
            print("end", flush=True)  # The object that ends a game needs an answer too.
        return
    command, pipe = [program, "play", "--json", *options], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as avb:
        assert avb.stdin and avb.stdout
        play(game := Game(avb.stdout.readline() or sys.exit(1), avb.stdout, avb.stdin))
    outcome, queens = game.state["outcome"] or "unfinished", sum(game.state["queens"])
    print(f"seed {game.opening['seed']}: {outcome}, with {queens} queens alive")


if __name__ == "__main__":
    main(*sys.argv[1:])
