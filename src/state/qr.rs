//! A link as a QR code, large enough for a projector.

use super::context::Context;
use super::screen::Behaviour;
use super::{Command, Input, Refusal, Route};
use crate::library::{Library, LiveStage};

#[derive(Clone, Debug)]
pub(crate) struct QrCode {
    /// The link, less the page's address and the `#`.
    pub(crate) fragment: String,
}

impl QrCode {
    /// Whether it is the invitation to the live game in play, and a friend has joined that.
    pub(crate) fn is_used_up(&self, library: &Library) -> bool {
        let live = library.current().live().filter(|live| live.stage == LiveStage::Joined);
        live.is_some_and(|live| self.fragment.contains(&live.secret.to_string()))
    }
}

impl Behaviour for QrCode {
    fn route(&self) -> Route {
        Route::QrCode(self.fragment.clone())
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        if input == Input::Escape {
            cx.run(Command::GoBack(Route::PLAY));
        }
        Ok(())
    }
}
