use super::*;
use crate::learn::LearnRoute;
use crate::state::StorageReport;

const SUGGESTION: &str = "Back them up in “My games”, or install Noughts.";

fn has_asked(page: &Page) -> bool {
    page.log().effects.commands.iter().any(|command| matches!(command, Command::Persist))
}

fn refuse(page: &mut Page) -> &mut Page {
    page.send(Action::StorageReport(StorageReport::NotPersistent))
}

#[test]
fn the_browser_is_asked_once_and_only_after_a_tap_with_something_to_lose() {
    let mut page = Page::against(Level::Easy);
    assert!(!has_asked(page.play("a1-a2-b1-b2-a3")));
    // The computer's move ends the game, and is no tap.
    assert!(!has_asked(page.play("c2")));
    assert!(has_asked(page.send(PlayAction::PlayAgain)));
    assert!(!has_asked(page.play(X_WINS)));
}

#[test]
fn a_backup_is_suggested_once_after_three_games_and_only_if_the_browser_refuses() {
    for is_refused in [false, true] {
        let mut page = Page::against(Level::Ladder);
        let suggested = [(); 5].map(|()| {
            let detail = page.send(PlayAction::NewGame).play(X_WINS).caption().detail;
            assert!(page.heard().contains("You climb"), "{}", page.heard());
            let is_suggested = detail.ends_with(SUGGESTION) && page.heard().ends_with(SUGGESTION);
            if is_refused {
                refuse(&mut page);
            }
            is_suggested
        });
        assert_eq!(suggested, [false, false, is_refused, false, false]);
    }
}

#[test]
fn a_player_who_only_learns_gets_the_suggestion_on_learns_page() {
    let mut page = Page::new();
    page.visit(LearnRoute::lesson("fork")).solve().go_on().solve().go_on().solve();
    assert!(refuse(&mut page).visit(LearnRoute::Menu).caption().detail.ends_with(SUGGESTION));
}
