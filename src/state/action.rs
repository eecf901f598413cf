use std::rc::Rc;

use noughts_coach::Review;

use super::{
    Answer, AppEvent, Input, Job, Navigation, Panel, RelayReport, ReleaseReport, Route,
    ShareAction, StorageAction, StorageReport, editor, games, learn, play, study,
};
use crate::library::{PartValue, SettingChange};
use crate::notation::Secret;

/// Everything that can be asked of the state. Whatever comes from outside travels in here.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    // Each of these is dropped unless its screen is the open one.
    Play(play::Action),
    Study(study::Action),
    Learn(learn::Action),
    Games(games::Action),
    Editor(editor::Action),
    /// A tap or a key, for whichever screen is open.
    Input(Input),

    /// The page has loaded, at this route.
    Start {
        route: Route,
        is_wide: bool,
        /// The name of the site's relay, if it has one.
        relay: Option<Rc<str>>,
    },
    /// A control leads to this route, and the history is to follow.
    Go(Navigation, Route),
    /// The history has gone here by itself: by Back, Forward or a pasted link.
    Arrive(Route),
    /// The window has gained or lost its room for panels.
    Resize {
        is_wide: bool,
        /// The panel that would keep the focused control on the page, once there is no room.
        focused: Option<Panel>,
    },

    /// The computer's answer. It is dropped unless its job is still the current one.
    Answer(Job, Answer),
    /// The review as far as it has got, or `None` if the engine has failed. It is dropped unless
    /// its job is still the current one.
    ReviewReply(Job, Option<Rc<Review>>),
    /// The engine's file is slow to arrive, and this job waits for it.
    EngineDelayed(Job),

    /// It is dropped unless the game in play is live with this secret.
    RelayReport(Secret, RelayReport),

    ChangeSetting(SettingChange),
    /// A language has been asked for. The event is `LanguageChanged`, or `LanguageFailed`.
    Language(AppEvent),
    ReleaseReport(ReleaseReport),
    ShareAction(ShareAction),
    StorageAction(StorageAction),
    /// Announces something that happened outside the state, and changes nothing.
    Announce(AppEvent),

    /// What another tab has saved.
    OtherTabSaved {
        values: Vec<PartValue>,
        /// The parts that this tab has changed too, which must be merged.
        conflicts: Vec<PartValue>,
    },
    StorageReport(StorageReport),
}

impl Action {
    pub(crate) const BACK_TO_GAME: Self = Self::Go(Navigation::Back, Route::PLAY);

    pub(crate) fn show_qr_code(fragment: String) -> Self {
        Self::Go(Navigation::Push, Route::QrCode(fragment))
    }
}

/// Implements `From`, so that a sender takes `Input::Undo` as well as `Action::Input(Input::Undo)`.
macro_rules! wrap {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

wrap!(
    Play(play::Action),
    Study(study::Action),
    Learn(learn::Action),
    Games(games::Action),
    Editor(editor::Action),
    Input(Input),
    ChangeSetting(SettingChange),
    ShareAction(ShareAction),
    StorageAction(StorageAction),
    Announce(AppEvent)
);
