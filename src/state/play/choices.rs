//! Choosing the opponent and the sides. A choice stands until the player makes another.

use noughts::{Level, Mark, Rung};

use super::{Event, Play};
use crate::library::{
    GameRecord, GameStatus, OpponentKind, Parent, SettingChange, Setup, Starter, ladder,
};
use crate::state::context::Context;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice {
    Opponent(OpponentKind),
    Level(Level),
    Rung(Rung),
    Starter(Starter),
    /// The person's mark, against the computer or a friend.
    Mark(Mark),
}

/// Whether it is still open who goes first. A friend who knows of the game has a say in that.
pub(crate) fn can_choose_sides(record: &GameRecord) -> bool {
    !has_marks_to_keep(record) && !record.is_known_to_friend() && !record.has_series_score()
}

/// Whether any mark on the board was played by a person, or set up.
fn has_marks_to_keep(record: &GameRecord) -> bool {
    record.undo_target().is_some() || record.game.is_set_up()
}

impl Play {
    pub(super) fn choose(&mut self, choice: Choice, cx: &mut Context) {
        let choices = cx.library.choices();
        match choice {
            Choice::Opponent(opponent) => self.choose_opponent(opponent, cx),
            Choice::Level(level) => self.change_opponent(Setup { level, ..choices }, cx),
            Choice::Rung(rung) => {
                ladder::pick_rung(cx.library, cx.library.current().game.variant(), rung);
                self.restart(choices, Event::LevelChosen, cx);
            }
            Choice::Starter(starter) => {
                cx.library.change_setting(SettingChange::Starter(starter));
                self.restart(cx.library.choices(), Event::NewGame, cx);
            }
            Choice::Mark(person) => self.restart(Setup { person, ..choices }, Event::NewGame, cx),
        }
    }

    /// Switches opponent. Until somebody moves the switch is only a preview, so it starts from the
    /// game that was in play before.
    fn choose_opponent(&mut self, opponent: OpponentKind, cx: &mut Context) {
        let choices = Setup { opponent, ..cx.library.choices() };
        if opponent == cx.library.current().setup().opponent {
            return;
        }
        if let Some(id) = cx.library.game_before_preview() {
            cx.library.resume(id);
            let record = cx.library.edit_current();
            if record.setup().opponent == opponent {
                if opponent != OpponentKind::Computer {
                    record.players.level = choices.level;
                    record.players.rung = Rung::LOWEST;
                }
                return self.leave_position(Event::Resumed, cx);
            }
        }
        let left = cx.library.current();
        // An empty rematch is not kept, but the game before it leads there again.
        let comes_back = left.has_begun() || left.has_series_score();
        self.change_opponent(choices, cx);
        if let (true, Some(Parent::Replaces(id))) = (comes_back, cx.library.current().parent) {
            cx.library.edit_current().parent = Some(Parent::PreviewOf(id));
        }
    }

    /// The new opponent or level takes over a game that is under way on this device.
    fn change_opponent(&mut self, choices: Setup, cx: &mut Context) {
        let (record, own_rung) = (cx.library.current(), ladder::current_record(cx.library).rung);
        let before = record.setup();
        let rung = record.ladder_rung().unwrap_or(own_rung);
        let Setup { opponent, level, .. } = choices;
        let setup = Setup { opponent, level, ..before }.on_rung(rung);

        let is_under_way = record.status != GameStatus::Finished && has_marks_to_keep(record);
        let stays_listed = GameRecord { players: setup.local(), ..record.clone() }.has_begun();
        let is_local = ![opponent, before.opponent].contains(&OpponentKind::Friend);
        if is_under_way && stays_listed && is_local {
            cx.library.edit_current().switch_opponent(setup);
            self.leave_position(Event::OpponentChanged, cx);
        } else if opponent == OpponentKind::Computer {
            self.restart(choices, Event::LevelChosen, cx);
        } else {
            self.restart(choices, Event::NewGame, cx);
        }
    }

    /// Starts a new game, but keeps the way back to the game before a preview.
    fn restart(&mut self, choices: Setup, event: Event, cx: &mut Context) {
        let left = cx.library.game_before_preview();
        self.start_game(choices, event, cx);
        if let Some(id) = left {
            cx.library.edit_current().parent = Some(Parent::PreviewOf(id));
        }
    }
}
