use yew::prelude::*;

use crate::library::Switch;
use crate::state::Action;
use crate::ui::store::use_store;
use crate::ui::widgets::Checkbox;

#[derive(Properties, PartialEq)]
pub(super) struct SettingSwitchProps {
    pub(super) switch: Switch,
    pub(super) label: AttrValue,
    pub(super) note: AttrValue,
}

/// A checkbox that is tied to a setting.
#[component]
pub(super) fn SettingSwitch(
    &SettingSwitchProps { switch, ref label, ref note }: &SettingSwitchProps,
) -> Html {
    let store = use_store();
    let onchange = store.sender().reform(move |is_on| Action::Set(switch, is_on));
    html! { <Checkbox {label} {note} checked={store.settings().is_on(switch)} {onchange} /> }
}
