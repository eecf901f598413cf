use super::*;

#[test]
fn the_engine_names_what_is_wrong_with_a_request() {
    let mut engine = Engine::new(|| 0.0);
    for (request, cause) in [
        ("game=chess", "Unknown game “chess”"),
        ("game=5x5&moves=a1-a1", "Move 2 (a1) is on a taken cell"),
        ("game=ultimate&moves=a1-i9", "Move 2 (i9) had to be in the top left board"),
        ("first=z", "Unknown first player “z”"),
        ("game=5x5&ms=soon", "ms must be a whole number from 0 to 4294967295, not “soon”"),
        ("ms=1e18", "ms must be a whole number from 0 to 4294967295, not “1e18”"),
        ("nodes=-1", "nodes must be a whole number from 0 to 4294967295, not “-1”"),
        ("level=ladder&rung=13", "rung must be a whole number from 1 to 12, not “13”"),
        ("gmae=ultimate", "Cannot read “gmae=ultimate”"),
        ("game=5x5&move=c3", "Cannot read “move=c3”"),
        ("game:ultimate", "Cannot read “game:ultimate”"),
        ("game=5x5&moves=a1-a2-b1-b2-c1-c2-d1", "The game is over&result=x"),
        ("game=misere&moves=a1-a2-b1-b2-c1&legal=true", "The game is over&result=o"),
        ("moves=a1-b1-c1-b2-a2-c2-b3-a3-c3&level=easy", "The game is over&result=draw"),
        ("board=222-110-100", "The game is over&result=o"),
        ("board=222-110-100&review=true", "The game is over&result=o"),
        ("board=222-111-000", "The game is over"),
        ("game=vanishing&board=100-000-000&left=0", "The game is over&result=draw"),
        (
            "game=vanishing&board=100-000-000&left=61",
            "left must be a whole number from 0 to 60, not “61”",
        ),
        ("legal=please", "legal must be true or false, not “please”"),
        ("help", "“help” has no known key, such as game=ultimate"),
        ("colour=red&size=3", "“colour=red” has no known key, such as game=ultimate"),
        (" \r", "“” has no known key, such as game=ultimate"),
        (&format!("game=classic&{}", "z".repeat(64_000)), "The request is over 64 kB"),
    ] {
        assert_eq!(engine.answer(request), format!("error={cause}"));
    }
}

#[test]
fn legal_lists_the_cells_in_reading_order_after_any_answer() {
    let mut engine = Engine::new(|| 0.0);
    for question in ["level=random", "level=ladder&rung=6", "prove=true", "top=2", "review=true"] {
        let request = format!("game=ultimate&moves=e5-d4&nodes=100&{question}");
        let reply = engine.answer(&format!("{request}&legal=true"));
        assert!(reply.ends_with("&legal=a1-b1-c1-a2-b2-c2-a3-b3-c3"), "{reply}");
        assert!(!engine.answer(&request).contains("legal"));
    }
}

#[test]
fn a_finished_game_gets_no_move_whatever_is_asked() {
    let mut engine = Engine::new(|| 0.0);
    for question in ["level=easy", "level=ladder&rung=9", "analyse=true", "prove=true", "top=3"] {
        let reply = engine.answer(&format!("{}&nodes=100&{question}", game(noughts_testing::LOST)));
        assert_eq!(reply, "error=The game is over&result=o");
    }
}

#[test]
fn a_request_with_prove_has_no_effect_on_the_next() {
    let request = "game=ultimate&moves=e5-d4&nodes=3000";
    for level in ["expert", "ladder&rung=10"] {
        let mut engine = Engine::new(|| 0.0);
        engine.answer(&format!("{request}&level={level}&prove=true"));
        assert_eq!(engine.answer(request), Engine::new(|| 0.0).answer(request));
    }
}

#[test]
fn a_node_budget_repeats_exactly_and_the_seed_varies_ties() {
    let answer =
        |seed| Engine::new(|| 0.0).answer(&format!("game=5x5&moves=c3&nodes=3000&seed={seed}"));
    assert_eq!(answer(1), answer(1));
    let moves: BTreeSet<_> = (0..8).map(|seed| answer(seed)[..7].to_owned()).collect();
    assert!(moves.len() > 1, "{moves:?}");
}

#[test]
fn a_request_means_the_same_however_it_is_typed() {
    let answer = |request: &str| Engine::new(|| 0.0).answer(&format!("{request}&nodes=500"));
    let clean = answer("game=ultimate&moves=e5");
    assert!(clean.contains("&line="));
    for request in [
        "GAME=ULTIMATE&MOVES=E5",
        "#v=1&Game=Ultimate&moves=e5&computer=o",
        "\u{feff}game = ultimate&moves=e5 ",
    ] {
        assert_eq!(answer(request), clean, "{request}");
    }
}

#[test]
fn an_engine_can_be_shared_between_threads() {
    let engine = std::sync::RwLock::new(Engine::new(|| 0.0));
    let ask = || engine.write().unwrap().answer("moves=c3-b2-b3-a3-b1");
    assert_eq!(std::thread::scope(|scope| scope.spawn(ask).join().unwrap()), "move=c1");
}

/// The Ladder's strength and the puzzles' ratings depend on these replies. They are those of 3.0.0,
/// built for 64 bits: fastrand shuffles equal moves differently with 32.
#[test]
#[cfg(target_pointer_width = "64")]
fn seeded_requests_get_the_released_replies() {
    let mut engine = Engine::new(|| 0.0);
    for row in include_str!("replies.tsv").lines() {
        let (request, reply) = row.split_once('\t').unwrap();
        let answer = engine.answer(request);
        // 3.0.0 did not name a finished game's result.
        assert_eq!(answer.split("&result=").next(), Some(reply), "{request}");
    }
}
