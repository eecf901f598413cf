//! A link as a QR code, large enough for a projector.

use super::context::Context;
use super::screen::Behaviour;
use super::{Command, Input, Refusal, Route};

#[derive(Clone, Debug)]
pub(crate) struct QrCode {
    /// The link, less the page's address and the `#`.
    pub(crate) fragment: String,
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
