use serde::{Deserialize, Serialize};

use super::{Printed, VERSION, Word};
use crate::game::{Game, Level, Rung};
use crate::library::{
    Against, FriendGame, GameId, GameRecord, GameResult, LinkCounts, Opponent, Origin, Pairing,
    Scored, Scoring, Setup, Standing, Starter, Timestamp, Unscored, clean_name,
};
use crate::notation::{play_moves, write_moves};
use crate::rules::{Mark, Variant};

/// The last moment that JavaScript's `Date` can show.
const LATEST: Timestamp = 8_640_000_000_000_000;

/// No field has a default, so one that is lost or misspelt is noticed.
#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct StoredGame {
    version: u64,
    id: Printed<GameId>,
    game: Word<Variant>,
    first: Word<Mark>,
    moves: String,
    at: usize,
    opponent: Word<Against>,
    level: Word<Level>,
    /// There when, and only when, the level is the Ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    rung: Option<Printed<Rung>>,
    person: Word<Mark>,
    starter: Word<Starter>,
    standing: Word<Standing>,
    origin: Word<Origin>,
    /// How many moves the last link in had, and the last link out.
    links: (Option<usize>, Option<usize>),
    #[serde(deserialize_with = "Option::deserialize")]
    friend: Option<StoredFriend>,
    #[serde(deserialize_with = "Option::deserialize")]
    scored: Option<(Word<Against>, Word<GameResult>)>,
    #[serde(deserialize_with = "Option::deserialize")]
    unscored: Option<Word<Unscored>>,
    #[serde(deserialize_with = "Option::deserialize")]
    replaces: Option<Printed<GameId>>,
    removed: bool,
    date: Timestamp,
    touched: Timestamp,
}

#[derive(Serialize, Deserialize)]
struct StoredFriend {
    id: String,
    name: String,
    series: String,
}

impl From<&GameRecord> for StoredGame {
    fn from(record: &GameRecord) -> Self {
        let (game, setup) = (&record.game, record.setup());
        Self {
            version: VERSION,
            id: Printed(record.id),
            game: Word(game.variant()),
            first: Word(game.first()),
            moves: write_moves(game.moves()),
            at: game.cursor(),
            opponent: Word(setup.against()),
            level: Word(setup.level),
            rung: (setup.level == Level::Ladder).then_some(Printed(setup.rung)),
            person: Word(setup.person),
            starter: Word(setup.starter),
            standing: Word(record.standing),
            origin: Word(record.origin),
            links: (record.links.received, record.links.sent),
            friend: record.friend().map(|FriendGame { id, name, series }| StoredFriend {
                id: id.to_string(),
                name: name.clone(),
                series: series.to_string(),
            }),
            scored: record.scoring.result().map(|it| (Word(it.pairing.against), Word(it.result))),
            unscored: record.scoring.reason().map(Word),
            replaces: record.replaces.map(Printed),
            removed: record.is_removed,
            date: record.date,
            touched: record.touched,
        }
    }
}

impl StoredGame {
    /// `None` unless the moves are legal and the rest fits them.
    pub(in crate::storage) fn into_record(self) -> Option<GameRecord> {
        let (variant, standing) = (self.game.0, self.standing.0);
        let whole = play_moves(Game::new(variant, self.first.0), &self.moves).ok()?;
        let ends = whole.is_over();
        let game = if self.at == whole.cursor() { whole } else { whole.at(self.at) };
        let opponent = match (self.opponent.0, &self.friend) {
            (Against::Person, None) => Opponent::Person,
            (Against::Computer(level), None) if level == self.level.0 => Opponent::Computer,
            (Against::Friend, Some(StoredFriend { id, name, series })) => {
                Opponent::Friend(FriendGame {
                    id: id.parse().ok()?,
                    name: clean_name(name),
                    series: series.parse().ok()?,
                })
            }
            _ => return None,
        };
        let players = Setup {
            opponent,
            level: self.level.0,
            rung: self.rung.map_or(Rung::LOWEST, |Printed(rung)| rung),
            person: self.person.0,
            starter: self.starter.0,
        };
        let links =
            LinkCounts { received: self.links.0, sent: self.links.1 }.up_to(game.moves().len());
        let scored = self.scored.map(|(Word(against), Word(result))| Scored {
            pairing: Pairing { variant, against },
            result,
        });
        let is_sound = game.cursor() == self.at
            && self.rung.is_some() == (players.level == Level::Ladder)
            && if standing == Standing::Finished { ends } else { !game.is_over() }
            && self.date.max(self.touched).max(self.id.0.serial) <= LATEST;
        is_sound.then(|| GameRecord {
            id: self.id.0,
            game,
            players,
            standing,
            origin: self.origin.0,
            links,
            scoring: Scoring::new(scored, self.unscored.map(|Word(reason)| reason)),
            replaces: self.replaces.map(|Printed(id)| id),
            is_removed: self.removed,
            date: self.date,
            touched: self.touched,
        })
    }
}
