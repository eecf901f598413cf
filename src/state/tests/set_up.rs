//! Positions that are set up: by hand, by link and by matrix.

use fastrand::Rng;
use noughts::{Engine, Mark, Place, Square, Variant, Verdict};
use noughts_coach::Bot;
use noughts_testing::{NaiveBoard, has_triple};
use strum::VariantArray;

use super::*;
use crate::library::ladder;
use crate::state::study::PlayOnOpponent;

const EXAMPLE: &str = "v=2&view=study&game=classic&board=120-010-002&first=x";

fn marks(page: &Page) -> String {
    let (position, _) = page.board().unwrap();
    position
        .squares()
        .map(|at| position.mark_at(at).map_or(".".to_owned(), |it| it.to_string()))
        .collect()
}

fn tap(page: &mut Page, cells: &str) -> Page {
    cells.split('-').fold(page, |page, cell| page.send(Input::Cell(square(cell)))).clone()
}

#[test]
fn a_position_is_tapped_together_studied_shared_and_reloaded() {
    let mut page = Page::linked("view=study");
    let mut page = tap(page.send(StudyAction::SetUp), "a1-b1-b1-b2-c3-c3-a3-a3-a3");
    assert_eq!(marks(&Page::linked(&page.route().fragment())), "XO..X...O");
    page.send(EditorAction::Study).analyse();
    assert_eq!(page.study().verdict(), Some(Verdict::Win(3)));
    assert_eq!(page.route(), Page::linked(EXAMPLE).route());

    let link = page.play("a3").send(StudyAction::Share).outgoing();
    assert_eq!(link, "len=21&view=study&v=2&game=classic&first=x&board=120-010-002&moves=a3&at=1");
    for address in [link, page.route().fragment()] {
        assert_eq!(marks(&Page::linked(&address)), "XO..X.X.O");
    }
}

#[test]
fn the_turn_follows_the_counts_and_undo_takes_back_any_change() {
    let mut page = Page::linked("view=set-up&game=5x5");
    assert_eq!(tap(&mut page, "c3").caption().headline, "O's turn");
    assert_eq!(tap(&mut page, "a1-a1").caption().headline, "X's turn");
    page.send(EditorAction::Turn(Mark::O));
    assert_eq!(tap(&mut page, "b2-b3-b3").caption().headline, "O's turn");
    let mut o_began = Page::linked("view=set-up&board=122-000-000");
    assert_eq!(tap(&mut o_began, "b2").caption().headline, "O's turn");
    let before = page.route();
    page.send(EditorAction::Clear).send(EditorAction::Game(Variant::Ultimate));
    assert_eq!(page.send(Input::Undo).send(Input::Undo).route(), before);
}

#[test]
fn each_illegal_position_is_named_in_a_link_and_in_the_editor() {
    let ultimate = |top: &str, keys: &str| {
        format!("game=ultimate&board={top}{}{keys}", "-000000000".repeat(7))
    };
    for (keys, reason) in [
        ("board=111-220-000".into(), "the game is over already"),
        ("board=121-122-211".into(), "the game is over already"),
        ("game=misere&board=222-110-100".into(), "the game is over already"),
        ("board=110-001-200".into(), "X cannot have 3 while O has 1"),
        ("board=100-000-000&first=x".into(), "must be O's turn"),
        ("game=vanishing&board=121-122-210".into(), "X has more than three marks"),
        (ultimate("111000000-220200000", "&active=1"), "top left board is won or full"),
        (ultimate("111000000-222000000", ""), "Both sides have three in a row in the top left"),
    ] {
        let page = Page::linked(&format!("v=2&view=study&{keys}"));
        assert!(page.route() == Route::PLAY && page.heard().contains(reason), "{}", page.heard());
        let mut page = Page::linked(&format!("view=set-up&{keys}"));
        let draft = page.route();
        assert!(page.send(EditorAction::Study).caption().detail.contains(reason), "{keys}");
        assert_eq!(page.route(), draft);
    }
}

#[test]
fn a_board_that_cannot_be_read_is_refused_and_only_a_board_makes_version_2_ours() {
    for (link, cause) in [
        ("v=2&view=study&game=classic", "newer version"),
        ("v=2&view=study&board=", "newer version"),
        ("view=set-up&v=3&board=120-010-002", "newer version"),
        ("view=study&board=xo0-0x0-00o", "3 rows of 3 digits"),
        ("v=3&board=120-010-002", "newer version"),
        ("v=2&board=120-010-00", "3 rows of 3 digits"),
        ("v=2&board=1200-10-002", "3 rows of 3 digits"),
        ("v=2&board=xo0-010-002", "3 rows of 3 digits"),
        ("v=2&game=5x5&board=120-010-002", "5 rows of 5 digits"),
        ("v=2&board=120-010…", "cut off"),
        ("v=2&board=120-010-002&moves=b2", "taken cell"),
        ("v=2&game=vanishing&board=120-000-000&order=a1a1", "“a1a1” for “order”"),
        ("v=2&game=vanishing&board=120-000-000&order=a1b1c1", "for “order”"),
        ("id=0123b54a826b&me=o&v=2&board=120-010-002&count=0", "changed on the way"),
    ] {
        let page = Page::linked(link);
        assert!(page.heard().contains(cause), "{link}: {}", page.heard());
        assert_eq!(marks(&page), ".........");
    }
    assert_eq!(Page::linked("v=1&moves=b2&board=recipes&order=a9").moves(), "b2");
    for link in [
        format!("{EXAMPLE}."),
        EXAMPLE.replace('-', "–").replace('&', "&amp;"),
        "view=study&board=120010002".into(),
    ] {
        assert_eq!(marks(&Page::linked(&link)), "XO..X...O", "{link}");
    }
}

#[test]
fn the_order_of_vanishings_marks_and_ultimates_active_board_are_kept() {
    let mut page = Page::linked("view=set-up&game=vanishing&board=120-210-021");
    page.send(EditorAction::Order(["c3", "a1", "b2"].map(square).into()));
    assert!(page.send(EditorAction::Study).caption().detail.contains("over already"));
    let mut page = tap(&mut page, "c3-c3-c1");
    page.send(EditorAction::Order(["b2", "c1", "a1"].map(square).into())).send(EditorAction::Study);
    let mut page = Page::linked(&page.route().fragment());
    assert!(page.play("c3").heard().contains("X vanished from centre"), "{}", page.heard());

    let mut page = Page::linked("view=set-up&game=ultimate");
    page.play("a3").send(EditorAction::ActiveBoard(Some(Place::BottomLeft)));
    page.send(EditorAction::Study);
    let mut page = Page::linked(&page.route().fragment());
    assert!(page.play("e5").heard().starts_with("You must play in the bottom left board."));
}

#[test]
fn only_a_sides_three_newest_marks_have_an_age_in_vanishing() {
    let page = tap(&mut Page::linked("view=set-up&game=vanishing"), "c3-a1-b1-c2-a3-b2-b2");
    let lives: Vec<_> =
        page.view().cells.iter().map(|cell| cell.content.moves_to_live.unwrap_or(0)).collect();
    assert_eq!(lives, [0, 1, 0, 0, 3, 2, 3, 0, 0]);
}

#[test]
fn it_is_played_on_as_practice_and_keeps_its_marks_through_every_choice() {
    let mut page = Page::linked(EXAMPLE);
    page.send(StudyAction::PlayOn(PlayOnOpponent::Computer)).choose(Choice::Level(Level::Ladder));
    assert!(!crate::state::play::can_choose_sides(page.record()));
    assert_eq!((marks(&page).as_str(), page.library.listed().len()), ("XO..X...O", 1));
    page.play("a3-c1-a2");
    assert!(page.game().is_over());
    assert_eq!((page.tally(), ladder::current_record(&page.library).games), ([0; 3], 0));
    assert_eq!(marks(page.clone().send(Input::Undo).send(Input::Undo)), "XO..X...O");
    assert_eq!(page.clone().review().study().game().start(), page.game().start());

    // Its link, on another device and opened twice, is one game there and counts for nothing.
    let link = page.send(Input::Undo).send(PlayAction::Share).outgoing();
    let mut other = Page::linked(&link);
    other.open(&link).play("a2");
    assert_eq!((other.game(), other.tally()), (page.play("a2").game(), [0; 3]));
    assert_eq!(other.library.listed().len(), 1);
    assert_eq!(marks(page.send(PlayAction::NewGame)), ".........");
    let mut page = Page::linked("v=2&board=100-000-000&first=o");
    assert_eq!(page.send(PlayAction::NewGame).game().first(), Mark::X);
}

#[test]
fn moves_takes_a_matrix_however_it_is_copied() {
    let printed = crate::words::matrix_rows(Page::linked(EXAMPLE).board().unwrap().0, Mark::X);
    for text in [
        printed.concat(),
        printed.join("\r\n") + "\n0 is empty, 1 is X and 2 is O.",
        "1 2 0\n0 1 0\n0 0 2".into(),
        "\u{feff}1\t2\t0\n0\t1\t0\n0\t0\t2\n".into(),
        "１２０－０１０－００２".into(),
    ] {
        for game in ["classic", "misere", "vanishing"] {
            let mut page = Page::linked(&format!("view=study&game={game}"));
            assert_eq!(marks(page.paste(&text)), "XO..X...O", "{text}");
        }
    }
    for (text, cause) in [
        ("[[1,2,0],[0,1,0]]", "3 rows of 3"),
        ("[[1,3,0],[0,1,0],[0,0,2]]", "0, 1 or 2"),
        ("[[1,1,1],[2,2,0],[0,0,0]]", "over already"),
    ] {
        let heard = Page::linked("view=study").paste(text).heard();
        assert!(heard.contains(cause), "{heard}");
    }
}

/// The keys of a link, and the same position by the plain rules unless those refuse it.
fn random_position(variant: Variant, rng: &mut Rng) -> (String, Option<NaiveBoard>) {
    let size = variant.size();
    let mut squares: Vec<_> = Square::all(size).collect();
    rng.shuffle(&mut squares);
    let most = if variant == Variant::Vanishing { 4 } else { squares.len() / 2 };
    let own = rng.usize(..=most);
    let other = (own + rng.choice([0, 0, 0, 1, 1, 1, 2]).unwrap()).min(squares.len() - own);
    let mut sides = [&squares[..own], &squares[own..own + other]];
    if rng.u8(..8) == 0 {
        sides.reverse();
    }
    let (turn, active) =
        (rng.usize(..2), (variant == Variant::Ultimate && rng.bool()).then(|| rng.usize(..9)));

    let digit =
        |at| sides.iter().position(|it| it.contains(&at)).map_or(0, |side| 1 + (side + turn) % 2);
    let row = |row| (0..size).map(|column| digit(Square::new(row, column)).to_string()).collect();
    let keys = format!(
        "game={}&first={}&active={}&order={}&board={}",
        <&str>::from(variant),
        ["x", "o"][turn],
        active.map(|it| (it + 1).to_string()).unwrap_or_default(),
        write_moves(&sides.concat()).replace('-', ""),
        (0..size).map(row).collect::<Vec<String>>().join("-"),
    );

    let naive = NaiveBoard::set_up(variant, sides, active);
    let is_disputed =
        |board| has_triple(naive.small(board), 1) && has_triple(naive.small(board), -1);
    let is_legal = [sides[0].len(), sides[0].len() + 1].contains(&sides[1].len())
        && (variant != Variant::Vanishing || sides[1].len() <= 3)
        && (variant != Variant::Ultimate || !(0..9).any(is_disputed))
        && active.is_none_or(|board| !naive.is_closed(board))
        && !naive.has_line(1)
        && !naive.moves().is_empty();
    (keys, is_legal.then_some(naive))
}

/// Whether the naive search agrees with `verdict`, as far as it can see in a test's time. On 3x3
/// that is to the end.
fn agrees(verdict: Verdict, naive: &NaiveBoard) -> bool {
    let reach = match naive.empty().count() {
        ..=10 => 11,
        _ => 3,
    };
    let wins_within = |side, plies: u8| naive.forces_win(side, plies.min(reach));
    match verdict {
        Verdict::Win(plies) => {
            !wins_within(1, plies - 1) && (plies > reach || wins_within(1, plies))
        }
        Verdict::Loss(plies) => {
            !wins_within(-1, plies - 1) && (plies > reach || wins_within(-1, plies))
        }
        Verdict::Draw => !wins_within(1, reach) && !wins_within(-1, reach),
        Verdict::Estimate(_) => false,
    }
}

#[test]
fn random_positions_are_refused_or_judged_as_the_plain_rules_and_search_have_them() {
    let (mut rng, mut engine, mut player) = (Rng::with_seed(24), Engine::new(|| 0.0), Bot::new(1));
    for &variant in Variant::VARIANTS {
        let mut accepted = 0;
        for _ in 0..200 {
            let (keys, naive) = random_position(variant, &mut rng);
            let mut draft = Page::linked(&format!("view=set-up&{keys}"));
            assert_eq!(draft.view().cells.len(), usize::from(variant.size()).pow(2));
            let mut page = Page::linked(&format!("v=2&view=study&{keys}"));
            let replies = ["random", "easy", "medium", "expert", "ladder&rung=7"]
                .map(|level| engine.answer(&format!("{keys}&nodes=2000&level={level}")));
            let Some(naive) = naive else {
                assert!(replies.iter().all(|it| it.starts_with("error=")), "{keys}");
                assert!(page.heard().contains("cannot be opened"), "{keys}");
                assert!(
                    matches!(draft.send(EditorAction::Study).screen, Screen::Editor(_)),
                    "{keys}"
                );
                continue;
            };
            accepted += 1;
            assert!(replies.iter().all(|it| it.starts_with("move=")), "{keys}");
            // The editor also asks that the other side has a mark which sends to the active board.
            let is_sent = naive
                .sent_to()
                .is_none_or(|to| (0..9).any(|from| naive.side_at(9 * from + to) == -1));
            assert_eq!(draft.send(EditorAction::Study).route() == page.route(), is_sent, "{keys}");
            assert_eq!(Page::linked(&page.route().fragment()).route(), page.route(), "{keys}");

            let game = page.shown().clone();
            let mut moves: Vec<_> =
                game.position().legal_moves().map(|at| naive.index(at)).collect();
            moves.sort_unstable();
            assert_eq!(moves, naive.moves(), "{keys}");
            let best = player.rank(&game, 2000);
            assert!(
                !variant.is_solved() || agrees(best.verdict, &naive),
                "{keys}: {:?}",
                best.verdict
            );

            page.send(Input::Cell(best.best)).send(StudyAction::PlayOn(PlayOnOpponent::Person));
            assert!(!page.send(AppEvent::BoardReadOut).heard().is_empty());
            assert_eq!(page.game().start(), game.start(), "{keys}");
        }
        assert!((40..160).contains(&accepted), "{variant:?}: {accepted}");
    }
}

#[test]
fn an_active_board_that_no_move_has_sent_to_is_refused() {
    let mut page = Page::linked("view=set-up&game=ultimate");
    page.play("e5").send(EditorAction::ActiveBoard(Some(Place::TopLeft))).send(EditorAction::Study);
    assert!(page.heard().starts_with("X has no mark that sends O to the top left board."));
    page.send(EditorAction::ActiveBoard(Some(Place::Centre))).send(EditorAction::Study);
    assert_eq!(page.shown().position().legal_moves().count(), 8);
}
