//! A review of a whole game, which [`Engine::answer`] gives for `review=true`.

mod annotations;
mod praise;
mod remarks;
mod reviewer;

pub use annotations::{Annotations, Improvement, Remark};
pub(super) use reviewer::Reviewer;

use super::Engine;
use crate::game::Game;
use crate::notation::Writer;
use crate::rules::IllegalPosition;

impl Engine {
    /// Goes on with the game's review for so long, but at least for one search.
    pub(super) fn review(
        &mut self,
        game: &Game,
        milliseconds: u32,
        reply: &mut Writer,
    ) -> Result<(), IllegalPosition> {
        // A board that was set up as finished has no move to review.
        if game.start().outcome().is_some() {
            return Err(IllegalPosition::Finished);
        }
        let earlier = self.reviewer.take().filter(|it| it.game == *game);
        let mut reviewer = earlier.unwrap_or_else(|| Reviewer::new(game.clone()));
        let deadline = (self.clock)() + f64::from(milliseconds);
        while let Some((game, nodes)) = reviewer.pending() {
            let analysis = self.examine(game.position(), nodes.into());
            reviewer.take(analysis.ok_or(IllegalPosition::Finished)?);
            if (self.clock)() >= deadline {
                break;
            }
        }
        self.reviewer.insert(reviewer).report(reply);
        Ok(())
    }
}
