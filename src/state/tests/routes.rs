use noughts::Mark;
use noughts_coach::Branch;

use super::*;
use crate::learn::Day;

const GAME: &str = "v=1&game=classic&first=x&moves=a1-b2-b1-a2-c1";

#[test]
fn a_study_link_opens_at_its_end_or_after_so_many_moves() {
    for (keys, cursor) in [("", 5), ("&at=", 5), ("&at=0", 0), ("&AT=3", 3), ("&at=5.", 5)] {
        for fragment in [format!("view=study&{GAME}{keys}"), format!("{GAME}&View=Study{keys}")] {
            let page = Page::linked(&fragment).analyse().clone();
            assert_eq!(
                (page.study().game().cursor(), page.list().len()),
                (cursor, 0),
                "{fragment}"
            );
            assert_eq!(page.route().fragment(), format!("view=study&{GAME}&at={cursor}"));
            assert!(cursor == 0 || page.heard().contains(&format!("Move {cursor}")));
        }
    }
}

#[test]
fn a_study_link_with_no_moves_is_an_empty_board() {
    for fragment in ["view=study", "view=study&game=5x5&at=0&why=move"] {
        let page = Page::linked(fragment).analyse().clone();
        assert_eq!((page.study().game().cursor(), page.job()), (0, None));
        assert_eq!(page.caption().detail, "Try any move, for each side in turn.");
    }
}

#[test]
fn a_bad_study_link_names_its_cause_and_changes_nothing() {
    for (keys, cause) in [
        ("moves=a1&at=2", "Unknown value “2” for “at”"),
        ("moves=a1&at=-1", "Unknown value “-1” for “at”"),
        ("moves=a1&at=99999999999999999999999", "Unknown value “9999999999999999…” for “at”"),
        ("moves=a1&first=x&you=z", "Unknown value “z” for “you”"),
        ("moves=a1-a1", "Move 2 (a1) is on a taken cell"),
        ("v=2", "newer version"),
    ] {
        let mut page = Page::new();
        page.play("c3").open(&format!("view=study&{keys}"));
        assert!(page.caption().detail.contains(cause), "{}", page.caption().detail);
        assert_eq!((page.route(), page.list()), (Route::PLAY, vec!["c3".to_owned()]));
    }
}

#[test]
fn every_address_of_study_leads_back_to_what_it_showed() {
    let outcomes = SettingChange::Switch(crate::library::Switch::Outcomes, true);
    let ways: [fn(&mut Page) -> &mut Page; 5] = [
        |page| page.play("a2-c1").review(),
        |page| page.play("a2-c1").review().send(Input::ShowWhy),
        |page| {
            page.play("a2-c1")
                .review()
                .send(Input::ShowWhy)
                .send(StudyAction::ShowBranch(Branch::Better))
        },
        |page| page.play("a2-c3").send(Input::Hint).send(Input::ShowWhy),
        |page| page.send(Input::ShowWhy),
    ];
    for (navigation, players) in
        ways.into_iter().flat_map(|navigation| [(navigation, "v=1"), (navigation, "computer=x")])
    {
        let mut page = Page::linked(&format!("{players}&moves=a1-b2-b1"));
        let route = navigation(page.send(outcomes.clone())).route();
        let fragment = route.fragment();
        let reread = Route::read(&fragment, Day(0)).unwrap().with_note(&route.note());
        let mut reloaded = Page::new();
        reloaded.send(outcomes.clone()).send(Action::Arrive(reread)).analyse();
        assert_eq!(reloaded.route(), page.route());
        assert_eq!(reloaded.caption(), page.caption());
        assert!(reloaded.view() == page.view(), "{fragment}");
    }
}

#[test]
fn a_friends_game_in_study_keeps_whose_it_is_but_is_no_move() {
    let mut page = Page::linked("id=0123456789ab&me=x&by=Ann&count=3&moves=a1-b2-b1");
    let fragment = page.review().route().fragment();
    assert_eq!(fragment, "view=study&v=1&game=classic&first=x&moves=a1-b2-b1&part=review&at=2");
    assert_eq!(page.study().you, Some(Mark::O));
    assert_eq!(Page::linked(&(fragment + "&you=x")).study().you, Some(Mark::X));
    assert!(Page::linked("view=study&id=0123456789ab&me=x&count=1&moves=a1").list().is_empty());
}

#[test]
fn my_games_has_an_address_that_no_game_link_can_be_taken_for() {
    let read = |fragment| Route::read(fragment, Day(0));
    assert_eq!(["games", "Games.", "games?utm=chat"].map(read), [const { Some(Route::Games) }; 3]);
    assert_eq!(["gamesmanship", "game", ""].map(read), [const { None }; 3]);
}

#[test]
fn a_link_in_the_query_leaves_only_the_language_there() {
    for (query, fragment, is_link, kept) in [
        ("lang=de&game=5x5", "", true, "lang=de"),
        ("game=5x5&lang=pt-BR&fbclid=1", "", true, "lang=pt-br"),
        ("lang=de?moves=b2", "", true, "lang=de"),
        ("lang=de&moves=b2", "moves=a1", true, "lang=de"),
        ("moves=b2", "", true, ""),
        ("puzzle=376", "", true, ""),
        ("lang=de&lesson=fork", "", true, "lang=de"),
        ("lang=de&v=3", "", false, "lang=de&v=3"),
    ] {
        let (route, rest) = Route::read_address(query, fragment, Day(0));
        assert_eq!((route.is_some(), rest.as_str()), (is_link, kept), "{query}");
    }
}

#[test]
fn a_position_to_set_up_may_be_given_by_its_moves() {
    for (keys, position) in [
        ("game=classic&moves=b2-a1", "game=classic&first=x&board=200-010-000"),
        ("first=o", "game=classic&first=o&board=000-000-000"),
        ("board=100-000-000&moves=c3", "game=classic&first=x&board=100-000-002"),
        ("moves=a1-a2-b1-b2-c1", "game=classic&first=o&board=111-220-000"),
    ] {
        let route = Page::linked(&format!("view=set-up&{keys}")).route();
        assert_eq!(route.fragment(), format!("view=set-up&v=2&{position}"));
    }
    for (keys, cause) in [("moves=b2-b2", "taken cell"), ("moves=b2-…", "cut off")] {
        assert!(Page::linked(&format!("view=set-up&{keys}")).heard().contains(cause));
    }
}
