//! Show why: for a move of the review, for a hint, or for a cell.

use noughts::{Analysis, Game, Outcome, Square, Verdict};
use noughts_coach::{Branch, first_gain, line_to_show};

use super::{Event, Study};
use crate::state::context::Context;
use crate::state::{Answer, Navigation, Playback, Route, StudyMode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// The player is to pick the cell to ask about.
    Picking,
    /// The engine is searching for the line.
    Searching(WhySubject),
    Showing {
        subject: WhySubject,
        /// How the line ends, for one side or the other.
        verdict: Verdict,
        line: Playback,
    },
}

/// The move that Show why explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhySubject {
    Mistake(Branch),
    /// The move at which the game turned, where that is no mistake.
    TurningPoint,
    Hint,
    Cell(Square),
}

impl WhySubject {
    /// The move that the engine's line is to follow, if any.
    pub(super) fn cell(self, game: &Game) -> Option<Square> {
        match self {
            Self::Cell(square) => Some(square),
            Self::TurningPoint => game.moves().get(game.cursor()).copied(),
            Self::Mistake(_) | Self::Hint => None,
        }
    }
}

impl Why {
    fn showing(subject: WhySubject, verdict: Verdict, line: Vec<Square>) -> Self {
        Self::Showing { subject, verdict, line: Playback::new(line, verdict.is_proven()) }
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        if let Self::Showing { line, .. } = self { Some(line) } else { None }
    }

    pub(super) fn mode(&self, at: usize) -> StudyMode {
        let (Self::Searching(subject) | Self::Showing { subject, .. }) = self else {
            return StudyMode::WhyCell;
        };
        match subject {
            WhySubject::Mistake(branch) => StudyMode::WhyAt(at, *branch),
            WhySubject::TurningPoint => StudyMode::WhyAt(at, Branch::Played),
            WhySubject::Hint => StudyMode::WhyHint(None),
            WhySubject::Cell(_) => StudyMode::WhyCell,
        }
    }
}

impl Study {
    pub(crate) fn can_show_why(&self) -> bool {
        self.why.is_none()
            && self.review_on_show().is_some_and(|it| it.is_key_move(self.game().cursor()))
    }

    /// Opens Show why, on the branch that has the mistake's consequence.
    pub(super) fn open_why(&self, cx: &mut Context) {
        if self.can_show_why() {
            let consequence = self.mistake().and_then(|mistake| mistake.consequence);
            let branch = consequence.map_or(Branch::Played, |it| it.branch);
            cx.go(
                Navigation::Push,
                self.route_with(StudyMode::WhyAt(self.game().cursor(), branch)),
            );
        }
    }

    pub(super) fn why_of_move(&self, branch: Branch) -> Option<Why> {
        let Some(mistake) = self.mistake() else {
            return self.can_show_why().then_some(Why::Searching(WhySubject::TurningPoint));
        };
        let line = mistake.line_to_show(branch).to_vec();
        Some(Why::showing(WhySubject::Mistake(branch), mistake.continuation(branch).verdict, line))
    }

    pub(super) fn why_of_hint(&self, analysis: Option<Analysis>) -> Why {
        analysis.map_or(Why::Searching(WhySubject::Hint), |it| self.why_from(WhySubject::Hint, it))
    }

    /// Shows what playing `square` leads to. The move must be legal.
    pub(super) fn ask_about(&mut self, square: Square, cx: &mut Context) {
        let subject = WhySubject::Cell(square);
        if let Some(outcome) = self.game().followed_by(&[square]).position().outcome() {
            let verdict = match outcome {
                Outcome::Draw => Verdict::Draw,
                Outcome::Win(winner) if winner == self.game().position().turn() => Verdict::Win(1),
                Outcome::Win(_) => Verdict::Loss(1),
            };
            self.why = Some(Why::showing(subject, verdict, vec![square]));
            cx.announce(Event::ViewChanged);
        } else {
            self.why = Some(Why::Searching(subject));
        }
    }

    /// Plays the engine's line. If the engine has failed, Show why closes instead.
    pub(super) fn show_line(&mut self, subject: WhySubject, answer: Answer, cx: &mut Context) {
        if answer.is_fallback {
            return self.close_why(cx);
        }
        self.why = Some(self.why_from(subject, answer.analysis));
        cx.announce(Event::ViewChanged);
    }

    /// Moves the playback with `step`, which returns whether it moved.
    pub(super) fn step_line(&mut self, step: impl FnOnce(&mut Playback) -> bool, cx: &mut Context) {
        if let Some(Why::Showing { line, .. }) = &mut self.why
            && step(line)
        {
            cx.announce(Event::ViewChanged);
        }
    }

    /// Returns to the position: on Play if it is the game in play, and otherwise in Study.
    pub(super) fn close_why(&self, cx: &mut Context) {
        let (game, in_play) = (self.game(), &cx.library.current().game);
        let is_in_play =
            in_play.variant() == game.variant() && in_play.moves().starts_with(game.played());
        let position = self.route_with(StudyMode::At(game.cursor()));
        match self.why.as_ref().map(|why| why.mode(game.cursor())) {
            None => {}
            Some(StudyMode::WhyAt(..)) => cx.go(Navigation::Back, position),
            Some(_) if is_in_play => cx.go(Navigation::Back, Route::PLAY),
            Some(_) => cx.go(Navigation::Replace, position),
        }
    }

    /// Builds the playback from an analysis of the position after the subject's cell. If the line
    /// gains nothing, only its first move is shown.
    fn why_from(&self, subject: WhySubject, analysis: Analysis) -> Why {
        let cell = subject.cell(self.game());
        let after = self.game().followed_by(cell.as_slice());
        let mut line = [cell.as_slice(), &analysis.line].concat();
        let plies = match (cell, analysis.verdict) {
            (Some(_), Verdict::Estimate(_)) => {
                first_gain(self.game().position(), &line, after.position().turn())
            }
            _ => line_to_show(after.position(), &analysis).map(|it| it.len() + cell.iter().len()),
        };
        line.truncate(plies.unwrap_or(1));
        Why::showing(subject, analysis.verdict, line)
    }
}
