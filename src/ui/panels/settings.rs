use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::language::LanguageChooser;
use super::switch::SettingSwitch;
use crate::library::Switch;
use crate::rules::Mark;
use crate::state::Action;
use crate::ui::store::use_store;
use crate::ui::widgets::{Button, Icon, Text};
use crate::words::t;

#[component]
pub(super) fn SettingsPanel() -> Html {
    let store = use_store();
    let is_series = store.record().friend().is_some();
    let reset_note =
        if is_series { t!("settings.reset.series") } else { t!("settings.reset.about") };
    let rename = |mark| {
        store.sender().reform(move |event: InputEvent| {
            Action::Rename(mark, event.target_unchecked_into::<HtmlInputElement>().value())
        })
    };
    html! {
        <>
            <LanguageChooser />
            <div class="fields">
                for mark in Mark::BOTH {
                    <label>
                        { t!("settings.name", mark) }
                        // The reducer limits the length: `maxlength` would count an emoji as two.
                        <input
                            type="text"
                            dir="auto"
                            autocomplete="off"
                            value={store.settings().name_as_typed(mark).to_owned()}
                            oninput={rename(mark)}
                        />
                    </label>
                }
            </div>
            <SettingSwitch
                switch={Switch::Shortcuts}
                label={t!("settings.shortcuts")}
                note={t!("settings.shortcuts.about")}
            />
            <div class="buttons">
                <Button
                    is_available={!is_series}
                    label={t!("button.reset-score")}
                    onclick={store.on(Action::ResetScore)}
                />
                <Button
                    icon={Icon::Undo}
                    label={t!("button.undo-reset")}
                    is_available={store.can_undo_reset_score()}
                    onclick={store.on(Action::UndoResetScore)}
                />
            </div>
            <p class="note">
                <Text text={reset_note} />
            </p>
        </>
    }
}
