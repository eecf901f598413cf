//! Two tabs take random turns over one storage, and must agree with the model after every action.

use std::collections::BTreeMap;

use fastrand::Rng;
use strum::VariantArray;

use super::model::{Counter, Model, Reset};
use super::*;
use crate::computer::shallow_search;
use crate::game::Level;
use crate::learn::LearnRoute;
use crate::library::{Against, GameResult, OpponentKind, Pairing, Setup, Switch};
use crate::notation::write_moves;
use crate::rules::{Mark, Ninth, Square, Variant};
use crate::state::LearnAction;
use crate::state::{Direction, Job, Task};
use crate::testing::{legal_moves, mutated, random_game};
use crate::words;

fn pick<T: VariantArray + Copy>(rng: &mut Rng) -> T {
    *rng.choice(T::VARIANTS).unwrap()
}

fn computer_of(setup: Setup) -> Option<(Mark, Level)> {
    setup.computer().map(|mark| (mark, setup.level))
}

fn score_of(state: &State) -> BTreeMap<Counter, u32> {
    let mut score = BTreeMap::new();
    for &variant in Variant::VARIANTS {
        for level in Level::VARIANTS.iter().copied().map(Some).chain([None]) {
            let opponent = level.map_or(Against::Person, Against::Computer);
            let tally = state.library.tally(Pairing { variant, against: opponent });
            let counts = GameResult::VARIANTS.iter().map(|&result| tally[result]).enumerate();
            score.extend(
                counts
                    .filter(|&(_, count)| count > 0)
                    .map(|(column, count)| ((variant, level, column), count)),
            );
        }
    }
    score
}

fn assert_agrees(tab: &Tab, model: &Model, context: &str) {
    let mut score = model.score.clone();
    score.retain(|_, count| *count > 0);
    assert_eq!(score_of(tab), score, "{context}");
    let listed = model
        .listed()
        .into_iter()
        .map(|game| (game.variant, game.computer, &game.moves[..], Model::shown_moves(game)));
    let records = tab.library.listed();
    let records = records.iter().map(|it| {
        (it.game.variant(), computer_of(it.setup()), it.game.moves(), it.as_listed().cursor())
    });
    assert_eq!(records.collect::<Vec<_>>(), listed.collect::<Vec<_>>(), "{context}");
    let current = model.current();
    assert_eq!(tab.moves(), write_moves(&current.moves[..current.at]), "{context}");
    assert_eq!(tab.mode.notice, None, "{context}");
}

/// A tab, with what the model needs to follow its last removal and its last reset being undone.
struct Player {
    tab: Tab,
    removed: Option<usize>,
    reset: Option<(Pairing, Reset)>,
}

/// Does one random thing in both. `view` is up to date; the player's tab need not be.
fn act(player: &mut Player, view: &State, model: &mut Model, variants: &[Variant], rng: &mut Rng) {
    let (tab, setup) = (&mut player.tab, view.record().setup());
    let legal = rng.choice(legal_moves(view.game().position())).unwrap_or(Square::new(0, 0));
    let listed = rng.choice(
        view.library.listed().iter().zip(model.listed()).map(|(it, twin)| (it.id, twin.number)),
    );
    let action = match (rng.u8(..100), listed) {
        (0..=2, _) => {
            model.new_game(computer_of(setup));
            Action::NewGame
        }
        (3..=7, _) => {
            model.undo();
            Action::Undo
        }
        (8..=10, _) => {
            model.redo();
            Action::Redo
        }
        (11..=13, _) => {
            let at = rng.usize(..view.game().moves().len() + 2);
            model.go_to(at);
            Action::GoTo(at)
        }
        (14 | 15, _) => {
            model.play_on();
            Action::PlayOn
        }
        (16, _) => {
            let changed = Setup {
                opponent: if setup.you().is_some() {
                    OpponentKind::Person
                } else {
                    OpponentKind::Computer
                },
                level: pick(rng),
                ..setup
            };
            model.change_opponent(computer_of(changed));
            Action::ChangeSetup(changed)
        }
        (17, _) => {
            let changed = Setup { person: setup.person.other(), ..setup };
            model.new_game(computer_of(changed));
            Action::ChangeSetup(changed)
        }
        (18 | 19, _) => {
            let variant = *rng.choice(variants).unwrap();
            model.choose_variant(variant);
            Action::ChooseVariant(variant)
        }
        (20..=22, Some((id, number))) => {
            model.resume(number);
            Action::Resume(id)
        }
        (23, Some((id, number))) => {
            model.remove(number);
            player.removed = Some(number);
            Action::Remove(id)
        }
        (24..=27, _) if player.removed.is_some() => {
            let number = player.removed.take().unwrap();
            if model.listed().iter().any(|game| game.number == number) || !model.has(number) {
                return;
            }
            model.undo_remove(number);
            Action::UndoRemove
        }
        (28, _) if view.library.tally(view.record().pairing()).games() > 0 && rng.bool() => {
            player.reset = Some((view.record().pairing(), model.reset_score()));
            Action::ResetScore
        }
        (29..=31, _)
            if player.reset.as_ref().is_some_and(|(it, _)| *it == view.record().pairing()) =>
        {
            model.undo_reset(player.reset.take().unwrap().1);
            Action::UndoResetScore
        }
        (32, _) if view.record().is_listed() && view.game().variant().is_solved_at_once() => {
            let index = rng.usize(..view.game().moves().len());
            model.practise(index);
            tab.send(Action::Review(view.record().id)).send(Action::ReviewMove(index));
            Action::TryAgain
        }
        (33, _) => Action::Set(pick::<Switch>(rng), rng.bool()),
        (34, _) if rng.u8(..4) == 0 => {
            player.reset = None;
            model.drop_oldest();
            Action::Restore(backup::read(&backup::write(&view.library.back_up())).unwrap().into())
        }
        (35..=70, _) if view.game().is_over() => {
            model.new_game(computer_of(setup));
            Action::NewGame
        }
        _ if view.record().awaits_computer() => {
            model.play(legal, false);
            Action::Reply(tab.sync().job().unwrap(), legal)
        }
        _ => {
            model.play(legal, true);
            Action::Play(legal)
        }
    };
    tab.send(action);
}

/// Returns how many games the model dropped for their age.
fn run(seed: u64, steps: usize, variants: &[Variant]) -> usize {
    let (mut rng, mut model, first) = (Rng::with_seed(seed), Model::new(), Tab::new());
    let mut view = first.another();
    let mut players =
        [first.another(), first].map(|tab| Player { tab, removed: None, reset: None });
    // Until one tab saves, each has an empty game of its own.
    players[0].tab.send(Action::NewGame);
    for step in 0..steps {
        let (player, context) = (&mut players[rng.usize(..2)], format!("seed {seed}, step {step}"));
        match rng.u8(..200) {
            0 => *player = Player { tab: player.tab.another(), removed: None, reset: None },
            1..=60 => _ = player.tab.sync(),
            _ => {}
        }
        act(player, view.sync(), &mut model, variants, &mut rng);
        assert_agrees(player.tab.sync(), &model, &context);
    }
    assert_agrees(&view.another(), &model, "reloaded");
    let mut elsewhere = Tab::new();
    elsewhere.restore(&view.sync().back_up());
    assert_eq!(score_of(&elsewhere), score_of(&view));
    model.dropped
}

#[test]
fn two_tabs_keep_the_list_and_the_score_that_the_model_does() {
    for seed in 0..40 {
        run(seed, 400, Variant::VARIANTS);
    }
    assert!(run(40, 4000, &[Variant::Classic, Variant::Misere]) > 20);
}

/// What the model leaves out: links, hints, reviews, illegal moves and answers that come late.
#[test]
fn no_sequence_of_actions_reaches_an_illegal_state() {
    let (mut late_replies, mut reviews) = (0, 0);
    for seed in 0..60 {
        let (mut rng, mut tab) = (Rng::with_seed(seed), Tab::new());
        let mut jobs = Vec::new();
        for _ in 0..300 {
            jobs.extend(tab.job());
            let action = any_action(&tab, &jobs[jobs.len().saturating_sub(4)..], &mut rng);
            let (before, context) = (tab.state.clone(), format!("seed {seed}: {action:?}"));
            tab.send(action.clone());

            // Reading replays every game under the rules.
            let reloaded = tab.another();
            assert_eq!(
                (reloaded.mode.notice, reloaded.library.listed()),
                (None, tab.library.listed()),
                "{context}"
            );
            assert!(
                !words::spoken(&tab).is_empty() && !words::shown(&tab).headline.is_empty(),
                "{context}"
            );
            let has_moved = tab.game() != before.game();
            match action {
                Action::Reply(job, _) if before.job() != Some(job) => {
                    assert!(Rc::ptr_eq(&before, &tab.state), "{context}");
                    late_replies += 1;
                }
                Action::Reply(..) => {
                    assert!(!has_moved || before.record().is_computers_turn(), "{context}")
                }
                Action::Play(_) | Action::PressDigit(_) => {
                    assert!(!has_moved || !before.record().is_computers_turn(), "{context}")
                }
                _ => {}
            }
            reviews += usize::from(tab.mode.coaching.review().is_some());
        }
    }
    assert!(late_replies > 200 && reviews > 200, "{late_replies} {reviews}");
}

fn any_action(state: &State, recent_jobs: &[Job], rng: &mut Rng) -> Action {
    let anywhere = Square::new(rng.u8(..10), rng.u8(..10));
    let legal = rng.choice(legal_moves(state.game().position())).unwrap_or(anywhere);
    let id = rng.choice(state.library.records().map(|it| it.id).collect::<Vec<_>>()).unwrap();
    let setup = state.record().setup();
    let answer = |job: Job| match (
        job.task,
        state.query(0).and_then(|(game, _)| shallow_search(game.position())),
    ) {
        (task, Some(analysis)) if task != Task::Move => Action::Analysed(job, analysis),
        _ => Action::Reply(job, legal),
    };
    let lesson = pick(rng);
    match rng.u8(..60) {
        0..=9 => rng
            .choice([
                Action::NewGame,
                Action::Undo,
                Action::Redo,
                Action::PlayOn,
                Action::Hint,
                Action::TryAgain,
                Action::CloseReview,
                Action::ResetScore,
                Action::UndoResetScore,
                Action::UndoRemove,
                Action::Repeat,
                Action::PlayAgain,
                Action::SendMove,
                Action::SendMove,
                Action::PlayOut,
                Action::ShowWhy,
                Action::AdvanceWhy,
                Action::CloseWhy,
                Action::TryLadder,
                Action::Learn(LearnAction::Leave),
                Action::Learn(LearnAction::Open(Ok(LearnRoute::Lesson(lesson)))),
                Action::NextMistake,
                Action::Step(Direction::Back),
                Action::Step(Direction::Forward),
                Action::UnpickBoard,
                Action::Announce(Event::BoardReadOut),
            ])
            .unwrap(),
        10..=13 => {
            rng.choice([Action::Resume, Action::Review, Action::Share, Action::Remove]).unwrap()(id)
        }
        14 => Action::GoTo(rng.usize(..12)),
        15 => Action::ReviewMove(rng.usize(..12)),
        16 => Action::ChangeSetup(Setup { opponent: pick(rng), level: pick(rng), ..setup }),
        17 => Action::ChangeSetup(Setup { person: pick(rng), starter: pick(rng), ..setup }),
        18 => Action::ChooseVariant(pick(rng)),
        19 => Action::Rename(pick(rng), mutated("Ann", rng)),
        20 => Action::Set(pick(rng), rng.bool()),
        21 => {
            let mut link = state.record().link(rng.usize(..12));
            link.friend = state.record().link_to_friend("Bo").and_then(|it| it.friend);
            if let Some(friend) = &mut link.friend {
                friend.sender = pick(rng);
                _ = link.game.play(legal);
            }
            if rng.bool() {
                link.game = random_game(pick(rng), rng.usize(..70), rng);
            }
            Action::OpenLink(if rng.bool() { link.write() } else { mutated(&link.write(), rng) })
        }
        22..=24 => Action::Play(anywhere),
        25..=27 => Action::PressDigit(pick::<Ninth>(rng)),
        28..=33 => rng.choice(recent_jobs).map_or(Action::Hint, |&job| Action::Reply(job, legal)),
        _ => state.job().map_or(Action::Play(legal), answer),
    }
}
