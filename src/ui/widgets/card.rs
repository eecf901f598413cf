use yew::prelude::*;

use super::{Icon, sprite, text};

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Tone {
    /// It has no frame, for what is not worth stopping for.
    #[default]
    Quiet,
    Neutral,
    Good,
    Bad,
}

/// Says one thing, and offers the next step. An empty part takes no room.
#[derive(Default)]
pub(crate) struct Card {
    pub(crate) tone: Tone,
    pub(crate) label: Option<(Icon, String)>,
    pub(crate) sentence: String,
    /// What shows the sentence, or stands in for it.
    pub(crate) picture: Html,
    /// At most one of them is primary.
    pub(crate) buttons: Html,
}

pub(crate) fn card(Card { tone, label, sentence, picture, buttons }: Card) -> Html {
    let class = match tone {
        Tone::Quiet => "card quiet",
        Tone::Neutral => "card",
        Tone::Good => "card good",
        Tone::Bad => "card bad",
    };
    html! {
        <div {class}>
            if let Some((icon, label)) = label {
                <p class="label">{ sprite(icon) }{ text(label) }</p>
            }
            <p class="detail">{ (!sentence.is_empty()).then(|| text(sentence)) }</p>
            { picture }
            <div class="buttons">{ buttons }</div>
        </div>
    }
}
