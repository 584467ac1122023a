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
        with pytest.raises(KeyError, match="pick N"):
            game.state["turn"]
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


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_print_meets_one_fate_however_python_buffers(monkeypatch, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    idle = "for game in avb.arena():\n    while not game.is_over: game.play('end')"
    Path("after.py").write_text(f"import avb\nprint('hello')\n{idle}")
    Path("before.py").write_text(f"print('hello')\nimport avb\n{idle}")
    after, before = arena("--games 1", "after.py", "before.py")["bots"]
    assert (after["reasons"], before["reasons"]) == ({}, {"it wrote a line that is no command": 1})


def test_a_misspelt_command_is_only_refused_in_the_arena_too():
    Path("typo.py").write_text("""
import avb, pytest
for game in avb.arena():
    for typo in ["harvestr a1", "3x", "thrower", "hint", "x" * 70_000]:
        with pytest.raises(avb.RefusedError):
            game.play(typo)
    while not game.is_over:
        game.play("pick 1" if game.choices else "end")
""")
    for games in ["--level classic", "--expedition"]:
        assert arena(f"{games} --games 1", "typo.py")["bots"][0]["reasons"] == {}


def test_a_game_takes_commands_as_a_copy_does():
    with avb.play("classic", seed=7, food=20) as game:
        for position in [game.fork(), game]:
            opening = position.state
            for wrong in ["thrower a1", "throwr a2"]:
                with pytest.raises(avb.RefusedError):
                    position.play("harvester a1", wrong, "end")
            for wrong in [0, [0], None]:
                with pytest.raises(TypeError, match=r"observe\(\).commands"):
                    position.play("end", wrong)
            assert (position.play(), position.state) == ([], opening)
            events = position.play(["harvester a1", "end"], "thrower a2", "end")
            assert [event["type"] for event in events].count("placed") == 2
            assert position.state["turn"] == 3


def test_a_wrong_argument_of_a_question_is_named():
    with avb.play() as game:
        for ask, told in [
            (lambda: game.compare("end", 2), "plans is a list"),
            (lambda: game.rollouts(3, bot=print), "bot names a built-in one"),
            (lambda: game.rollouts(2.5), "count is a whole number"),
            (lambda: game.rollouts(1, turns=-1), "turns is at least 0"),
            (lambda: game.fork(seed=-1), "a seed is from 0"),
        ]:
            with pytest.raises((TypeError, ValueError), match=told):
                ask()


def test_the_pages_bot_and_the_plain_example_play_expeditions():
    page = (EXAMPLES.parent / "docs" / "arena.md").read_text(encoding="utf-8")
    Path("first.py").write_text(page.split("```python")[1].split("```")[0])
    bots = arena("--expedition --games 4", "first.py", EXAMPLES / "bot.py")["bots"]
    assert [(bot["reasons"], bot["unfinished"]) for bot in bots] == [({}, 0)] * 2
    assert bots[1]["battles"]["mean"] > 0


def test_the_look_ahead_example_wins_most_games():
    (bot,) = arena("--level classic --level standard --games 2", EXAMPLES / "lookahead.py")["bots"]
    assert (bot["forfeits"], bot["won"] >= 3) == (0, True)
