//! The public interface as a stranger uses it: with text, and with values that make no sense.

use std::error::Error;
use std::num::NonZeroUsize;
use std::str::FromStr;

use fastrand::Rng;
use noughts::quick::{self, GameCount};
use noughts::{
    ByMark, Continuation, Engine, Game, IllegalPosition, Level, Limit, Line, Mark, Place, Position,
    PositionDraft, Rung, Square, Variant, Verdict,
};
use noughts_testing::{breadth, game, legal_moves, mutated, random_game, square};
use strum::VariantArray;

/// Games of every kind, and of every length up to the longest.
fn games(count: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(1);
    Variant::VARIANTS.repeat(count).into_iter().map(move |variant| {
        let whole = random_game(variant, usize::MAX, &mut rng);
        let mut game = whole.at(rng.usize(..whole.cursor() + 3));
        game.drop_undone_moves();
        game
    })
}

fn error<T: FromStr<Err: Error>>(text: &str) -> String {
    text.parse::<T>().err().expect("it is refused").to_string()
}

#[test]
fn every_position_and_game_comes_back_from_its_text() {
    let cycle = ["a1-b1-c1-a2-c2-b3-a3-c3"; 7].join("-") + "-a1-b1-c1-a2";
    let out_of_moves = game(&format!("game=vanishing&moves={cycle}"));
    assert!(out_of_moves.is_over() && out_of_moves.position().complete_lines().is_empty());
    for game in games(400).chain([out_of_moves]) {
        let position = *game.position();
        assert_eq!(position.to_string().parse(), Ok(position), "{game}");
        let set_up = Game::from(position).followed_by(&legal_moves(&position));
        for game in [game, set_up] {
            assert_eq!(game.to_string().parse().as_ref(), Ok(&game));
        }
    }
}

#[test]
fn names_come_back_from_their_text() {
    for square in Square::all(9) {
        assert_eq!(square.to_string().parse(), Ok(square));
    }
    assert!(Mark::BOTH.iter().all(|it| it.to_string().parse() == Ok(*it)));
    assert!(Variant::VARIANTS.iter().all(|it| it.to_string().parse() == Ok(*it)));
    assert!(Level::VARIANTS.iter().all(|it| it.to_string().parse() == Ok(*it)));
    assert!(Rung::all().all(|it| it.to_string().parse() == Ok(it)));
}

#[test]
fn text_means_the_same_however_it_is_typed() {
    assert_eq!(" E5\r\n".parse(), Ok(Square::new(4, 4)));
    let typed = "\u{feff}Game = Ultimate&MOVES=E5, d4\r\n".parse();
    assert_eq!(typed, Ok(*game("game=ultimate&moves=e5-d4").position()));
}

#[test]
fn errors_name_their_cause() {
    for text in ["", "e", "5e", "e0", "j1", "a10", "é5"] {
        assert_eq!(error::<Square>(text), "Expected a cell from a1 to i9");
    }
    assert_eq!(error::<Mark>("y"), "Expected x or o");
    assert_eq!(error::<Rung>("13"), "Expected a rung from 1 to 12");
    assert_eq!(error::<Variant>("go"), "Expected classic, misere, 5x5, ultimate or vanishing");
    assert_eq!(error::<Position>("hello"), "“hello” has no known key, such as game=ultimate");
    assert_eq!(error::<Position>("b2-a1"), "Cannot read “b2-a1”");
    assert_eq!(error::<Game>("moves=b2-d1"), "Move 2 (d1) is off the board");
    assert_eq!(
        error::<Position>("board=110-000-000"),
        "Taking turns cannot give X 2 marks and O 0"
    );
    let taken = game("moves=b2").position().play(square("b2")).unwrap_err();
    assert_eq!(taken.to_string(), "The move is on a taken cell");
}

#[test]
fn legal_moves_skip_and_count_as_a_list_of_them_does() {
    for game in games(100) {
        let position = game.position();
        let list = Vec::from_iter(position.squares().filter(|&it| position.check(it).is_ok()));
        assert_eq!(legal_moves(position), list);
        for skipped in (0..=list.len() + 1).chain([usize::MAX]) {
            let (mut moves, mut listed) = (position.legal_moves(), list.iter().copied());
            assert_eq!(moves.nth(skipped), listed.nth(skipped));
            assert_eq!((moves.len(), moves.clone().count()), (listed.len(), listed.len()));
            assert!(moves.eq(listed));
        }
    }
}

#[test]
fn a_square_beyond_the_board_is_empty_and_cannot_be_played() {
    let lines = [0, 2, 3, 4, 5, 8, 9, 26, 85, 159, 255];
    let squares = lines.map(|row| lines.map(|column| Square::new(row, column))).concat();
    for position in games(4).map(|game| *game.position()) {
        for &at in squares.iter().filter(|&&at| !position.squares().any(|it| it == at)) {
            assert_eq!((position.mark_at(at), position.play(at).ok()), (None, None));
        }
    }
    for (&at, size) in squares.iter().flat_map(|at| lines.map(|size| (at, size))) {
        assert_eq!(at.transformed(3, size).transformed(3, size), at);
        assert_eq!(
            at.index(size),
            usize::from(at.row) * usize::from(size) + usize::from(at.column)
        );
        assert_eq!(at.to_string().parse() == Ok(at), at.row.max(at.column) < 9);
        assert!(Line { from: Square::new(0, 0), to: at }.contains(at));
    }
    let far = Square::new(255, 255);
    assert_eq!((Place::at(far), far.split().0), (Place::BottomRight, Place::BottomRight));
    assert_eq!(Square::all(255).last(), Some(Square::new(254, 254)));
}

#[test]
fn odd_values_give_an_answer() {
    assert_eq!(Continuation::new(Verdict::Draw, Vec::new()), None);
    assert_eq!(GameCount { wins: ByMark { x: u32::MAX, o: 1 }, draws: 1 }.total(), u32::MAX);
    let position = Position::new(Variant::Classic, Mark::X);
    assert!(quick::choose(Level::Random.into(), &position, |_| usize::MAX).is_some());
    for verdict in [i8::MIN, -100, 100, i8::MAX].map(Verdict::Estimate) {
        assert!(verdict.for_previous_mover().chances() <= 100);
        assert!(verdict.is_about_as_good_as(verdict));
    }
}

/// Marks on any squares, which mostly break the rules.
fn wild_draft(rng: &mut Rng) -> PositionDraft {
    let mut draft = PositionDraft::empty(*rng.choice(Variant::VARIANTS).unwrap());
    let size = draft.variant.size();
    for index in 0..rng.usize(..3 * usize::from(size * size)) {
        let mark = if rng.u8(..8) == 0 { Mark::X } else { Mark::BOTH[index % 2] };
        let column = if rng.u8(..20) == 0 { rng.u8(..) } else { rng.u8(..size) };
        draft.put(Square::new(rng.u8(..size), column), Some(mark));
    }
    draft.turn = rng.choice(Mark::BOTH).unwrap();
    draft.active = Place::all().nth(rng.usize(..12));
    draft
}

#[test]
fn a_draft_that_breaks_the_rules_gets_legal_moves_or_none() {
    let (mut engine, mut rng, limit) = (Engine::default(), Rng::with_seed(1), Limit::Nodes(200));
    for draft in (0..breadth(400, 10_000)).map(|_| wild_draft(&mut rng)) {
        let position = draft.unchecked_position();
        let found = engine.search(&position, limit);
        assert_eq!(found.as_ref().err(), draft.position().err().as_ref(), "{position}");
        if draft.position() == Err(IllegalPosition::Finished) {
            assert_eq!((quick::solve(&position), quick::rank(&position, 1)), (None, None));
        }
        let moves = [
            found.ok().map(|it| it.best),
            engine.rank(&position, NonZeroUsize::MIN, limit).ok().map(|it| it.best),
            engine.choose(&position.into(), Level::Medium, limit).ok().map(|it| it.square),
            quick::choose(Level::Medium.into(), &position, |_| 0),
            quick::solve(&position).map(|it| it.best),
            quick::rank(&position, usize::MAX).map(|it| it.best),
            quick::shallow_search(&position).map(|it| it.best),
            position.completable_lines().first().map(|it| it.gap),
        ];
        assert!(moves.into_iter().flatten().all(|it| position.play(it).is_ok()), "{position}");
        let _ = (quick::count_games(&position), position.fork(), position.is_dead_draw());
        let _ = (position.complete_lines(), position.to_string().parse::<Position>());
    }
    // The solver keeps what it has worked out, and the drafts must not have spoiled that.
    let count = quick::count_games(&Position::new(Variant::Classic, Mark::X)).unwrap();
    assert_eq!(count.total(), 255_168);
}

#[test]
fn damaged_text_gets_a_legal_move_or_an_error() {
    let (mut engine, mut rng) = (Engine::default(), Rng::with_seed(1));
    for game in games(breadth(150, 3000)) {
        for text in [game.to_string(), game.position().to_string()] {
            let text = mutated(&text, &mut rng);
            let reply = engine.answer(&format!("{text}&level=easy"));
            match (reply.strip_prefix("move="), text.parse::<Position>()) {
                (Some(cell), Ok(position)) => assert!(position.play(square(cell)).is_ok()),
                // The request has a known key, even if the text has lost its own.
                (Some(_), Err(cause)) => assert!(cause.to_string().contains("no known key")),
                (None, _) => assert!(reply.starts_with("error="), "{reply}"),
            }
        }
    }
}
