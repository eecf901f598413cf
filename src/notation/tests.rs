use fastrand::Rng;
use strum::VariantArray;

use super::*;
use crate::game::Level;
use crate::rules::{Mark, Variant};
use crate::testing::{mutated, random_game};

fn random_link(rng: &mut Rng) -> Link {
    let variant = rng.choice(Variant::VARIANTS).copied().unwrap();
    let computer = rng.choice([None, Some(Mark::X), Some(Mark::O)]).unwrap();
    let level = computer.map_or(Level::Random, |_| rng.choice(Level::VARIANTS).copied().unwrap());
    Link { game: random_game(variant, rng.usize(..82), rng), computer, level }
}

#[test]
fn version_1_links_open() {
    for row in include_str!("../../tests/fixtures/links-v1.tsv").lines().skip(1) {
        let (fragment, canonical) = row.split_once('\t').unwrap();
        assert_eq!(Link::read(fragment).unwrap().unwrap().write(), canonical, "{fragment}");
    }
}

#[test]
fn other_fragments_are_not_links() {
    for fragment in ["", "help", "game", "utm_source=chat", ":~:text=moves"] {
        assert_eq!(Link::read(fragment), None);
    }
}

#[test]
fn a_fragment_may_have_4096_characters_and_no_more() {
    let padded = |length| format!("{:é<length$}", "moves=b2&pad=");
    assert!(Link::read(&padded(4096)).unwrap().is_ok());
    assert_eq!(Link::read(&padded(4097)), Some(Err(LinkError::TooLong)));
}

#[test]
fn links_round_trip() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1000 {
        let link = random_link(&mut rng);
        assert_eq!(Link::read(&link.write()), Some(Ok(link)));
    }
}

#[test]
fn damaged_links_are_refused_or_open_whole() {
    let mut rng = Rng::with_seed(2);
    let (mut opened, mut refused) = (0, 0);
    for _ in 0..10_000 {
        let text = mutated(&random_link(&mut rng).write(), &mut rng);
        let Some(Ok(link)) = Link::read(&text) else {
            refused += 1;
            continue;
        };
        opened += 1;
        // Whole: every cell that the text lists as a move is on the board.
        if let Some(moves) = text.split('&').find_map(|pair| pair.strip_prefix("moves=")) {
            let listed = moves.chars().filter(char::is_ascii_alphabetic).count();
            assert!(moves.contains('%') || link.game.cursor() == listed, "{text:?}");
        }
        assert_eq!(Link::read(&link.write()).unwrap().unwrap().game, link.game);
    }
    assert!(opened > 1000 && refused > 1000, "{opened} opened, {refused} refused");
}

#[test]
fn arbitrary_text_opens_no_moves() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..2000 {
        let noise: String = (0..rng.usize(1..60)).map(|_| rng.char('\u{3000}'..)).collect();
        assert_eq!(Link::read(&noise), None);
        assert!(Link::read(&format!("moves={noise}a1")).unwrap().is_err());
    }
}
