use noughts::{Mark, Place, Position, Square};
use yew::prelude::*;

use super::geometry::{cell_width, grid_lines, line_path, mark_path, to_sub_board};
use super::layers::coordinates;

/// A small picture of a board. It is four paths however large the game, since a list has hundreds.
pub(crate) fn thumbnail(position: &Position) -> Html {
    let size = position.variant().size();
    let cell = cell_width(size);
    let ultimate = position.ultimate();
    let marks = |mark: Mark| -> String {
        // A won board is one large mark.
        let is_covered =
            |square: Square| ultimate.is_some_and(|it| it.winner_of(square.split().0).is_some());
        let small =
            position.squares().filter(|&at| position.mark_at(at) == Some(mark) && !is_covered(at));
        let large = Place::all()
            .filter(|&board| ultimate.is_some_and(|it| it.winner_of(board) == Some(mark)));
        (small.map(|square| mark_path(mark, square, cell)))
            .chain(large.map(|board| mark_path(mark, board.square(), 3 * cell)))
            .collect()
    };
    let ruled = if ultimate.is_some() { 3 } else { size };
    let lines: String =
        position.complete_lines().into_iter().map(|line| line_path(line, cell)).collect();
    // A line that loses has nobody's colour.
    let maker = position.turn().other();
    let line_side = (!position.variant().line_loses()).then_some(<&str>::from(maker));
    html! {
        <svg
            class="thumbnail"
            viewBox="0 0 900 900"
            stroke-width={(cell / 8 + 16).to_string()}
            aria-hidden="true"
        >
            <path class="ruling" d={grid_lines(ruled, cell_width(ruled))} />
            <path
                class={classes!("line", line_side)}
                d={lines}
                stroke-width={(cell_width(ruled) * 3 / 4).to_string()}
            />
            <path class="x" d={marks(Mark::X)} />
            <path class="o" d={marks(Mark::O)} />
        </svg>
    }
}

/// A picture of a board for printing, with coordinates. In Ultimate it also has the open boards'
/// lines, and marks the active one.
pub(crate) fn diagram(position: &Position, label: String) -> Html {
    let open_board = |board| {
        let ultimate = position.ultimate().filter(|it| it.winner_of(board).is_none())?;
        Some(html! {
            <g transform={to_sub_board(board)}>
                <path d={grid_lines(3, cell_width(9))} />
                if ultimate.sent_to() == Some(board) {
                    <path class="active" d="M0 0h300v300H0z" />
                }
            </g>
        })
    };
    html! {
        <div class="diagram" role="img" aria-label={label}>
            { thumbnail(position) }
            <svg class="layer" viewBox="0 0 900 900">{ for Place::all().filter_map(open_board) }</svg>
            { coordinates(position.variant().size()) }
        </div>
    }
}
