//! One tab takes any action at all, on any screen.

use fastrand::Rng;
use noughts::quick::shallow_search;
use noughts::{Analysis, Continuation, Game, Place, PositionDraft, Rung, Square};
use noughts_coach::{Bot, Branch, Query};
use noughts_testing::{breadth, legal_moves, mutated, random_game};

use super::random_actions::pick;
use super::*;
use crate::learn::{Day, LearnRoute, PuzzleSet, SetPage};
use crate::library::friends;
use crate::state::StudyPart;
use crate::state::games::Filter;
use crate::state::learn::PickerAction;
use crate::state::study::PlayOnOpponent;
use crate::state::tests::{EditorAction, StudyAction, answer};
use crate::state::{Answer, AppEvent, Direction, Job, Navigation, Panel, Route, Screen};
use crate::testing::learn_content;

/// What the model leaves out: links, hints, the other screens, illegal moves and late answers.
#[test]
fn no_sequence_of_actions_reaches_an_illegal_state() {
    let (mut late_answers, mut reviews) = (0, 0);
    for seed in 0..breadth(25, 60) {
        let (mut rng, mut tab) = (Rng::with_seed(seed), Tab::new());
        let mut jobs = Vec::new();
        tab.send(Action::Start { route: Route::PLAY, is_wide: false, relay: None });
        for _ in 0..400 {
            jobs.extend(tab.job());
            let action = any_action(&tab, &jobs[jobs.len().saturating_sub(4)..], &mut rng);
            let (before, context) = (tab.state.clone(), format!("seed {seed}: {action:?}"));
            tab.send(action.clone());

            // Reading replays every game under the rules.
            let reloaded = tab.another();
            assert_eq!(
                (reloaded.notice(), reloaded.library.listed()),
                (None, tab.library.listed()),
                "{context}"
            );
            assert_eq!(reloaded.library.learning(), tab.library.learning(), "{context}");
            let caption = tab.caption();
            let main_line = match (&tab.screen, tab.board()) {
                (Screen::Learn(_), Some(_)) => tab.task(),
                (Screen::Learn(learn), None) => crate::words::learn::title(learn),
                (_, Some(_)) => caption.headline,
                (_, None) => caption.detail,
            };
            assert!(!tab.heard().is_empty() && !main_line.is_empty(), "{context}");
            if tab.board().is_some() {
                assert!(!tab.view().cells.is_empty(), "{context}");
            }

            // The address leads back to the same place.
            let fragment = tab.route().fragment();
            let reread = Route::read(&fragment, Day(0)).unwrap_or(Route::PLAY);
            assert_eq!(reread.fragment(), fragment, "{context}");

            let was = before.library.current();
            let has_moved = *tab.game() != was.game;
            let is_on_play = [&before.screen, &tab.screen].map(|it| matches!(it, Screen::Play(_)));
            match action {
                Action::Answer(job, _) if before.job().as_ref() != Some(&job) => {
                    assert!(Rc::ptr_eq(&before, &tab.state), "{context}");
                    late_answers += 1;
                }
                Action::Games(GamesAction::Remove(_) | GamesAction::UndoRemove) => {}
                _ if is_on_play == [false; 2] => {
                    assert_eq!((tab.record().id, has_moved), (was.id, false), "{context}")
                }
                Action::Answer(..) => assert!(!has_moved || was.is_computers_turn(), "{context}"),
                Action::Input(Input::Cell(_) | Input::Digit(_)) if is_on_play[0] => {
                    assert!(!has_moved || !was.is_computers_turn(), "{context}")
                }
                _ => {}
            }
            reviews +=
                usize::from(matches!(&tab.screen, Screen::Study(it) if it.review().is_some()));
        }
    }
    assert!(late_answers > 200 && reviews > 200, "{late_answers} {reviews}");
}

fn any_action(tab: &Tab, recent_jobs: &[Job], rng: &mut Rng) -> Action {
    let anywhere = Square::new(rng.u8(..10), rng.u8(..10));
    let legal = rng.choice(legal_moves(tab.shown().position())).unwrap_or(anywhere);
    let id = rng.choice(tab.library.records().map(|it| it.id).collect::<Vec<_>>()).unwrap();
    match rng.u8(..70) {
        0..=4 => Action::Play(
            rng.choice([
                PlayAction::NewGame,
                PlayAction::Redo,
                PlayAction::PlayOn,
                PlayAction::ResetScore,
                PlayAction::UndoResetScore,
                PlayAction::PlayAgain,
                PlayAction::SendMove,
                PlayAction::CopyMove,
                PlayAction::ShowMove,
                PlayAction::PlayOut,
                PlayAction::TryLadder,
                PlayAction::BackToMyGame,
                PlayAction::Review,
                PlayAction::Study,
                PlayAction::Share,
            ])
            .unwrap(),
        ),
        5..=10 => Action::Input(
            rng.choice([
                Input::Undo,
                Input::Hint,
                Input::ShowWhy,
                Input::Advance,
                Input::Escape,
                Input::Browse(Direction::Back),
                Input::Browse(Direction::Forward),
            ])
            .unwrap(),
        ),
        11..=15 => match tab.screen {
            Screen::Games(_) => {
                use GamesAction::{Remove, Resume, Review, Share, UndoRemove};
                let filter = GamesAction::Filter(Filter {
                    variant: rng.bool().then(|| pick(rng)),
                    stage: pick(rng),
                });
                rng.choice([Resume(id), Review(id), Share(id), Remove(id), UndoRemove, filter])
                    .unwrap()
                    .into()
            }
            Screen::Study(_) => {
                use StudyAction::*;
                let (at, pasted) = (rng.usize(..12), mutated("1. b2 a1 2. c3", rng));
                let opponent =
                    rng.choice([PlayOnOpponent::Computer, PlayOnOpponent::Person]).unwrap();
                let branch = rng.choice([Branch::Played, Branch::Better]).unwrap();
                let actions = [
                    GoTo(at),
                    StepTo(at),
                    ChoosePart(StudyPart::Review),
                    ChoosePart(StudyPart::Analyse),
                    NextCard,
                    TryAgain,
                    TryAgain,
                    ReviewLine,
                    LeaveLine,
                    ShowBranch(branch),
                    PasteRead(noughts_text::paste::answer(&format!("\n{pasted}"))),
                    Paste(pasted),
                    AskForOpponent,
                    PlayOn(opponent),
                    RestartEngine,
                    Share,
                    SetUp,
                ];
                rng.choice(actions).unwrap().into()
            }
            Screen::Learn(_) => {
                use LearnAction::*;
                let actions = [
                    Fetched(learn_content()),
                    FetchFailed,
                    FetchAgain,
                    Reply,
                    OpenStudy,
                    Share(None),
                    Pick(PickerAction::AddSheet),
                    GoOn,
                    StartAfresh,
                    Name("Zoë \"Z\"".to_owned()),
                ];
                rng.choice(actions).unwrap().into()
            }
            Screen::Editor(_) => {
                use EditorAction::*;
                let actions = [
                    EditorAction::Game(pick(rng)),
                    Turn(pick(rng)),
                    ActiveBoard(Some(pick(rng))),
                    Order(vec![legal, anywhere]),
                    Clear,
                    Study,
                    Study,
                ];
                rng.choice(actions).unwrap().into()
            }
            Screen::QrCode(_) => Input::Escape.into(),
            Screen::Play(_) => PlayAction::GoTo(rng.usize(..12)).into(),
        },
        16 | 17 => {
            let rung = Rung::LOWEST.moved(rng.i8(0..12));
            let choices = [
                Choice::Opponent(pick(rng)),
                Choice::Opponent(pick(rng)),
                Choice::Level(pick(rng)),
                Choice::Rung(rung),
                Choice::Mark(pick(rng)),
                Choice::Starter(pick(rng)),
            ];
            PlayAction::Choose(rng.choice(choices).unwrap()).into()
        }
        18 => PlayAction::ChooseVariant(pick(rng)).into(),
        19 => SettingChange::Name(pick(rng), mutated("Ann", rng)).into(),
        20 if rng.bool() => SettingChange::Theme(pick(rng)).into(),
        20 => SettingChange::Switch(pick(rng), rng.bool()).into(),
        21 | 22 => {
            Action::Arrive(Route::read(&any_link(tab, legal, rng), Day(0)).unwrap_or(Route::PLAY))
        }
        23 | 24 => {
            let lesson = Route::Learn(Ok(any_learn_route(rng)));
            let panel = Route::panel(rng.choice([Panel::More, Panel::MoveList]).unwrap());
            Action::Go(Navigation::Push, rng.choice([lesson, panel, Route::Games]).unwrap())
        }
        25..=27 => Action::BACK_TO_GAME,
        28 => Action::Resize {
            is_wide: rng.bool(),
            focused: rng.choice([None, Some(Panel::More), Some(Panel::MoveList)]).unwrap(),
        },
        29 => AppEvent::BoardReadOut.into(),
        30..=32 => Input::Cell(anywhere).into(),
        33..=35 => Input::Digit(pick::<Place>(rng)).into(),
        36..=41 => match rng.choice(recent_jobs) {
            Some(job) if tab.job().as_ref() != Some(job) => answer(job.clone(), legal, false),
            _ => Input::Hint.into(),
        },
        _ if matches!(tab.screen, Screen::Learn(_)) && tab.solving().is_none() => {
            LearnAction::Fetched(learn_content()).into()
        }
        _ => tab.job().map_or(Input::Cell(legal).into(), |job| {
            let game = &job.request.game;
            if job.request.query == Query::Review {
                // Any other game's review would take too long, so there the engine fails.
                let review = game.variant().is_solved_at_once().then(|| Bot::new(1).review(game));
                return Action::ReviewReply(job, review.map(Rc::new));
            }
            let guess = shallow_search(game.position()).unwrap();
            let top = Vec::from_iter(Continuation::new(guess.verdict, guess.line.clone()));
            let analysis = Analysis { top, ..guess };
            Action::Answer(job, Answer { analysis, is_fallback: rng.u8(..40) == 0 })
        }),
    }
}

fn any_learn_route(rng: &mut Rng) -> LearnRoute {
    let mut set = PuzzleSet::default();
    (0..rng.u8(1..4)).for_each(|_| set.add(rng.u16(..2000)));
    let pages = [
        SetPage::Continue,
        SetPage::Puzzle(2),
        SetPage::Result,
        SetPage::Picker,
        SetPage::Worksheet,
        SetPage::Answers,
    ];
    let routes = [
        LearnRoute::set(&set, rng.choice(pages).unwrap()),
        LearnRoute::Step(rng.choice(&learn_content().lessons).unwrap().name.clone(), rng.u8(..5)),
        LearnRoute::Puzzle(rng.u16(..2000), None),
        LearnRoute::Daily(Day(rng.u32(..3)), rng.bool().then(|| rng.u16(..3))),
        LearnRoute::NextPuzzle(noughts::Variant::Misere, None),
        LearnRoute::NextMistake,
        LearnRoute::Course(pick(rng)),
    ];
    rng.choice(routes).unwrap()
}

fn any_link(tab: &Tab, legal: Square, rng: &mut Rng) -> String {
    let mut link = tab.record().link(rng.usize(..12));
    link.friend = friends::link(&tab.library).and_then(|it| it.friend);
    if let Some(friend) = &mut link.friend {
        friend.sender = pick(rng);
        _ = link.game.play(legal);
    }
    if rng.bool() {
        link.game = random_game(pick(rng), rng.usize(..70), rng);
    }
    if link.friend.is_none() && rng.u8(..3) == 0 {
        link.game =
            PositionDraft::of(link.game.position()).position().map_or(link.game, Game::from);
    }
    let keys = [
        "",
        "",
        "&view=study",
        "&view=study&at=1&why=move",
        "&view=study&why=cell",
        "&view=study&at=summary",
        "&view=study&at=0&line=b2-a1",
    ];
    let link = link.write() + rng.choice(keys).unwrap();
    if rng.bool() { link } else { mutated(&link, rng) }
}
