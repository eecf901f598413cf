mod styles;

use fastrand::Rng;
use noughts::IllegalMove;
use noughts_testing::{game, mutated};
use strum::VariantArray;

use super::*;

/// Reads `text` as the page does, by way of the worker's reply.
fn read_pasted_game(text: &str, studied: &Game) -> Result<Game> {
    read_reply(&answer(&write_request(text, studied)).unwrap()).unwrap()
}

/// Pastes `text` over the game that `studied` describes.
fn read_on(studied: &str, text: &str) -> Result<Game> {
    read_pasted_game(text, &game(studied))
}

fn read(text: &str) -> Result<Game> {
    read_on("", text)
}

#[track_caller]
fn all_give(expected: Result<Game>, texts: &[&str]) {
    let wrong: Vec<_> =
        texts.iter().map(|it| (it, read(it))).filter(|it| it.1 != expected).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn cells_mean_the_same_however_they_are_written() {
    all_give(
        Ok(game("moves=b2-a1-c3")),
        &[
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
            "b2%20a1+c3",
            "{b2, a1, c3}",
            "X(b2) O(a1) X(c3)",
            "(1. b2 a1) (2. c3)",
            "(2,2) (1,1) (3,3)",
            "[[2, 2], [1, 1], [3, 3]]",
            "(b2, a1), (c3)",
            "{\"moves\": [\"b2\", \"a1\", \"c3\"]}",
            "Move 1: b2\nMove 2: a1\nMove 3: c3",
            "X plays b2, O plays a1, X plays c3",
        ],
    );
}

#[test]
fn tags_remarks_and_results_are_passed_over() {
    all_give(
        Ok(game("moves=b2-a1-c3")),
        &[
            "1. b2 a1 2. c3 (2. c1)",
            "[Event \"x\"] 1. b2 $1 a1 2. c3 $14",
            "1. b2 {better than b1} a1 (1... b1 2. a1 (2. c1)) 2. c3 *",
            "[Event \"Club\"]\n1. b2 2. a1 3. c3",
            "[Event \"A1 club\"] [Site \"https://example.org/b2\"] 1. b2 a1 2. c3",
            "[X \"Ann\"]\n[O \"Bo\"]\n[Result \"1-0\"]\n\n1. b2 a1 2. c3 1-0",
            "Moves: b2 a1 c3, O resigns",
            "[White \"X\"]\n[Black \"O\"]\n1. b2 a1 2. c3",
            "[Variant \"Classic\"]\n{A short one} 1. b2 a1 2. c3",
        ],
    );
    all_give(
        Ok(game("moves=a1-a2-b1-b2-c1")),
        &[
            "a1 a2 b1 b2 c1 X wins",
            "a1 a2 b1 b2 c1 1-0 (X won)",
            "a1 a2 b1 b2 c1 {O missed the block} 1-0",
            "1. a1 a2\n2. b1 b2\n3. c1 ...\n4.\n5.",
        ],
    );
    all_give(
        Err(PasteError::WrongResult),
        &[
            "a1 a2 b1 b2 c1 O wins",
            "a1 a2 b1 b2 c1 (X resigns)",
            "a1 a2 b1 b2 c1 0-1",
            "a1 a2 b1 b2 c1 draw",
        ],
    );
    all_give(
        Err(PasteError::OtherGame(Variant::Misere)),
        &["Misère: b2 a1", "[Variant \"Misere\"]\n1. b2 a1"],
    );
}

#[test]
fn a_score_sheet_gives_each_column_to_its_side() {
    all_give(
        Ok(game("moves=a1-a2-b1-b2-c1")),
        &[
            "X  O\n1. a1 a2\n2. b1 b2\n3. c1",
            "X  O / 1. a1 a2 / 2. b1 b2 / 3. c1",
            "X\tO\n1.\ta1\ta2\n2.\tb1\tb2\n3.\tc1",
            "X O\na1 a2\nb1 b2\nc1",
            "Zug,X,O\r\n1,a1,a2\r\n2,b1,b2\r\n3,c1,\r\n,,",
            "| # | X | O |\n|---|---|---|\n| 1 | a1 | a2 |\n| 2 | b1 | b2 |\n| 3 | c1 | |",
        ],
    );
    all_give(
        Ok(game("first=o&moves=a1-a2-b1-b2")),
        &[
            "O X\n1. a1 a2\n2. b1 b2",
            "X O\n1. ... a1\n2. a2 b1\n3. b2",
            "X O\n1. -  a1\n2. a2 b1\n3. b2",
            "X\tO\n\ta1\na2\tb1\nb2",
            "Move,X,O\n1,,a1\n2,a2,\n3,,b1\n4,b2,",
        ],
    );
}

#[test]
fn a_mark_belongs_to_the_move_that_it_was_written_for() {
    all_give(
        Ok(game("first=o&moves=b2-a1")),
        &[
            "O b2, X a1",
            "b2 (O), a1 (X)",
            "(O) b2 (X) a1",
            "b2 O a1 X",
            "b2,O\na1,X",
            "O\nb2\nX\na1",
            "O: b2 a1",
            "1... b2 2. a1",
            "⭕ b2 ❌ a1",
        ],
    );
    assert_eq!(read("b2 (X), a1 (O)"), Ok(game("moves=b2-a1")));
    assert_eq!(read("X b2 X a1"), Err(PasteError::OutOfTurn { number: 2, mark: Mark::X }));
}

#[test]
fn what_has_two_readings_is_refused_and_quoted() {
    for (text, part) in [
        ("X: a1 b1\nO: a2 b2", "O: a2 b2"),
        ("b2 O a1", "a1"),
        ("O,X\na2,a1\n,c1", "c1"),
        ("b2 a1 (X)", "X)"),
        ("b2 (a1) c3", "a1) c3"),
        ("Move,X,O\n1,a1,\n2,b1,", "a1,"),
        ("120\n010\n002\n1 is O and 2 is X", "is"),
    ] {
        assert_eq!(read(text), Err(PasteError::Unclear(part.to_owned())), "{text}");
    }
    all_give(
        Err(PasteError::BareDigits),
        &[
            "5 1 9 3 7",
            "5 1 9",
            "4 0 8 2 6",
            "1,3",
            "2,2 1,1 3,3",
            "11 22 12",
            "X5, O1",
            "(1,1) (0,0)",
            "(2,2) (1;1) (3,3)",
        ],
    );
    assert_eq!(read_on("game=ultimate", "55 51 15"), Err(PasteError::BareDigits));
}

#[test]
fn a_rare_style_gives_the_same_game_or_is_refused() {
    for (meant, texts) in [
        (
            "moves=b2-a1-c3",
            &[
                "Club night, Classic 3x3\n1. b2 a1\n2. c3",
                "// exported 2024-05-22\n[\"b2\",\"a1\",\"c3\"]",
                "```text\nb2 a1 c3\n```",
                "b2 a1 c3 (O to move)",
            ][..],
        ),
        (
            "moves=a1-a2-b1-b2-c1",
            &[
                "a1 a2 b1 b2 c1. X gewinnt!",
                "a1 a2 b1 b2 c1 (O loses)",
                "sep=,\nClub report,,\nMove,X,O\n1.0,a1,a2\n2.0,b1,b2\n3.0,c1,\n,,",
                "Ann (X) vs Bo (O)\n1. a1 a2 2. b1 b2 3. c1",
                "X: a1 b1 c1\nO: a2 b2",
            ],
        ),
        (
            "first=o&moves=b2-a1",
            &[
                "b2 (O) a1",
                "O starts: b2 a1",
                "[First \"O\"]\n1. b2 a1",
                "Kreis beginnt\nb2 a1",
                "Kreis beginnt\n1. b2 a1",
                "{O starts} b2 a1",
                "I was O\n1. b2 a1",
                "O: Ann\nX: Bo\n1. b2 a1",
                "b2 (player O) a1",
                "b2 {O} a1 {X}",
                "O X\n1. b2\n2. a1",
                "b2 a1 O to move",
            ],
        ),
        (
            "board=120-010-002",
            &[
                "  a b c\n1 X O -\n2 - X -\n3 - - O",
                "X O 3\n4 X 6\n7 8 O",
                "[[\"X\",\"O\",\"\"],[null,\"X\",null],[\" \",\" \",\"O\"]]",
                "```csv\n1.0,2.0,0.0\n0.0,1.0,0.0\n0.0,0.0,2.0\n```",
                "210\n020\n001\n1 is O and 2 is X",
                "1 is O, board = [[2,1,0],[0,2,0],[0,0,1]]",
                "[[2,1,0],[0,2,0],[0,0,1]]\n0 is empty, 1 is you and 2 is the computer.",
            ],
        ),
    ] {
        for text in texts {
            assert!(read(text).ok().is_none_or(|it| it == game(meant)), "{text}");
        }
    }
    for text in
        ["[[1,0,0],[0,0,0],[0,0,0]] b2", "[FEN \"100/000/000\"]\n1. b2", "Misère\nX........"]
    {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn a_text_that_has_lost_moves_is_refused() {
    all_give(
        Err(PasteError::CutOff),
        &[
            "b2-a1-…",
            "b2-a1-",
            "b2 a1...",
            "b2 a1 […]",
            "b2 … c3",
            "… a1 c3",
            "1. b2 a1 2.",
            "[\"b2\", \"a1\"",
        ],
    );
    for (text, number) in [
        ("1. b2 a1 2. ... a3", 3),
        ("2. c3 a3", 1),
        ("1. b2 2. c3 a3", 3),
        ("1. b2 a1 2. c3 3. c1 a2", 4),
    ] {
        assert_eq!(read(text), Err(PasteError::Misnumbered(number)), "{text}");
    }
}

#[test]
fn a_board_is_read_from_digits_or_from_a_drawing() {
    all_give(
        Ok(game("board=120-010-002")),
        &[
            "XO.\n.X.\n..O",
            "[['X', 'O', ' '],\n [' ', 'X', ' '],\n [' ', ' ', 'O']]",
            r#"[["X","O",""],["","X",""],["","","O"]]"#,
            "XO. / .X. / ..O",
            "xo__x___o",
            "X | O |  \n  | X |  \n  |   | O",
            " X | O |\n---+---+---\n   | X |\n---+---+---\n   |   | O\n",
            "|X|O| |\n|---|---|---|\n| |X| |\n| | |O|",
            "X│O│ \n─┼─┼─\n │X│ \n─┼─┼─\n │ │O",
            "X\tO\t\n\tX\t\n\t\tO",
            "❌⭕⬜\n⬜❌⬜\n⬜⬜⭕",
            "array([[ 1., -1.,  0.],\n [ 0.,  1.,  0.],\n [ 0.,  0., -1.]])",
            "1-2-0-0-1-0-0-0-2",
            "120 010 002",
            "[[1,2,0],[0,1,0],[0,0,2]]\n0は空き、1はX、2はOです。",
            "{{1,2,0},{0,1,0},{0,0,2}}",
            "{\"board\": [\n1,\n2,\n0,\n0,\n1,\n0,\n0,\n0,\n2\n]}",
        ],
    );
    assert_eq!(read("[[0,0,0],[0,-1,0],[0,0,1]]"), Ok(game("board=000-020-001")));
    assert_eq!(read("XO.\n.X.\n..O\nO to move"), Ok(game("board=120-010-002&first=o")));
    all_give(Err(PasteError::BadDrawing(3)), &["XO.\n.X.", "X|O|.\n-+-+-\n.|X|.", "X0.\n.X.\n..0"]);
    all_give(
        Err(PasteError::Notation(NotationError::Board { size: 3 })),
        &["[[1,2,0,0],[1,0,0,0,2]]", "[[1,2,0],[0,-1,0],[0,0,1]]", "120\n010"],
    );
}

#[test]
fn moves_follow_a_position_that_was_set_up() {
    let set_up = "board=100-000-000";
    let studied = format!("{set_up}&moves=a3");
    for text in ["b2 c3", "O b2, X c3", "1... b2 2. c3"] {
        assert_eq!(read_on(&studied, text), Ok(game(&format!("{set_up}&moves=b2-c3"))), "{text}");
    }
    assert_eq!(read_on(set_up, "X b2"), Err(PasteError::OutOfTurn { number: 1, mark: Mark::X }));
    assert_eq!(read_on("first=o", "b2"), Ok(game("first=o&moves=b2")));
    assert_eq!(read_on("first=o&moves=a1", "b2"), Ok(game("moves=b2")));
}

#[test]
fn a_wrong_move_is_named_with_its_cause() {
    for (text, number, word, cause) in [
        ("b2 a1 B2", 3, "B2", Some(IllegalMove::Taken)),
        ("1. b2 e5", 2, "e5", Some(IllegalMove::OffBoard)),
        ("b2 a10", 2, "a10", Some(IllegalMove::OffBoard)),
        ("b2 z1", 2, "z1", Some(IllegalMove::OffBoard)),
        ("a1 a2 b1 b2 c1 c2", 6, "c2", Some(IllegalMove::GameOver)),
        ("b2 then a1", 2, "then", None),
        ("b2 one a1", 2, "one", None),
        ("b2 a c3", 2, "a", None),
        ("b2 3 c3", 2, "3", None),
        ("Kreis beginnt\na1\nc3", 1, "Kreis", None),
        ("1. b2 aa1 2. c3", 2, "aa1", None),
        ("b2 a1 centre", 3, "centre", None),
    ] {
        let expected = NotationError::Move { number, text: word.to_owned(), cause };
        assert_eq!(read(text), Err(PasteError::Notation(expected)), "{text}");
    }
    all_give(Err(PasteError::NoMoves), &["", " \n", "…", "hello", "https://example.org/a1"]);
}

#[test]
fn no_text_panics_or_gives_more_moves_than_it_has_digits() {
    let mut rng = Rng::with_seed(1);
    for &variant in Variant::VARIANTS.iter().cycle().take(5000) {
        let sample = rng.choice([
            "1. X b2 O a1, 2. X C3–Oa3 1-0",
            "[X \"A\"] O\n1... (2,2) {é} 2. a1 (2. c1)",
            "|X|O| |\n-+-\n1 .X.\n[[1.0,-1]] O to move",
        ]);
        let text = mutated(sample.unwrap(), &mut rng);
        let moves =
            read_pasted_game(&text, &Game::new(variant, Mark::X)).map_or(0, |game| game.cursor());
        assert!(moves <= text.matches(char::is_numeric).count(), "{text}");
    }
}
