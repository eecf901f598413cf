//! The screens, and what each must be able to do.

use std::rc::Rc;

use noughts::Position;
use noughts_coach::Review;

use super::context::Context;
use super::editor::Editor;
use super::games::Games;
use super::job::JobRequest;
use super::learn::Learn;
use super::play::Play;
use super::qr::QrCode;
use super::study::Study;
use super::{Answer, Input, Panel, Playable, Refusal, Route};
use crate::library::Library;

#[derive(Clone, Debug)]
pub(crate) enum Screen {
    Play(Rc<Play>),
    Study(Rc<Study>),
    Learn(Rc<Learn>),
    Games(Rc<Games>),
    Editor(Rc<Editor>),
    QrCode(Rc<QrCode>),
}

/// What the reducer asks of the open screen. One with no board needs only a route.
pub(super) trait Behaviour {
    fn route(&self) -> Route;

    fn board<'a>(&'a self, _library: &'a Library) -> Option<(&'a Position, Playable)> {
        None
    }

    fn input(&mut self, _input: Input, _cx: &mut Context) -> Result<(), Refusal> {
        Ok(())
    }

    /// What it wants of the computer now.
    fn request(&self, _library: &Library) -> Option<JobRequest> {
        None
    }

    /// Takes the answer to [`Self::request`].
    fn answer(&mut self, _answer: Answer, _cx: &mut Context) -> Result<(), Refusal> {
        Ok(())
    }

    /// Takes the answer to a request for a review. `None` means that the engine has failed.
    fn take_review(&mut self, _review: Option<Rc<Review>>, _cx: &mut Context) {}

    /// Another tab has changed the library.
    fn follow_library(&mut self, _cx: &mut Context) {}

    /// The window has gained or lost its room for panels.
    fn resize(&mut self, _focused: Option<Panel>, _cx: &mut Context) {}

    /// Another screen is about to open. What is not dropped here is there on the way back.
    fn leave(&mut self) {}
}

impl Screen {
    pub(super) fn behaviour(&self) -> &dyn Behaviour {
        match self {
            Self::Play(play) => &**play,
            Self::Study(study) => &**study,
            Self::Learn(learn) => &**learn,
            Self::Games(games) => &**games,
            Self::Editor(editor) => &**editor,
            Self::QrCode(code) => &**code,
        }
    }

    pub(super) fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
        match self {
            Self::Play(play) => Rc::<Play>::make_mut(play),
            Self::Study(study) => Rc::<Study>::make_mut(study),
            Self::Learn(learn) => Rc::<Learn>::make_mut(learn),
            Self::Games(games) => Rc::<Games>::make_mut(games),
            Self::Editor(editor) => Rc::<Editor>::make_mut(editor),
            Self::QrCode(code) => Rc::<QrCode>::make_mut(code),
        }
    }

    pub(super) fn is_opened_by(&self, route: &Route) -> bool {
        match self {
            Self::Play(_) => matches!(route, Route::Play(_)),
            Self::Study(_) => matches!(route, Route::Study(_)),
            Self::Learn(_) => matches!(route, Route::Learn(_)),
            Self::Games(_) => matches!(route, Route::Games),
            Self::Editor(_) => matches!(route, Route::Editor(_)),
            Self::QrCode(_) => matches!(route, Route::QrCode(_)),
        }
    }
}

/// Each screen as it was last seen, so that Back finds a hint still there, and Forward a finished
/// review.
#[derive(Clone, Debug)]
pub(super) struct ScreenCache {
    play: Rc<Play>,
    study: Option<Rc<Study>>,
    learn: Rc<Learn>,
    games: Rc<Games>,
}

impl ScreenCache {
    pub(super) fn new(play: Rc<Play>) -> Self {
        Self { play, study: None, learn: Rc::default(), games: Rc::default() }
    }

    pub(super) fn keep(&mut self, screen: Screen) {
        match screen {
            Screen::Play(play) => self.play = play,
            Screen::Study(study) => self.study = Some(study),
            Screen::Learn(learn) => self.learn = learn,
            Screen::Games(games) => self.games = games,
            // These open afresh from their addresses.
            Screen::Editor(_) | Screen::QrCode(_) => {}
        }
    }

    pub(super) fn open(&self, route: Route, cx: &mut Context) -> Screen {
        match route {
            Route::Play(route) => Screen::Play(self.play.open(route, cx).into()),
            Route::Study(route) => {
                Screen::Study(Study::open(self.study.as_deref(), *route, cx).into())
            }
            Route::Learn(route) => Screen::Learn(self.learn.open(route, cx).into()),
            Route::Games => Screen::Games(self.games.open(cx).into()),
            Route::Editor(draft) => Screen::Editor(Editor::open(draft, cx).into()),
            Route::QrCode(fragment) => Screen::QrCode(QrCode { fragment }.into()),
        }
    }
}
