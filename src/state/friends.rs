//! Games with a friend. Each link holds the whole game, so any one of them is enough to play from.

use super::{Arrival, Event, State};
use crate::game::Game;
use crate::library::{
    FriendGame, GameId, GameRecord, Opponent, OpponentKind, Origin, Setup, clean_name,
};
use crate::notation::{FriendGameId, FriendLink, Series};

impl State {
    /// A game that is not in the library yet. Against a friend it starts a series.
    pub(super) fn new_record(&mut self, game: Game, setup: Setup) -> GameRecord {
        if setup.opponent != OpponentKind::Friend {
            return self.library.new_record(game, setup.local());
        }
        let id = FriendGameId::new(self.coin.u64(..));
        self.friend_record(
            game,
            setup,
            FriendGame { id, name: String::new(), series: Series::default() },
        )
    }

    pub(super) fn note_sent(&mut self) {
        let record = self.library.edit_current();
        record.links.sent = Some(record.game.moves().len());
        record.replaces = None;
        record.go_to(record.game.moves().len());
        self.mode.leave_position(Event::MoveSent);
    }

    /// The player has closed the share sheet, so the link of these moves has gone nowhere.
    pub(super) fn note_not_sent(&mut self, id: GameId, moves: usize) {
        if let Some(record) = self.library.edit(id) {
            record.links.sent.take_if(|sent| *sent == moves);
        }
        self.mode.announce(Event::Shown);
    }

    /// The marks stay, the start changes sides, and the score comes along.
    pub(super) fn rematch(&mut self, friend: FriendGame) {
        let (finished, game) = (self.record().id, self.game().at_end());
        let first = game.first().other();
        let setup = Setup { starter: first.into(), ..self.record().setup() };
        let series = friend.series.with(game.position().outcome());
        let friend = FriendGame { id: friend.id.of_rematch(), series, ..friend };

        let id = friend.record_id(setup.person);
        if self.library.get(id).is_some() {
            // The friend's first link has come already.
            self.take_up(id);
        } else {
            let record = self.friend_record(Game::new(game.variant(), first), setup, friend);
            self.bring_in(GameRecord { replaces: Some(finished), ..record });
            self.mode.leave_position(Event::StartSwapped);
        }
    }

    pub(super) fn open_friends_link(&mut self, game: Game, link: FriendLink) {
        let same_game =
            self.library.records().filter(|it| it.friend().is_some_and(|it| it.id == link.id));
        let same_game: Vec<_> = same_game.cloned().collect();
        let agrees = |ours: &Game| {
            (ours.variant(), ours.first()) == (game.variant(), game.first())
                && ours.moves().iter().zip(game.moves()).all(|(ours, theirs)| ours == theirs)
        };
        let closest = same_game.iter().filter(|record| agrees(&record.game));
        let arrival = match closest.max_by_key(|record| (record.game.moves().len(), record.touched))
        {
            Some(record) => self.go_on_from(record, &game, &link),
            None => {
                let own_mark =
                    same_game.first().map_or(link.sender.other(), |it| it.setup().person);
                let setup = Setup {
                    opponent: OpponentKind::Friend,
                    person: own_mark,
                    starter: game.first().into(),
                    ..self.record().setup()
                };
                let empty = Game::new(game.variant(), game.first());
                let friend = FriendGame { id: link.id, name: String::new(), series: link.series };
                let record = self.friend_record(empty, setup, friend);
                // Whoever played one way of a game has played in the other too.
                let origin = same_game.first().map_or(Origin::Received, |it| it.origin);
                self.go_on_from(&GameRecord { origin, ..record }, &game, &link);
                if same_game.is_empty() { Arrival::New } else { Arrival::Different }
            }
        };
        self.mode.leave_position(Event::FriendsLink(arrival));
    }

    /// Brings `ours` into play, with whatever `theirs` adds to it.
    fn go_on_from(&mut self, ours: &GameRecord, theirs: &Game, link: &FriendLink) -> Arrival {
        let (moves, mut ours) = (theirs.moves().len(), ours.clone());
        // One's own link, opened in a strange browser, gave the friend's mark. Until a move is made
        // there, each newer link decides the mark afresh.
        if ours.origin == Origin::Received
            && ours.links.sent.is_none()
            && moves > ours.game.moves().len()
        {
            ours.players.person = link.sender.other();
        }
        let is_own = link.sender == ours.setup().person;
        let arrival = match ours.links.known() {
            Some(known) if known == moves && !is_own => Arrival::Repeated,
            _ if moves < ours.game.moves().len() => Arrival::Old,
            _ if is_own => Arrival::Own,
            _ => Arrival::New,
        };
        self.bring_in(GameRecord { is_removed: false, replaces: None, ..ours });
        self.catch_up(theirs);

        let record = self.library.edit_current();
        let latest = if is_own { &mut record.links.sent } else { &mut record.links.received };
        *latest = (*latest).max(Some(moves));
        if let Opponent::Friend(friend) = &mut record.players.opponent
            && !is_own
            && arrival != Arrival::Old
        {
            friend.name = clean_name(link.name.trim());
        }
        arrival
    }

    fn friend_record(&mut self, game: Game, setup: Setup, friend: FriendGame) -> GameRecord {
        // A second way of one game needs an id of its own.
        let id = Some(friend.record_id(setup.person)).filter(|&id| self.library.get(id).is_none());
        let record = self.library.new_record(game, setup.with_opponent(Opponent::Friend(friend)));
        GameRecord { id: id.unwrap_or(record.id), ..record }
    }
}
