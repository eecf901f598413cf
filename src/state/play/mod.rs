//! Play: the game in play. That game is the library's, so this holds only what goes with it here.

mod action;
mod choices;
mod friends;
mod incoming;
mod ladder;
mod links;
mod live;
mod moves;
mod starting;

pub(crate) use action::{Action, Event, FriendLinkStatus};
pub(crate) use choices::{Choice, can_choose_sides};
pub(crate) use friends::must_send;
pub(super) use incoming::take_report;
pub(crate) use moves::{can_play_on, can_play_out, can_undo, check_help, check_turn};
pub(crate) use starting::next_starter;

use std::rc::Rc;

use noughts::{Game, Outcome, Position, Square, Variant, Verdict};
use noughts_coach::{Advice, Query, Review, line_to_show};

use super::board::NumberPad;
use super::coaching::{Outcomes, has_loss};
use super::context::Context;
use super::job::{JobRequest, PAUSE_MS};
use super::screen::Behaviour;
use super::{
    Answer, Command, Hint, Input, Navigation, Panel, PlayRoute, Playable, Refusal, Route, StudyMode,
};
use crate::library::{GameId, GameRecord, Library, Offer, Setup, Unscored};
use links::my_game;

/// The pause before the computer moves in a position from another tab, which lets that tab move
/// first if it is still open.
const OTHER_TAB_PAUSE_MS: u32 = 4000;

#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub(crate) panel: Option<Panel>,
    pub(crate) hint: Option<Hint>,
    pub(crate) offer: Option<Offer>,
    pub(crate) pad: NumberPad,
    /// The last move on the board was made here and now, and is not just being shown.
    pub(crate) has_just_moved: bool,
    /// Where "Back to my game" leads. It is kept here so that a move need not search the library.
    pub(crate) my_game: Option<GameId>,
    outcomes: Outcomes,
    /// The engine has nothing more to do for this game's review.
    is_reviewed: bool,
    /// The choices from before a switch of game resumed one with another opponent. A further switch
    /// uses them, until that game is played on.
    choices_before_resuming: Option<Setup>,
    /// The position is another tab's work, so the computer's turn is that tab's to play first.
    is_from_other_tab: bool,
    /// The game that the other fields are about, to notice when the library changes under this
    /// screen.
    known: (GameId, Game, Setup),
}

fn identity(record: &GameRecord) -> (GameId, Game, Setup) {
    (record.id, record.game.clone(), record.setup())
}

/// Whether a game has ended with no win for a lone player, and its review takes time to make.
fn deserves_review(record: &GameRecord) -> bool {
    let (outcome, victory) =
        (record.game.position().outcome(), record.setup().you().map(Outcome::Win));
    outcome.is_some() && outcome != victory && !record.game.variant().is_solved_at_once()
}

impl Play {
    pub(super) fn new(library: &Library) -> Self {
        Self {
            panel: None,
            hint: None,
            offer: None,
            pad: NumberPad::default(),
            has_just_moved: false,
            my_game: None,
            outcomes: Outcomes::default(),
            is_reviewed: false,
            choices_before_resuming: None,
            is_from_other_tab: false,
            known: identity(library.current()),
        }
    }

    pub(super) fn open(&self, route: PlayRoute, cx: &mut Context) -> Self {
        let is_same = self.known == identity(cx.library.current());
        let mut play = if is_same { self.clone() } else { Self::new(cx.library) };
        (play.panel, play.my_game) = (None, my_game(cx.library));
        match route {
            PlayRoute::Board(panel) => {
                play.panel = panel;
                play.resize(None, cx);
            }
            PlayRoute::Link(link) => play.open_link(*link, cx),
            PlayRoute::Claim(link) => play.claim_link(*link, cx),
            PlayRoute::Resume(id) => play.resume(id, cx),
            PlayRoute::Return(id, variant) => play.return_to(id, variant, cx),
            PlayRoute::EarlyMoves(tapped) => play.play_early_moves(&tapped, cx),
            PlayRoute::Practise(link) => play.practise(*link, cx),
            PlayRoute::Ladder(variant) => play.climb_after_course(variant, cx),
        }
        play
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        match action {
            Action::Redo => self.redo(cx)?,
            Action::GoTo(cursor) => self.go_to(cursor, Event::Jumped, cx),
            Action::PlayOut => self.play_out(cx)?,
            Action::PlayOn => self.play_on(cx),

            Action::NewGame => self.new_game(cx),
            Action::PlayAgain => self.play_again(cx)?,
            Action::TryLadder => self.try_ladder(cx),
            Action::Choose(choice) => self.choose(choice, cx),
            Action::ChooseVariant(variant) => self.choose_variant(variant, cx),
            Action::BackToMyGame => {
                self.resume(self.my_game.ok_or(Refusal::NoSuchGame)?, cx);
            }

            Action::Review => {
                let record = cx.library.current();
                cx.go(
                    Navigation::Push,
                    Route::study(record, record.game.moves().len(), StudyMode::Review),
                );
            }
            Action::Study => {
                let record = cx.library.current();
                let mode = StudyMode::At(record.game.cursor());
                cx.go(Navigation::Push, Route::study(record, record.game.moves().len(), mode));
            }
            Action::Share => {
                let record = cx.library.current();
                cx.share_game(record.id, record.game.cursor());
            }
            Action::SendMove => self.send_move(|outgoing, cx| cx.run(Command::Share(outgoing)), cx),
            Action::CopyMove => self.send_move(|outgoing, cx| cx.run(Command::Copy(outgoing)), cx),
            Action::ShowMove => self.send_move(
                |outgoing, cx| cx.go(Navigation::Push, Route::QrCode(outgoing.fragment)),
                cx,
            ),

            Action::PlayLive(secret) => self.play_live(secret, cx),
            Action::Join => self.join(cx),

            // A series is carried by its links, so there is nothing here to reset.
            Action::ResetScore if cx.library.current().friend().is_some() => {}
            Action::ResetScore if cx.library.score().games() == 0 => {
                return Err(Refusal::NothingToReset);
            }
            Action::ResetScore => {
                cx.library.reset_score(cx.library.current().score_key());
                cx.announce(Event::ScoreReset);
            }
            Action::UndoResetScore => {
                let score_key = cx.library.current().score_key();
                if !cx.library.can_undo_reset(score_key) {
                    return Err(Refusal::NothingToUndo);
                }
                cx.library.undo_reset(score_key);
                cx.announce(Event::ScoreRestored);
            }
        }
        Ok(())
    }

    /// What Show outcomes writes on the cells.
    pub(crate) fn outcomes(&self, library: &Library) -> &[(Square, Verdict)] {
        match check_help(library.current()) {
            Ok(()) => self.outcomes.of(library.current().game.position(), library.settings()),
            Err(_) => &[],
        }
    }

    /// Whether the game's first lesson is on offer: on first choosing Ultimate, and on opening an
    /// invitation to any game that is new to the player. It is only until they have moved.
    pub(crate) fn offers_lesson(&self, library: &Library) -> bool {
        let record = library.current();
        let has_chosen_ultimate = self.offer == Some(Offer::UltimateLesson)
            && record.game.variant() == Variant::Ultimate
            && can_choose_sides(record)
            && !record.is_friends_next();
        has_chosen_ultimate || friends::is_invited_to_new_game(library)
    }

    /// What Show why would look at, if anything.
    pub(crate) fn why(&self, library: &Library) -> Option<StudyMode> {
        let position = library.current().game.position();
        match self.hint.as_ref().and_then(Hint::advice) {
            Some(Advice { analysis, .. }) if line_to_show(position, analysis).is_some() => {
                Some(StudyMode::WhyHint(Some(analysis.clone())))
            }
            Some(_) => None,
            None => has_loss(self.outcomes(library)).then_some(StudyMode::WhyCell),
        }
    }

    /// Announces the event that has changed the board or its players, and drops whatever belonged
    /// to the position before.
    fn leave_position(&mut self, event: Event, cx: &mut Context) {
        let record = cx.library.current();
        // The computer's reply does not close a link on offer, so there is time to copy it.
        let is_reply = event.is_move() && !record.is_persons_move(record.game.cursor() - 1);
        let needs_prompt = event.begins_game()
            || (event.is_move() && (record.game.is_over() || record.is_friends_next()));
        *self = Self {
            panel: self.panel,
            // The offer of a lesson outlasts an opening move by the computer.
            offer: self.offer.filter(|&offer| offer == Offer::UltimateLesson),
            has_just_moved: event.is_move(),
            my_game: if record.id == self.known.0 && event.is_move() {
                self.my_game
            } else {
                my_game(cx.library)
            },
            ..Self::new(cx.library)
        };
        if !is_reply {
            cx.tab.link_offer = None;
        }
        // The move list is closed, since it takes the place of the buttons that this event needs.
        if needs_prompt && self.panel == Some(Panel::MoveList) {
            cx.go(Navigation::Back, Route::PLAY);
        }
        cx.cancel_job();
        cx.announce(event);
    }

    fn ask_for_hint(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        check_help(cx.library.current())?;
        cx.announce(match self.hint.get_or_insert(Hint::Requested) {
            Hint::Requested => Event::HintRequested,
            Hint::Given { .. } => Event::Hint,
        });
        Ok(())
    }
}

impl Behaviour for Play {
    fn route(&self) -> Route {
        Route::Play(PlayRoute::Board(self.panel))
    }

    fn board<'a>(&'a self, library: &'a Library) -> Option<(&'a Position, Playable)> {
        Some((library.current().game.position(), check_turn(library.current()).into()))
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Result<(), Refusal> {
        // A sheet hides the board.
        if matches!(self.panel, Some(Panel::GameList | Panel::More)) {
            return Ok(());
        }
        match input {
            Input::Cell(square) => self.play(square, cx)?,
            Input::Digit(place) => self.press_digit(place, cx)?,
            Input::Escape => {
                if !self.pad.unpick(cx) && self.panel.is_some() {
                    cx.go(Navigation::Back, Route::PLAY);
                }
            }
            Input::Hint => self.ask_for_hint(cx)?,
            Input::Undo => self.undo(cx)?,
            Input::ShowWhy => {
                if let Some(mode) = self.why(cx.library) {
                    let record = cx.library.current();
                    cx.go(Navigation::Push, Route::study(record, record.game.cursor(), mode));
                }
            }
            Input::Browse(direction) => {
                let game = &cx.library.current().game;
                if let Some(cursor) = direction.step(game.cursor(), 0, game.moves().len()) {
                    self.go_to(cursor, Event::Jumped, cx);
                }
            }
            Input::Advance => {}
        }
        Ok(())
    }

    fn request(&self, library: &Library) -> Option<JobRequest> {
        let record = library.current();
        if record.awaits_computer() {
            let pause_ms = if self.is_from_other_tab { OTHER_TAB_PAUSE_MS } else { PAUSE_MS };
            let query = Query::Move(record.setup().strength());
            Some(JobRequest { game: record.game.clone(), query, pause_ms })
        } else if self.hint == Some(Hint::Requested) {
            Some(JobRequest::now(record.game.clone(), Query::Hint))
        } else if deserves_review(record) && !self.is_reviewed {
            // The engine remembers this work, so Study finds the review begun or done.
            Some(JobRequest::now(record.game.clone(), Query::Review))
        } else {
            check_help(record).ok()?;
            self.outcomes.request(&record.game, library.settings())
        }
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Result<(), Refusal> {
        let (record, is_fallback) = (cx.library.current(), answer.is_fallback);
        if record.awaits_computer() && is_fallback {
            let before_persons_move = record.game.cursor().checked_sub(1);
            cx.library.edit_current().stop_counting_after(before_persons_move, Unscored::Fallback);
            self.make_move(answer.analysis.best, Event::FallbackMoved, cx)
        } else if record.awaits_computer() {
            self.make_move(answer.analysis.best, Event::Moved, cx)
        } else if self.hint == Some(Hint::Requested) {
            self.hint = Some(Hint::given(record.game.position(), answer));
            cx.announce(Event::Hint);
            Ok(())
        } else {
            self.outcomes.store(record.game.position(), answer);
            if is_fallback { Err(Refusal::NoEngine) } else { Ok(()) }
        }
    }

    fn take_review(&mut self, review: Option<Rc<Review>>, _: &mut Context) {
        self.is_reviewed = review.is_none_or(|it| it.progress.is_none());
    }

    fn follow_library(&mut self, cx: &mut Context) {
        if self.known != identity(cx.library.current()) {
            self.leave_position(Event::ChangedInOtherTab, cx);
            self.is_from_other_tab = true;
        } else {
            self.my_game = my_game(cx.library);
        }
    }

    /// A wide window has the panels beside the board, and any other has them under More.
    fn resize(&mut self, focused: Option<Panel>, cx: &mut Context) {
        match (cx.tab.is_wide, focused) {
            (true, _) if matches!(self.panel, Some(Panel::More | Panel::MoveList)) => {
                cx.go(Navigation::Back, Route::PLAY);
            }
            (false, Some(panel)) => cx.go(Navigation::Push, Route::panel(panel)),
            _ => {}
        }
    }

    fn leave(&mut self) {
        (self.offer, self.pad, self.has_just_moved) = (None, NumberPad::default(), false);
        self.hint.take_if(|hint| *hint == Hint::Requested);
    }
}
