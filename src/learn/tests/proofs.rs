//! Every exercise against the separately written rules and search.

use fastrand::Rng;
use noughts::notation::play_moves;
use noughts::{Mark, Outcome, Variant};
use noughts_coach::{BoardGoal, Bot, Exercise, ExerciseRun, Goal, Phase};
use noughts_testing::{NaiveBoard, TRIPLES, breadth, square};

use super::ideas::is_true;
use crate::testing::learn_content;

/// Longer than any game.
const TO_THE_END: u8 = 81;
/// The nodes for checking an answer. The miner has searched five times as many.
const DEEP_NODES: u32 = 2_000_000;

/// The first moves that meet the goal, by the plain rules and the plain search.
pub(super) fn answers(Exercise { game, goal }: &Exercise) -> Vec<usize> {
    let before = NaiveBoard::of(game);
    // In Misère it is the other side's move that ends a win.
    let plies = |moves: u8| 2 * moves - u8::from(game.variant() != Variant::Misere);
    let meets = |&cell: &usize| match (*goal, before.play(cell)) {
        (Goal::Win(moves), after) => after.forces_win(1, plies(moves) - 1),
        // Most moves lose quickly, and a short search shows that far sooner.
        (Goal::Hold, after) => {
            ![1, 3, 5, 7, TO_THE_END].into_iter().any(|plies| after.forces_win(-1, plies))
        }
        (Goal::NoLine, after) => !after.has_line(1),
        (Goal::Board(goal), _) => meets_board_goal(goal, &before, cell),
        (Goal::Equal(..), _) => unreachable!("no lesson or puzzle of the book has it"),
    };
    match *goal {
        Goal::Win(moves @ 2..) => assert!(!before.forces_win(1, plies(moves - 1)), "{game:?}"),
        Goal::Board(BoardGoal::Take(moves @ 2..)) => {
            let is_quicker = |cell| takes_board_within(&before, cell, moves - 1);
            assert!(!before.moves().into_iter().any(is_quicker), "{game:?}");
        }
        _ => {}
    }
    before.moves().into_iter().filter(meets).collect()
}

fn meets_board_goal(goal: BoardGoal, before: &NaiveBoard, cell: usize) -> bool {
    let after = before.play(cell);
    // What the other two boards of each line through this one hold.
    let neighbours = || {
        let lines = TRIPLES.iter().filter(|triple| triple.contains(&(cell / 9)));
        lines.map(|triple| triple.map(|board| before.owners()[board])).collect::<Vec<_>>()
    };
    let has = |owners: &[i8; 3], side: i8| owners.iter().filter(|&&it| it == side).count();
    match goal {
        BoardGoal::SendTo(board) => after.sent_to() == Some(board.index()),
        BoardGoal::Take(moves) => takes_board_within(before, cell, moves),
        BoardGoal::LineUp => {
            before.takes(cell, 1)
                && TRIPLES.iter().any(|triple| {
                    let open = triple.iter().filter(|&&it| !before.is_closed(it)).count();
                    let owners = triple.map(|board| before.owners()[board]);
                    triple.contains(&(cell / 9)) && (has(&owners, 1), open) == (1, 2)
                })
        }
        BoardGoal::Deny => before.takes(cell, 1) && neighbours().iter().any(|it| has(it, -1) == 2),
        BoardGoal::GiveNoBoard => after.captures().is_empty(),
        BoardGoal::SendSafely => !after.has_free_move_or_capture(),
    }
}

fn takes_board_within(before: &NaiveBoard, cell: usize, moves: u8) -> bool {
    let after = before.play(cell);
    let loses_a_board = |&reply: &usize| {
        let next = after.play(reply);
        next.moves().into_iter().any(|cell| takes_board_within(&next, cell, moves - 1))
    };
    before.takes(cell, before.mover)
        || (moves > 1 && !after.moves().is_empty() && after.moves().iter().all(loses_a_board))
}

/// The first moves that the page accepts, each with the attempt once it has been answered.
fn accepted(exercise: &Exercise, bot: &mut Bot) -> Vec<(usize, ExerciseRun)> {
    let mut cells = Vec::new();
    for square in exercise.game.position().legal_moves() {
        let mut run = ExerciseRun::new(exercise.clone());
        run.play(square).unwrap();
        if run.phase == Phase::Judging {
            run.judge(&bot.ask(&run.game, exercise.goal.query()));
        }
        run.reply();
        if !matches!(run.phase, Phase::Missed(_)) {
            cells.push((NaiveBoard::of(&exercise.game).index(square), run));
        }
    }
    cells.sort_unstable_by_key(|&(cell, _)| cell);
    cells
}

/// The page accepts just the plain answers, and does so again after each defence that it makes
/// against a small board's capture. Gives the first answers.
fn prove(exercise: &Exercise, bot: &mut Bot, context: &str) -> Vec<usize> {
    let (answers, accepted) = (answers(exercise), accepted(exercise, bot));
    assert_eq!(Vec::from_iter(accepted.iter().map(|it| it.0)), answers, "{context}");
    for (_, run) in accepted {
        if run.phase == Phase::AwaitingMove && matches!(exercise.goal, Goal::Board(_)) {
            let rest = Exercise { game: run.game.clone(), goal: run.goal() };
            assert!(!prove(&rest, bot, context).is_empty(), "{context}");
        }
    }
    answers
}

fn is_best_by_search(exercise: &Exercise, answer: usize, bot: &mut Bot) -> bool {
    NaiveBoard::of(&exercise.game).index(bot.analyse(&exercise.game, DEEP_NODES).best) == answer
}

fn prove_puzzles(mut is_chosen: impl FnMut(usize) -> bool) {
    let (mut bot, content) = (Bot::new(1), learn_content());
    for puzzle in content.book.puzzles().iter().filter(|it| is_chosen(it.number.into())) {
        let (exercise, context) =
            (puzzle.spec.exercise().unwrap(), format!("puzzle {}", puzzle.number));
        let [answer] = prove(&exercise, &mut bot, &context)[..] else { panic!("{context}") };
        let printed = square(puzzle.answer.split('-').next().unwrap());
        assert_eq!(NaiveBoard::of(&exercise.game).index(printed), answer, "{context}");
        if let Goal::Board(_) = exercise.goal {
            assert!(is_best_by_search(&exercise, answer, &mut bot), "{context}");
        }
    }
}

/// A worksheet prints these.
#[test]
fn every_puzzles_answer_is_legal_and_does_what_is_asked_in_the_moves_that_are_allowed() {
    for puzzle in learn_content().book.puzzles() {
        let Exercise { game, goal } = puzzle.spec.exercise().unwrap();
        let end = play_moves(game.clone(), &puzzle.answer).unwrap();
        assert_eq!((end.cursor() - game.cursor()).div_ceil(2), goal.moves(), "{puzzle:?}");
        if let Goal::Win(_) = goal {
            assert_eq!(end.position().outcome(), Some(Outcome::Win(Mark::X)), "{puzzle:?}");
        }
    }
}

#[test]
fn a_sample_of_the_puzzles_is_proven() {
    let mut rng = Rng::with_seed(1);
    prove_puzzles(|_| rng.u8(..breadth(64, 16)) == 0);
}

#[test]
#[ignore = "takes minutes"]
fn every_odd_puzzle_is_proven() {
    prove_puzzles(|number| number % 2 == 1);
}

#[test]
#[ignore = "takes minutes"]
fn every_even_puzzle_is_proven() {
    prove_puzzles(|number| number % 2 == 0);
}

#[test]
fn every_step_has_right_and_wrong_moves_and_the_page_tells_them_apart() {
    let mut bot = Bot::new(1);
    for lesson in &learn_content().lessons {
        for (step, exercise) in (1..).zip(&lesson.steps) {
            let (position, context) = (exercise.game.position(), format!("{} {step}", lesson.name));
            let answers = prove(exercise, &mut bot, &context);
            assert_eq!(position.turn(), Mark::X);
            assert!((1..position.legal_moves().count()).contains(&answers.len()), "{context}");
            let cue = NaiveBoard::of(&exercise.game).index(lesson.cue);
            assert!(step > 1 || answers.contains(&cue), "{context}");
            // The page says what the idea was, so it must be that.
            for (answer, run) in accepted(exercise, &mut bot) {
                let reply = run.line().get(1).map(|&it| NaiveBoard::of(&exercise.game).index(it));
                assert!(is_true(&lesson.idea, exercise, answer, reply), "{context}");
            }
        }
    }
}
