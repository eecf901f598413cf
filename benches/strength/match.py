"""Plays a release's wasm engine against OpenSpiel's MCTSBot, or against another release."""

import argparse
import random
import statistics
import sys
from pathlib import Path

from players import MctsBot, Noughts, Player
from referee import GAMES, Referee

# Any random move on 5x5 may already lose, so those games start from the empty board.
OPENING_MOVES = {"ultimate": 2, "5x5": 0}


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench strength", description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="ultimate")
    parser.add_argument("--pairs", type=int, default=100, help="openings, each played both ways")
    parser.add_argument("--site", type=Path, default=Path("dist"), help="the release to measure")
    parser.add_argument("--level", default="expert")
    parser.add_argument("--versus", type=Path, help="another release, in place of MCTSBot")
    parser.add_argument("--versus-level", default="expert")
    parser.add_argument("--ms", type=int, default=20, help="time per move, with --versus")
    parser.add_argument("--simulations", type=int, default=10_000, help="for MCTSBot")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.pairs < 2:
        parser.error("an error margin needs at least 2 pairs")
    return options


def play(game: str, opening: list[str], players: tuple[Player, Player]) -> float:
    """The first player's score: 1, 0.5 or 0."""
    referee = Referee(game)
    for move in opening:
        referee.play(move)
    while not referee.state.is_terminal():
        referee.play(players[referee.state.current_player()].move(referee))
    return float(referee.state.returns()[0] + 1) / 2


def random_opening(game: str, rng: random.Random) -> list[str]:
    referee = Referee(game)
    for _ in range(OPENING_MOVES[game]):
        referee.play(rng.choice(list(referee.legal_moves())))
    return referee.moves


def seat_players(options: argparse.Namespace) -> tuple[Player, Player]:
    if options.versus:
        return (
            Noughts(options.site, options.level, lambda: options.ms),
            Noughts(options.versus, options.versus_level, lambda: options.ms),
        )
    bot = MctsBot(options.game, options.simulations, options.seed)
    # Our time is the bot's running mean, which needs a game to start from.
    play(options.game, [], (bot, bot))
    return Noughts(options.site, options.level, bot.milliseconds_per_search), bot


def main() -> None:
    options = read_options()
    ours, theirs = seat_players(options)
    rng = random.Random(options.seed)
    pairs: list[tuple[float, float]] = []
    for number in range(1, options.pairs + 1):
        opening = random_opening(options.game, rng)
        first = play(options.game, opening, (ours, theirs))
        pairs.append((first, 1 - play(options.game, opening, (theirs, ours))))
        print(f"pair {number} of {options.pairs}: {pairs[-1]}", file=sys.stderr)

    results = [result for pair in pairs for result in pair]
    # The two games of an opening are not independent, so the margin is taken over pairs.
    margin = 1.96 * statistics.stdev(map(statistics.mean, pairs)) / len(pairs) ** 0.5
    print(
        f"{options.game}, {len(results)} games: {results.count(1)} won, {results.count(0.5)} drawn,"
        f" {results.count(0)} lost; score {statistics.mean(results):.1%} ± {margin:.1%} (95%)"
    )
    print(ours.summary(), theirs.summary(), sep="\n")


if __name__ == "__main__":
    main()
