"""The two kinds of player, each keeping count of its own time and work."""

import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from urllib.parse import parse_qsl

import pyspiel

from referee import GAMES, Referee


class Player(ABC):
    def __init__(self, name: str, unit: str) -> None:
        self.name, self.unit = name, unit
        self.seconds = 0.0
        self.moves = self.work = 0

    def move(self, referee: Referee) -> str:
        start = time.perf_counter()
        move = self.choose(referee)
        self.seconds += time.perf_counter() - start
        self.moves += 1
        return move

    @abstractmethod
    def choose(self, referee: Referee) -> str: ...

    def summary(self) -> str:
        pace, speed = 1000 * self.seconds / self.moves, self.work / self.seconds
        return f"{self.name}: {pace:.1f} ms a move, {speed:,.0f} {self.unit} a second"


class Noughts(Player):
    """A release's wasm engine, run by Node."""

    def __init__(self, site: Path, level: str, milliseconds: Callable[[], float]) -> None:
        super().__init__(f"{site} ({level})", "nodes")
        self.level, self.milliseconds = level, milliseconds
        command = ["node", str(Path(__file__).parent.parent / "engine.js"), str(site)]
        pipe = subprocess.PIPE
        self.engine = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        # Start-up is no part of any move.
        self.ask("game=classic")

    def ask(self, request: str) -> dict[str, str]:
        assert self.engine.stdin and self.engine.stdout
        print(request, file=self.engine.stdin, flush=True)
        reply = dict(parse_qsl(self.engine.stdout.readline().strip()))
        if "move" not in reply:
            raise RuntimeError(f"{request}: {reply.get('error', 'the engine stopped')}")
        return reply

    def choose(self, referee: Referee) -> str:
        reply = self.ask(
            f"game={referee.game}&moves={'-'.join(referee.moves)}&level={self.level}"
            f"&ms={int(self.milliseconds())}&seed={self.moves}"
        )
        self.work += int(reply.get("nodes", 0))
        return reply["move"]


class MctsBot(Player):
    def __init__(self, game: str, simulations: int, seed: int) -> None:
        super().__init__(f"MCTSBot ({simulations:,} simulations)", "simulations")
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        rules = pyspiel.load_game(GAMES[game])
        self.bot = pyspiel.MCTSBot(rules, rollouts, 2.0, simulations, 1000, True, seed, False)
        self.searches = 0

    def milliseconds_per_search(self) -> float:
        """Less than its time per move, since a free move in Ultimate takes it two searches."""
        return 1000 * self.seconds / self.searches

    def choose(self, referee: Referee) -> str:
        state = referee.state.clone()
        actions: list[int] = []
        while state.current_player() == referee.state.current_player():
            root = self.bot.mcts_search(state)
            self.searches += 1
            self.work += root.explore_count
            actions.append(root.best_child().action)
            state.apply_action(actions[-1])
        return next(move for move, legal in referee.legal_moves().items() if legal == actions)
