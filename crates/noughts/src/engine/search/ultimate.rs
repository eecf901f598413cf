//! Ultimate for the search: bitboards, with the network's sums. A move is `9 * board + cell`.

use strum::VariantArray;

use super::bitboards::Bitboards;
use super::inputs::{Group, WHOLE};
use super::network::{self, Network, Sums};
use super::node::{Node, mix_hash};
use crate::engine::verdict::WIN;
use crate::rules::{Place, Square, bits};

/// Merits for move ordering, on the scale of the search's history counts.
const TAKES_BOARD: i32 = 1500;
const BLOCKS_BOARD: i32 = 300;
const OFFERS_BOARD: i32 = -700;
const OFFERS_FREE_MOVE: i32 = -1400;

#[derive(Clone)]
pub(super) struct UltimateNode<'a> {
    sums: Sums,
    hash: u64,
    boards: Bitboards,
    whole_inputs: Group,
    network: &'a Network,
}

impl<'a> UltimateNode<'a> {
    pub(super) fn new(boards: Bitboards, network: &'a Network) -> Self {
        let whole_inputs = boards.whole_inputs();
        let (mut sums, mut hash) = (network.change(WHOLE, [Group::default(), whole_inputs]), 0);
        for board in 0..9 {
            network::add(
                &mut sums,
                &network.change(board, [Group::default(), boards.board_inputs(board)]),
            );
            hash ^= board_hash(&boards, board);
        }
        Self { sums, hash, boards, whole_inputs, network }
    }
}

/// The hash of one small board. It leaves out a closed board's cells, which no longer matter.
#[inline(always)]
fn board_hash(boards: &Bitboards, board: usize) -> u64 {
    let is_closed = boards.closed >> board & 1;
    let [x, o] =
        if is_closed == 0 { boards.cells(board) } else { boards.won.map(|won| won >> board & 1) };
    mix_hash(
        u64::from(x) | u64::from(o) << 16 | u64::from(is_closed) << 32 | (board as u64 + 1) << 33,
    )
}

#[inline(always)]
fn whole_hash([x, o]: Group) -> u64 {
    mix_hash(x | o << 27 | 1 << 63)
}

impl Node for UltimateNode<'_> {
    const SELECTIVE: bool = true;

    #[inline(always)]
    fn key(&self) -> u64 {
        self.hash ^ (1 + 2 * self.boards.destination() as u64 + self.side() as u64)
    }

    #[inline(always)]
    fn side(&self) -> usize {
        self.boards.mover()
    }

    #[inline(always)]
    fn settled(&self) -> Option<i32> {
        let (boards, mover) = (&self.boards, self.side());
        if boards.decisive(mover) & boards.takeable[mover] & boards.playable_boards() != 0 {
            return Some(WIN - 1);
        }
        (boards.useful(0) | boards.useful(1) == 0).then_some(0)
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        self.network.score(&self.sums, self.side(), self.boards.move_inputs())
    }

    #[inline(always)]
    fn moves(&self, mut visit: impl FnMut(u8, i32)) {
        let (boards, mover) = (&self.boards, self.side());
        for board in bits(boards.playable_boards()) {
            let (takes, blocks) = (boards.gaps(board, mover), boards.gaps(board, mover ^ 1));
            for cell in bits(boards.empty(board)) {
                let has = |mask: u16| i32::from(mask >> cell & 1);
                let merit = TAKES_BOARD * has(takes)
                    + BLOCKS_BOARD * has(blocks)
                    + OFFERS_BOARD * has(boards.takeable[mover ^ 1])
                    + OFFERS_FREE_MOVE * has(boards.closed);
                visit((9 * board + cell) as u8, merit);
            }
        }
    }

    #[inline(always)]
    fn play(&self, code: u8, child: &mut Self) {
        let (board, cell) = places(code);
        child.boards = self.boards;
        child.boards.play(board, cell);
        let board = board.index();
        child.whole_inputs = child.boards.whole_inputs();

        let (before, after) = (board_hash(&self.boards, board), board_hash(&child.boards, board));
        child.hash = self.hash ^ before ^ after;
        let inputs = || [self.boards.board_inputs(board), child.boards.board_inputs(board)];
        network::add_into(
            &mut child.sums,
            &self.sums,
            &self.network.remembered_change(after.wrapping_sub(before), board, inputs),
        );

        if child.whole_inputs != self.whole_inputs {
            let inputs = [self.whole_inputs, child.whole_inputs];
            let hash = whole_hash(inputs[1]).wrapping_sub(whole_hash(inputs[0]));
            network::add(&mut child.sums, &self.network.remembered_change(hash, WHOLE, || inputs));
        }
    }

    fn square(code: u8) -> Square {
        let (board, cell) = places(code);
        Square::join(board, cell)
    }
}

/// A move's board and cell.
#[inline(always)]
fn places(code: u8) -> (Place, Place) {
    (Place::VARIANTS[usize::from(code / 9)], Place::VARIANTS[usize::from(code % 9)])
}
