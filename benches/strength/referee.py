"""OpenSpiel's rules, spoken to in the cell names of our links."""

from typing import Any

import pyspiel

GAMES = {"ultimate": "ultimate_tic_tac_toe", "5x5": "mnk(m=5,n=5,k=4)"}


def cell_name(row: int, column: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"


class Referee:
    """One game. On a free move in Ultimate, OpenSpiel takes two actions: a board, then a cell."""

    def __init__(self, game: str) -> None:
        self.game = game
        self.state: Any = pyspiel.load_game(GAMES[game]).new_initial_state()
        self.moves: list[str] = []

    def legal_moves(self) -> dict[str, list[int]]:
        """Each legal cell, with the actions that play it."""
        actions = self.state.legal_actions()
        if self.game == "5x5":
            return {cell_name(*divmod(action, 5)): [action] for action in actions}
        if self.state.child(actions[0]).current_player() == self.state.current_player():
            return {
                self._ultimate_cell(board, cell): [board, cell]
                for board in actions
                for cell in self.state.child(board).legal_actions()
            }
        board = self.state.history()[-1]
        return {self._ultimate_cell(board, cell): [cell] for cell in actions}

    def play(self, move: str) -> None:
        actions = self.legal_moves().get(move)
        if actions is None:
            raise ValueError(f"{move} is illegal after {'-'.join(self.moves)}")
        for action in actions:
            self.state.apply_action(action)
        self.moves.append(move)

    @staticmethod
    def _ultimate_cell(board: int, cell: int) -> str:
        return cell_name(board // 3 * 3 + cell // 3, board % 3 * 3 + cell % 3)
