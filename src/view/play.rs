//! Play's board and sounds.

use noughts::Outcome;

use super::scene::Scene;
use super::{BoardView, Sound};
use crate::library::{FriendStatus, GameRecord, Library, Switch};
use crate::state::play::{Event, Play, check_turn, must_send};
use crate::state::{Hint, Panel, Tab};

pub(crate) fn board(play: &Play, library: &Library, tab: &Tab) -> BoardView {
    let record = library.current();
    let scene = Scene {
        picked_board: play.pad.picked_board,
        is_fresh: play.has_just_moved,
        // A friend's move was made out of sight, and comes with their link.
        shows_send: play.has_just_moved || record.friend_status() == Some(FriendStatus::YourMove),
        outcomes: play.outcomes(library),
        shows_threats: library.settings().is_on(Switch::Threats),
        ..Scene::new(&record.game, check_turn(record).into())
    };
    let view = scene.with_hint(play.hint.as_ref().and_then(Hint::advice)).view();
    let subject = if must_send(record, &tab.relay) { record.setup().person } else { view.subject };
    // The move list names cells, and a wide window always shows it.
    let has_coordinates = tab.is_wide || play.panel == Some(Panel::MoveList);
    BoardView { subject, has_coordinates, is_defeat: is_defeat(record), ..view }
}

/// The sound of a move. A position that is only shown, as after a reload or from another tab, makes
/// no sound.
pub(super) fn sound(library: &Library, event: &Event) -> Option<Sound> {
    let record = library.current();
    event.is_move().then(|| match record.game.position().outcome() {
        Some(Outcome::Draw) => Sound::Drawn,
        Some(Outcome::Win(_)) if is_defeat(record) => Sound::Lost,
        Some(Outcome::Win(_)) => Sound::Won,
        None => Sound::Moved(record.game.position().turn().other()),
    })
}

fn is_defeat(record: &GameRecord) -> bool {
    let outcome = record.game.position().outcome();
    record.setup().you().is_some_and(|you| outcome == Some(Outcome::Win(you.other())))
}
