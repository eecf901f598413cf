//! Show why: for a move of the review, for a hint, or for a cell.

use noughts::{Analysis, Square, Verdict};
use noughts_coach::{Branch, final_verdict, first_gain, line_to_show};

use super::{Activity, Event, Study};
use crate::state::context::Context;
use crate::state::{Answer, Navigation, Playback, Route, StudyMode, StudyPart};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// The player is to pick the cell to ask about.
    Picking,
    /// The engine is searching for the line, or for a mistake's is reviewing the game.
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
    Hint,
    Cell(Square),
}

impl Why {
    fn showing(subject: WhySubject, verdict: Verdict, line: Vec<Square>) -> Self {
        Self::Showing { subject, verdict, line: Playback::new(line, verdict.is_proven()) }
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        if let Self::Showing { line, .. } = self { Some(line) } else { None }
    }

    pub(super) fn mode(&self, at: usize, part: StudyPart) -> StudyMode {
        let (Self::Searching(subject) | Self::Showing { subject, .. }) = self else {
            return StudyMode::WhyCell;
        };
        match subject {
            WhySubject::Mistake(branch) => StudyMode::WhyAt(at, *branch),
            WhySubject::Hint => StudyMode::WhyHint(None),
            WhySubject::Cell(_) if part == StudyPart::Review => {
                StudyMode::WhyAt(at, Branch::Played)
            }
            WhySubject::Cell(_) => StudyMode::WhyCell,
        }
    }
}

impl Study {
    pub(crate) fn why(&self) -> Option<&Why> {
        if let Activity::Why(why) = &self.activity { Some(why) } else { None }
    }

    /// Opens Show why for the mistake on show.
    pub(super) fn open_why(&self, cx: &mut Context) {
        if let Some(moment) = self.moment().filter(|it| it.mistake.is_some()) {
            cx.go(
                Navigation::Push,
                self.route_with(StudyMode::WhyAt(moment.index, Branch::Played)),
            );
        }
    }

    /// Plays a line of the game's move from the position on show. An address may name a move that
    /// is no mistake, which is then explained like any cell.
    pub(super) fn open_why_of_move(&mut self, branch: Branch, cx: &mut Context) {
        let (subject, game) = (WhySubject::Mistake(branch), self.game());
        let mistake = self.moment_at(game.cursor()).and_then(|it| it.mistake.as_ref());
        match (mistake, game.moves().get(game.cursor())) {
            (Some(mistake), _) => {
                let (verdict, line) =
                    (mistake.continuation(branch).verdict, mistake.line_to_show(branch));
                self.activity = Activity::Why(Why::showing(subject, verdict, line.to_vec()));
            }
            (None, Some(&square)) if self.is_reviewed() => self.ask_about(square, cx),
            (None, Some(_)) => self.activity = Activity::Why(Why::Searching(subject)),
            (None, None) => {}
        }
    }

    pub(super) fn why_of_hint(&self, analysis: Option<Analysis>) -> Why {
        analysis.map_or(Why::Searching(WhySubject::Hint), |it| self.why_from(WhySubject::Hint, it))
    }

    /// Shows what playing `square` leads to. The move must be legal.
    pub(super) fn ask_about(&mut self, square: Square, cx: &mut Context) {
        let subject = WhySubject::Cell(square);
        let why = match final_verdict(self.game().followed_by(&[square]).position()) {
            Some(verdict) => Why::showing(subject, verdict, vec![square]),
            None => Why::Searching(subject),
        };
        self.activity = Activity::Why(why);
        cx.announce(Event::ViewChanged);
    }

    /// Plays the engine's line. If the engine has failed, Show why closes instead.
    pub(super) fn show_line(&mut self, subject: WhySubject, answer: Answer, cx: &mut Context) {
        if answer.is_fallback {
            return self.close_why(cx);
        }
        self.activity = Activity::Why(self.why_from(subject, answer.analysis));
        cx.announce(Event::ViewChanged);
    }

    /// Moves the playback with `step`, which returns whether it moved.
    pub(super) fn step_line(&mut self, step: impl FnOnce(&mut Playback) -> bool, cx: &mut Context) {
        if let Activity::Why(Why::Showing { line, .. }) = &mut self.activity
            && step(line)
        {
            cx.announce(Event::ViewChanged);
        }
    }

    /// Returns to a review's card, or else to the position: on Play if it is the game in play.
    pub(super) fn close_why(&self, cx: &mut Context) {
        let (game, in_play) = (self.game(), &cx.library.current().game);
        let is_in_play =
            in_play.variant() == game.variant() && in_play.moves().starts_with(game.played());
        let at = |moves| self.route_with(StudyMode::At(moves));
        match self.part {
            StudyPart::Review => {
                cx.go(Navigation::Back, at(game.moves().len().min(game.cursor() + 1)))
            }
            StudyPart::Analyse if is_in_play => cx.go(Navigation::Back, Route::PLAY),
            StudyPart::Analyse => cx.go(Navigation::Replace, at(game.cursor())),
        }
    }

    /// Builds the playback from an analysis of the position after the subject's cell. If the line
    /// gains nothing, only its first move is shown.
    fn why_from(&self, subject: WhySubject, analysis: Analysis) -> Why {
        let cell = if let WhySubject::Cell(square) = subject { Some(square) } else { None };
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
