//! Two tabs take random turns over one storage, and must agree with the model after every action.

use std::collections::BTreeMap;

use fastrand::Rng;
use noughts::notation::write_moves;
use noughts::{Level, Mark, Square, Variant};
use noughts_testing::{breadth, legal_moves};
use strum::VariantArray;

use super::model::{Counter, Model};
use super::*;
use crate::library::{OpponentKind, ScoreKey, ScoreOpponent, Setup, Switch};
use crate::state::study::PlayOnOpponent;
use crate::state::tests::{StudyAction, answer};

pub(super) fn pick<T: VariantArray + Copy>(rng: &mut Rng) -> T {
    *rng.choice(T::VARIANTS).unwrap()
}

fn computer_of(setup: Setup) -> Option<(Mark, Level)> {
    setup.computer().map(|mark| (mark, setup.level))
}

fn score_of(state: &State) -> BTreeMap<Counter, u32> {
    let mut score = BTreeMap::new();
    for &variant in Variant::VARIANTS {
        for level in Level::VARIANTS.iter().copied().map(Some).chain([None]) {
            let opponent = level.map_or(ScoreOpponent::Person, ScoreOpponent::Computer);
            let tally = state.library.tally(ScoreKey { variant, against: opponent });
            let counts = [tally.wins, tally.draws, tally.losses].into_iter().enumerate();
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
    assert_eq!(score_of(tab), model.score(), "{context}");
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
    assert_eq!(tab.notice(), None, "{context}");
}

/// A tab, with the games that it has removed, as the model knows them.
struct Player {
    tab: Tab,
    trash: Vec<usize>,
}

impl From<Tab> for Player {
    fn from(tab: Tab) -> Self {
        Self { tab, trash: Vec::new() }
    }
}

/// Does one random thing in both. `view` is up to date; the player's tab need not be.
fn act(player: &mut Player, view: &Tab, model: &mut Model, variants: &[Variant], rng: &mut Rng) {
    let (tab, setup) = (&mut player.tab, view.record().setup());
    let legal = rng.choice(legal_moves(view.game().position())).unwrap_or(Square::new(0, 0));
    let listed = rng.choice(
        view.library.listed().iter().zip(model.listed()).map(|(it, twin)| (it.id, twin.number)),
    );
    let action: Action = match (rng.u8(..100), listed) {
        (0..=2, _) => {
            model.new_game(computer_of(setup));
            PlayAction::NewGame.into()
        }
        (3..=7, _) => {
            model.undo(&player.trash);
            Input::Undo.into()
        }
        (8..=10, _) => {
            model.redo();
            PlayAction::Redo.into()
        }
        (11..=13, _) => {
            let at = rng.usize(..view.game().moves().len() + 2);
            model.go_to(at);
            PlayAction::GoTo(at).into()
        }
        (14 | 15, _) => {
            model.play_on();
            PlayAction::PlayOn.into()
        }
        (16, _) if setup.you().is_some() && rng.bool() => {
            let level = pick(rng);
            model.change_level(computer_of(Setup { level, ..setup }));
            PlayAction::Choose(Choice::Level(level)).into()
        }
        (16, _) => {
            let opponent =
                if setup.you().is_some() { OpponentKind::Person } else { OpponentKind::Computer };
            model.change_opponent(computer_of(Setup { opponent, ..setup }));
            PlayAction::Choose(Choice::Opponent(opponent)).into()
        }
        (17, _) if setup.you().is_some() => {
            let person = setup.person.other();
            model.restart(computer_of(Setup { person, ..setup }));
            PlayAction::Choose(Choice::Mark(person)).into()
        }
        (18 | 19, _) => {
            let variant = *rng.choice(variants).unwrap();
            model.choose_variant(variant);
            PlayAction::ChooseVariant(variant).into()
        }
        (20..=22, Some((id, number))) => {
            model.resume(number);
            tab.in_games(GamesAction::Resume(id));
            return;
        }
        (23, Some((id, number))) => {
            model.remove(number);
            player.trash.push(number);
            tab.in_games(GamesAction::Remove(id));
            return;
        }
        (24..=27, _) if !player.trash.is_empty() => {
            let Some(&number) = player.trash.iter().rfind(|&&it| model.is_removed(it)) else {
                return;
            };
            model.undo_remove(number);
            tab.in_games(GamesAction::UndoRemove);
            return;
        }
        (28, _) if view.library.tally(view.record().score_key()).games() > 0 && rng.bool() => {
            model.reset_score();
            PlayAction::ResetScore.into()
        }
        (29, _) if rng.bool() => {
            model.undo_reset();
            PlayAction::UndoResetScore.into()
        }
        (32, _) if view.record().has_begun() && view.game().variant().is_solved_at_once() => {
            let index = rng.usize(..view.game().moves().len());
            model.practise(index);
            tab.review().send(StudyAction::GoTo(index));
            StudyAction::PlayOn(
                tab.study().computer().map_or(PlayOnOpponent::Person, |_| PlayOnOpponent::Computer),
            )
            .into()
        }
        (33, _) => SettingChange::Switch(pick::<Switch>(rng), rng.bool()).into(),
        (34, _) if rng.u8(..4) == 0 => {
            tab.restore(&view.back_up());
            return;
        }
        (35..=70, _) if view.game().is_over() => {
            model.new_game(computer_of(setup));
            PlayAction::NewGame.into()
        }
        _ if view.record().awaits_computer() => {
            model.play(legal, false);
            answer(tab.sync().job().unwrap(), legal, false)
        }
        _ => {
            model.play(legal, true);
            Input::Cell(legal).into()
        }
    };
    tab.send(action);
}

fn run(seed: u64, steps: usize, variants: &[Variant]) {
    let (mut rng, mut model, first) = (Rng::with_seed(seed), Model::new(), Tab::new());
    let mut view = first.another();
    let mut players = [first.another(), first].map(Player::from);
    // Until one tab saves, each has an empty game of its own.
    players[0].tab.send(PlayAction::NewGame);
    for step in 0..steps {
        let (player, context) = (&mut players[rng.usize(..2)], format!("seed {seed}, step {step}"));
        match rng.u8(..200) {
            0 => *player = player.tab.another().into(),
            1..=60 => _ = player.tab.sync(),
            _ => {}
        }
        act(player, view.sync(), &mut model, variants, &mut rng);
        assert_agrees(player.tab.sync(), &model, &context);
        player.trash.retain(|&number| model.is_removed(number));
    }
    assert_agrees(&view.another(), &model, "reloaded");
    let mut elsewhere = Tab::new();
    elsewhere.restore(&view.sync().back_up());
    assert_eq!(score_of(&elsewhere), score_of(&view));
}

#[test]
fn two_tabs_keep_the_list_and_the_score_that_the_model_does() {
    for seed in 0..breadth(10, 40) {
        run(seed, 400, Variant::VARIANTS);
    }
    run(40, 3000, &[Variant::Classic, Variant::Misere]);
}
