"""Games and the forward model, on their own and in the arena."""

import copy
import json
import subprocess
import sys
from pathlib import Path

import pytest

import avb
from avb._link import find_program

EXAMPLES = Path(__file__).parents[2] / "examples"


def arena(options, *scripts):
    bots = [f'"{sys.executable}" "{script}"' for script in scripts]
    command = [find_program(), "arena", "--json", "--seed=1", "--move-time=60", *options.split()]
    return json.loads(subprocess.check_output([*command, *bots]))


def test_a_copy_is_played_apart_from_its_game_and_all_or_nothing():
    with avb.play("classic", seed=7) as game:
        opening, fork = game.state, game.fork()
        assert fork.play("thrower b3")[0]["type"] == "placed"
        with pytest.raises(avb.RefusedError, match="hive"):
            fork.play("end", f"harvester e{opening['hive']['row'] + 1}")
        assert (fork.legal(), fork.fork().state["turn"]) == (["end"], 1)
        assert game.state == game.fork().state == opening
        with pytest.raises(TypeError, match="fork"):
            copy.deepcopy(game)


def test_the_number_of_a_collected_copy_is_used_again():
    with avb.play("classic", size=3) as game:
        kept = game.fork()
        kept.play("end")
        assert all(game.fork().state["turn"] == 1 for _ in range(10_001))
        assert kept.fork().state["turn"] == 2


def test_plans_meet_the_same_dice():
    with avb.play("classic", seed=7) as game:
        first, again, idle = game.compare([[], [], ["end"] * 6], 50, bot="greedy", seed=1)
        assert first == again == game.rollouts(50, bot="greedy", seed=1)
        assert first.queens_saved > idle.queens_saved
        assert game.rollouts(5, turns=1) == avb.Rollouts(5, 0, 5, 0, 25, 5)
        with pytest.raises(avb.RefusedError, match="off the board"):
            game.compare(["thrower z9"], 1)


@pytest.mark.parametrize("line", ["", "# note", "end\nend", "fly b2", '{"ask": "legal"}'])
def test_what_is_no_command_is_refused_and_never_hangs(line):
    with avb.play() as game:
        with pytest.raises(avb.RefusedError):
            game.play(line)
        game.play("end")
        assert game.state["turn"] == 2


def test_an_expedition_is_played_through_its_choices():
    with avb.play(expedition=True, colony="raft", rank=1, seed=1) as game:
        assert (game.state, game.legal()[0], game.expedition["colony"]) == ({}, "pick 1", "raft")
        while not game.is_over:
            game.play(game.legal()[-1])
        assert game.expedition["phase"] == "lost"


@pytest.mark.parametrize("games", ["--level classic --level crosswind", "--expedition"])
def test_a_bot_that_prints_forfeits_nothing(games):
    Path("chatty.py").write_text("""
import os, avb
for game in avb.arena():
    while not game.is_over:
        print("thinking", flush=True), os.write(1, b"as a library might")
        game.play(game.legal()[0])
""")
    (bot,) = arena(f"{games} --games 3 --threads 1", "chatty.py")["bots"]
    assert bot["forfeits"] == 0
    assert bot["turns"] > 0


def test_the_look_ahead_example_wins_most_games():
    (bot,) = arena("--level classic --level standard --games 2", EXAMPLES / "lookahead.py")["bots"]
    assert (bot["forfeits"], bot["won"] >= 3) == (0, True)
