use noughts::Mark;
use yew::prelude::*;

use crate::library::{GameResult, Library, Tally};
use crate::state::play::Play;
use crate::ui::sender::Sender;
use crate::ui::widgets::{sprite, text};
use crate::words::play::score_name;
use crate::words::t;

pub(super) fn score(play: &Play, library: &Library, send: &Sender) -> Html {
    let record = library.current();
    let outcome = record.game.position().outcome();
    let just_scored = outcome.filter(|_| play.has_just_moved && record.scoring.counts());
    let home = record.setup().home_side();
    html! {
        <Score
            tally={library.score()}
            {home}
            names={[home, home.other()].map(|mark| score_name(library, mark))}
            just_scored={just_scored.map(|outcome| GameResult::of(outcome, home))}
            send={send.clone()}
        />
    }
}

#[derive(Properties, PartialEq)]
struct ScoreProps {
    tally: Tally,
    /// The side that the tally's wins are counted for.
    home: Mark,
    /// The names of `home` and of the other side.
    names: [String; 2],
    just_scored: Option<GameResult>,
    send: Sender,
}

/// The score against this opponent.
#[component]
fn Score(&ScoreProps { tally, home, ref names, just_scored, .. }: &ScoreProps) -> Html {
    let items = [
        (Some(home), names[0].clone(), GameResult::Win, tally.wins),
        (None, t!("score.draws"), GameResult::Draw, tally.draws),
        (Some(home.other()), names[1].clone(), GameResult::Loss, tally.losses),
    ];
    html! {
        <ul class="score" aria-label={t!("score.name")}>
            for (mark, name, result, count) in items {
                <li
                    class={classes!(
                        mark.map(<&str>::from),
                        (just_scored == Some(result)).then_some("grown"),
                    )}
                >
                    { mark.map(|mark| sprite(mark.into())) }
                    <bdi>{ text(name) }</bdi>
                    <b>{ text(format!(" {count}")) }</b>
                </li>
            }
        </ul>
    }
}
