use std::rc::Rc;

use yew::prelude::*;

use super::editor::editor_screen;
use super::games::GamesScreen;
use super::hooks::{
    use_composition_guard, use_computer, use_double_tap_guard, use_focus_rescue,
    use_language_choice, use_shortcuts, use_window_width,
};
use super::learn::LearnScreen;
use super::play::PlayScreen;
use super::qr::QrScreen;
use super::shell::Shell;
use super::store::{Store, use_store};
use super::study::StudyScreen;
use crate::platform::theme;
use crate::state::{Screen, Step};

#[derive(Properties)]
pub(super) struct AppProps {
    pub(super) shell: Rc<Shell>,
    pub(super) first: Step,
}

/// The root's props never change.
impl PartialEq for AppProps {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Holds the one state, runs what every screen needs, and shows the screen that is open.
#[component]
pub(super) fn App(AppProps { shell, first }: &AppProps) -> Html {
    let store = use_store(shell, first);
    use_computer(store.state.job(), &store.send);
    use_language_choice(&store.state, &store.send);
    use_effect_with(store.state.library.settings().theme(), |&it| theme::show(it.into()));
    use_window_width(&store.send);
    use_composition_guard();
    use_double_tap_guard();
    use_focus_rescue(&store.state.screen);
    let store = Store { keyboard_mode: use_shortcuts(&store), ..store };

    match store.state.screen.clone() {
        Screen::Play(screen) => html! { <PlayScreen {screen} {store} /> },
        Screen::Study(screen) => html! { <StudyScreen {screen} {store} /> },
        Screen::Learn(screen) => html! { <LearnScreen {screen} {store} /> },
        Screen::Games(screen) => html! { <GamesScreen {screen} {store} /> },
        Screen::Editor(screen) => editor_screen(&screen, &store),
        // Another link starts without the last one's picture.
        Screen::QrCode(screen) => {
            html! { <QrScreen key={screen.fragment.clone()} screen={Rc::clone(&screen)} {store} /> }
        }
    }
}
