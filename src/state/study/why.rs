//! Show why, in a review or by itself.

use super::{Event, Study, Topic};
use crate::coach::Review;
use crate::computer::Analysis;
use crate::library::{Settings, Switch};
use crate::rules::Square;
use crate::state::coaching::has_loss;
use crate::state::context::Context;
use crate::state::{Answer, Demonstration, Lens, Route, Way};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Why {
    /// The player is to pick the cell to ask about.
    Picking,
    /// The line is on its way: the one after this cell, or else the best.
    Seeking(Option<Square>),
    Showing(Demonstration),
}

impl Why {
    pub(super) fn best_line(analysis: Analysis) -> Self {
        Self::Showing(Demonstration::new(analysis.line, analysis.verdict.is_proven()))
    }

    pub(crate) fn demonstration(&self) -> Option<&Demonstration> {
        if let Self::Showing(demonstration) = self { Some(demonstration) } else { None }
    }
}

impl Study {
    pub(crate) fn why(&self) -> Option<&Why> {
        match &self.topic {
            Topic::Judging { .. } | Topic::Unjudged(_) => None,
            Topic::Review { why, .. } => why.as_ref(),
            Topic::Hint(why) | Topic::Cell(why) => Some(why),
        }
    }

    pub(crate) fn can_show_why(&self, settings: &Settings) -> bool {
        self.review().is_some()
            && self.why().is_none()
            && (self.mistake().is_some() || has_loss(self.outcomes(settings)))
    }

    /// A mistake's punishment. For any other move, whichever labelled cell the player picks.
    pub(super) fn why_in(&self, review: &Review, settings: &Settings) -> Option<Why> {
        let index = self.game().cursor();
        match review.mistake(index) {
            Some(mistake) => Some(Why::Showing(Demonstration::new(
                mistake.line.clone(),
                review.is_proven(index),
            ))),
            None => {
                (settings.is_on(Switch::Outcomes) && !self.game().is_over()).then_some(Why::Picking)
            }
        }
    }

    /// Shows what playing `square` leads to. It has been checked.
    pub(super) fn ask_about(&mut self, square: Square, cx: &mut Context) {
        if self.game().followed_by(&[square]).is_over() {
            self.set_why(Why::Showing(Demonstration::new(vec![square], true)));
            cx.announce(Event::Looked);
        } else {
            self.set_why(Why::Seeking(Some(square)));
        }
    }

    /// A stand-in's guess at a line is not worth showing.
    pub(super) fn show_line(&mut self, cell: Option<Square>, answer: Answer, cx: &mut Context) {
        if answer.is_stand_in {
            self.set_why(Why::Picking);
            return self.close_why(cx);
        }
        let line = cell.into_iter().chain(answer.analysis.line).collect();
        self.set_why(Why::best_line(Analysis { line, ..answer.analysis }));
        cx.announce(Event::Looked);
    }

    /// `step` says whether it has moved.
    pub(super) fn step_line(
        &mut self,
        step: impl FnOnce(&mut Demonstration) -> bool,
        cx: &mut Context,
    ) {
        if let Some(mut demonstration) = self.why().and_then(Why::demonstration).cloned()
            && step(&mut demonstration)
        {
            self.set_why(Why::Showing(demonstration));
            cx.announce(Event::Looked);
        }
    }

    /// Returns to the position. One from an address may be nowhere but here, in its review.
    pub(super) fn close_why(&self, cx: &mut Context) {
        let (game, in_play) = (self.game(), &cx.library.current().game);
        let is_in_play =
            in_play.variant() == game.variant() && in_play.moves().starts_with(game.played());
        let review = self.route_with(Lens::At(game.cursor()));
        match self.topic {
            Topic::Review { why: Some(_), .. } => cx.go(Way::Out, review),
            Topic::Hint(_) | Topic::Cell(_) if is_in_play => cx.go(Way::Out, Route::PLAY),
            Topic::Hint(_) | Topic::Cell(_) => cx.go(Way::Across, review),
            Topic::Review { why: None, .. } | Topic::Judging { .. } | Topic::Unjudged(_) => {}
        }
    }

    fn set_why(&mut self, next: Why) {
        match &mut self.topic {
            Topic::Judging { .. } | Topic::Unjudged(_) => {}
            Topic::Review { why, .. } => *why = Some(next),
            Topic::Hint(why) | Topic::Cell(why) => *why = next,
        }
    }
}
