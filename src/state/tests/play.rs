use noughts::{IllegalMove, Mark, Outcome, Place, Variant};
use noughts_testing::{legal_moves, random_game};

use super::*;
use crate::layout::pad_digit;
use crate::library::{ScoreOpponent, Starter};
use crate::words;

#[test]
fn a_typed_game_against_fixed_random_choices() {
    let mut page = Page::against(Level::Random);
    // The second of eight free cells, then the last of six.
    let mut rolls = [1, 5].into_iter();
    for column in ["1", "2", "3"] {
        page.send(Input::Cell(parse_typed_move("2", column, 3).unwrap()));
        if let Some(job) = page.job() {
            let reply =
                noughts::quick::choose(Level::Random.into(), page.game().position(), |_| {
                    rolls.next().unwrap()
                });
            page.send(answer(job, reply.unwrap(), false));
        }
    }
    assert_eq!(page.moves(), "a2-b1-b2-c3-c2");
    let matrix = words::matrix_rows(page.game().position(), page.record().setup().home_side());
    assert_eq!(matrix.concat(), "[[0,2,0],[1,1,1],[0,0,2]]");
    assert_eq!(page.caption().headline, "You win!");
}

#[test]
fn a_line_on_the_ninth_move_is_a_win() {
    let page = Page::new().play("a1-b1-c1-a2-b2-c2-b3-a3-c3").clone();
    assert_eq!(page.game().position().outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn refused_moves_change_nothing_but_the_news() {
    let b2 = square("b2");
    for (mut page, denial) in [
        (Page::new().play("b2").clone(), Refusal::Rules(IllegalMove::Taken, b2, Variant::Classic)),
        (Page::new().play(X_WINS).clone(), Refusal::GameOver),
        (Page::against(Level::Random).play("a1").clone(), Refusal::ComputersTurn),
    ] {
        let (saved, job) = (page.record().clone(), page.job());
        page.send(Input::Cell(b2));
        assert_eq!((page.record(), page.job(), page.event()), (&saved, job, refused(denial)));
    }
}

#[test]
fn an_answer_that_comes_too_late_returns_the_same_state() {
    let mut before = Page::against(Level::Random);
    let late = before.play("a1").job().unwrap();
    let after = before.send(Input::Undo).clone().send(answer(late, square("b2"), false)).clone();
    assert!(Rc::ptr_eq(&before.0, &after.0));
}

#[test]
fn typing_a_name_says_nothing() {
    let mut page = Page::new();
    for name in ["A", "An", "Ann"] {
        for change in
            [SettingChange::Name(Mark::X, name.into()), SettingChange::LinkName(name.into())]
        {
            assert_eq!(page.send(change).log().effects.events, []);
        }
    }
}

#[test]
fn the_toss_is_fair_and_made_for_each_game() {
    let mut page = Page::new();
    page.set_up(|setup| Setup { starter: Starter::Random, ..setup });
    let x_starts =
        (0..10_000).filter(|_| page.send(PlayAction::NewGame).game().first() == Mark::X).count();
    assert!((4850..5150).contains(&x_starts), "{x_starts}");
}

#[test]
fn a_reply_to_an_undone_move_is_dropped_though_the_count_is_the_same() {
    let mut page = Page::against(Level::Random);
    let late = page.play("a1").job().unwrap();
    page.send(Input::Undo).play("b1").send(answer(late, square("c3"), false));
    assert_eq!(page.moves(), "b1");
}

#[test]
fn undo_and_redo_step_a_whole_turn_and_spare_the_computers_opening() {
    let mut page = Page::against(Level::Random);
    page.set_up(|setup| Setup { person: Mark::O, ..setup }).play("b2-a1-c3-a3-a2");
    assert_eq!(page.send(Input::Undo).moves(), "b2-a1-c3");
    assert_eq!(page.send(Input::Undo).moves(), "b2");
    assert_eq!(page.send(Input::Undo).event(), refused(Refusal::NothingToUndo));
    assert_eq!(page.send(PlayAction::Redo).moves(), "b2-a1-c3");
}

#[test]
fn the_computer_waits_at_an_earlier_position_until_told_to_play_on() {
    let mut page = Page::against(Level::Random);
    page.play("b2-a1-c3-a3").send(PlayAction::GoTo(1));
    assert_eq!((page.job(), page.game().moves().len()), (None, 4));
    assert_eq!(page.send(PlayAction::PlayOn).play("c1").game().moves(), ["b2", "c1"].map(square));
}

#[test]
fn a_new_opponent_takes_over_a_game_in_progress_but_not_a_finished_one() {
    let to_computer = |setup| Setup { opponent: OpponentKind::Computer, ..setup };
    assert_eq!(Page::new().play("b2").set_up(to_computer).moves(), "b2");
    assert_eq!(Page::new().play(X_WINS).set_up(to_computer).moves(), "");
}

#[test]
fn switching_keeps_each_unfinished_game_with_its_opponent() {
    let mut page = Page::against(Level::Easy);
    page.play("b2-a1").send(PlayAction::ChooseVariant(Variant::Ultimate));
    page.set_up(|setup| Setup { opponent: OpponentKind::Person, ..setup }).play("e5");
    page.send(PlayAction::ChooseVariant(Variant::Classic));
    assert_eq!(
        (page.moves().as_str(), page.record().setup().against()),
        ("b2-a1", ScoreOpponent::Computer(Level::Easy))
    );
    assert_eq!(page.send(PlayAction::ChooseVariant(Variant::Ultimate)).moves(), "e5");
}

#[test]
fn ultimate_digits_pick_a_board_only_on_a_free_move() {
    let digit = |key| Input::Digit(Place::all().find(|it| pad_digit(*it) == key).unwrap());
    let mut page = Page::linked("game=ultimate");
    assert_eq!(page.send(digit('1')).send(Input::Escape).send(digit('7')).moves(), "");
    assert_eq!(page.send(digit('3')).send(digit('8')).moves(), "c3-h7");
}

#[test]
fn names_lose_only_what_could_disturb_a_sentence() {
    let name = |typed: &str| {
        let page = Page::new().send(SettingChange::Name(Mark::O, typed.to_owned())).clone();
        page.settings().name(Mark::O).map(str::to_owned)
    };
    assert_eq!(name(" <b>Zoë & 👩‍👧=سلام% ").unwrap(), "<b>Zoë & 👩‍👧=سلام%");
    assert_eq!(name("A\u{202e}n\nn\u{2069}").unwrap(), "Ann");
    assert_eq!(name(&"🙂".repeat(500)).unwrap().chars().count(), 60);
    assert_eq!(name("  "), None);
}

#[test]
fn play_again_swaps_the_start_only_between_two_people() {
    let mut page = Page::new();
    assert_eq!(page.play(X_WINS).send(PlayAction::PlayAgain).game().first(), Mark::O);
    assert_eq!(page.play(X_WINS).send(PlayAction::PlayAgain).game().first(), Mark::X);
    assert_eq!(
        Page::against(Level::Easy).play(X_WINS).send(PlayAction::PlayAgain).game().first(),
        Mark::X
    );
}

#[test]
fn a_game_that_nobody_can_win_can_be_played_out_or_played_on() {
    let moves = "a5-e2-b4-e1-b1-a4-d5-b3-d4-b2-d3-d2-c2-e4-e3-a1-a2-c5-c1-c4";
    let mut page = Page::linked(&format!("game=5x5&moves={moves}"));
    assert_eq!(page.clone().play("a3").game().cursor(), 21);
    assert_eq!((page.send(PlayAction::PlayOut).tally(), page.game().cursor()), ([0, 1, 0], 25));
    assert_eq!(Page::new().play("b2").send(PlayAction::PlayOut).moves(), "b2");
}

#[test]
fn no_way_of_playing_wins_a_position_that_is_called_dead() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (variant, length) in
        [(Variant::Classic, 7), (Variant::FiveByFive, 22), (Variant::Ultimate, 58)]
    {
        let games: Vec<_> = (0..3000).map(|_| random_game(variant, length, &mut rng)).collect();
        let dead: Vec<_> =
            games.into_iter().filter(|game| game.position().is_dead_draw()).collect();
        assert!(dead.len() > 20, "{variant:?} {}", dead.len());
        for mut game in dead.iter().flat_map(|game| vec![game.clone(); 30]) {
            while let Some(square) = rng.choice(legal_moves(game.position())) {
                game.play(square).unwrap();
            }
            assert_eq!(game.position().outcome(), Some(Outcome::Draw));
        }
    }
}

#[test]
fn early_taps_become_moves_only_on_the_board_that_they_were_made_on() {
    let begun =
        || Route::Play(PlayRoute::EarlyMoves(noughts_testing::game("moves=b2-a1-c3").into()));
    let mut page = Page::new();
    assert_eq!(page.go(begun()).heard(), "X played bottom right. O's turn.");
    assert_eq!((page.list(), page.view().fresh_move), (vec!["b2-a1-c3".to_owned()], None));
    assert_eq!(page.send(Input::Undo).game().cursor(), 2);

    for other in ["moves=c1", "first=o", "game=misere", "computer=o"] {
        let mut page = Page::linked(other);
        let before = page.game().clone();
        assert_eq!(*page.go(begun()).game(), before, "{other}");
    }
}

#[test]
fn a_name_that_is_too_long_loses_only_whole_characters() {
    let name_from = |typed: String| {
        let mut page = Page::new();
        page.send(SettingChange::Name(Mark::X, typed)).settings().name_as_typed(Mark::X).to_owned()
    };
    for character in ["👨\u{200d}👩\u{200d}👧", "👍🏽", "🇧🇷", "e\u{301}", "कि"]
    {
        let room = 60 - character.chars().count();
        let (fits, too_long) = ("a".repeat(room), "a".repeat(room + 1));
        assert_eq!(name_from(format!("{fits}{character}z")), fits + character);
        assert_eq!(name_from(format!("{too_long}{character}")), too_long);
    }
}
