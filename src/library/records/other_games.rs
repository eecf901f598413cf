//! The games that are not in play. A move does not copy them, however many they are.

use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use crate::library::{GameRecord, ScoredResult};

/// The games that are not in play, shared between states until one of them edits the list.
#[derive(Clone, Debug, Default)]
pub(in crate::library) struct OtherGames(Rc<Contents>);

#[derive(Clone, Debug, Default)]
struct Contents {
    games: Vec<Rc<GameRecord>>,
    /// A cache of the results of `games`, filled on first use.
    results: OnceCell<Vec<ScoredResult>>,
}

impl OtherGames {
    pub(in crate::library) fn edit(&mut self) -> &mut Vec<Rc<GameRecord>> {
        let contents = Rc::make_mut(&mut self.0);
        contents.results.take();
        &mut contents.games
    }

    /// What these games add to the scores.
    pub(super) fn results(&self) -> &[ScoredResult] {
        self.0.results.get_or_init(|| self.iter().filter_map(|record| record.result()).collect())
    }
}

impl Deref for OtherGames {
    type Target = [Rc<GameRecord>];

    fn deref(&self) -> &Self::Target {
        &self.0.games
    }
}
