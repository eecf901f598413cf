use noughts::{Level, Strength};
use strum::VariantArray;
use yew::prelude::*;

use super::face::{Mood, face};
use crate::state::play::{Action, Choice};
use crate::ui::sender::Sender;
use crate::ui::widgets::{Icon, Select, sprite, text};
use crate::words::{self, t};

#[derive(Properties, PartialEq)]
pub(super) struct LevelChooserProps {
    pub(super) strength: Strength,
    /// A list with pictures must be opened before the arrow keys choose from it, so a player who
    /// uses a keyboard keeps the plain one.
    pub(super) has_pictures: bool,
    pub(super) send: Sender,
}

/// The computer's level, or its rung. The list of levels lies unseen over the whole of its card.
#[component]
pub(super) fn LevelChooser(props: &LevelChooserProps) -> Html {
    let &LevelChooserProps { strength, has_pictures, ref send } = props;
    let levels = Level::VARIANTS.iter().copied();
    let picture = |level| html! { <>{ face(level, Mood::Calm) }{ stars(level) }</> };
    html! {
        <div class="level">
            <p>{ text(words::opponent_name(strength)) }</p>
            { stars(strength.level) }
            <Select
                label={t!("setup.level")}
                described_by="caption"
                options={Vec::from_iter(levels.clone().map(words::level_name))}
                pictures={Vec::from_iter(levels.filter(|_| has_pictures).map(picture))}
                chosen={strength.level as usize}
                onchange={send.with(|index: usize| Action::Choose(Choice::Level(Level::VARIANTS[index])))}
            />
        </div>
    }
}

/// From one star for the easiest level to four for the hardest. The Ladder has its rung instead.
fn stars(level: Level) -> Html {
    let count = if level == Level::Ladder { 0 } else { level as usize + 1 };
    html! { <span class="stars">{ for (0..count).map(|_| sprite(Icon::Star)) }</span> }
}
