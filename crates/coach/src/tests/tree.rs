//! The tree's counts, against the published ones and against counting every game.

use noughts::notation::write_moves;
use noughts::quick::GameCount;
use noughts::{ByMark, Mark, Variant};
use noughts_testing::{NaiveBoard, every_game, game};

use crate::Tree;

/// How many games side 1 loses, draws and wins.
fn count_plainly(board: &NaiveBoard, is_misere: bool) -> [u32; 3] {
    let results = board.moves().into_iter().map(|cell| count_plainly(&board.play(cell), is_misere));
    results.reduce(|a, b| [a[0] + b[0], a[1] + b[1], a[2] + b[2]]).unwrap_or_else(|| {
        let lines = i8::from(board.has_line(1)) - i8::from(board.has_line(-1));
        [-1, 0, 1].map(|result| u32::from(result == if is_misere { -lines } else { lines }))
    })
}

#[test]
fn the_empty_board_has_the_published_counts_and_three_kinds_of_move() {
    let tree = Tree::of(game("").position()).unwrap();
    assert_eq!(tree.games, GameCount { wins: ByMark { x: 131_184, o: 77_904 }, draws: 46_080 });
    assert_eq!(tree.games.total(), 255_168);
    let folded: Vec<_> = tree.classes.iter().map(|class| write_moves(&class.squares)).collect();
    assert_eq!(folded, ["a1-c1-a3-c3", "b1-a2-c2-b3", "b2"]);
    assert!(Tree::of(game("game=vanishing").position()).is_none());
}

#[test]
fn every_folded_move_has_the_counts_and_the_result_that_its_class_gives() {
    for (variant, first) in [(Variant::Classic, Mark::O), (Variant::Misere, Mark::X)] {
        for game in every_game(variant, first).step_by(7) {
            let (tree, naive, turn) =
                (Tree::of(game.position()).unwrap(), NaiveBoard::of(&game), game.position().turn());
            let listed: usize = tree.classes.iter().map(|class| class.squares.len()).sum();
            assert_eq!(listed, naive.moves().len());
            for class in tree.classes {
                let GameCount { wins, draws } = class.games;
                for after in class.squares.iter().map(|&at| naive.play(naive.index(at))) {
                    assert_eq!(
                        [wins[turn.other()], draws, wins[turn]],
                        count_plainly(&after, variant == Variant::Misere)
                    );
                    assert_eq!(class.verdict.lean(), 100 * i32::from(after.value()));
                }
            }
        }
    }
}
