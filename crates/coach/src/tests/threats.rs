use noughts::{Mark, Variant};
use noughts_testing::{NaiveBoard, game, square};

use super::played_game;
use crate::{Bot, Danger, danger_of, pressing_threats};

#[test]
fn ultimate_shows_only_the_threats_in_play() {
    let gaps = |moves: &str| {
        let threats = pressing_threats(game(&format!("game=ultimate&moves={moves}")).position());
        threats.iter().map(|threat| (threat.mark, threat.gap)).collect::<Vec<_>>()
    };
    assert_eq!(gaps("d4-b2-e4-e1"), []);
    assert_eq!(gaps("d4-b2-e4-e2"), [(Mark::X, square("f4"))]);
    // O can send X to the centre.
    assert_eq!(gaps("d4-b2-e4"), [(Mark::X, square("f4"))]);
}

#[test]
fn a_move_is_dangerous_exactly_when_the_reply_can_take_a_board_or_the_game() {
    let (mut bot, mut seen) = (Bot::new(1), Vec::new());
    for _ in 0..10 {
        let whole = played_game(Variant::Ultimate, &mut bot);
        for game in (0..whole.cursor()).map(|moves| whole.at(moves)) {
            let before = NaiveBoard::of(&game);
            for square in game.position().legal_moves() {
                let after = before.play(before.index(square));
                let expected = (after.forces_win(-1, 1).then_some(Danger::Game))
                    .or((!after.captures().is_empty()).then_some(Danger::Board));
                assert_eq!(danger_of(game.position(), square), expected, "{game:?} {square}");
                seen.extend(expected);
            }
        }
    }
    assert!(seen.contains(&Danger::Board) && seen.contains(&Danger::Game));
}
