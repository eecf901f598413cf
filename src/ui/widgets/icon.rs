use noughts::Mark;
use strum::IntoStaticStr;
use yew::prelude::*;

/// The drawings in the sprite sheet of `index.html`, by id. None may be a screen's address, such as
/// `#learn`, or the browser would move the focus there.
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
    Mortarboard,
    Done,
    QrCode,
    Star,
    Warning,
    Stop,
    Cup,
}

impl From<Mark> for Icon {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

/// An icon, which is hidden from screen readers.
pub(crate) fn sprite(icon: Icon) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={<&str>::from(icon)} /></svg> }
}
