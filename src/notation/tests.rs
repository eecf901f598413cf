use fastrand::Rng;
use noughts::{ByMark, Level, Mark, Rung, Square, Variant};
use noughts_testing::{mutated, random_game};
use strum::VariantArray;

use super::*;

fn random_link(rng: &mut Rng) -> Link {
    let variant = rng.choice(Variant::VARIANTS).copied().unwrap();
    let computer = rng.choice([None, Some(Mark::X), Some(Mark::O)]).unwrap();
    let level = computer.map_or(Level::Random, |_| rng.choice(Level::VARIANTS).copied().unwrap());
    let rung = rng.choice(Rung::all().collect::<Vec<_>>()).unwrap();
    let strength = if level == Level::Ladder { rung.into() } else { level.into() };
    let (game, tag) = (random_game(variant, rng.usize(..82), rng), rng.bool().then(|| rng.u32(..)));
    Link { game, computer, strength, friend: None, tag }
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
            let listed = moves.split('-').filter(|it| it.len() == 2 && Square::parse(it).is_some());
            assert!(moves.contains('=') || link.game.cursor() >= listed.count(), "{text:?}");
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

fn friends_link(rng: &mut Rng) -> Link {
    let friend = FriendLink {
        pair: Some(PairKey(0x00c0_ffee)),
        host: Some(Mark::O),
        receiver_name: "B2".to_owned(),
        id: FriendGameId::new(rng.u64(..)),
        sender: rng.choice(Mark::BOTH).unwrap(),
        name: rng.choice(["", "Ann", "Zoë &moves=a1 100%… http://x", "🙂.41"]).unwrap().to_owned(),
        series: Series { wins: ByMark { x: rng.u32(..3), o: rng.u32(..12) }, draws: 0 },
        secret: rng.bool().then(|| Secret(rng.u128(..).to_le_bytes())),
        guest: rng.bool().then(|| PairKey(rng.u32(..))),
    };
    Link {
        computer: None,
        strength: Level::Random.into(),
        friend: Some(friend),
        ..random_link(rng)
    }
}

/// What is done to a link on its way without taking anything from it.
fn mangled(link: &str) -> Vec<String> {
    let endings = [
        "",
        "?fbclid=abc",
        "/",
        "#_=_",
        "`",
        "🙂",
        " your turn!",
        "%20-%20a%20move...",
        ").",
        "&utm_id=7",
        "?from=timeline",
        "|Play>",
    ];
    let separators = ["\\&", "&#38;", "&#x26;", "&amp;amp;", ";", "%26", "&\u{200b}", " & "];
    let mut forms: Vec<_> = endings.iter().map(|ending| format!("{link}{ending}")).collect();
    forms.extend(separators.iter().map(|separator| link.replace('&', separator)));
    forms.extend(
        ["", "#", " ", "https://example.org/noughts/#"]
            .map(|between| format!("{link}{between}{link}")),
    );
    forms.extend(
        ["mo\u{200b}ves", "mo\u{ad}ves", "mo%C2%ADves", "MOVES"]
            .map(|key| link.replace("moves=", &format!("{key}="))),
    );
    forms
}

#[test]
fn a_mangled_link_gives_its_game() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..100 {
        for link in [random_link(&mut rng), friends_link(&mut rng)] {
            for text in mangled(&link.write()) {
                assert_eq!(Link::read(&text), Some(Ok(link.clone())), "{text}");
            }
        }
    }
    for text in mangled("moves=b2-a1") {
        assert_eq!(Link::read(&text).unwrap().unwrap().game.cursor(), 2, "{text}");
    }
}

#[test]
fn a_link_that_may_have_lost_something_is_refused() {
    for text in [
        "moves=b2-a1-…",
        "moves=b2-a1...",
        "moves=b2-a1-",
        "moves=b2-a",
        "moves=b2-…-c3",
        "v=1&game=5x5&fi…",
        "v=1&ga",
        "moves=b2&comp",
    ] {
        assert_eq!(Link::read(text), Some(Err(LinkError::CutOff)), "{text}");
    }
    for text in ["v=1&mooves=b2", "v=1&moves:b2-a1", "gmae=5x5&moves=b2", "fi rst=o&moves=b2"] {
        assert_eq!(Link::read(text), Some(Err(LinkError::Garbled)), "{text}");
    }
    for text in ["moves=b2/a1", "moves=b2🙂-a1", "moves=b2 then a1", "moves=b2 a1 c 3"] {
        assert!(matches!(Link::read(text), Some(Err(LinkError::Notation(_)))), "{text}");
    }
}

#[test]
fn no_start_of_a_friends_link_opens_another_board() {
    let mut rng = Rng::with_seed(5);
    for link in (0..100).map(|_| friends_link(&mut rng)) {
        let text = link.write();
        for length in "id=".len()..text.len() {
            match Link::read(&text[..length]).unwrap() {
                Ok(opened) => assert_eq!(opened, link),
                Err(error) => assert_eq!(error, LinkError::CutOff, "{}", &text[..length]),
            }
        }
    }
}

#[test]
fn a_link_with_its_length_is_whole_or_cut_off_whatever_else_befalls_it() {
    let mut rng = Rng::with_seed(6);
    for link in (0..30).map(|_| random_link(&mut rng)) {
        let text = with_length(&link.write());
        for whole in mangled(&text).into_iter().chain([format!("{text}...")]) {
            assert_eq!(Link::read(&whole), Some(Ok(link.clone())), "{whole}");
        }
        for length in "len=".len()..text.len() {
            for ending in ["", "?fbclid=abcdefgh", "&utm_source=chat", "! See you later"] {
                let cut = format!("{}{ending}", &text[..length]);
                assert_eq!(Link::read(&cut), Some(Err(LinkError::CutOff)), "{cut}");
            }
        }
    }
    assert_eq!(Link::read("len=30&v=3&game=classic&new=key"), Some(Err(LinkError::NewerVersion)));
}

#[test]
fn whatever_follows_a_whole_link_of_a_friends_is_passed_over() {
    let link = "id=0123456789ab&me=o&v=1&count=2&moves=b2-a1";
    for ending in [",thanks", " try c3!", "Sent from my phone", "?id=77", "?v=2", "..."] {
        assert_eq!(
            Link::read(&format!("{link}{ending}")).unwrap().unwrap().game.cursor(),
            2,
            "{ending}"
        );
    }
    assert_eq!(Link::read(&format!("{link}-c3")), Some(Err(LinkError::Garbled)));
}
