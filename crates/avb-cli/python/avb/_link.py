"""The pipes to an `avb` program: one that was started here, or the arena that started this one."""

import contextlib
import functools
import importlib.metadata
import io
import json
import operator
import os
import shutil
import subprocess
import tempfile
import warnings
import weakref
from collections.abc import Iterator, Sequence
from typing import IO, Any, NoReturn, SupportsIndex, cast

Json = dict[str, Any]
LevelName = str | os.PathLike[str]


class AvbError(Exception):
    """The program could not start, as with a mistake in a level file, or it has stopped."""


class RefusedError(AvbError, ValueError):
    """A command or a question was refused, and nothing has changed."""


class Link:
    """A line out, and then a line back."""

    def __init__(self, source: IO[bytes], sink: IO[bytes]) -> None:
        self._source, self._sink = cast(io.BufferedReader, source), sink
        self.is_open = True

    def exchange(self, line: str) -> Json:
        """The reply to `line`, refused or not."""
        with self._in_step():
            self._sink.write(line.encode() + b"\n")
            self._sink.flush()
            return self._read()

    def command(self, line: str) -> Json:
        """The reply to a typed command. It is wrapped, so that a misspelt one is only refused."""
        return self.ask({"command": line})

    def ask(self, request: Json) -> Json:
        """The reply to `request`, unless it is refused."""
        return accepted(self.exchange(_encode(request)))

    def ask_for_bytes(self, request: Json, into: memoryview) -> None:
        """Fills `into` with the block that follows the reply."""
        line = _encode(request)
        with self._in_step():
            reply = self.exchange(line)
            if reply["ok"] and not self._source.readinto(into) == len(into) == reply["bytes"]:
                raise EOFError
        accepted(reply)

    def close(self) -> None:
        self.is_open = False

    def _read(self) -> Json:
        line = self._source.readline()
        if not line.endswith(b"\n"):
            raise EOFError
        return cast(Json, json.loads(line))

    def _why_stopped(self) -> str:
        return "the arena has closed its pipes"

    @contextlib.contextmanager
    def _in_step(self) -> Iterator[None]:
        """Closes the link if an exchange is cut short, as by Ctrl-C: replies would be one late."""
        if not self.is_open:
            raise AvbError("this game was closed or interrupted: begin another, or call reset()")
        try:
            yield
        except BaseException as cause:
            why = self._why_stopped() if isinstance(cause, (EOFError, OSError)) else None
            self.close()
            if why is None or isinstance(cause, TimeoutError):
                raise
            raise AvbError(why) from None

    def __reduce__(self) -> NoReturn:
        raise TypeError("a game lives in the avb program: copy it with fork(), not copy or pickle")


class Child(Link):
    """An `avb` that ends when it is closed or collected, or when this process ends in any way."""

    def __init__(self, arguments: Sequence[str]) -> None:
        command = [find_program(), *arguments]
        # A file, since a pipe that nobody read could fill and stop the program.
        self._stderr = tempfile.TemporaryFile()
        # Ctrl-C at a terminal or in a notebook is for Python alone.
        group = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        try:
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._stderr,
                env={**os.environ, "NO_COLOR": "1", "CLICOLOR_FORCE": ""},
                start_new_session=True,
                creationflags=group,
            )
        except OSError as cause:
            self._stderr.close()
            raise AvbError(f"{command[0]} could not be run: {cause}") from None
        self._end = weakref.finalize(self, _end, self.process, self._stderr, os.getpid())
        assert self.process.stdout
        assert self.process.stdin
        super().__init__(self.process.stdout, self.process.stdin)
        with self._in_step():
            self.opening = self._read()
        for line in self._said().splitlines():
            warnings.warn(line.removeprefix("warning: "), stacklevel=2)

    def command(self, line: str) -> Json:
        return accepted(self.exchange(line))

    def close(self) -> None:
        super().close()
        self._end()

    def _said(self) -> str:
        if self._stderr.closed:
            return ""
        self._stderr.seek(0)
        return self._stderr.read().decode(errors="replace").strip()

    def _why_stopped(self) -> str:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(timeout=1)
        _, _, error = self._said().partition("error: ")
        error, _, _ = error.partition("\n\nFor more information")
        return error or f"avb has stopped, with status {self.process.returncode}"


def _end(process: "subprocess.Popen[bytes]", stderr: IO[bytes], owner: int) -> None:
    # A forked worker inherits the object, and not the right to end its parent's program.
    if os.getpid() == owner:
        process.kill()
        process.wait()
    for file in filter(None, [process.stdin, process.stdout, stderr]):
        with contextlib.suppress(OSError):
            file.close()


def _encode(request: Json) -> str:
    return json.dumps(request, separators=(",", ":"), default=operator.index)


def accepted(reply: Json) -> Json:
    if not reply["ok"]:
        raise RefusedError(reply["error"])
    return reply


def checked_seed(seed: SupportsIndex) -> int:
    if not 0 <= operator.index(seed) < 2**64:
        raise ValueError(f"a seed is from 0 to 2**64 - 1, and not {seed}")
    return operator.index(seed)


def checked_count(name: str, count: SupportsIndex, least: int = 1) -> int:
    if not isinstance(count, SupportsIndex):
        raise TypeError(f"{name} is a whole number, and not {count!r}")
    if operator.index(count) < least:
        raise ValueError(f"{name} is at least {least}, and not {count}")
    return operator.index(count)


def flags(**options: LevelName | Sequence[str] | int | None) -> list[str]:
    """The program's options for those that are set. Each is one word, whatever a path holds."""

    def word(value: LevelName | Sequence[str] | int) -> str:
        if isinstance(value, (str, os.PathLike)):
            return os.fspath(value)
        return ",".join(value) if isinstance(value, Sequence) else str(value)

    given = {name.replace("_", "-"): value for name, value in options.items() if value is not None}
    return [f"--{name}={word(value)}" for name, value in given.items()]


def find_program() -> str:
    """`AVB_PROGRAM`, or the program of this wheel, whose environment need not be active."""
    found = os.environ.get("AVB_PROGRAM") or _installed_program() or shutil.which("avb")
    if not found:
        raise AvbError("the avb program was not found: install the wheel, or set AVB_PROGRAM")
    return found


@functools.cache
def _installed_program() -> str | None:
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        for file in importlib.metadata.files("ants-versus-bees") or []:
            if file.name in ("avb", "avb.exe") and os.path.isfile(path := str(file.locate())):
                return path
    return None
