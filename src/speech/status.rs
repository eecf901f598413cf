//! The status line: what has just happened, then whose turn it is.

use super::names::{self, place, player};
use super::{coach, read_out};
use crate::coach::pressing_threats;
use crate::notation::{LinkError, NotationError};
use crate::rules::{IllegalMove, Mark, Outcome, Variant};
use crate::state::{
    ActionError, Coaching, Field, News, Starter, State, Switch, TypingError, TypingErrorKind,
};

/// An announcement, in the order that it is read. Any part may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Status {
    pub(crate) news: String,
    pub(crate) turn: String,
    /// For the ear only: what the eye gets from the board itself. It may be long, so it comes last.
    pub(crate) unseen: String,
}

pub(crate) fn status(state: &State) -> Status {
    let position = state.shown().position();
    let mut unseen = String::new();
    if state.news == News::BoardReadOut {
        unseen = read_out(position);
    }
    if state.settings().is_on(Switch::Threats) && state.check_turn().is_ok() {
        for threat in pressing_threats(position) {
            let (variant, gap) = (position.variant(), threat.gap);
            let warning =
                format!("{} {}. ", coach::threat(variant, threat.mark), place(variant, gap));
            // Two lines may lack the same cell.
            if !unseen.split_inclusive('.').any(|said| said.trim() == warning.trim()) {
                unseen += &warning;
            }
        }
    }
    let is_reviewing = state.coaching.review().is_some();
    Status {
        news: news(state),
        turn: if is_reviewing { String::new() } else { turn(state) },
        unseen,
    }
}

fn mistyped(TypingError { field, problem }: TypingError, size: u8) -> String {
    let field = if field == Field::Row { "row" } else { "column" };
    let cause = match problem {
        TypingErrorKind::Empty => "",
        TypingErrorKind::NotANumber => "That is not a whole number. ",
        TypingErrorKind::OutOfRange => "That is off the board. ",
    };
    format!("{cause}Type a {field} from 1 to {}.", usize::from(size))
}

fn news(state: &State) -> String {
    let game = state.game();
    let game_name = names::variant(game.variant()).name;
    let after = |lead: &str| format!("{lead} {}", last_move(state));
    let fixed = match &state.news {
        News::Nothing => "",
        News::NewGame => return format!("New game. {}", toss(state)),
        News::Moved if game.cursor() == 1 && state.record().undo_target().is_none() => {
            // The computer opens so soon after the toss that its result would be missed.
            return format!("{} {}", toss(state), last_move(state));
        }
        News::Moved if game.cursor() == 0 => return toss(state),
        News::Moved => return last_move(state),
        News::Undone => return after("Undone."),
        News::Jumped if game.cursor() == 0 => "The start of the game.",
        News::Jumped => {
            return after(&format!("Move {} of {}:", game.cursor(), game.moves().len()));
        }
        News::Resumed => return after(&format!("{game_name} resumed.")),
        News::SetupChanged => match state.record().setup.computer() {
            Some(mark) => {
                let level = names::level(state.record().setup.level, game.variant()).name;
                return format!("The computer plays {mark}, at level {level}.");
            }
            None => "Two players go on with this game.",
        },
        News::Denied(denial) => return denied(state, *denial),
        News::Mistyped(mistake) => return mistyped(*mistake, game.variant().size()),
        News::Coach | News::ReviewReady => return coaching(state),
        News::TryAgain => return format!("Try again from move {}.", game.cursor() + 1),
        News::BoardReadOut => "Reading the board.",
        News::BoardPicked => "Board picked. Press a digit for the cell, or Escape.",
        News::ScoreReset => "Score reset.",
        News::LinkOpened => return after(&format!("Link opened: {game_name}.")),
        News::BadLink(fault) => {
            return format!("That link cannot be opened. {}.", link_error(fault));
        }
        News::LinkCopied => "Link copied.",
        News::LinkOffered => "Copy the link from the field.",
    };
    fixed.to_owned()
}

fn toss(state: &State) -> String {
    match state.record().setup.starter {
        Starter::Random => format!("{} won the toss.", side(state, state.game().first())),
        Starter::X | Starter::O => String::new(),
    }
}

/// A mark, with its player's name if two people play and have given one.
fn side(state: &State, mark: Mark) -> String {
    match name(state, mark) {
        Some(name) => format!("{name} ({mark})"),
        None => mark.letter().to_owned(),
    }
}

fn name(state: &State, mark: Mark) -> Option<String> {
    player(state.settings(), mark).filter(|_| !state.record().setup.against_computer)
}

fn last_move(state: &State) -> String {
    let (game, position) = (state.game(), state.game().position());
    let Some(&square) = game.played().last() else {
        return String::new();
    };
    let took_board = position.ultimate().is_some_and(|it| it.winner_of(square.split().0).is_some());
    let effect = match position.outcome() {
        Some(Outcome::Win(_)) if game.variant() == Variant::Misere => " and made three in a row",
        _ if took_board => " and took it",
        _ => "",
    };
    let mover = side(state, position.turn().other());
    format!("{mover} played {}{effect}.", place(game.variant(), square))
}

fn denied(state: &State, denial: ActionError) -> String {
    let fixed = match denial {
        ActionError::Rules(IllegalMove::Taken, square) => {
            return format!("That cell, {}, is taken.", place(state.game().variant(), square));
        }
        ActionError::Rules(IllegalMove::WrongBoard(board), _) => {
            return format!("You must play in the {} board.", board.name());
        }
        ActionError::Rules(IllegalMove::ClosedBoard, square) => {
            return format!("The {} board is closed.", square.split().0.name());
        }
        ActionError::Rules(IllegalMove::OffBoard, _) => "That is off the board.",
        ActionError::Rules(IllegalMove::GameOver, _) | ActionError::GameOver => {
            "Choose New game to play again."
        }
        ActionError::ComputersTurn => "It is not your turn.",
        ActionError::Reviewing => "This is a review. To play, choose Try again from here.",
        ActionError::NothingToUndo => "Nothing to undo.",
        ActionError::NothingToRedo => "Nothing to redo.",
    };
    fixed.to_owned()
}

fn coaching(state: &State) -> String {
    match &state.coaching {
        Coaching::Off => String::new(),
        Coaching::SeekingHint => "Looking for a hint.".to_owned(),
        Coaching::Hinting(advice) => {
            format!("Hint: {}", coach::advice(state.game().position(), advice))
        }
        Coaching::Judging(_) => "Reviewing the game.".to_owned(),
        Coaching::Reviewing { review, shown } if state.news == News::ReviewReady => {
            let summary = coach::review_summary(review, shown.variant());
            format!("{summary} {}", coach::review_step(review, shown))
        }
        Coaching::Reviewing { review, shown } => coach::review_step(review, shown),
    }
}

fn turn(state: &State) -> String {
    let (table, position) = (state.record(), state.game().position());
    if let Some(outcome) = position.outcome() {
        return format!("Game over. {}", result(state, outcome));
    }
    let mark = position.turn();
    let whose = match (table.setup.computer(), name(state, mark)) {
        _ if table.awaits_computer() => "Computer's turn".to_owned(),
        _ if table.is_computers_turn() => {
            return "Computer's turn, once you choose Play on from here.".to_owned();
        }
        (Some(_), _) => "Your turn".to_owned(),
        (None, Some(name)) => format!("{name}'s turn ({mark})"),
        (None, None) => format!("{mark}'s turn"),
    };
    match state.digit_board() {
        Some(board) => format!("{whose}, in the {} board.", board.name()),
        None if position.ultimate().is_some() => whose + ", in any open board.",
        None => whose + ".",
    }
}

fn result(state: &State, outcome: Outcome) -> String {
    let Outcome::Win(winner) = outcome else {
        return "Draw.".to_owned();
    };
    match (state.record().setup.computer(), name(state, winner)) {
        (Some(computer), _) if computer == winner => "Computer wins.".to_owned(),
        (Some(_), _) => "You win!".to_owned(),
        (None, Some(name)) => format!("{winner} wins! Well played, {name}!"),
        (None, None) => format!("{winner} wins!"),
    }
}

pub(crate) fn link_error(error: &LinkError) -> String {
    let error = match error {
        LinkError::TooLong => return "It is too long: over 4,096 characters".to_owned(),
        LinkError::NewerVersion => return "It comes from a newer version of Noughts".to_owned(),
        LinkError::Notation(error) => error,
    };
    match error {
        NotationError::Repeated(key) => format!("It gives “{key}” twice"),
        NotationError::Unknown { key, value } => {
            let subject = match *key {
                "v" => "version",
                "first" => "first player",
                "computer" => "computer mark",
                key => key,
            };
            format!("Unknown {subject} “{value}”")
        }
        NotationError::Move { number, text, cause } => {
            let cause = match cause {
                None => "is not a cell",
                Some(IllegalMove::GameOver) => "comes after the end of the game",
                Some(IllegalMove::OffBoard) => "is off the board",
                Some(IllegalMove::Taken) => "is on a taken cell",
                Some(IllegalMove::ClosedBoard) => "is in a closed board",
                Some(IllegalMove::WrongBoard(board)) => {
                    &format!("had to be in the {} board", board.name())
                }
            };
            format!("Move {number} ({text}) {cause}")
        }
    }
}
