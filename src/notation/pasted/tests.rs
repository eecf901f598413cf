use fastrand::Rng;
use noughts::{IllegalMove, Mark, Variant};
use noughts_testing::{game, mutated};
use strum::VariantArray;

use super::*;

fn read(text: &str) -> Result<noughts::Game, PasteError> {
    read_pasted_game(text, Variant::Classic)
}

#[test]
fn cells_mean_the_same_however_they_are_written() {
    for text in [
        "b2 a1 c3",
        "b2,a1, c3.",
        "B2-A1-C3",
        "b2 – a1 — c3",
        "\u{feff}b2\r\na1\r\n\r\nc3\r\n",
        "b2\ta1;\u{a0}c3\u{200b}",
        "1. b2 a1 2. c3",
        "1.b2 2.a1 3.c3",
        "1) b2\n2) a1\n3) c3",
        "1. b2 1... a1 2. c3",
        "1 b2 a1\n2 c3 1-0",
        "b2 a1 c3 ½-½",
        "b2a1c3",
        "1.b2 a1 2.c3!?",
        "“b2” → “a1” → “c3”",
        "[\"b2\", \"a1\", \"c3\"]",
        "- b2\n- a1\n- c3",
        "1. X b2\n2. O a1\n3. X c3",
        "X: b2, O: a1, ×: c3",
        "Xb2 Oa1 Xc3",
        "Ｂ２、ａ１ーｃ３。",
        "b٢، a١، c٣",
        "b2 а1 с3",
    ] {
        assert_eq!(read(text), Ok(game("moves=b2-a1-c3")), "{text}");
    }
    assert_eq!(read("O b2, X a1"), Ok(game("first=o&moves=b2-a1")));
}

#[test]
fn a_wrong_move_is_named_with_its_cause() {
    for (text, number, word, cause) in [
        ("b2 a1 B2", 3, "B2", Some(IllegalMove::Taken)),
        ("1. b2 e5", 2, "e5", Some(IllegalMove::OffBoard)),
        ("b2 a10", 2, "a10", Some(IllegalMove::OffBoard)),
        ("b2 x1", 2, "x1", Some(IllegalMove::OffBoard)),
        ("a1 a2 b1 b2 c1 c2", 6, "c2", Some(IllegalMove::GameOver)),
        ("b2 then a1", 2, "then", None),
        ("b2 one a1", 2, "one", None),
        ("b2 a c3", 2, "a", None),
        ("b2 3 c3", 2, "3", None),
        ("5 1 9", 1, "5", None),
    ] {
        let expected = NotationError::Move { number, text: word.to_owned(), cause };
        assert_eq!(read(text), Err(PasteError::Notation(expected)), "{text}");
    }
    assert_eq!(read("X b2 X a1"), Err(PasteError::OutOfTurn { number: 2, mark: Mark::X }));
    for text in ["", " \n", "1.", "…"] {
        assert_eq!(read(text), Err(PasteError::NoMoves), "{text}");
    }
}

#[test]
fn no_text_panics_or_gives_more_moves_than_it_has_digits() {
    let mut rng = Rng::with_seed(1);
    for &variant in Variant::VARIANTS.iter().cycle().take(5000) {
        let text = mutated("1. X b2 a1, 2. C3–a3 1-0", &mut rng);
        let moves = read_pasted_game(&text, variant).map_or(0, |game| game.cursor());
        assert!(moves <= text.matches(char::is_numeric).count(), "{text}");
    }
}
