use strum::IntoStaticStr;
use yew::prelude::*;

use crate::rules::Mark;

/// The drawings in the sprite sheet of `index.html`, by id.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "#")]
pub(crate) enum Icon {
    Logo,
    X,
    O,
    New,
    Undo,
    Redo,
    Hint,
    Share,
    Previous,
    Next,
    Close,
    More,
    Review,
    Remove,
    Draw,
    Again,
    Sound,
    Muted,
    Send,
    Copy,
    Why,
    Learn,
    Done,
}

impl From<Mark> for Icon {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct SpriteProps {
    pub(crate) icon: Icon,
}

/// An icon, for the eye only.
#[component]
pub(crate) fn Sprite(&SpriteProps { icon }: &SpriteProps) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={<&str>::from(icon)} /></svg> }
}
