//! Games with a friend, and which of them a link belongs to.

mod game;
mod live;
mod pairs;

pub(crate) use game::{
    FriendGame, FriendStatus, LinkCounts, link, link_name, new_record, open_game,
};
pub(crate) use live::{Live, LiveStage, latest_rematch, live_message, previous_game};
pub(crate) use pairs::{
    RelatedGames, Seat, all_games, has_unknown_own_moves, related_games, seat_in,
};
