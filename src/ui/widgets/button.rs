use yew::prelude::*;

use super::{Icon, focus, is_focus_lost, sprite, text};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum ButtonKind {
    /// Outlined.
    #[default]
    Pill,
    /// It has no outline.
    Plain,
    /// The one that a player most likely wants next.
    Primary,
}

/// Whether a button takes the focus when it appears.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum ButtonFocus {
    #[default]
    Never,
    /// It takes the focus if the control that had it has just been removed.
    IfLost,
    Always,
}

#[derive(Properties, PartialEq)]
pub(crate) struct ButtonProps {
    pub(crate) label: AttrValue,
    pub(crate) onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub(crate) kind: ButtonKind,
    #[prop_or_default]
    pub(crate) icon: Option<Icon>,
    /// Keeps the label for screen readers alone.
    #[prop_or_default]
    pub(crate) icon_only: bool,
    /// An unavailable button keeps its focus, which `disabled` would not allow, and can say why
    /// when it is pressed.
    #[prop_or(true)]
    pub(crate) is_available: bool,
    #[prop_or_default]
    pub(crate) takes_focus: ButtonFocus,
    #[prop_or_default]
    pub(crate) class: Classes,
}

#[component]
pub(crate) fn Button(props: &ButtonProps) -> Html {
    let button = use_node_ref();
    use_effect_with(
        (props.takes_focus, button.clone()),
        |(takes_focus, button)| match takes_focus {
            ButtonFocus::Always => focus(button),
            ButtonFocus::IfLost if is_focus_lost() => focus(button),
            ButtonFocus::IfLost | ButtonFocus::Never => {}
        },
    );

    let kind = match props.kind {
        ButtonKind::Pill => Some("pill"),
        ButtonKind::Plain => None,
        ButtonKind::Primary => Some("pill primary"),
    };
    html! {
        <button
            ref={button}
            type="button"
            class={classes!(kind, props.icon_only.then_some("wordless"), props.class.clone())}
            aria-disabled={(!props.is_available).then_some("true")}
            onclick={&props.onclick}
        >
            { props.icon.map(sprite) }
            { text(&props.label) }
        </button>
    }
}
