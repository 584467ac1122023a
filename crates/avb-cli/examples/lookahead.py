#!/usr/bin/env python3
"""A bot that drafts several turns on copies of the game, and plays the one whose rollouts go best.

avb arena "python3 lookahead.py" "python3 bot.py"
"""

import contextlib
import itertools

import avb

ROLLOUTS = 8
Plan = tuple[str, ...]


def draft(game: avb.Game, *wishes: list[str]) -> Plan:
    """As many of the wishes as are legal, in order, and then the end of the turn."""
    copy, plan = game.fork(), []
    for command in itertools.chain(*wishes):
        with contextlib.suppress(avb.RefusedError):
            copy.play(command)
            plan.append(command)
    return tuple(plan) if copy.is_over else (*plan, "end")


def candidates(game: avb.Game) -> list[Plan]:
    """Some harvesters where no bee may strike, and one kind of fighter where bees may."""
    threat, legal = game.threat()["places"], set(game.legal())
    places = [(row, col) for col in range(game.state["cols"]) for row in range(game.state["size"])]
    safe = [(row, col) for row, col in places if not threat[row][col]]
    risky = sorted(set(places) - set(safe), key=lambda at: (at[1], -threat[at[0]][at[1]]))

    def buy(ant: str, where: list[tuple[int, int]]) -> list[str]:
        commands = (f"{ant} {chr(ord('a') + col)}{row + 1}" for row, col in where)
        return [command for command in commands if command in legal]

    farms = [buy(ant["key"], safe) for ant in game.species if ant["income"]] or [[]]
    walls = [buy(ant["key"], risky) for ant in game.species if not ant["income"]]
    mixes = itertools.product(filter(None, walls), [0, 2, 5])
    plans = [draft(game, farms[0][:count], wall) for wall, count in mixes]
    return list(dict.fromkeys([*plans, draft(game, farms[0][:5]), ("end",)]))


def choose(game: avb.Game) -> Plan:
    """Each round doubles the rollouts of the better half, so that most go to the close calls."""
    plans, count = candidates(game), ROLLOUTS
    while len(plans) > 1:
        results = game.compare(plans, count, bot="greedy")
        queens = {plan: result.queens_alive for plan, result in zip(plans, results, strict=True)}
        plans = sorted(plans, key=lambda plan: -queens[plan])[: len(plans) // 2]
        count *= 2
    return plans[0]


for game in avb.arena():
    while not game.is_over:
        # Between the battles of an expedition, it takes the first choice.
        for command in ("pick 1",) if game.choices else choose(game):
            game.play(command)
