//! The text of the engine's requests and replies. Programs read it, so it is never translated.

use std::num::NonZeroU8;

use super::verdict::{Analysis, Continuation, Verdict, read_line};
use crate::game::{Game, Level, Rung, Strength};
use crate::notation::{Fields, NotationError, Writer, quote, write_moves};
use crate::rules::{IllegalMove, IllegalPosition, Place, Position, Square, Variant};

const DEFAULT_MILLISECONDS: u32 = 1000;
const KEYS: [&str; 14] = [
    "game", "first", "board", "active", "order", "moves", "level", "rung", "ms", "nodes", "seed",
    "analyse", "prove", "top",
];

pub(crate) struct Request {
    pub(crate) game: Game,
    pub(super) strength: Strength,
    pub(crate) milliseconds: u32,
    pub(super) nodes: Option<u32>,
    pub(super) seed: u32,
    /// The search starts from an empty table, and does not vary its opening.
    pub(super) is_analysis: bool,
    pub(super) is_proof: bool,
    /// How many of the best moves to list.
    pub(super) top: Option<NonZeroU8>,
    pub(crate) is_review: bool,
}

impl Request {
    /// Parses a request. An error is the text for the reply's `error` key.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches(['\u{feff}', ' ', '#', '?']).to_ascii_lowercase();
        if let Some(stray) = text.split('&').find(|&pair| is_stray_game_key(pair)) {
            return Err(format!("Cannot read “{}”", quote(stray.trim())));
        }
        Self::from_fields(Fields(&text)).map_err(|error| describe_error(&error))
    }

    fn from_fields(fields: Fields) -> Result<Self, NotationError> {
        Ok(Self {
            game: fields.game()?,
            strength: fields.strength(Level::Expert)?,
            milliseconds: fields.parse("ms")?.unwrap_or(DEFAULT_MILLISECONDS),
            nodes: fields.parse("nodes")?,
            seed: fields.parse("seed")?.unwrap_or(0),
            is_analysis: fields.parse("analyse")?.unwrap_or(false),
            is_proof: fields.parse("prove")?.unwrap_or(false),
            top: fields.parse("top")?,
            is_review: fields.parse("review")?.unwrap_or(false),
        })
    }
}

/// Whether an unknown key holds a game's name or a cell. Ignoring such a key would give an answer
/// about the wrong board.
fn is_stray_game_key(pair: &str) -> bool {
    let is_known = pair.split_once('=').is_some_and(|(key, _)| KEYS.contains(&key.trim()));
    let value = pair.split_once('=').map_or(pair, |(_, value)| value);
    let is_cell = |word: &str| word.len() == 2 && Square::parse(word).is_some();
    let mut words = value.split(|c: char| !c.is_ascii_alphanumeric());
    !is_known && words.any(|word| word.parse::<Variant>().is_ok() || is_cell(word))
}

pub(super) fn write_analysis(reply: &mut Writer, analysis: &Analysis) {
    reply.value("move", &analysis.best);
    let (verdict, detail) = match analysis.verdict {
        Verdict::Win(plies) => ("win", Some(("plies", i32::from(plies)))),
        Verdict::Draw => ("draw", None),
        Verdict::Loss(plies) => ("loss", Some(("plies", plies.into()))),
        Verdict::Estimate(lean) => ("estimate", Some(("lean", lean.into()))),
    };
    reply.value("verdict", &verdict);
    if let Some((key, number)) = detail {
        reply.value(key, &number);
    }
    reply.value("line", &write_moves(&analysis.line));
    let outcome = |&(square, verdict): &(Square, Verdict)| match verdict {
        Verdict::Win(plies) => format!("{square}:{plies}"),
        Verdict::Loss(plies) => format!("{square}:-{plies}"),
        Verdict::Draw | Verdict::Estimate(_) => format!("{square}:0"),
    };
    reply.list("outcomes", analysis.outcomes.iter().map(outcome)).list("top", &analysis.top);
}

impl Analysis {
    /// Reads the engine's reply about `position`. `None` unless it has a verdict and a legal line.
    pub fn read(reply: &str, position: &Position) -> Option<Self> {
        let text = |key| Fields(reply).text(key).ok().flatten();
        let number = |key| text(key)?.parse::<i8>().ok();
        let line = read_line(text("line")?, position)?;
        let verdict = match text("verdict")? {
            "win" => Verdict::Win(number("plies")?.unsigned_abs()),
            "draw" => Verdict::Draw,
            "loss" => Verdict::Loss(number("plies")?.unsigned_abs()),
            "estimate" => Verdict::Estimate(number("lean")?),
            _ => return None,
        };
        let items = |key| text(key).into_iter().flat_map(|list| list.split(','));
        let outcomes = items("outcomes").map(read_outcome).collect::<Option<_>>()?;
        let top = items("top").map(|it| Continuation::read(it, position)).collect::<Option<_>>()?;
        Some(Self { best: *line.first()?, verdict, line, outcomes, top })
    }
}

fn read_outcome(text: &str) -> Option<(Square, Verdict)> {
    let (square, plies) = text.split_once(':')?;
    let verdict = match plies.parse::<i8>().ok()? {
        0 => Verdict::Draw,
        plies @ 1.. => Verdict::Win(plies.unsigned_abs()),
        plies => Verdict::Loss(plies.unsigned_abs()),
    };
    Some((Square::parse(square)?, verdict))
}

fn describe_error(error: &NotationError) -> String {
    match error {
        NotationError::Repeated(key) => format!("It gives “{key}” twice"),
        NotationError::Unknown { key: "first", value } => format!("Unknown first player “{value}”"),
        NotationError::Unknown { key: key @ ("ms" | "nodes" | "seed"), value } => {
            format!("{key} must be a whole number from 0 to {}, not “{value}”", u32::MAX)
        }
        NotationError::Unknown { key: "rung", value } => {
            format!("rung must be a whole number from 1 to {}, not “{value}”", Rung::HIGHEST)
        }
        NotationError::Unknown { key: "top", value } => {
            format!("top must be a whole number from 1 to {}, not “{value}”", u8::MAX)
        }
        NotationError::Unknown { key, value } => format!("Unknown {key} “{value}”"),
        NotationError::Move { number, text, cause } => {
            let cause = match cause {
                None => "is not a cell",
                Some(IllegalMove::GameOver) => "comes after the end of the game",
                Some(IllegalMove::OffBoard) => "is off the board",
                Some(IllegalMove::Taken) => "is on a taken cell",
                Some(IllegalMove::ClosedBoard) => "is in a closed board",
                Some(IllegalMove::WrongBoard(board)) => {
                    &format!("had to be in the {}", name(*board))
                }
            };
            format!("Move {number} ({text}) {cause}")
        }
        NotationError::Board { size } => {
            format!("board must be {size} rows of {size} digits from 0 to 2")
        }
        NotationError::Position(cause) => match *cause {
            IllegalPosition::Finished => "The game is over".to_owned(),
            IllegalPosition::Counts(counts) => {
                format!("Taking turns cannot give X {} marks and O {}", counts.x, counts.o)
            }
            IllegalPosition::Turn(mark) => {
                format!("{mark} has fewer marks, and so must move first")
            }
            IllegalPosition::TooManyMarks(mark) => format!("{mark} has more than three marks"),
            IllegalPosition::TwoWinners(board) => {
                format!("Both sides have a line in the {}", name(board))
            }
            IllegalPosition::ClosedBoard(board) => format!("The {} is closed", name(board)),
        },
    }
}

fn name(board: Place) -> String {
    <&str>::from(board).replace('-', " ") + " board"
}
