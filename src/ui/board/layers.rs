//! The board's lines and tints, as one SVG below the cells and one above them.

use yew::prelude::*;

use super::geometry::{arrow_path, band_path, cell_width, grid_lines, line_path, to_sub_board};
use super::marks::drawing;
use crate::view::{Arrow, BoardView, Highlight, SubBoardState, SubBoardView, Tint};

pub(super) fn background(view: &BoardView) -> Html {
    let BoardView { size, sub_boards, highlights, complete_lines: lines, .. } = view;
    let cell = cell_width(*size);
    // In Ultimate, the marks that make a line are the large ones.
    let mark_width = if sub_boards.is_empty() { cell } else { 3 * cell };
    let dotted = |highlight: &Highlight| {
        let (class, line) = match *highlight {
            Highlight::Threat(mark, line) => (classes!("threat", <&str>::from(mark)), line),
            Highlight::Decisive(mark, line) => {
                (classes!("threat", "decisive", <&str>::from(mark)), line)
            }
            Highlight::Reason(line) => (classes!("reason"), line),
        };
        html! { <path {class} d={line_path(line, cell)} /> }
    };
    html! {
        <svg class="layer" viewBox="0 0 900 900" aria-hidden="true">
            if sub_boards.is_empty() {
                <path class="ruling" d={grid_lines(*size, cell)} />
            }
            for &sub_board in sub_boards {
                <SubBoard {sub_board} />
            }
            <g>{ for highlights.iter().map(dotted) }</g>
            <g class="strike">
                for (d, width) in lines.iter().map(|&line| band_path(line, cell, mark_width)) {
                    <path {d} stroke-width={width.to_string()} />
                }
            </g>
        </svg>
    }
}

/// The arrows, above the cells.
pub(super) fn arrows(BoardView { arrows, moves, .. }: &BoardView) -> Html {
    html! {
        <svg class="layer" viewBox="0 0 900 900" aria-hidden="true">
            for &Arrow { from, to, mark, is_brief } in arrows {
                // With its key, another arrow is another element, and so is drawn afresh.
                <path
                    key={format!("{moves}{from}")}
                    class={classes!("arrow", <&str>::from(mark), is_brief.then_some("brief"))}
                    d={arrow_path(from, to)}
                    pathLength="1"
                />
            }
        </svg>
    }
}

/// The column letters and row numbers. They are hidden from screen readers, since each cell's name
/// has its row and column.
pub(super) fn coordinates(size: u8) -> Html {
    let edge = |class, first: u8| {
        html! {
            <div {class} aria-hidden="true" translate="no">
                for label in first..first + size {
                    <span key={label}>{ char::from(label) }</span>
                }
            </div>
        }
    };
    html! { <>{ edge("columns", b'a') }{ edge("rows", b'1') }</> }
}

#[derive(Properties, PartialEq)]
struct SubBoardProps {
    sub_board: SubBoardView,
}

/// One of the nine small boards. Most moves change only two.
#[component]
fn SubBoard(SubBoardProps { sub_board }: &SubBoardProps) -> Html {
    let fixed = use_memo(sub_board.place, |&place| {
        [to_sub_board(place), grid_lines(3, cell_width(9))].map(AttrValue::from)
    });
    let [transform, lines] = &*fixed;
    html! {
        <g class={classes_of(sub_board)} {transform}>
            <rect class="tile" x="6" y="6" width="288" height="288" rx="18" />
            <path class="ruling" d={lines} />
        </g>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct OverlayProps {
    /// The small boards that have been won.
    pub(super) won: Vec<SubBoardView>,
}

/// Each winner's large mark.
#[component]
pub(super) fn Overlay(OverlayProps { won }: &OverlayProps) -> Html {
    html! {
        <svg class="layer" viewBox="0 0 900 900" aria-hidden="true">
            for sub_board in won {
                <g
                    key={sub_board.place.index()}
                    class={classes_of(sub_board)}
                    transform={to_sub_board(sub_board.place) + "scale(3)"}
                >
                    { sub_board.state.winner().map(drawing) }
                </g>
            }
        </svg>
    }
}

fn classes_of(sub_board: &SubBoardView) -> Classes {
    let state = match sub_board.state {
        SubBoardState::Open => classes!("open"),
        SubBoardState::Full => classes!("closed"),
        SubBoardState::Won(mark) => classes!("closed", <&str>::from(mark)),
    };
    classes!(
        "region",
        state,
        sub_board.is_active.then_some("active"),
        sub_board.tint.map(|tint| match tint {
            Tint::JustWon => "just-won",
            Tint::Danger => "danger",
            Tint::Needed => "needed",
        }),
        sub_board.is_in_complete_line.then_some("in-line")
    )
}
