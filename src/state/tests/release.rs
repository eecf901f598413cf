use super::*;
use crate::testing::learn_content;

impl Page {
    fn report(&mut self, report: ReleaseReport) -> &mut Self {
        self.send(Action::ReleaseReport(report))
    }

    fn looks_for_release(&self) -> bool {
        matches!(self.log().effects.commands[..], [Command::LookForRelease])
    }

    fn reopens_link(&self) -> bool {
        matches!(self.log().effects.commands[..], [Command::ReopenLink])
    }
}

fn opened(fragment: &str) -> Page {
    let mut page = Page::linked(fragment);
    if matches!(page.screen, Screen::Learn(_)) {
        page.send(LearnAction::Fetched(learn_content()));
    }
    page
}

#[test]
fn a_link_that_a_newer_release_may_know_is_opened_there() {
    for fragment in [
        "v=99&moves=b2",
        "game=chess",
        "computer=o&level=god",
        "view=study&v=99",
        "view=set-up&game=chess",
        "puzzle=60000",
        "puzzle=3,60000",
        "lesson=castling",
        "learn&course=chess",
    ] {
        let mut page = opened(fragment);
        assert!(page.looks_for_release(), "{fragment}");
        assert!(page.report(ReleaseReport::Fetching).heard().contains("Updating"), "{fragment}");
        assert!(page.report(ReleaseReport::Ready).reopens_link(), "{fragment}");
    }
    for fragment in ["moves=b2", "puzzle=3", "help"] {
        assert!(!opened(fragment).looks_for_release(), "{fragment}");
    }
}

#[test]
fn a_failed_update_leaves_the_refusal_and_the_link_can_be_tried_again() {
    let mut page = opened("v=99");
    page.report(ReleaseReport::Fetching).report(ReleaseReport::FetchFailed);
    assert!(page.heard().contains("It comes from a newer version"));
    assert!(page.open("v=99").looks_for_release());
}

#[test]
fn a_player_who_has_played_on_is_only_offered_a_reload() {
    let mut page = opened("v=99");
    assert!(!page.play("b2").report(ReleaseReport::Ready).reopens_link());
    assert_eq!(page.tab.storage_status.notice, Some(Notice::Outdated));
}

#[test]
fn a_page_that_cannot_save_is_not_reloaded() {
    let failure = SaveFailure { is_blocked: false, unsaved: Rc::default() };
    let mut page = Page::new();
    page.send(Action::StorageReport(StorageReport::Saving(Some(failure)))).open("v=99");
    assert!(!page.report(ReleaseReport::Ready).reopens_link());
}
