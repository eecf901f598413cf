//! What is one tap away: beside the board on a wide screen, and in a sheet on any other.

mod coach;
mod help;
mod language;
mod settings;

use yew::prelude::*;

use crate::library::{SettingChange, Settings, Switch};
use crate::state::play::Play;
use crate::state::{self, Action, AppEvent, Navigation, Panel, Route};
use crate::ui::sender::Sender;
use crate::ui::store::Store;
use crate::ui::widgets::{Button, ButtonKind, Disclosure, Sheet, checkbox};
use crate::words::{self, t};
use coach::{about_outcomes, coach_panel};
use help::help_panel;
use settings::settings_panel;

/// The panels, or `None` while they are out of sight.
pub(super) fn panels(play: &Play, Store { state, latest, send, .. }: &Store) -> Option<Html> {
    let (library, is_wide) = (&state.library, state.tab.is_wide);
    let record = library.current();
    (is_wide || play.panel == Some(Panel::More)).then(|| {
        html! {
            <Panels
                {is_wide}
                settings={library.settings().clone()}
                about_outcomes={about_outcomes(record)}
                is_series={record.friend().is_some()}
                can_undo_reset={library.can_undo_reset(record.score_key())}
                score_news={words::play::score_news(library, latest.as_ref())}
                has_language_failed={matches!(latest, Some(state::Event::App(AppEvent::LanguageFailed)))}
                send={send.clone()}
            />
        }
    })
}

/// A move changes none of these, and so does not render the panels.
#[derive(Properties, PartialEq)]
struct PanelsProps {
    is_wide: bool,
    settings: Settings,
    about_outcomes: String,
    /// The score on show is a series with a friend.
    is_series: bool,
    can_undo_reset: bool,
    score_news: Option<String>,
    has_language_failed: bool,
    send: Sender,
}

#[component]
fn Panels(props: &PanelsProps) -> Html {
    let &PanelsProps { is_wide, ref send, .. } = props;
    let link = |label: String, route: Route| {
        let onclick = send.on(Action::Go(Navigation::Push, route));
        html! { <Button class="panel-link" kind={ButtonKind::Plain} {label} {onclick} /> }
    };
    html! {
        <Sheet
            title={t!("button.more")}
            is_docked={is_wide}
            opener=".more"
            onclose={send.with(|()| Action::BACK_TO_GAME)}
        >
            <div class="panels">
                { link(t!("panel.games"), Route::Games) }
                if !is_wide {
                    // The move list opens below the board, since the sheet would hide the board.
                    { link(t!("panel.moves"), Route::panel(Panel::MoveList)) }
                }
                <Disclosure title={t!("panel.coach")}>{ coach_panel(props) }</Disclosure>
                <Disclosure title={t!("panel.settings")}>{ settings_panel(props) }</Disclosure>
                <Disclosure title={t!("panel.help")}>{ help_panel() }</Disclosure>
            </div>
        </Sheet>
    }
}

/// A checkbox that is tied to a setting.
fn switch(switch: Switch, label: String, note: String, settings: &Settings, send: &Sender) -> Html {
    let onchange = send.with(move |is_on| SettingChange::Switch(switch, is_on));
    checkbox(label, note, settings.is_on(switch), onchange)
}
