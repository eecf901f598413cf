//! From what a screen wants shown to a [`BoardView`].

use noughts::{ByMark, Game, Line, Place, Position, Square, Threat, Verdict};
use noughts_coach::{Advice, danger_of, is_decisive, pressing_threats};

use super::{
    Arrow, Badge, BoardView, CellContent, CellView, Destination, Digit, Ghost, Highlight, Marker,
    SubBoardState, SubBoardView, Tint,
};
use crate::layout::Layout;
use crate::state::{Playable, Playback};

/// A position, and what is to be drawn on it.
pub(super) struct Scene<'a> {
    pub(super) game: &'a Game,
    pub(super) playable: Playable,
    pub(super) picked_board: Option<Place>,
    pub(super) last_move: Option<Square>,
    /// The last move has just been made, and is not only being shown.
    pub(super) is_fresh: bool,
    /// The last move is news to the player, so an arrow shows where it has sent them.
    pub(super) shows_send: bool,
    pub(super) markers: Vec<(Square, Marker)>,
    /// The lines that a hint's reason speaks of.
    pub(super) reasons: Vec<Line>,
    pub(super) outcomes: &'a [(Square, Verdict)],
    pub(super) shows_threats: bool,
    /// The moves of Show why that are at the end of `game`.
    pub(super) ghosts: &'a [Square],
}

impl<'a> Scene<'a> {
    /// The position alone, with its last move marked.
    pub(super) fn new(game: &'a Game, playable: Playable) -> Self {
        Self {
            game,
            playable,
            picked_board: None,
            last_move: game.played().last().copied(),
            is_fresh: false,
            shows_send: false,
            markers: Vec::new(),
            reasons: Vec::new(),
            outcomes: &[],
            shows_threats: false,
            ghosts: &[],
        }
    }

    pub(super) fn with_hint(self, advice: Option<&Advice>) -> Self {
        let Some(Advice { analysis, lines, .. }) = advice else { return self };
        Self { markers: vec![(analysis.best, Marker::Hint)], reasons: lines.clone(), ..self }
    }

    /// Show why: the line so far, as pale marks, and none of the coach's other aids.
    pub(super) fn view_with_line(self, line: &Playback) -> BoardView {
        let game = &self.game.followed_by(line.played());
        let mut threats = game.position().threats(game.position().turn().other());
        // In Ultimate a threat can wait, and in Misère it is none.
        threats.retain(|_| game.position().ultimate().is_none() && !game.variant().line_loses());
        // A move that takes a board is marked as the last, since the large mark hides its number.
        let took_board = |square: &Square| {
            game.position().ultimate().is_some_and(|it| it.winner_of(square.split().0).is_some())
        };
        let scene = Scene {
            last_move: line.played().last().copied().filter(took_board),
            reasons: threats.iter().map(|threat| threat.line).collect(),
            ghosts: line.played(),
            ..Scene::new(game, self.playable)
        };
        let mut view = scene.view();
        // A move would be made in the position that the line starts from.
        for cell in &mut view.cells {
            cell.is_playable =
                self.playable.check(self.game.position(), cell.content.square).is_ok();
            cell.digit = None;
        }
        view.arrows.extend(line.played().last().and_then(|&it| send(it, game.position(), false)));
        BoardView { subject: view.turn.other(), moves: self.game.cursor(), ..view }
    }

    pub(super) fn view(self) -> BoardView {
        let position = self.game.position();
        let threats = if self.shows_threats { pressing_threats(position) } else { Vec::new() };
        let complete_lines = position.complete_lines();
        let mut sub_boards: Vec<_> =
            Place::all().filter_map(|place| self.sub_board(place, &complete_lines)).collect();
        let cell = |square: Square| {
            let sub_board = sub_boards.get(square.split().0.index());
            self.cell(square, sub_board, &threats, &complete_lines)
        };
        let cells: Vec<_> = position.squares().map(cell).collect();
        for CellView { content, .. } in &cells {
            if let (Some(_), Some(Destination::SubBoard(place))) =
                (content.danger, content.sends_to)
            {
                sub_boards[place.index()].tint = Some(Tint::Danger);
            }
        }
        let highlights = threats.iter().map(|threat| {
            if is_decisive(position, threat) {
                Highlight::Decisive(threat.mark, threat.line)
            } else {
                Highlight::Threat(threat.mark, threat.line)
            }
        });
        // Two rows of dots on one line would run into each other.
        let reasons =
            self.reasons.iter().filter(|&&it| threats.iter().all(|other| other.line != it));
        BoardView {
            size: position.variant().size(),
            has_coordinates: false,
            moves: self.game.cursor(),
            turn: position.turn(),
            outcome: position.outcome(),
            subject: position.turn(),
            is_defeat: false,
            fresh_move: self.last_move.filter(|_| self.is_fresh),
            cells,
            arrows: self.arrows(),
            highlights: highlights.chain(reasons.copied().map(Highlight::Reason)).collect(),
            sub_boards,
            complete_lines,
        }
    }

    /// Ultimate: where the last move has sent the player, and where a hint would send the opponent.
    fn arrows(&self) -> Vec<Arrow> {
        let position = self.game.position();
        let sent =
            self.last_move.filter(|_| self.shows_send).and_then(|it| send(it, position, true));
        let hint = self.markers.iter().find(|(_, marker)| *marker == Marker::Hint);
        let hinted = hint.and_then(|&(from, _)| send(from, &position.play(from).ok()?, false));
        // A loop that stayed would hide the hint's own frame.
        let hinted = hinted.filter(|it| it.from.split().0 != it.to);
        sent.into_iter().chain(hinted).collect()
    }

    fn sub_board(&self, place: Place, complete_lines: &[Line]) -> Option<SubBoardView> {
        let position = self.game.position();
        let ultimate = position.ultimate()?;
        let centre = Square::join(place, Place::Centre);
        let has_last_move = self.last_move.is_some_and(|it| it.split().0 == place);
        Some(SubBoardView {
            place,
            state: match ultimate.winner_of(place) {
                Some(winner) => SubBoardState::Won(winner),
                None if ultimate.is_closed(place) => SubBoardState::Full,
                None => SubBoardState::Open,
            },
            is_active: position.outcome().is_none()
                && ultimate.admits(place).is_ok()
                && self.picked_board.is_none_or(|picked| picked == place),
            is_in_complete_line: complete_lines.iter().any(|line| line.contains(centre)),
            tint: ultimate.winner_of(place).filter(|_| has_last_move).and(Some(Tint::JustWon)),
        })
    }

    fn cell(
        &self,
        square: Square,
        sub_board: Option<&SubBoardView>,
        all_threats: &[Threat],
        complete_lines: &[Line],
    ) -> CellView {
        let position = self.game.position();
        let mark = position.mark_at(square);
        let step = self.ghosts.iter().rposition(|&ghost| ghost == square).map(|index| index + 1);
        let ghost = mark.zip(step).map(|(mark, step)| Ghost { mark, step: Some(step) });
        let is_playable = self.playable.check(position, square).is_ok();
        let is_open = mark.is_none() && sub_board.is_some_and(|it| it.state == SubBoardState::Open);
        let mut threats = ByMark::default();
        for threat in all_threats.iter().filter(|threat| threat.gap == square) {
            threats[threat.mark] = true;
        }
        let marker = at(&self.markers, square);
        let danger =
            (self.shows_threats && is_playable).then(|| danger_of(position, square)).flatten();
        let content = CellContent {
            variant: position.variant(),
            square,
            mark: mark.filter(|_| ghost.is_none()),
            ghost,
            moves_to_live: moves_to_live(position, square),
            is_in_complete_line: match sub_board {
                Some(sub_board) => {
                    sub_board.is_in_complete_line
                        && mark.map(SubBoardState::Won) == Some(sub_board.state)
                }
                None => complete_lines.iter().any(|line| line.contains(square)),
            },
            sub_board: sub_board.map(|sub_board| sub_board.state),
            sends_to: is_open.then(|| destination(position, square)).flatten(),
            marker,
            threats,
            danger,
            badge: match marker {
                Some(Marker::BetterMove) => Some(Badge::Good),
                Some(Marker::Hint) => None,
                _ => danger.map(Badge::from),
            },
            remark: None,
            outcome: at(self.outcomes, square),
        };
        let is_last_move = self.last_move == Some(square);
        CellView { content, is_playable, is_last_move, digit: self.digit(square, sub_board) }
    }

    fn digit(&self, square: Square, sub_board: Option<&SubBoardView>) -> Option<Digit> {
        let position = self.game.position();
        let is_empty = position.mark_at(square).is_none();
        let (board, cell) = square.split();
        let digit_board = position.ultimate().and_then(|it| it.sent_to()).or(self.picked_board);
        match (Layout::of(position.variant()), digit_board) {
            (Layout::FiveByFive, _) => None,
            (Layout::ThreeByThree, _) => is_empty.then_some(Digit::PlaysCell(cell)),
            (Layout::Nested, Some(active)) => {
                (is_empty && active == board).then_some(Digit::PlaysCell(cell))
            }
            (Layout::Nested, None) => {
                let can_pick = sub_board?.is_active && self.playable == Playable::Legal;
                (can_pick && cell == Place::Centre).then_some(Digit::PicksSubBoard(board))
            }
        }
    }
}

/// Ultimate: the arrow for the move on `from`, which has led to `after`. A free move has none.
fn send(from: Square, after: &Position, is_brief: bool) -> Option<Arrow> {
    let to = after.active_board()?;
    Some(Arrow { from, to, mark: after.turn().other(), is_brief })
}

fn at<T: Copy>(labels: &[(Square, T)], square: Square) -> Option<T> {
    labels.iter().find(|&&(other, _)| other == square).map(|&(_, label)| label)
}

fn moves_to_live(position: &Position, square: Square) -> Option<usize> {
    position.vanishing().filter(|_| position.outcome().is_none())?.moves_to_live(square)
}

/// Where a move on `square` sends the opponent. A legal move is played out first, since it may
/// itself close a board or end the game.
fn destination(position: &Position, square: Square) -> Option<Destination> {
    let next = position.play(square);
    let after = Some(next.as_ref().unwrap_or(position)).filter(|it| it.outcome().is_none())?;
    let board = square.split().1;
    Some(if after.ultimate()?.is_closed(board) {
        Destination::Anywhere
    } else {
        Destination::SubBoard(board)
    })
}
