//! Three people with two devices each, who play alone, by links and live. After every step, each
//! device's rung, scores and series must be the model's.

mod model;
mod post;
mod relay;

use std::collections::BTreeMap;

use fastrand::Rng;
use noughts::notation::write_moves;
use noughts::{Level, Mark, Rung, Variant};
use noughts_testing::{breadth, legal_moves};

use super::*;
use crate::library::{OpponentKind, ScoreKey, ScoreOpponent, ladder};
use crate::state::Route;
use crate::state::tests::answer;
use model::{Kind, Model};
use post::Post;
use relay::FaultyRelay;

struct ModelledDevice {
    tab: Tab,
    model: Model,
    /// What a reload would find, while the storage takes no writes.
    last_saved: Option<Model>,
}

/// How often each kind of thing has happened, so that the test cannot pass by doing nothing.
type Counts = BTreeMap<&'static str, usize>;

/// Opens a tab's page on a site that has a relay.
fn started(mut tab: Tab) -> Tab {
    tab.send(Action::Start {
        route: Route::PLAY,
        is_wide: false,
        relay: Some("relay.test".into()),
    });
    tab
}

impl ModelledDevice {
    fn id(&self) -> String {
        self.tab.record().id.to_string()
    }

    fn new_game(&mut self, opponent: OpponentKind) {
        self.tab.send(PlayAction::NewGame).choose(Choice::Opponent(opponent));
        if opponent == OpponentKind::Computer {
            self.tab.choose(Choice::Level(Level::Ladder)).choose(Choice::Mark(Mark::X));
        }
    }

    /// Makes any legal move, for whoever's turn it is.
    fn make_move(&mut self, rng: &mut Rng) {
        let cell = rng.choice(legal_moves(self.tab.game().position())).unwrap();
        let job = self.tab.move_job();
        self.tab.send(job.map_or(Input::Cell(cell).into(), |job| answer(job, cell, false)));
    }

    /// One step in a game on this device alone.
    fn play(&mut self, rng: &mut Rng, now: usize) {
        let (id, game) = (self.id(), self.tab.game().clone());
        let is_stuck = self.tab.move_job().is_none() && !self.tab.may_move();
        let is_move = match rng.u8(..10) {
            _ if !self.model.games.contains_key(&id) => return self.begin(rng, now),
            0 if game.cursor() > 0 => {
                self.tab.send(Input::Undo);
                false
            }
            1..=3 if game.is_over() => {
                self.tab.send(Input::Undo);
                false
            }
            4..=7 if game.has_undone_moves() => {
                self.tab.send(PlayAction::Redo);
                false
            }
            _ if is_stuck => return self.begin(rng, now),
            _ => {
                self.make_move(rng);
                true
            }
        };
        self.model.show(&id, self.tab.game().played(), is_move, now);
    }

    fn begin(&mut self, rng: &mut Rng, now: usize) {
        let (opponent, kind) = match rng.u8(..4) {
            0 => (OpponentKind::Person, Kind::TwoPlayers),
            _ => (OpponentKind::Computer, Kind::Ladder(self.model.rung())),
        };
        self.new_game(opponent);
        self.make_move(rng);
        self.model.begin(self.id(), kind, self.tab.game().played(), now);
    }

    /// Somebody else's game against the Ladder, at any rung.
    fn open_ladder_link(&mut self, rng: &mut Rng, now: usize) {
        let game = noughts_testing::random_game(Variant::Classic, 4, rng);
        if self.model.games.values().all(|it| !it.moves.starts_with(game.moves())) {
            let (rung, moves) = (rng.usize(1..=3), write_moves(game.moves()));
            self.tab.open(&format!("computer=o&level=ladder&rung={rung}&moves={moves}"));
            self.model.begin(self.id(), Kind::Linked, game.moves(), now);
        }
    }

    fn run_out_of_storage_or_find_room(&mut self, rng: &mut Rng) {
        let device = &self.tab.device;
        if device.room.take().or(device.quota.take()).is_some() {
            self.last_saved = None;
            assert_eq!(self.tab.sync().tab.storage_status.failure, None);
        } else if rng.bool() {
            device.fill();
        } else {
            device.room.set(Some(0));
            self.last_saved = Some(self.model.clone());
        }
    }

    fn reload(&mut self) {
        // Under a quota, what is kept depends on the length of each record.
        if self.tab.device.quota.take().is_some() {
            self.tab.sync();
        }
        self.tab = started(self.tab.another());
        self.model = self.last_saved.clone().unwrap_or(self.model.clone());
    }

    fn assert_agrees(&self, post: &Post, context: &str) {
        let library = &self.tab.library;
        let rung = ladder::record_for(library, Variant::Classic).rung;
        assert_eq!(rung.index() + 1, self.model.rung(), "{context}");
        for against in [ScoreOpponent::Person, ScoreOpponent::Computer(Level::Ladder)] {
            let tally = library.tally(ScoreKey { variant: Variant::Classic, against });
            let expected = self.model.score(against != ScoreOpponent::Person);
            assert_eq!([tally.wins, tally.draws, tally.losses], expected, "{context}");
        }
        post.assert_series_agree(self, context);
    }
}

fn run(seed: u64, counts: &mut Counts) {
    let rng = &mut Rng::with_seed(seed);
    let gadget =
        |_| ModelledDevice { tab: started(Tab::new()), model: Model::new(), last_saved: None };
    let mut people = [(); 3].map(|()| ([(); 2].map(gadget), Vec::new()));
    let (mut post, mut relay) = (Post::default(), FaultyRelay::default());
    for now in 1..=1200 {
        let (gadgets, backups) = &mut people[rng.usize(..3)];
        let gadget = &mut gadgets[rng.usize(..2)];
        gadget.tab.device.clock.set(now as u64 * 100_000);
        let (rung, context) = (gadget.model.rung(), format!("seed {seed}, step {now}"));
        let deed = match rng.u8(..130) {
            0 => {
                post.invite(gadget, rng);
                "invitations"
            }
            1..=34 => post.open_any(gadget, rng, &context),
            35..=38 => {
                backups.push((gadget.tab.back_up(), gadget.model.clone()));
                "backups"
            }
            39..=44 if !backups.is_empty() => {
                let (file, model) = rng.choice(&*backups).unwrap();
                gadget.tab.restore(file);
                gadget.model.restore(model);
                "restores"
            }
            45..=47 => {
                gadget.run_out_of_storage_or_find_room(rng);
                "changes of room"
            }
            48..=50 => {
                gadget.reload();
                "reloads"
            }
            51 => {
                let rung = rng.usize(1..=12);
                gadget.new_game(OpponentKind::Computer);
                gadget.tab.choose(Choice::Rung(Rung::LOWEST.moved(rung as i8 - 1)));
                gadget.model.pick_rung(rung);
                "picks"
            }
            52..=54 => {
                gadget.open_ladder_link(rng, now);
                "Ladder links"
            }
            100.. => relay.connect(gadget, &mut post, rng, &context),
            roll => {
                let old = rng.choice(gadget.model.games.keys()).filter(|_| roll < 72);
                if let Some(id) = old {
                    gadget.tab.in_games(GamesAction::Resume(id.parse().unwrap()));
                }
                for _ in 0..rng.usize(1..12) {
                    gadget.play(rng, now);
                    gadget.assert_agrees(&post, &context);
                }
                if gadget.model.rung() == rung { "turns" } else { "turns that moved a rung" }
            }
        };
        *counts.entry(deed).or_default() += 1;
        gadget.assert_agrees(&post, &context);
    }
    for gadget in people.iter_mut().flat_map(|(gadgets, _)| gadgets) {
        gadget.reload();
        gadget.assert_agrees(&post, &format!("seed {seed}, reloaded"));
    }
}

#[test]
fn three_people_with_two_devices_each_keep_what_the_model_does() {
    let mut counts = Counts::new();
    for seed in 0..breadth(10, 40) {
        run(seed, &mut counts);
    }
    assert!(counts.len() == 18 && counts.values().all(|&count| count > 50), "{counts:#?}");
}
