"""The Gymnasium environment, and its vector form."""

import json
import subprocess
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import avb
from avb._link import find_program

ID = "avb/AntsVersusBees-v0"


def pick(masks, dice):
    return (masks * (1 + dice.random(masks.shape))).argmax(axis=-1)


@pytest.mark.parametrize("level", ["classic", "crosswind", "the-old-tree"])
def test_gymnasiums_checker_passes(level):
    with gymnasium.make(ID, level=level) as env:
        check_env(env.unwrapped)


def test_on_every_level_an_episode_is_the_game_of_its_seed():
    dice = np.random.default_rng(0)
    for level in json.loads(subprocess.check_output([find_program(), "levels", "--json"])):
        slug = level["slug"]
        with gymnasium.make(ID, level=slug, max_turns=6) as env, avb.play(slug, seed=7) as game:
            planes, info = env.reset(seed=7)
            terminated = truncated = False
            while not (terminated or truncated):
                action = pick(info["action_mask"], dice)
                game.play(env.unwrapped.commands[action])
                planes, _, terminated, truncated, info = env.step(action)
                assert planes in env.observation_space, slug
            seen = game.observe()
            assert np.array_equal(planes, seen.planes), slug
            assert np.array_equal(env.unwrapped.action_masks(), seen.mask), slug
            assert (terminated, env.unwrapped.position().state) == (game.is_over, game.state)


@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_form_gives_what_single_environments_do(mode):
    options = {"num_envs": 3, "level": "classic", "size": 3, "bees": 4, "max_turns": 5}
    ours = gymnasium.make_vec(ID, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(
        ID, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options
    )
    assert isinstance(ours, avb.AntsVersusBeesVectorEnv)
    assert (ours.metadata["autoreset_mode"], ours.action_space) == (mode, theirs.action_space)
    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5), exact=True)
    dice, ends = np.random.default_rng(0), np.zeros(2)
    for _ in range(100):
        actions = pick(ours.action_masks(), dice)
        (*got, info), (*expected, their_info) = ours.step(actions), theirs.step(actions)
        for array, other in zip(got, expected, strict=True):
            np.testing.assert_allclose(array, other)
        assert info.keys() == their_info.keys()
        for key in info.keys() - {"final_info"}:
            assert all(map(np.array_equal, info[key], their_info[key])), key
        ends += np.sum(got[2:], axis=1)
        if mode == AutoresetMode.DISABLED and (ended := got[2] | got[3]).any():
            with pytest.raises(ResetNeeded):
                ours.step(actions)
            first, second = (envs.reset(options={"reset_mask": ended}) for envs in (ours, theirs))
            assert np.array_equal(first[0], second[0])
    assert ends.all(), "some episodes were terminated, and some truncated"
    ours.close()
    theirs.close()


def test_unseeded_resets_differ_until_a_seed_is_given():
    with gymnasium.make(ID) as env, gymnasium.make(ID) as other:
        assert len({each.reset()[1]["seed"] for each in (env, other, env, other)}) == 4
        assert env.reset(seed=2**64 - 1)[1]["seed"] == 2**64 - 1
        other.reset(seed=np.uint64(2**64 - 1))
        assert env.reset()[1]["seed"] == other.reset()[1]["seed"] != 2**64 - 1
        with pytest.raises(ValueError, match="a seed is from 0"):
            env.reset(seed=2**64)


def test_a_masked_action_changes_nothing_and_cannot_go_on_for_ever():
    with avb.AntsVersusBeesEnv("classic") as env:
        before, info = env.reset(seed=1)
        masked = info["action_mask"].argmin()
        steps = [env.step(masked) for _ in range(2000)]
        after, reward, terminated, _, info = steps[-1]
        assert np.array_equal(before, after)
        assert (reward, terminated, info["refused"]) == (0, False, True)
        assert [step[3] for step in steps] == [False] * 1999 + [True]
        with pytest.raises(ResetNeeded):
            env.step(0)


@pytest.mark.parametrize("action", [-1, 10**6, 1.5, "end", [0, 0], None])
def test_what_is_no_action_is_an_error_and_the_game_goes_on(action):
    with avb.AntsVersusBeesEnv() as env:
        env.reset(seed=1)
        with pytest.raises(ValueError, match=r"no action|whole number"):
            env.step(action)
        env.step(0)
        assert env.position().state["turn"] == 2


def test_a_wrong_argument_is_named():
    one, many = avb.AntsVersusBeesEnv(), avb.AntsVersusBeesVectorEnv(3)
    for env in (one, many):
        env.reset(options={})
        with pytest.raises(ValueError, match="no option 'level'"):
            env.reset(options={"level": "hard"})
    with pytest.raises(ValueError, match=r"not 'end'.*commands.index"):
        one.step("end")
    with pytest.raises(ValueError, match="each game: 3, and not 2"):
        many.step([0, 0])
    with pytest.raises(ValueError, match="num_envs is at least 1"):
        gymnasium.make_vec(ID, num_envs=0)
    one.close()
    many.close()


def test_it_must_be_reset_first_and_may_be_closed_twice():
    env = avb.AntsVersusBeesEnv()
    with pytest.raises(ResetNeeded):
        env.action_masks()
    env.close()
    env.close()
    with pytest.raises(ClosedEnvironmentError):
        env.reset()


def test_it_renders_the_board_as_text(capsys):
    with gymnasium.make(ID, render_mode="ansi") as env:
        env.reset(seed=1)
        board = env.render()
    assert "HIVE" in board
    with gymnasium.make(ID, render_mode="human") as env:
        env.reset(seed=1)
    assert capsys.readouterr().out.strip() == board.strip()
    with pytest.raises(ValueError, match="rgb_array"):
        avb.AntsVersusBeesEnv(render_mode="rgb_array")


def test_moves_and_powers_are_actions():
    Path("twists.toml").write_text('ants = ["driver"]\nfood = 50\npowers = ["carry", "gust"]')
    with gymnasium.make(ID, level="twists.toml") as env:
        commands = env.unwrapped.commands
        env.reset(seed=1)
        env.step(commands.index("driver a1"))
        env.step(0)
        legal = {commands[action] for action in env.unwrapped.action_masks().nonzero()[0]}
        assert legal == set(env.unwrapped.position().legal()) > {"move a1 a2", "power 1 a1 b2"}
        assert env.step(commands.index(None))[-1]["refused"]


def test_a_level_file_is_played_or_its_mistake_is_named():
    file = Path("-my l\xe9vel.toml")
    file.write_text("size = 4\n")
    with gymnasium.make(ID, level=file) as env:
        assert env.observation_space.shape[1:] == (4, 4)
    file.write_text("size = 4\nbeez = 3\n")
    with pytest.raises(avb.AvbError, match=r"l\xe9vel.toml.*beez"):
        gymnasium.make(ID, level=file)
    with pytest.raises(avb.AvbError, match="crosswind"):
        gymnasium.make_vec(ID, num_envs=2, level="croswind")
