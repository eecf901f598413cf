use noughts::Mark;
use yew::prelude::*;

use super::language::language_chooser;
use super::{PanelsProps, switch};
use crate::library::{SettingChange, Switch, Theme};
use crate::state::play::Action;
use crate::ui::parts::{Radio, radio_group};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Button, Icon, name_field, note, text_as};
use crate::words::t;

pub(super) fn settings_panel(props: &PanelsProps) -> Html {
    let PanelsProps { settings, send, .. } = props;
    let field = |mark| {
        let rename = send.with(move |name| SettingChange::Name(mark, name));
        name_field(t!("settings.name", mark), String::new(), settings.name_as_typed(mark), rename)
    };
    let (shortcuts, about_shortcuts) = (t!("settings.shortcuts"), t!("settings.shortcuts.about"));
    let about_reset =
        if props.is_series { t!("settings.reset.series") } else { t!("settings.reset.about") };
    html! {
        <>
            { language_chooser(settings.language(), props.has_language_failed, send) }
            { theme_chooser(settings.theme(), send) }
            <div class="fields">
                for mark in Mark::BOTH {
                    <label>
                        { t!("settings.name", mark) }
                        { field(mark) }
                    </label>
                }
            </div>
            { switch(Switch::Shortcuts, shortcuts, about_shortcuts, settings, send) }
            // Above the buttons, since what is below them may be out of the sheet's view.
            <div class="about-reset">
                { note(about_reset) }
                { props.score_news.clone().map(|news| text_as("sign", news)) }
            </div>
            <div class="buttons">
                <Button
                    is_available={!props.is_series}
                    label={t!("button.reset-score")}
                    onclick={send.on(Action::ResetScore)}
                />
                <Button
                    icon={Icon::Undo}
                    label={t!("button.undo-reset")}
                    is_available={props.can_undo_reset}
                    onclick={send.on(Action::UndoResetScore)}
                />
            </div>
        </>
    }
}

fn theme_chooser(chosen: Theme, send: &Sender) -> Html {
    let radio = |label, theme| Radio::new(label, theme == chosen, SettingChange::Theme(theme));
    let radios = vec![
        radio(t!("settings.theme.system"), Theme::System),
        radio(t!("settings.theme.light"), Theme::Light),
        radio(t!("settings.theme.dark"), Theme::Dark),
    ];
    radio_group("theme", t!("settings.theme"), radios, send)
}
