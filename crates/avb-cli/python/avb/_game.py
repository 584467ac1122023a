"""A real game, in the arena or on its own."""

import contextlib
import json
import sys
from collections.abc import Iterator, Sequence
from typing import NoReturn

from avb._link import AvbError, Child, Json, LevelName, Link, RefusedError, flags
from avb._position import Numbers, Plan, Position, commands_of
from avb._prints import divert

# Far more than every place of the largest board takes, and less than the arena's longest line.
LONGEST_COMMAND = 5_000


class _NoBattle(Json):
    def __missing__(self, key: str) -> NoReturn:
        raise KeyError(f"no battle has begun, so no {key!r}: while game.choices, play 'pick N'")


class Game(Position):
    """A game or an expedition. `arena` and `play` make them."""

    def __init__(self, link: Link, opening: Json) -> None:
        super().__init__(link.ask, Numbers())
        self._link = link
        self.level: Json = {}
        """The keys of the level's file. In an expedition, those of the latest battle."""
        self.species: list[Json] = []
        """The numbers of its ants and bees."""
        self._hear(opening)

    @property
    def state(self) -> Json:
        """All that a player sees. It is empty before the first battle of an expedition."""
        return self.reply["state"] or _NoBattle()

    @property
    def expedition(self) -> Json | None:
        """How the run stands, if this is one."""
        return self.reply.get("expedition")

    @property
    def choices(self) -> list[Json]:
        """Between the battles of an expedition, what "pick 1", "pick 2" and so on would take."""
        return self.expedition["choices"] if self.expedition else []

    @property
    def is_over(self) -> bool:
        if self.expedition:
            return self.expedition["phase"] in ("won", "lost", "abandoned")
        return super().is_over

    def legal(self) -> list[str]:
        if self.choices or self.is_over:
            return [f"pick {index + 1}" for index in range(len(self.choices))]
        return super().legal()

    def play(self, *commands: Plan) -> list[Json]:
        """Carries out typed commands and gives their events, or raises `RefusedError`.

        Those of one turn are carried out all or none. A turn that has ended cannot be taken back.
        """
        lines, events, checked_turn = commands_of(*commands), [], None
        for index, line in enumerate(lines):
            if self.is_over or not self._numbers.is_current:
                raise RefusedError("the game is over")
            if len(lines) > 1 and not self.choices and self.state["turn"] != checked_turn:
                # The model refuses a plan that is not legal up to its first "end".
                self.compare([lines[index:]], 1, turns=0, seed=0)
                checked_turn = self.state["turn"]
            events += self._play(line)
        return events

    def close(self) -> None:
        """Ends the program that `play` started. In the arena there is none."""
        if isinstance(self._link, Child):
            self._link.close()

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _play(self, command: str) -> list[Json]:
        line = command.strip()
        # These would get no reply, or several.
        if not line or line.startswith(("#", "{")) or not line.isprintable():
            raise RefusedError(f"{command!r} is not one command")
        if len(line) > LONGEST_COMMAND:
            raise RefusedError(f"a command has at most {LONGEST_COMMAND} characters")
        self._hear(self._link.command(line))
        return list(self.reply["events"])

    def _hear(self, reply: Json) -> None:
        self.reply = reply
        """The protocol's object for the last command."""
        self.level = reply.get("level", self.level)
        self.species = reply.get("species", self.species)


def play(
    level: LevelName | None = None,
    *,
    seed: int | None = None,
    cards: Sequence[str] | None = None,
    size: int | None = None,
    bees: int | None = None,
    food: int | None = None,
    expedition: bool = False,
    colony: str | None = None,
    rank: int | None = None,
) -> Game:
    """Begins the game that `avb play` would with these options, or an expedition."""
    options = flags(level=level, seed=seed, cards=cards, size=size, bees=bees, food=food)
    options += flags(colony=colony, rank=rank)
    child = Child(["expedition" if expedition else "play", "--json", *options])
    return Game(child, child.opening)


def arena() -> Iterator[Game]:
    """The games that `avb arena` deals to this program. Play each to its end.

    From `import avb` on, whatever is printed goes to standard error, and so cannot forfeit a game.
    """
    if sys.stdin.isatty():
        raise AvbError(f'a bot is run by the arena: avb arena "python3 {sys.argv[0]}"')
    return _games(divert())


def _games(answers: int) -> Iterator[Game]:
    with contextlib.suppress(BrokenPipeError), open(answers, "wb") as sink:
        link = Link(sys.stdin.buffer, sink)
        while opening := sys.stdin.buffer.readline():
            game = Game(link, json.loads(opening))
            yield game
            if not game.is_over:
                raise AvbError("the next game was asked for before this one was over")
            game._numbers.is_current = False
            # The object that ends a game needs an answer too.
            sink.write(b"end\n")
            sink.flush()
