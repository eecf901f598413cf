use yew::prelude::*;

use crate::ui::focus;

/// When a render removes the focused control, the browser throws focus to the top of the page.
/// This hands it to the control that took its place, or else to the board.
#[hook]
pub(crate) fn use_focus_rescue() {
    let had_focus = focus::is_on(".app *");
    use_effect(move || {
        if had_focus && !focus::is_on(".app *") && !focus::move_to(".takes-focus") {
            focus::move_to(".cell[tabindex='0']");
        }
    });
}
