"""A bot's prints go to standard error, where the arena cannot take them for answers."""

import functools
import os
import sys


@functools.cache
def divert() -> int:
    """Gives the descriptor that was standard output, for the answers alone."""
    # What was printed earlier must meet one fate, whether or not Python buffers its output.
    sys.stdout.flush()
    answers = os.dup(1)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return answers


def divert_if_in_the_arena() -> None:
    # The programs that a bot starts are not bots, so they do not inherit the sign.
    if os.environ.pop("AVB_ARENA", None):
        divert()
