"""The program behind a game never outlives it, and never leaves it hanging."""

import gc
import os
import signal
import subprocess
import sys

import pytest

import avb

unix = pytest.mark.skipif(sys.platform == "win32", reason="it uses signals")
ENDLESS = "compare([[]] * 1000, 1_000_000)"


def test_it_ends_when_its_environment_is_closed_or_collected():
    closed, collected = avb.AntsVersusBeesEnv(), avb.AntsVersusBeesVectorEnv(2)
    processes = [env._batch.child.process for env in (closed, collected)]
    closed.close()
    del collected
    gc.collect()
    assert all(process.returncode is not None for process in processes)


def test_its_death_is_an_error_and_a_reset_starts_another():
    with avb.AntsVersusBeesEnv() as env:
        env.reset()
        env._batch.child.process.kill()
        with pytest.raises(avb.AvbError, match="has stopped"):
            env.step(0)
        env.reset()
        assert not env.step(0)[2]


def test_a_missing_program_is_named(monkeypatch):
    monkeypatch.setenv("AVB_PROGRAM", "no-such-avb")
    with pytest.raises(avb.AvbError, match="no-such-avb could not be run"):
        avb.play()


@unix
def test_an_interrupted_exchange_is_never_answered_late():
    with avb.AntsVersusBeesEnv() as env:
        env.reset()
        before = signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.5)
        with pytest.raises(KeyboardInterrupt):
            env.position().compare([[]] * 1000, 1_000_000)
        signal.signal(signal.SIGALRM, before)
        with pytest.raises(avb.AvbError, match="reset"):
            env.step(0)
        assert env.reset(seed=3)[1]["seed"] == 3


@unix
@pytest.mark.parametrize("work", ["signal.pause()", f"game.{ENDLESS}"])
def test_it_ends_when_python_is_killed(work):
    # The wrapper hands the program this test's pipe, which closes only when all have ended.
    heard, held = os.pipe()
    script = f"""
import avb, functools, signal, subprocess
subprocess.Popen = functools.partial(subprocess.Popen, pass_fds=[{held}])
game = avb.play()
signal.setitimer(signal.ITIMER_REAL, 0.3)
{work}
"""
    ran = subprocess.run([sys.executable, "-c", script], pass_fds=[held], check=False)
    os.close(held)
    assert ran.returncode == -signal.SIGALRM
    subprocess.run(["cat"], stdin=heard, timeout=30, check=True)
    os.close(heard)
