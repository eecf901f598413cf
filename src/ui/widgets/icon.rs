use noughts::Mark;
use noughts::review::Remark;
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
    Live,
    Copy,
    Why,
    Mortarboard,
    Done,
    Dash,
    QrCode,
    Star,
    Warning,
    Stop,
    Cup,
    Blunder,
    Mistake,
    Praise,
}

impl From<Mark> for Icon {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

/// The badge of a review's moment.
impl From<Remark> for Icon {
    fn from(remark: Remark) -> Self {
        match remark {
            Remark::Losing => Self::Blunder,
            _ if remark.is_mistake() => Self::Mistake,
            _ => Self::Praise,
        }
    }
}

/// An icon, which is hidden from screen readers.
pub(crate) fn sprite(icon: Icon) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={<&str>::from(icon)} /></svg> }
}
