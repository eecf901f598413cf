//! The list and the score as `docs/playing.md` describes them, sharing only the rules with the
//! library. It has no ids or times.

use std::collections::BTreeMap;

use noughts::{Level, Mark, Outcome, Position, Square, Variant};

/// The game, the computer's level if it plays, and 0, 1 or 2 for wins, draws or losses.
pub(super) type Counter = (Variant, Option<Level>, usize);

#[derive(Clone)]
pub(super) struct ModelGame {
    /// Tells games apart. Higher for a later one.
    pub(super) number: usize,
    pub(super) variant: Variant,
    pub(super) computer: Option<(Mark, Level)>,
    /// The mark that a person has, or would have, against the computer.
    person: Mark,
    pub(super) moves: Vec<Square>,
    pub(super) at: usize,
    is_practice: bool,
    /// The level, or none for two people, that each move was made against.
    made_against: Vec<Option<Level>>,
    is_finished: bool,
    is_abandoned: bool,
    is_removed: bool,
    undoes_to: Option<usize>,
    /// Choosing the other opponent returns to the game that Undo would.
    is_a_look: bool,
    last_move: usize,
    /// The steps at which its ending was reached anew, and was last taken back.
    scored_at: usize,
    reopened_at: usize,
}

pub(super) struct Model {
    /// In the order in which they were last in play, so the last one is on the board.
    games: Vec<ModelGame>,
    /// The resets that stand, each with its step, its game and its level.
    resets: Vec<(usize, Variant, Option<Level>)>,
    steps: usize,
}

impl ModelGame {
    fn position(&self) -> Position {
        let start = Position::new(self.variant, Mark::X);
        self.moves[..self.at].iter().fold(start, |position, &square| position.play(square).unwrap())
    }

    fn is_by_person(&self, index: usize) -> bool {
        self.computer.is_none_or(|(mark, _)| (mark == Mark::X) != index.is_multiple_of(2))
    }

    fn has_person(&self, moves: usize) -> bool {
        (0..moves).any(|index| self.is_by_person(index))
    }

    fn point(&self) -> Option<Counter> {
        let against = *self.made_against.last()?;
        if !self.is_finished
            || self.is_practice
            || self.made_against.iter().any(|&it| it != against)
        {
            return None;
        }
        let outcome = Self { at: self.moves.len(), ..self.clone() }.position().outcome()?;
        let home = if against.is_some() { self.person } else { Mark::X };
        let column = [Outcome::Win(home), Outcome::Draw].iter().position(|&it| it == outcome);
        Some((self.variant, against, column.unwrap_or(2)))
    }

    fn go_to(&mut self, at: usize) {
        self.at = at.min(self.moves.len());
        if self.position().outcome().is_some() {
            self.is_finished = true;
            let against = self.made_against.last().copied().flatten();
            self.computer = against.map(|level| (self.person.other(), level));
        }
    }
}

impl Model {
    pub(super) fn new() -> Self {
        let mut model = Self { games: Vec::new(), resets: Vec::new(), steps: 0 };
        model.begin(Variant::Classic, None);
        model
    }

    pub(super) fn current(&self) -> &ModelGame {
        self.games.last().unwrap()
    }

    pub(super) fn score(&self) -> BTreeMap<Counter, u32> {
        let mut score = BTreeMap::new();
        for game in &self.games {
            let Some(counter @ (variant, level, _)) = game.point() else { continue };
            if !self
                .resets
                .iter()
                .any(|it| it.0 > game.scored_at && (it.1, it.2) == (variant, level))
            {
                *score.entry(counter).or_default() += 1;
            }
        }
        score
    }

    pub(super) fn listed(&self) -> Vec<&ModelGame> {
        let is_listed = |game: &&ModelGame| !game.is_removed && game.has_person(game.moves.len());
        let mut listed: Vec<_> = self.games.iter().filter(is_listed).collect();
        listed.sort_by_key(|game| std::cmp::Reverse(game.last_move));
        listed
    }

    pub(super) fn is_removed(&self, number: usize) -> bool {
        self.games.iter().any(|game| game.number == number && game.is_removed)
    }

    /// How many moves the list shows of `game`.
    pub(super) fn shown_moves(game: &ModelGame) -> usize {
        if game.is_finished { game.moves.len() } else { game.at }
    }

    pub(super) fn play(&mut self, square: Square, by_person: bool) {
        let game = self.current();
        let is_turn =
            game.is_by_person(game.at) == by_person && (by_person || game.at == game.moves.len());
        if !is_turn || game.position().play(square).is_err() {
            return;
        }
        if game.is_finished {
            self.practise(game.at);
        }
        let step = self.step();
        let game = self.games.last_mut().unwrap();
        game.moves.truncate(game.at);
        game.moves.push(square);
        (game.is_abandoned, game.last_move, game.scored_at) = (false, step, step);
        game.undoes_to = game.undoes_to.filter(|_| !by_person);
        game.made_against.truncate(game.at);
        game.made_against.push(game.computer.map(|(_, level)| level));
        game.go_to(game.at + 1);
    }

    /// A removed game comes back only in the tab that has it in its `trash`.
    pub(super) fn undo(&mut self, trash: &[usize]) {
        let step = self.step();
        let game = self.games.last_mut().unwrap();
        if let Some(target) = (0..game.at).rfind(|&index| game.is_by_person(index)) {
            if game.at == game.moves.len() && game.is_finished {
                (game.is_finished, game.is_abandoned, game.reopened_at) = (false, false, step);
            }
            game.at = target;
        } else if let Some(number) = game.undoes_to
            && (!self.is_removed(number) || trash.contains(&number))
        {
            self.resume(number);
        }
    }

    pub(super) fn redo(&mut self) {
        let game = self.current();
        let target = (game.at + 1..game.moves.len()).find(|&index| game.is_by_person(index));
        self.go_to(target.unwrap_or(usize::MAX));
    }

    pub(super) fn go_to(&mut self, at: usize) {
        let step = self.step();
        let game = self.games.last_mut().unwrap();
        let key = (game.variant, game.made_against.last().copied().flatten());
        if !game.is_finished
            && self.resets.iter().any(|it| it.0 > game.reopened_at && (it.1, it.2) == key)
        {
            game.scored_at = if at >= game.moves.len() { step } else { game.scored_at };
        }
        game.go_to(at);
    }

    pub(super) fn play_on(&mut self) {
        let game = self.games.last_mut().unwrap();
        match (game.at, game.is_finished) {
            (at, _) if game.is_by_person(at) || at == game.moves.len() => {}
            (at, true) => self.practise(at),
            (at, false) if !game.has_person(at) => {
                let computer = game.computer;
                self.new_game(computer);
            }
            (at, false) => {
                game.moves.truncate(at);
                game.made_against.truncate(at);
            }
        }
    }

    pub(super) fn new_game(&mut self, computer: Option<(Mark, Level)>) {
        let left = self.games.last_mut().unwrap();
        left.is_abandoned = true;
        if !left.has_person(left.at) {
            left.at = left.moves.len();
            left.at -= usize::from(left.position().outcome().is_some());
        }
        let undoes_to =
            if left.has_person(left.moves.len()) { Some(left.number) } else { left.undoes_to };
        let variant = left.variant;
        self.begin(variant, computer).undoes_to = undoes_to;
    }

    pub(super) fn restart(&mut self, computer: Option<(Mark, Level)>) {
        let is_a_look = self.looked_from().is_some();
        self.new_game(computer);
        self.games.last_mut().unwrap().is_a_look = is_a_look;
    }

    pub(super) fn change_opponent(&mut self, computer: Option<(Mark, Level)>) {
        if let Some(number) = self.looked_from() {
            return self.resume(number);
        }
        let left = self.current().clone();
        self.change_level(computer);
        self.games.last_mut().unwrap().is_a_look = left.has_person(left.moves.len());
    }

    fn looked_from(&self) -> Option<usize> {
        let game = self.current();
        let is_listed = |&number: &usize| self.listed().iter().any(|it| it.number == number);
        game.undoes_to
            .filter(|_| game.is_a_look && !game.has_person(game.moves.len()))
            .filter(is_listed)
    }

    pub(super) fn change_level(&mut self, computer: Option<(Mark, Level)>) {
        let game = self.games.last_mut().unwrap();
        let person = computer.map_or(game.person, |(mark, _)| mark.other());
        let taken_over = ModelGame { computer, person, ..game.clone() };
        if !game.is_finished && game.has_person(game.at) && taken_over.has_person(game.moves.len())
        {
            *game = taken_over;
        } else {
            self.restart(computer);
        }
    }

    pub(super) fn choose_variant(&mut self, variant: Variant) {
        let waits = |game: &&ModelGame| {
            game.variant == variant && !(game.is_finished || game.is_abandoned || game.is_removed)
        };
        match self.games.iter().rfind(waits) {
            _ if variant == self.current().variant => {}
            Some(game) => self.resume(game.number),
            None => _ = self.begin(variant, self.current().computer),
        }
    }

    pub(super) fn resume(&mut self, number: usize) {
        if let Some(index) = self.games.iter().position(|game| game.number == number) {
            let mut game = self.games.remove(index);
            (game.is_abandoned, game.is_removed, game.at) =
                (false, false, Self::shown_moves(&game));
            self.put_on_board(game);
        }
    }

    pub(super) fn practise(&mut self, moves: usize) {
        let original = self.current().clone();
        let copy = self.begin(original.variant, original.computer);
        (copy.moves, copy.at) = (original.moves[..moves].to_vec(), moves);
        copy.made_against = vec![original.computer.map(|(_, level)| level); moves];
        (copy.is_practice, copy.undoes_to) = (true, Some(original.number));
    }

    pub(super) fn remove(&mut self, number: usize) {
        if number == self.current().number {
            self.new_game(self.current().computer);
        }
        self.games.iter_mut().find(|game| game.number == number).unwrap().is_removed = true;
    }

    pub(super) fn undo_remove(&mut self, number: usize) {
        let current = self.current();
        if current.undoes_to == Some(number) && !current.has_person(current.moves.len()) {
            self.resume(number);
        }
        self.games.iter_mut().find(|game| game.number == number).unwrap().is_removed = false;
    }

    pub(super) fn reset_score(&mut self) {
        let (step, game) = (self.step(), self.current());
        self.resets.push((step, game.variant, game.computer.map(|(_, level)| level)));
    }

    pub(super) fn undo_reset(&mut self) {
        let key = (self.current().variant, self.current().computer.map(|(_, level)| level));
        if let Some(index) = self.resets.iter().rposition(|it| (it.1, it.2) == key) {
            self.resets.remove(index);
        }
    }

    fn step(&mut self) -> usize {
        self.steps += 1;
        self.steps
    }

    fn begin(&mut self, variant: Variant, computer: Option<(Mark, Level)>) -> &mut ModelGame {
        let number = self.step();
        self.put_on_board(ModelGame {
            number,
            variant,
            computer,
            person: computer.map_or(Mark::X, |(mark, _)| mark.other()),
            moves: Vec::new(),
            at: 0,
            is_practice: false,
            made_against: Vec::new(),
            is_finished: false,
            is_abandoned: false,
            is_removed: false,
            undoes_to: None,
            is_a_look: false,
            last_move: number,
            scored_at: 0,
            reopened_at: 0,
        });
        self.games.last_mut().unwrap()
    }

    fn put_on_board(&mut self, game: ModelGame) {
        self.games.retain(|game| game.has_person(game.moves.len()));
        self.games.push(game);
    }
}
