use noughts::{Level, Mark, Variant};

use super::version_3::records;
use super::*;
use crate::library::{GameId, GameRecord, OpponentKind, Starter, Task, ladder};
use crate::state::{Route, Subscription};

#[test]
fn each_record_is_written_as_the_fixture_has_it() {
    let tab = Tab::on(&device_with(SAVE_4));
    assert_eq!((tab.notice(), tab.device.written.take().len()), (None, 0));
    for (part, text) in records(SAVE_4) {
        assert_eq!(format::write(&tab.library.value(&part).unwrap(), None).0, text);
    }
}

#[test]
fn a_version_4_save_and_its_backup_open_whole() {
    let mut restored = Tab::new();
    restored.restore(BACKUP_4);
    for mut tab in [Tab::on(&device_with(SAVE_4)), restored] {
        assert_eq!((tab.list().len(), tab.settings().name(Mark::X)), (8, Some("Zoë & co")));
        assert_eq!(ladder::record_for(&tab.library, Variant::Classic).rung.to_string(), "7");
        let learning = tab.library.learning();
        assert!(learning.has_done("opening") && learning.result(&Task::Puzzle(376)).had_hint);
        assert_eq!((learning.mistakes().count(), learning.first_tries().len()), (2, 3));
        assert_eq!((tab.moves().as_str(), tab.tally()), ("a1-a2-b1-c3", [0, 0, 1]));
        assert_eq!(tab.send(Input::Undo).play("b2-c1").tally(), [1, 0, 1]);
    }
}

#[test]
fn a_stored_live_game_posts_its_move_on_a_site_with_a_relay_and_is_kept_on_any() {
    let device = device_with(include_str!("../../../tests/fixtures/save-v4-live.tsv"));
    assert_eq!(Tab::on(&device).send(PlayAction::SendMove).subscription(), None);
    let start =
        Action::Start { route: Route::PLAY, is_wide: false, relay: Some("relay.test".into()) };
    let Subscription { secret, outgoing, .. } =
        Tab::on(&device).send(start).subscription().unwrap();
    assert_eq!(secret.to_string(), "000102030405060708090a0b0c0d0eff");
    let link = "id=d01bc6c493e0&pair=06f13840&guest=0badcafe&host=x&me=x&for=Bo&v=1&game=classic\
                &first=x&count=3&moves=b2-a1-c3\n";
    assert_eq!(outgoing.unwrap(), link);
}

#[test]
fn a_record_that_is_cut_short_or_has_a_misspelt_field_is_damaged() {
    for (part, text) in records(SAVE_4).filter(|it| it.0 != Part::Settings) {
        let misspelt =
            text.match_indices("\":").map(|(at, _)| [&text[..at], "s", &text[at..]].concat());
        let misspelt = misspelt.filter(|_| part != Part::Scores);
        for spoilt in misspelt.chain(text.char_indices().map(|(at, _)| text[..at].to_owned())) {
            assert_eq!(read(&part, &spoilt).err(), Some(ReadError::Damaged), "{spoilt}");
        }
    }
}

#[test]
fn ten_thousand_games_of_classic_fit_in_two_and_a_half_million_characters() {
    // This game has every default changed that a game against the computer can.
    let mut tab = Tab::new();
    tab.device.clock.set(1_800_000_000_000);
    tab.choose(Choice::Opponent(OpponentKind::Computer)).choose(Choice::Level(Level::Ladder));
    tab.choose(Choice::Rung("11".parse().unwrap())).choose(Choice::Mark(Mark::O));
    tab.choose(Choice::Starter(Starter::Random));
    while tab.game().first() != Mark::O {
        tab.send(PlayAction::NewGame);
    }
    tab.play("b2-a1-c3-a3-a2-c2-b1-c1-b3").device.clock.set(1_800_086_400_000);
    let id = GameId { device: u32::MAX, ..tab.record().id };
    let game = PartValue::Game(GameRecord { id, ..tab.send(Input::Hint).record().clone() }.into());
    let size = keys::key_of(&game.part()).len() + format::write(&game, None).0.len();
    // Its step would have three more digits after so many games.
    assert!(tab.game().is_over() && (size + 3) * 10_000 <= 2_500_000, "{size}");
}

#[test]
fn a_removed_game_leaves_only_its_id_and_result() {
    let mut tab = Tab::new();
    let [won, left] = [X_WINS, "b2"].map(|moves| {
        let key = keys::key_of(&Part::Game(tab.play(moves).record().id));
        tab.review().send(Action::BACK_TO_GAME).on_current(GamesAction::Remove);
        key
    });
    assert!(tab.stored()[&won].starts_with(r#"{"version":4,"removed":[["person","win"],"#));
    assert!(tab.stored().keys().all(|key| *key != left && !key.starts_with(keys::REVIEW)));
}
