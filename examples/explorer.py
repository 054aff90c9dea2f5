#!/usr/bin/env python3
"""A Maze Race bot. In a race it explores toward the beacon; in snake it goes for the nearest bean.

    mazerace bot localhost --exec "python3 examples/explorer.py"
"""
import json
import sys
from typing import Any, Iterator

Cell = tuple[int, int]
STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


class Explorer:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.ways: dict[Cell, list[str]] = {}  # the open sides of each cell seen so far
        self.exits: set[Cell] = set()
        self.target: Cell | None = None

    def routes(self, start: Cell, taken: set[Cell]) -> Iterator[tuple[Cell, int, str]]:
        """Each cell that known passages lead to, nearest first, with its distance and the first move toward it."""
        queue, visited = [(start, 0, "")], taken | {start}
        for (x, y), moves, first in queue:
            for way in self.ways.get((x, y), []):
                cell = (x + STEPS[way][0]) % self.width, (y + STEPS[way][1]) % self.height
                if cell not in visited:
                    visited.add(cell)
                    queue.append((cell, moves + 1, first or way))
                    yield queue[-1]

    def race(self, turn: dict[str, Any]) -> str | None:
        routes = {cell: (moves, first) for cell, moves, first in self.routes((turn["x"], turn["y"]), set())}
        east, south = turn["beacon"] or (0, 0)
        # Keeping to one unseen cell until it comes into sight is what stops the runner from dithering.
        if self.target is None or self.target in self.ways:
            self.target = min((cell for cell in routes if cell not in self.ways), default=None,
                              key=lambda cell: routes[cell][0] - 2 * (cell[0] * east + cell[1] * south))
        goal = next((cell for cell in routes if cell in self.exits), self.target)
        return turn["hint"] or (routes[goal][1] if goal in routes else None)

    def snake(self, turn: dict[str, Any]) -> str | None:
        taken = {(x, y) for body in [turn["body"], *turn["rivals"]] for x, y in body}
        move = None
        for cell, _, move in self.routes((turn["x"], turn["y"]), taken):
            if list(cell) in turn["beans"]:
                break
        return move  # with no bean in reach, toward the furthest free cell

    def choose(self, turn: dict[str, Any]) -> str | None:
        for cell in turn["cells"]:
            self.ways[cell["x"], cell["y"]] = cell["open"]
            if cell.get("exit"):
                self.exits.add((cell["x"], cell["y"]))
        return self.snake(turn) if "body" in turn else self.race(turn)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "round":
        explorer = Explorer(message["width"], message["height"])
    elif message["type"] == "turn":
        print(json.dumps({"move": explorer.choose(message)}), flush=True)
