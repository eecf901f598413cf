//! The text of the engine's requests and replies. Programs read it, so it is never translated.

use std::num::NonZeroU8;
use std::time::Duration;

use super::verdict::{Analysis, Continuation, Verdict, read_line};
use super::{Choice, Engine, Limit, SearchOptions};
use crate::game::{Game, Level, Strength};
use crate::notation::{Fields, ParseError, Writer, tidy, write_moves};
use crate::rules::{IllegalPosition, Outcome, Position, Square};

const DEFAULT_MILLISECONDS: u32 = 1000;

impl Engine {
    /// The most bytes that a request may have.
    pub const REQUEST_LIMIT: usize = 64_000;

    /// Answers one request of the text protocol, which `docs/engine.md` describes. A bad one gets
    /// `error=` and the cause.
    ///
    /// ```
    /// let mut engine = noughts::Engine::default();
    /// assert_eq!(engine.answer("moves=c3-b2-b3-a3-b1&legal=true"), "move=c1&legal=a1-c1-a2-c2");
    /// assert_eq!(engine.answer("moves=a1-a2-b1-b2-c1"), "error=The game is over&result=x");
    /// ```
    pub fn answer(&mut self, request: &str) -> String {
        let mut reply = Writer::default();
        if request.len() > Self::REQUEST_LIMIT {
            let limit = Self::REQUEST_LIMIT / 1000;
            return reply.value("error", &format_args!("The request is over {limit} kB")).finish();
        }
        let request = match Request::read(request) {
            Ok(request) => request,
            Err(cause) => return reply.value("error", &cause).finish(),
        };
        let position = request.game.position();
        if let Err(cause) = self.write_reply(&request, &mut reply) {
            reply.value("error", &cause);
            match position.outcome() {
                Some(Outcome::Win(winner)) => _ = reply.choice("result", winner),
                Some(Outcome::Draw) => _ = reply.value("result", &"draw"),
                None => {}
            }
        }
        if request.lists_legal_moves && position.outcome().is_none() {
            reply.value("legal", &write_moves(&Vec::from_iter(position.legal_moves())));
        }
        reply.finish()
    }

    fn write_reply(
        &mut self,
        request: &Request,
        reply: &mut Writer,
    ) -> Result<(), IllegalPosition> {
        let Request { ref game, strength, options, .. } = *request;
        if request.is_review {
            return self.review(game, request.milliseconds, reply);
        }
        let (position, is_expert) = (game.position(), strength.level == Level::Expert);
        let Choice { square, analysis } = match request.top {
            Some(count) => self.rank(position, count.into(), options.limit)?.into(),
            None if is_expert && request.is_proof => self.prove(position, options)?.into(),
            None if is_expert && request.is_analysis => self.search(position, options)?.into(),
            None => self.choose(game, strength, options)?,
        };
        // With `prove`, no search leaves anything in the table, whatever its level.
        if request.is_proof && request.top.is_none() && !is_expert && analysis.is_some() {
            self.searcher.forget();
        }
        reply.value("move", &square);
        // The page solves these games itself, so their replies have never had an analysis.
        let is_brief = game.variant().is_solved_at_once() && request.top.is_none();
        if let Some(analysis) = analysis.filter(|_| !is_brief) {
            write_analysis(reply, &analysis);
        }
        Ok(())
    }
}

struct Request {
    game: Game,
    strength: Strength,
    milliseconds: u32,
    options: SearchOptions,
    is_analysis: bool,
    is_proof: bool,
    /// How many of the best moves to list.
    top: Option<NonZeroU8>,
    is_review: bool,
    lists_legal_moves: bool,
}

impl Request {
    fn read(text: &str) -> Result<Self, ParseError> {
        let fields = Fields(&tidy(text)?);
        let (game, strength) = (fields.any_game()?, fields.strength(Level::Expert)?);
        let milliseconds = fields.parse("ms")?.unwrap_or(DEFAULT_MILLISECONDS);
        let limit = match fields.parse::<u32>("nodes")? {
            Some(nodes) => Limit::Nodes(nodes.into()),
            None => Limit::Time(Duration::from_millis(milliseconds.into())),
        };
        let seed = fields.parse::<u32>("seed")?.unwrap_or(0).into();
        let is_set = |key| fields.parse(key).map(Option::unwrap_or_default);
        Ok(Self {
            game,
            strength,
            milliseconds,
            options: SearchOptions { limit, seed },
            is_analysis: is_set("analyse")?,
            is_proof: is_set("prove")?,
            top: fields.parse("top")?,
            is_review: is_set("review")?,
            lists_legal_moves: is_set("legal")?,
        })
    }
}

pub(super) fn write_analysis(reply: &mut Writer, analysis: &Analysis) {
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
    reply.value("depth", &analysis.depth).value("nodes", &analysis.nodes);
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
        Some(Self { best: *line.first()?, verdict, line, outcomes, top, depth: 0, nodes: 0 })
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
