//! Ultimate's rules against those of the crate `ai-ultimate-tictactoe`.

use ai_ultimate_tictactoe::{GameResult, Move, Player, Position as Peer};
use fastrand::Rng;
use noughts::{Mark, Outcome, Place, Position, Square, Variant};
use noughts_testing::breadth;

fn their_move(square: Square) -> Move {
    Move::from_global_index(square.index(9) as u8)
}

fn mark(player: Player) -> Mark {
    if player == Player::X { Mark::X } else { Mark::O }
}

fn assert_same(ours: &Position, theirs: Peer) {
    let mut moves: Vec<_> = theirs.legal_moves().iter().collect();
    moves.sort_by_key(|it| it.global_index());
    assert_eq!(Vec::from_iter(ours.legal_moves().map(their_move)), moves, "{ours}");
    for square in ours.squares() {
        assert_eq!(ours.mark_at(square), theirs.player_at(their_move(square)).map(mark));
        assert_eq!(ours.play(square).is_ok(), theirs.play(their_move(square)).is_ok());
    }
    assert_eq!(ours.turn(), mark(theirs.side_to_move()));
    assert_eq!(ours.active_board().map(Place::index), theirs.active_board().map(usize::from));
    let outcome = match theirs.result() {
        GameResult::Ongoing => None,
        GameResult::Draw => Some(Outcome::Draw),
        GameResult::Win(player) => Some(Outcome::Win(mark(player))),
    };
    assert_eq!(ours.outcome(), outcome, "{ours}");
}

#[test]
fn random_games_agree_on_every_move_and_result() {
    let (mut rng, mut endings) = (Rng::with_seed(1), Vec::new());
    for _ in 0..breadth(500, 5000) {
        let (mut ours, mut theirs) = (Position::new(Variant::Ultimate, Mark::X), Peer::start());
        while let Some(square) = rng.choice(ours.legal_moves()) {
            (ours, theirs) = (ours.play(square).unwrap(), theirs.play(their_move(square)).unwrap());
            assert_same(&ours, theirs);
        }
        endings.push(ours.outcome().unwrap());
    }
    for ending in [Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw] {
        assert!(endings.contains(&ending));
    }
}
