//! All that counts beside the game in play. A move neither copies it nor adds it up again.

use std::cell::OnceCell;
use std::rc::Rc;

use fnv::FnvHashMap;

use crate::library::{GameId, GameRecord, GameSummary, Library, Part, ScoreKey, Scores, Tally};

#[derive(Clone, Debug, Default)]
pub(in crate::library) struct Past {
    /// The games that are not in play.
    pub(in crate::library) games: FnvHashMap<GameId, Rc<GameRecord>>,
    pub(in crate::library) removed: FnvHashMap<GameId, GameSummary>,
    pub(in crate::library) scores: Scores,
    totals: OnceCell<Totals>,
}

#[derive(Clone, Debug)]
pub(in crate::library) struct Totals {
    pub(in crate::library) tallies: Vec<(ScoreKey, Tally)>,
    /// The stored scores, with the games' steps merged into their Ladders.
    pub(in crate::library) with_steps: Scores,
}

impl Past {
    pub(in crate::library) fn summaries(&self) -> impl Iterator<Item = GameSummary> {
        self.games.values().map(|record| record.summary()).chain(self.removed.values().copied())
    }

    pub(in crate::library) fn totals(&self) -> &Totals {
        self.totals.get_or_init(|| {
            let (mut tallies, mut with_steps) = (Vec::new(), self.scores.clone());
            let mut add = |key, more| match tallies.iter_mut().find(|(other, _)| *other == key) {
                Some((_, tally)) => *tally = Tally::plus(*tally, more),
                None => tallies.push((key, more)),
            };
            let scores = &self.scores;
            for game in self.summaries() {
                if let Some(counted) = scores.counted_result(game) {
                    add(counted.score_key, Tally::of(counted.result));
                }
                if let Some(step) = game.ladder_step {
                    with_steps.merge_ladder(game.variant, step);
                }
            }
            for sum in scores.starting.iter().filter(|it| scores.last_reset(it.score_key).is_none())
            {
                add(sum.score_key, sum.tally);
            }
            Totals { tallies, with_steps }
        })
    }
}

impl Library {
    pub(in crate::library) fn past_mut(&mut self) -> &mut Past {
        let past = Rc::make_mut(&mut self.past);
        past.totals.take();
        past
    }

    pub(in crate::library) fn edit_scores(&mut self) -> &mut Scores {
        self.edits.push(Part::Scores);
        &mut self.past_mut().scores
    }
}
