use nojson::DisplayJson;

use super::VERSION;
use crate::game::Level;
use crate::library::{FriendGame, GameRecord};
use crate::notation::write_moves;
use crate::storage::json::{Read, Value, Written, object, tuple, word};
use crate::storage::v2;

pub(in crate::storage) fn write(record: &GameRecord) -> Written {
    let (game, setup, scoring) = (&record.game, record.setup(), record.scoring);
    let friend = record.friend().map(|FriendGame { id, name, series }| {
        object(&[("id", &id.to_string()), ("name", name), ("series", &series.to_string())])
    });
    let scored = scoring.result().map(|it| tuple(&[&word(it.pairing.against), &word(it.result)]));
    let members: &[(&str, &dyn DisplayJson)] = &[
        ("version", &VERSION),
        ("id", &record.id.to_string()),
        ("game", &word(game.variant())),
        ("first", &word(game.first())),
        ("moves", &write_moves(game.moves())),
        ("at", &game.cursor()),
        ("opponent", &word(setup.against())),
        ("level", &word(setup.level)),
        ("rung", &setup.rung.to_string()),
        ("person", &word(setup.person)),
        ("starter", &word(setup.starter)),
        ("standing", &word(record.standing)),
        ("origin", &word(record.origin)),
        ("links", &[record.links.received, record.links.sent]),
        ("friend", &friend),
        ("scored", &scored),
        ("unscored", &scoring.reason().map(word)),
        ("replaces", &record.replaces.map(|id| id.to_string())),
        ("removed", &record.is_removed),
        ("date", &record.date),
        ("touched", &record.touched),
    ];
    let is_stored = |&(key, _): &(&str, _)| key != "rung" || setup.level == Level::Ladder;
    object(&Vec::from_iter(members.iter().copied().filter(is_stored)))
}

/// `None` if every field can be read, but the moves are not legal or the rest does not fit them.
pub(in crate::storage) fn read(record: Value) -> Read<Option<GameRecord>> {
    v2::game::read(record)
}
