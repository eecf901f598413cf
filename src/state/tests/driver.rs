//! Using the state as a player would.

use std::ops::Deref;

use noughts::notation::write_moves;
use noughts::{Analysis, Game, Square, Verdict};
use noughts_coach::{Advice, Bot, ExerciseRun, Phase, Query};
use noughts_testing::square;

use super::{GamesAction, LearnAction, PlayAction, StudyAction};
use crate::learn::{Day, LearnRoute};
use crate::library::{GameId, GameRecord, Library, Settings, Setup, Tally};
use crate::state::learn::Solving;
use crate::state::play::{self, Choice, Play};
use crate::state::step::Effects;
use crate::state::study::{PlayOnOpponent, Study, Why};
use crate::state::{
    Action, Answer, Command, Event, Input, Job, Navigation, Playable, Playback, Route, Screen,
    State, Step,
};
use crate::testing::learn_content;
use crate::view::{self, BoardView};
use crate::words::{self, Caption};

/// What the shell would have been given.
#[derive(Clone, Default)]
pub(crate) struct Log {
    pub(crate) effects: Effects,
    /// The last event of any step, and the last announcement.
    latest: Option<Event>,
    heard: String,
}

/// The engine's answer, with no judgement.
pub(crate) fn answer(job: Job, square: Square, is_fallback: bool) -> Action {
    let analysis = Analysis::of_move(square, Verdict::Estimate(0));
    Action::Answer(job, Answer { analysis, is_fallback })
}

/// Something that takes actions: a bare state here, and a tab with storage in `storage::tests`.
pub(crate) trait Driver: Deref<Target = State> {
    fn step(&mut self, action: Action) -> Step;
    fn log(&self) -> &Log;
    fn log_mut(&mut self) -> &mut Log;

    fn send(&mut self, action: impl Into<Action>) -> &mut Self {
        let Step { state, effects } = self.step(action.into());
        let log = self.log_mut();
        if let Some(last) = effects.events.last() {
            (log.latest, log.heard) = (Some(last.clone()), words::spoken(&state, &effects.events));
        }
        log.effects = effects;
        self
    }

    /// Pastes an address. One that is not ours is the game in play.
    fn open(&mut self, fragment: &str) -> &mut Self {
        self.send(Action::Arrive(Route::read(fragment, Day(0)).unwrap_or(Route::PLAY)))
    }

    fn go(&mut self, route: Route) -> &mut Self {
        self.send(Action::Go(Navigation::Push, route))
    }

    fn choose(&mut self, choice: Choice) -> &mut Self {
        self.send(PlayAction::Choose(choice))
    }

    /// Makes each choice that differs, one after another.
    fn set_up(&mut self, change: impl FnOnce(Setup) -> Setup) -> &mut Self {
        let before = self.record().setup();
        let Setup { opponent, level, rung, person, starter } = change(before);
        let choices = [
            (opponent != before.opponent, Choice::Opponent(opponent)),
            (level != before.level, Choice::Level(level)),
            (rung != before.rung, Choice::Rung(rung)),
            (person != before.person, Choice::Mark(person)),
            (starter != before.starter, Choice::Starter(starter)),
        ];
        choices.into_iter().filter(|it| it.0).fold(self, |this, (_, choice)| this.choose(choice))
    }

    /// Plays each cell for whoever is to move, the computer included.
    fn play(&mut self, cells: &str) -> &mut Self {
        for cell in cells.split('-').map(square) {
            match self.move_job() {
                Some(job) => self.send(answer(job, cell, false)),
                None => self.send(Input::Cell(cell)),
            };
        }
        self
    }

    /// Does the worker's part for all but the computer's moves.
    fn analyse(&mut self) -> &mut Self {
        let mut player = Bot::new(1);
        while self.job().is_some() && self.move_job().is_none() {
            self.work(&mut player);
        }
        self
    }

    /// Does the present job.
    fn work(&mut self, player: &mut Bot) -> &mut Self {
        let job = self.job().unwrap();
        let game = &job.request.game.clone();
        let analysis = match job.request.query {
            Query::Review => {
                return self.send(Action::ReviewReply(job, Some(player.review(game).into())));
            }
            Query::Top => player.rank(game, 2000),
            Query::Hint => player.analyse(game, 3_000_000),
            query => player.ask(game, query),
        };
        self.send(Action::Answer(job, Answer { analysis, is_fallback: false }))
    }

    /// Opens a text in Study's Moves, and does the worker's part.
    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(StudyAction::Paste(text.to_owned()));
        match self.study().paste_request().map(noughts_text::paste::answer) {
            Some(reply) => self.send(StudyAction::PasteRead(reply)),
            None => self,
        }
    }

    fn review(&mut self) -> &mut Self {
        self.send(PlayAction::Review).analyse()
    }

    /// Plays on from Study, against whoever played the game.
    fn practise(&mut self) -> &mut Self {
        let opponent =
            self.study().computer().map_or(PlayOnOpponent::Person, |_| PlayOnOpponent::Computer);
        self.send(StudyAction::PlayOn(opponent))
    }

    fn visit(&mut self, route: LearnRoute) -> &mut Self {
        self.go(Route::Learn(Ok(route))).send(LearnAction::Fetched(learn_content()))
    }

    /// In Learn: plays a cell, and lets the other side answer.
    fn try_move(&mut self, square: Square) -> &mut Self {
        self.send(Input::Cell(square)).analyse().send(LearnAction::Reply)
    }

    /// In Learn: a right move, found without spending the hint.
    fn right_move(&self) -> Square {
        let ExerciseRun { game, .. } = self.run().unwrap();
        let goal = self.run().unwrap().goal();
        goal.known_answer(game.position())
            .unwrap_or_else(|| Bot::new(1).ask(game, goal.query()).best)
    }

    fn move_rightly(&mut self) -> &mut Self {
        self.try_move(self.right_move())
    }

    /// In Learn: makes right moves to the end.
    fn solve(&mut self) -> &mut Self {
        while self.run().unwrap().phase != Phase::Solved {
            self.move_rightly();
            assert!(!matches!(self.run().unwrap().phase, Phase::Missed(_)));
        }
        self
    }

    /// In Learn: makes a move that counts as a miss, and has not been tried.
    fn miss(&mut self) -> &mut Self {
        let is_miss = |&square: &Square| {
            let mut run = self.run().unwrap().clone();
            let is_new = !run.tried.contains(&square);
            run.play(square).unwrap();
            if run.phase == Phase::Judging {
                run.judge(&Bot::new(1).ask(&run.game, run.goal().query()));
            }
            is_new && matches!(run.phase, Phase::Missed(miss) if !miss.is_only_slower())
        };
        let square = self.shown().position().legal_moves().find(is_miss).unwrap();
        self.try_move(square)
    }

    /// In Learn: what Next or Skip does.
    fn go_on(&mut self) -> &mut Self {
        self.visit(self.solving().unwrap().next_route(&self.library))
    }

    /// Does one thing in My games, and returns to the game unless it has led elsewhere.
    fn in_games(&mut self, action: GamesAction) -> &mut Self {
        if self.go(Route::Games).send(action).route() == Route::Games {
            self.step(Action::BACK_TO_GAME);
        }
        self
    }

    fn restore_backup(&mut self, backup: Library) -> &mut Self {
        self.in_games(GamesAction::Restore(Ok(backup.into())))
    }

    /// Opens My games and sends it an action about the game in play.
    fn on_current(&mut self, action: fn(GameId) -> GamesAction) -> &mut Self {
        let id = self.record().id;
        self.in_games(action(id))
    }

    /// Opens My games and sends it an action about the game at this place in the list.
    fn on_listed(&mut self, index: usize, action: fn(GameId) -> GamesAction) -> &mut Self {
        let id = self.library.listed()[index].id;
        self.in_games(action(id))
    }

    fn record(&self) -> &GameRecord {
        self.library.current()
    }

    fn game(&self) -> &Game {
        &self.record().game
    }

    fn settings(&self) -> &Settings {
        self.library.settings()
    }

    fn move_job(&self) -> Option<Job> {
        self.job().filter(|job| matches!(job.request.query, Query::Move(_)))
    }

    fn may_move(&self) -> bool {
        self.board().is_some_and(|(_, playable)| playable == Playable::Legal)
    }

    fn can_undo(&self) -> bool {
        play::can_undo(&self.library)
    }

    fn can_undo_reset_score(&self) -> bool {
        self.library.can_undo_reset(self.record().score_key())
    }

    fn play_screen(&self) -> &Play {
        let Screen::Play(play) = &self.screen else { panic!("{:?}", self.route()) };
        play
    }

    fn study(&self) -> &Study {
        let Screen::Study(study) = &self.screen else { panic!("{:?}", self.route()) };
        study
    }

    fn solving(&self) -> Option<&Solving> {
        if let Screen::Learn(learn) = &self.screen { learn.solving() } else { None }
    }

    fn run(&self) -> Option<&ExerciseRun> {
        Some(&self.solving()?.run)
    }

    /// The game on the screen's board.
    fn shown(&self) -> &Game {
        match &self.screen {
            Screen::Study(study) => study.shown(),
            _ => self.run().map_or(self.game(), |run| &run.game),
        }
    }

    /// The hint on the screen's board.
    fn advice(&self) -> Option<&Advice> {
        match &self.screen {
            Screen::Learn(learn) => learn.solving()?.hint()?.advice(),
            _ => self.play_screen().hint.as_ref()?.advice(),
        }
    }

    fn playback(&self) -> Option<&Playback> {
        match &self.screen {
            Screen::Study(study) => study.why().and_then(Why::playback),
            Screen::Learn(learn) => learn.solving()?.line.as_ref(),
            Screen::Play(_) | Screen::Games(_) | Screen::Editor(_) | Screen::QrCode(_) => None,
        }
    }

    fn view(&self) -> BoardView {
        match &self.screen {
            Screen::Study(study) => view::study::board(study, self.settings()),
            Screen::Learn(learn) => view::learn::board(learn.solving().unwrap()),
            Screen::Editor(editor) => view::editor::board(editor),
            _ => view::play::board(self.play_screen(), &self.library, &self.tab),
        }
    }

    /// The visible status. A screen with no board has no headline.
    fn caption(&self) -> Caption {
        let latest = self.log().latest.as_ref();
        let line = |detail| Caption { headline: String::new(), detail };
        match &self.screen {
            Screen::Play(play) => words::play::caption(play, self, latest),
            Screen::Study(study) => {
                match (words::study::caption(study), words::study::news(latest)) {
                    (caption, news) if news.is_empty() => caption,
                    (caption, detail) => Caption { detail, ..caption },
                }
            }
            Screen::Learn(learn) => match learn.solving() {
                Some(solving) => words::learn::caption(solving, self.library.learning(), latest),
                None => line(words::learn::status(learn, latest)),
            },
            Screen::Games(games) => line(words::games::status(games, self, latest)),
            Screen::Editor(editor) => words::editor::caption(editor, latest),
            Screen::QrCode(_) => line(words::document_title(self)),
        }
    }

    /// In Learn: what is asked for, above the board.
    fn task(&self) -> String {
        words::learn::task(self.solving().unwrap())
    }

    /// Reviews a game that has been played here.
    fn review_own(&mut self, moves: &str) -> &mut Self {
        self.send(Action::BACK_TO_GAME).send(PlayAction::NewGame).play(moves).review()
    }

    /// The link that the last step has handed out.
    fn outgoing(&self) -> String {
        let shared = self.log().effects.commands.iter().find_map(|command| match command {
            Command::Share(outgoing) => Some(outgoing.fragment.clone()),
            _ => None,
        });
        shared.expect("a link")
    }

    /// The last announcement, as a screen reader gets it.
    fn heard(&self) -> String {
        self.log().heard.clone()
    }

    /// The last thing to have happened.
    fn event(&self) -> Event {
        self.log().latest.clone().unwrap()
    }

    /// The moves on the board of the game in play.
    fn moves(&self) -> String {
        write_moves(self.game().played())
    }

    /// The moves of each of My games.
    fn list(&self) -> Vec<String> {
        self.library.listed().iter().map(|it| write_moves(it.as_listed().played())).collect()
    }

    /// The score on show.
    fn tally(&self) -> [u32; 3] {
        let Tally { wins, draws, losses } = self.library.score();
        [wins, draws, losses]
    }
}
