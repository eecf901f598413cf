//! My games: the list of the player's games, and their backup.

mod filter;

use std::rc::Rc;

pub(crate) use filter::{Filter, Stage};

use noughts::Variant;

use super::context::Context;
use super::screen::Behaviour;
use super::{Command, Navigation, PlayRoute, Refusal, Route, StudyMode};
use crate::library::{BackupError, GameId, GameRecord, Library, Parent, Restored, merging};

#[derive(Clone, Debug, Default)]
pub(crate) struct Games {
    pub(crate) filter: Filter,
    /// The button that last led away from the list, which gets the focus back.
    pub(crate) left_by: Option<(GameId, RowButton)>,
    /// A backup has gone to a share sheet, and not every sheet can save a file.
    pub(crate) offers_download: bool,
}

/// The buttons of a game's row that can lead to another screen, in the row's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowButton {
    Open,
    Review,
    /// It offers a QR code, whose own button is gone when the player returns.
    Share,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Filter(Filter),
    Resume(GameId),
    Review(GameId),
    Share(GameId),
    Remove(GameId),
    UndoRemove,
    BackUp,
    /// Downloads the backup, for a share sheet that cannot save a file.
    DownloadBackup,
    /// The backup has gone to the browser in this way. What became of it there cannot be known.
    BackupExported(ExportMethod),
    /// What a file that the player has chosen turned out to hold.
    Restore(Result<Box<Library>, BackupError>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExportMethod {
    ShareSheet,
    Download,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Filtered,
    Removed,
    RemoveUndone,
    LinkMade(Variant),
    BackupExported(ExportMethod),
    Restored(Restored),
    BadBackup(BackupError),
}

impl From<Event> for super::Event {
    fn from(event: Event) -> Self {
        Self::Games(event)
    }
}

impl Behaviour for Games {
    fn route(&self) -> Route {
        Route::Games
    }
}

impl Games {
    /// Opens the list. Back finds it as it was left, and a button that leads here clears the
    /// filter.
    pub(super) fn open(&self, cx: &Context) -> Self {
        match cx.effects.navigation {
            Some(Navigation::Push) => {
                Self { filter: Filter::default(), left_by: None, ..self.clone() }
            }
            _ => self.clone(),
        }
    }

    pub(crate) fn shown(&self, library: &Library) -> Vec<Rc<GameRecord>> {
        let mut games = library.listed();
        games.retain(|record| self.filter.admits(record));
        games
    }

    /// How many games are shown, and of how many.
    pub(crate) fn count(&self, library: &Library) -> (usize, usize) {
        let listed = library.records().filter(|record| record.has_begun());
        listed
            .fold((0, 0), |(shown, all), it| (shown + usize::from(self.filter.admits(it)), all + 1))
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        match action {
            Action::Filter(filter) => {
                (self.filter, self.left_by) = (filter, None);
                cx.announce(Event::Filtered);
            }
            Action::Resume(id) => {
                self.left_by = Some((id, RowButton::Open));
                listed(cx.library, id)?;
                cx.go(Navigation::Push, Route::Play(PlayRoute::Resume(id)));
            }
            Action::Review(id) => {
                self.left_by = Some((id, RowButton::Review));
                let record = listed(cx.library, id)?;
                match record.game.moves().len() {
                    0 => return Err(Refusal::NothingToReview),
                    moves => {
                        cx.go(Navigation::Push, Route::study(record, moves, StudyMode::Review))
                    }
                }
            }
            Action::Share(id) => {
                self.left_by = Some((id, RowButton::Share));
                let game = listed(cx.library, id)?.as_listed();
                cx.announce(Event::LinkMade(game.variant()));
                cx.share_game(id, game.cursor());
            }
            Action::Remove(id) => remove(id, cx)?,
            Action::UndoRemove => undo_remove(cx)?,
            Action::BackUp => cx.run(Command::ShareBackup),
            Action::DownloadBackup => cx.run(Command::DownloadBackup),
            Action::BackupExported(method) => {
                self.offers_download |= method == ExportMethod::ShareSheet;
                cx.announce(Event::BackupExported(method));
            }
            Action::Restore(Ok(backup)) => {
                let restored = merging::restore(cx.library, *backup);
                cx.announce(Event::Restored(restored));
            }
            Action::Restore(Err(error)) => cx.announce(Event::BadBackup(error)),
        }
        Ok(())
    }
}

/// Removes a game from the list. Its result stays in the score.
fn remove(id: GameId, cx: &mut Context) -> Result<(), Refusal> {
    listed(cx.library, id)?;
    let (library, rng) = cx.library_and_rng();
    if id == library.current().id {
        library.start_game(library.choices(), rng);
    }
    library.remove(id);
    cx.tab.link_offer = None;
    cx.announce(Event::Removed);
    Ok(())
}

fn undo_remove(cx: &mut Context) -> Result<(), Refusal> {
    let id = cx.library.trash().next().ok_or(Refusal::NothingToUndo)?.id;
    cx.library.undo_remove(id);
    let in_play = cx.library.current();
    if in_play.parent.map(Parent::game) == Some(id) && !in_play.has_begun() {
        cx.library.resume(id);
    }
    cx.announce(Event::RemoveUndone);
    Ok(())
}

fn listed(library: &Library, id: GameId) -> Result<&GameRecord, Refusal> {
    library.get(id).map(|it| &**it).filter(|it| it.has_begun()).ok_or(Refusal::NoSuchGame)
}
