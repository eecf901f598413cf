//! Any actions in any order, late replies among them, leave a state that the rules allow.

use fastrand::Rng;
use strum::VariantArray;

use super::*;
use crate::computer::shallow_search;
use crate::notation::Link;
use crate::rules::{Mark, Position, Variant};
use crate::state::saved::SHELF_SIZE;
use crate::testing::{legal_moves, mutated, random_game};

fn pick<T: VariantArray + Copy>(rng: &mut Rng) -> T {
    *rng.choice(T::VARIANTS).unwrap()
}

/// `past` holds earlier states, whose jobs and saves arrive late.
fn random_action(page: &Page, past: &[Page], rng: &mut Rng) -> Action {
    let anywhere = Square::new(rng.u8(..10), rng.u8(..10));
    let legal = rng.choice(legal_moves(page.game().position())).unwrap_or(anywhere);
    let earlier = &past[past.len() - 1 - rng.usize(..past.len().min(8))];
    let analysed = |page: &Page| {
        let job = page.job()?;
        let index = if let Task::Review(index) = job.task { index } else { page.game().cursor() };
        Some(Action::Analysed(job, shallow_search(page.game().at(index).position())?))
    };
    let setup = page.record().setup;
    match rng.u8(..70) {
        0 => Action::NewGame,
        1 | 2 => Action::Undo,
        3 | 4 => Action::Redo,
        5 => Action::GoTo(rng.usize(..page.game().moves().len() + 2)),
        6 => Action::PlayOn,
        7 => Action::ChangeSetup(Setup { against_computer: rng.bool(), level: pick(rng), ..setup }),
        8 => Action::ChangeSetup(Setup { person: pick(rng), starter: pick(rng), ..setup }),
        9 => Action::ChooseVariant(pick(rng)),
        10 => Action::Resume(rng.usize(..4)),
        11 => Action::Hint,
        12 | 13 => Action::StartReview,
        14 => Action::ReviewMove(rng.usize(..12)),
        15 => Action::TryAgain,
        16 => Action::CloseReview,
        17 => Action::Rename(pick(rng), mutated("Ann", rng)),
        18 => Action::Set(pick(rng), rng.bool()),
        19 => Action::ResetScore,
        20 => rng
            .choice([Action::Share, Action::ReadBoard, Action::Repeat, Action::UnpickBoard])
            .unwrap(),
        21 => {
            let game = random_game(pick(rng), rng.usize(..70), rng);
            let link =
                Link { game, computer: rng.bool().then(|| pick(rng)), level: pick(rng) }.write();
            Action::OpenLink(if rng.bool() { link } else { mutated(&link, rng) })
        }
        22 => Action::Mirror(save::write(&earlier.saved)),
        23 => analysed(earlier).unwrap_or(Action::Hint),
        24 => analysed(page).unwrap_or(Action::Hint),
        25..=27 => Action::Play(anywhere),
        28..=30 => Action::PressDigit(Ninth::all().nth(rng.usize(..9)).unwrap()),
        31..=40 => earlier.job().map_or(Action::Play(legal), |job| Action::Reply(job, legal)),
        _ => page.job().map_or(Action::Play(legal), |job| Action::Reply(job, legal)),
    }
}

fn assert_legal(game: &Game) {
    let mut position = Position::new(game.variant(), game.first());
    for (index, &square) in game.moves().iter().enumerate() {
        assert!(index != game.cursor() || position == *game.position());
        position = position.play(square).unwrap();
    }
    assert!(game.has_undone_moves() || position == *game.position());
}

fn results(page: &Page) -> u32 {
    let rivals = || [None].into_iter().chain(Level::VARIANTS.iter().copied().map(Some));
    Variant::VARIANTS
        .iter()
        .copied()
        .flat_map(|it| rivals().flat_map(move |rival| page.saved.score.tally(it, rival)))
        .sum()
}

#[test]
fn no_sequence_of_actions_reaches_an_illegal_state() {
    let (mut late_replies, mut finished, mut reviews) = (0, 0, 0);
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut past = vec![Page::new()];
        for _ in 0..300 {
            let before = past.last().unwrap();
            let action = random_action(before, &past, &mut rng);
            let after = before.clone().send(action.clone()).clone();
            let context = format!("seed {seed}: {action:?}");

            after
                .saved
                .shelf
                .iter()
                .chain([after.record()])
                .for_each(|table| assert_legal(&table.game));
            assert!(after.saved.shelf.len() <= SHELF_SIZE, "{context}");
            assert_eq!(after.reloaded().saved, after.saved, "{context}");
            let status = crate::words::status(&after);
            assert!(!(status.news + &status.turn).is_empty(), "{context}");

            let has_moved = after.game() != before.game();
            let mover = before.game().position().turn();
            let computer: Option<Mark> = before.record().setup.computer();
            match action {
                Action::Reply(job, _) if before.job() != Some(job) => {
                    assert!(Rc::ptr_eq(&before.0, &after.0), "{context}");
                    late_replies += 1;
                }
                Action::Reply(..) => assert!(!has_moved || computer == Some(mover), "{context}"),
                Action::Play(_) | Action::PressDigit(_) => {
                    assert!(!has_moved || computer != Some(mover), "{context}");
                }
                _ => {}
            }
            if results(&after) != results(before)
                && !matches!(action, Action::Mirror(_) | Action::ResetScore)
            {
                assert!(after.game().is_over() && !before.game().is_over(), "{context}");
                assert_eq!(results(&after), results(before) + 1, "{context}");
                finished += 1;
            }
            reviews += usize::from(after.coaching.review().is_some());
            past.push(after);
        }
    }
    assert!(
        late_replies > 200 && finished > 200 && reviews > 200,
        "{late_replies} {finished} {reviews}"
    );
}
