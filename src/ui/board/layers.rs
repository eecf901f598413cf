//! The board's lines and tints, as one SVG below the cells and one above them.

use yew::prelude::*;

use super::geometry::{cell_width, line_path, ruling, to_region};
use super::marks::drawing;
use crate::view::{BoardView, Highlight, RegionState, RegionView};

pub(super) fn ground(view: &BoardView) -> Html {
    let BoardView { size, regions, highlights, complete_lines: lines, .. } = view;
    let cell = cell_width(*size);
    // With regions, the marks that make a line are the large ones.
    let mark_width = if regions.is_empty() { cell } else { 3 * cell };
    let band = |highlight: &Highlight| {
        let (class, line) = match *highlight {
            Highlight::Threat(mark, line) => (classes!("threat", <&str>::from(mark)), line),
            Highlight::Decisive(mark, line) => {
                (classes!("threat", "decisive", <&str>::from(mark)), line)
            }
            Highlight::Reason(line) => (classes!("reason"), line),
        };
        html! { <path {class} d={line_path(line, cell)} stroke-width={(cell / 2).to_string()} /> }
    };
    html! {
        <svg class="layer" viewBox="0 0 900 900" aria-hidden="true">
            if regions.is_empty() {
                <path class="ruling" d={ruling(*size, cell)} />
            }
            for &region in regions {
                <Card {region} />
            }
            <g>{ for highlights.iter().map(band) }</g>
            <g stroke-width={(mark_width * 3 / 4).to_string()}>
                for &line in lines {
                    <path class="strike" d={line_path(line, cell)} pathLength="1" />
                }
            </g>
        </svg>
    }
}

/// The ear has each cell's row and column in its name.
pub(super) fn coordinates(size: u8) -> Html {
    let edge = |class, first: u8| {
        html! {
            <div {class} aria-hidden="true" translate="no">
                for label in first..first + size {
                    <span>{ char::from(label) }</span>
                }
            </div>
        }
    };
    html! { <>{ edge("columns", b'a') }{ edge("rows", b'1') }</> }
}

#[derive(Properties, PartialEq)]
struct CardProps {
    region: RegionView,
}

/// One of the nine small boards. Most moves change only two.
#[component]
fn Card(CardProps { region }: &CardProps) -> Html {
    let fixed = use_memo(region.place, |&place| {
        [to_region(place), ruling(3, cell_width(9))].map(AttrValue::from)
    });
    let [transform, lines] = &*fixed;
    html! {
        <g class={classes_of(region)} {transform}>
            <rect class="card" x="6" y="6" width="288" height="288" rx="18" />
            <path class="ruling" d={lines} />
        </g>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct OverlayProps {
    /// The regions that have been won.
    pub(super) won: Vec<RegionView>,
}

/// Each winner's large mark.
#[component]
pub(super) fn Overlay(OverlayProps { won }: &OverlayProps) -> Html {
    html! {
        <svg class="layer" viewBox="0 0 900 900" aria-hidden="true">
            for region in won {
                <g
                    key={region.place.index()}
                    class={classes_of(region)}
                    transform={to_region(region.place) + "scale(3)"}
                >
                    { region.state.winner().map(drawing) }
                </g>
            }
        </svg>
    }
}

fn classes_of(region: &RegionView) -> Classes {
    let state = match region.state {
        RegionState::Open => classes!("open"),
        RegionState::Full => classes!("closed"),
        RegionState::Won(mark) => classes!("closed", <&str>::from(mark)),
    };
    classes!(
        "region",
        state,
        region.is_active.then_some("active"),
        region.is_in_complete_line.then_some("in-line")
    )
}
