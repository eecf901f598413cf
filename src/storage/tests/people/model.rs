//! What one device should hold, as `docs/playing.md` tells it. It shares only the rules with the
//! library, and every game in it is Classic.

use std::collections::{BTreeMap, BTreeSet};

use noughts::{Mark, Outcome, Position, Square, Variant};

/// X's wins, draws and O's wins.
pub(super) type Score = [u32; 3];

pub(super) fn outcome(first: Mark, moves: &[Square]) -> Option<Outcome> {
    let start = Position::new(Variant::Classic, first);
    moves.iter().fold(start, |position, &square| position.play(square).unwrap()).outcome()
}

pub(super) fn with_outcome(mut score: Score, outcome: Option<Outcome>) -> Score {
    match outcome {
        Some(Outcome::Win(Mark::X)) => score[0] += 1,
        Some(Outcome::Draw) => score[1] += 1,
        Some(Outcome::Win(Mark::O)) => score[2] += 1,
        None => {}
    }
    score
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    TwoPlayers,
    Ladder(usize),
    /// Against the Ladder, from somebody's link.
    Linked,
}

/// A game on one device, which X begins. Against the computer the person is X.
#[derive(Clone, Debug)]
pub(super) struct LocalGame {
    pub(super) kind: Kind,
    pub(super) moves: Vec<Square>,
    is_finished: bool,
    /// When its ending last changed, and when its moves did.
    times: (usize, usize),
    /// The place on the Ladder that its ending has led to.
    step: Option<LadderPlace>,
}

/// How many games are behind a rung, and that rung.
type LadderPlace = (u32, usize);

/// A friend's game, as far as one link has it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line {
    pub(super) invitation: usize,
    /// The pair's number, counted over all the players. An invitation has none.
    pub(super) pair: Option<usize>,
    pub(super) round: u64,
    pub(super) before: Score,
    /// As `a1-b2`.
    pub(super) moves: String,
}

impl Line {
    pub(super) fn goes_on_from(&self, other: &Self) -> bool {
        Self { moves: other.moves.clone(), ..self.clone() } == *other
            && self.moves.starts_with(&other.moves)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Model {
    /// The rung that was last picked by hand, or else the first.
    last_pick: LadderPlace,
    /// The games by their ids, which are only handles here.
    pub(super) games: BTreeMap<String, LocalGame>,
    /// Every link that has been opened or made.
    pub(super) lines: BTreeSet<Line>,
    /// The invitation, pair and round of every link that has been made, and whether X made it.
    pub(super) sides: BTreeSet<(usize, Option<usize>, u64, bool)>,
}

impl Model {
    pub(super) fn new() -> Self {
        let (games, lines, sides) = Default::default();
        Self { last_pick: (0, 1), games, lines, sides }
    }

    pub(super) fn rung(&self) -> usize {
        self.place().1
    }

    fn place(&self) -> LadderPlace {
        self.games.values().filter_map(|game| game.step).fold(self.last_pick, Ord::max)
    }

    pub(super) fn score(&self, against_ladder: bool) -> Score {
        let games =
            self.games.values().filter(|it| (it.kind != Kind::TwoPlayers) == against_ladder);
        let finished = games.filter(|it| it.is_finished);
        finished.fold([0; 3], |score, it| with_outcome(score, outcome(Mark::X, &it.moves)))
    }

    /// Each pair's games, as far as they are known to go. Two versions of one game are two lines.
    pub(super) fn fullest_lines(&self) -> BTreeSet<Line> {
        let is_fullest =
            |line: &&Line| !self.lines.iter().any(|it| it != *line && it.goes_on_from(line));
        self.lines.iter().filter(is_fullest).cloned().collect()
    }

    /// Whether a link must be opened, or must not be. `None` if the player has sent nothing in its
    /// invitation but has seen some of it, when the page may ask.
    pub(super) fn has_seat_in(&self, line: &Line, host: Mark) -> Option<bool> {
        let mut seats = self.sides.iter().filter(|it| it.0 == line.invitation).peekable();
        if line.pair.is_none() || self.lines.iter().all(|it| it.invitation != line.invitation) {
            return Some(true);
        }
        seats.peek()?;
        Some(seats.any(|&(_, pair, _, is_x)| pair == line.pair || is_x == (host == Mark::X)))
    }

    pub(super) fn pick_rung(&mut self, rung: usize) {
        self.last_pick = (self.place().0 + 1, rung);
    }

    pub(super) fn begin(&mut self, id: String, kind: Kind, moves: &[Square], now: usize) {
        let moves = moves.to_vec();
        self.games
            .insert(id, LocalGame { kind, moves, is_finished: false, times: (0, now), step: None });
    }

    /// `board` is what is on it now, after a move, Undo or Redo.
    pub(super) fn show(&mut self, id: &str, board: &[Square], is_move: bool, now: usize) {
        let game = self.games.get_mut(id).unwrap();
        if is_move {
            (game.moves, game.times.1) = (board.to_vec(), now);
        }
        let outcome = outcome(Mark::X, board);
        if game.is_finished == outcome.is_some() {
            return;
        }
        (game.is_finished, game.times.0) = (outcome.is_some(), now);
        let Kind::Ladder(rung) = game.kind else { return };
        let (step, place) = (game.step, self.place());
        if step == Some(place) && place.0 > self.last_pick.0 {
            self.games.get_mut(id).unwrap().step = None;
        }
        let (place, game) = (self.place(), self.games.get_mut(id).unwrap());
        if let Some(outcome) = outcome.filter(|_| game.step.is_none() && place.1 == rung) {
            let next = match outcome {
                Outcome::Win(Mark::X) => (rung + 1).min(12),
                Outcome::Draw => rung,
                Outcome::Win(Mark::O) => (rung - 1).max(1),
            };
            game.step = Some((place.0 + 1, next));
        }
    }

    pub(super) fn restore(&mut self, backup: &Self) {
        let higher = self.rung().max(backup.rung());
        self.last_pick = self.last_pick.max(backup.last_pick);
        for (id, theirs) in &backup.games {
            let ours = self.games.entry(id.clone()).or_insert_with(|| theirs.clone());
            if theirs.times > ours.times {
                *ours = theirs.clone();
            }
        }
        if self.rung() != higher {
            self.pick_rung(higher);
        }
        self.lines.extend(backup.lines.iter().cloned());
        self.sides.extend(&backup.sides);
    }
}
