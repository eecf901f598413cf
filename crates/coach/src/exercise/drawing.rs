//! What a lesson draws of its idea, and any exercise of a wrong move. Both follow from the position
//! and the goal alone, so that a lesson is only data.

use noughts::{Game, Line, Mark, Place, Position, Square, Threat};

use super::{BoardGoal, Exercise, Goal, Miss};
use crate::advice::completed_at;
use crate::{Drawing, danger_of, is_decisive};

impl Drawing {
    /// The idea of an exercise whose goal `answer` meets, on its first position.
    pub fn of_idea(exercise: &Exercise, answer: Square) -> Self {
        let (Exercise { game, goal }, mut drawing) = (exercise, Self::default());
        let (before, after) = (game.position(), game.followed_by(&[answer]));
        let (mover, other) = (before.turn(), before.turn().other());
        match (before.ultimate(), goal) {
            (Some(_), _) if exercise.is_about_avoiding() => drawing.add_dangers(game, *goal),
            (Some(_), Goal::Board(BoardGoal::SendTo(_))) => drawing.add_send(&after),
            (Some(_), _) if goal.moves() > 1 => drawing.add_combination(&after, *goal),
            (Some(_), _) => drawing.add_capture(before, answer, mover),
            (None, Goal::NoLine) => {
                drawing.add_threats(before.threats(mover));
                drawing.bad_moves.extend(before.threats(mover).iter().map(|it| it.gap));
            }
            // Misère is about the cells that each side must avoid.
            (None, _) if game.variant().line_loses() => {
                drawing.add_threats(after.position().threats(other));
                if *goal == Goal::Hold {
                    drawing.add_threats(after.position().threats(mover));
                }
            }
            (None, Goal::Hold) => {
                drawing.add_attack(before, answer);
                if !drawing.replies.is_empty() {
                    // The fork's own cell stays empty, so the answer works by a threat.
                    drawing.add_threats(after.position().threats(mover));
                }
            }
            (None, Goal::Win(1)) => drawing.add_lines(mover, completed_at(before, answer)),
            (None, _) => {
                let threats = after.position().threats(mover);
                if let [only] = threats[..] {
                    drawing
                        .replies
                        .extend(after.position().check(only.gap).ok().map(|()| only.gap));
                }
                drawing.add_threats(threats);
            }
        }
        drawing
    }

    /// What a wrong move leads to, on the position of `game` that it was made in.
    pub fn of_miss(game: &Game, miss: &Miss) -> Self {
        let (mut drawing, square) = (Self::default(), miss.line[0]);
        let (before, after) = (game.position(), game.followed_by(&[square]));
        let (mover, other) = (before.turn(), before.turn().other());
        drawing.add_send(&after);
        drawing.add_lines(mover, completed_at(before, square));
        // After a harmless move, the other side's reply explains nothing.
        if let Some(&reply) = miss.line.get(1).filter(|_| miss.verdict.is_none() || miss.loses()) {
            let fork = after.followed_by(&[reply]).position().fork();
            drawing.replies.push(reply);
            drawing.add_lines(other, completed_at(after.position(), reply).or(fork));
        }
        drawing
    }

    /// Ultimate: the lines that the other side could finish after some move, and the sends that give
    /// a free move where the goal forbids that. To save the game, only lines that lose it count.
    fn add_dangers(&mut self, game: &Game, goal: Goal) {
        let position = game.position();
        for (square, after) in position.successors() {
            let is_free = after.ultimate().is_some_and(|it| it.sent_to().is_none());
            if is_free && goal == Goal::Board(BoardGoal::SendSafely) {
                self.add_send(&game.followed_by(&[square]));
                self.bad_moves.push(square);
            } else if goal != Goal::Hold && danger_of(position, square).is_some() {
                self.add_threats(after.completable_lines());
                self.bad_moves.push(square);
            } else if let Some(win) = after.winning_moves().next() {
                self.add_capture(&after, win, after.turn());
                self.bad_moves.push(square);
            }
        }
    }

    /// Ultimate: the send that ends `game`, any board that it offers, where a forced reply sends back,
    /// and the threats that wait there.
    fn add_combination(&mut self, game: &Game, goal: Goal) {
        let position = game.position();
        let mover = position.turn().other();
        self.add_send(game);
        let capture = position.completable_lines().first().copied();
        self.replies.extend(capture.map(|it| it.gap));
        self.add_threats(Vec::from_iter(capture));
        if let [only] = Vec::from_iter(position.legal_moves())[..] {
            self.add_send(&game.followed_by(&[only]));
        }
        for threat in position.threats(mover) {
            if !matches!(goal, Goal::Win(_)) {
                self.lines.push((mover, threat.line));
            } else if is_decisive(position, &threat) {
                self.add_capture(position, threat.gap, mover);
            }
        }
    }

    /// Ultimate: the line that `mark` finishes on `square`, and the line of boards through that
    /// board which `mark` has most of, if it has begun one that the other side has not.
    fn add_capture(&mut self, position: &Position, square: Square, mark: Mark) {
        let mut threats = position.threats(mark);
        threats.retain(|it| it.gap == square);
        self.add_threats(threats);
        let owned = |line: &Line, mark| {
            let is_owned =
                |&it: &Place| position.ultimate().and_then(|all| all.winner_of(it)) == Some(mark);
            Place::all().filter(is_owned).filter(|it| line.contains(it.square())).count()
        };
        let open = lines_through(square.split().0).filter(|it| owned(it, mark.other()) == 0);
        if let Some(line) = open.max_by_key(|it| owned(it, mark)).filter(|it| owned(it, mark) > 0) {
            let centre = |end| Square::join(Place::at(end), Place::Centre);
            self.lines.push((mark, Line { from: centre(line.from), to: centre(line.to) }));
        }
    }

    /// On a plain grid, what the other side is about to do: finish a line, or make a fork. Before
    /// there is either, it is the lines that the answer lies on.
    fn add_attack(&mut self, position: &Position, answer: Square) {
        let (passed, other) = (position.after_pass(), position.turn().other());
        let fork = |square: Square| Some((square, passed.play(square).ok()?.fork()?));
        if let Some(lines) = completed_at(&passed, answer) {
            self.add_lines(other, Some(lines));
        } else if let Some((square, lines)) =
            fork(answer).or_else(|| passed.legal_moves().find_map(fork))
        {
            self.replies.extend(Some(square).filter(|&it| it != answer));
            self.add_lines(other, Some(lines));
        } else if position.variant().size() == 3 {
            let is_open = |line: &Line| {
                [line.from, line.to].iter().all(|&it| position.mark_at(it) != Some(other))
            };
            self.add_lines(
                position.turn(),
                Some(lines_through(Place::at(answer)).filter(is_open).collect()),
            );
        }
    }

    fn add_threats(&mut self, threats: Vec<Threat>) {
        self.lines.extend(threats.iter().map(|it| (it.mark, it.line)));
    }
}

/// The lines of a 3x3 that `place` lies on.
fn lines_through(place: Place) -> impl Iterator<Item = Line> {
    use Place::*;
    let ends = [
        (TopLeft, TopRight),
        (MiddleLeft, MiddleRight),
        (BottomLeft, BottomRight),
        (TopLeft, BottomLeft),
        (TopMiddle, BottomMiddle),
        (TopRight, BottomRight),
        (TopLeft, BottomRight),
        (TopRight, BottomLeft),
    ];
    let lines = ends.into_iter().map(|(from, to)| Line { from: from.square(), to: to.square() });
    lines.filter(move |line| line.contains(place.square()))
}
