//! Random games, written as people and programs write them.

use noughts::{Outcome, PositionDraft, Square};
use noughts_testing::{breadth, random_game};

use super::*;

/// Writes games with one way of spelling a cell.
struct Scribe<'a> {
    game: &'a Game,
    cell: fn(Square) -> String,
}

impl Scribe<'_> {
    /// Each move by `pattern`, which may have its number `{n}`, its mark `{m}` and its cell `{c}`.
    fn list(&self, pattern: &str, between: &str) -> String {
        let write = |(index, &square): (usize, &Square)| {
            let mark = self.game.mover(index).to_string();
            let numbered = pattern.replace("{n}", &(index + 1).to_string());
            numbered.replace("{m}", &mark).replace("{c}", &(self.cell)(square))
        };
        self.game.moves().iter().enumerate().map(write).collect::<Vec<_>>().join(between)
    }

    /// Rows of a number `{n}` and two cells, `{l}` and `{r}`, with `left`'s moves in the first.
    fn pairs(&self, left: Mark, pattern: &str, blank: &str, between: &str) -> String {
        let late = (self.game.first() != left).then(|| blank.to_owned());
        let moves = self.game.moves().iter().map(|&it| (self.cell)(it));
        let cells: Vec<_> = late.into_iter().chain(moves).collect();
        let write = |(index, pair): (usize, &[String])| {
            let numbered = pattern.replace("{n}", &(index + 1).to_string());
            numbered.replace("{l}", &pair[0]).replace("{r}", pair.get(1).map_or("", |it| it))
        };
        cells.chunks(2).enumerate().map(write).collect::<Vec<_>>().join(between)
    }

    /// The styles that must be read.
    fn common(&self, rng: &mut Rng) -> Vec<String> {
        let between = rng.choice([" ", ", ", "; ", "\n", "\r\n", "\t", " – ", " → "]).unwrap();
        let mut patterns = vec!["{m} {c}", "{m}: {c}", "{c} ({m})", "{n}. {m} {c}", "{n}) {c} {m}"];
        if self.game.first() == Mark::X {
            patterns.extend([
                "{c}",
                "{n}. {c}",
                "{n}. {c}!? {a remark on a1}",
                "{n}. {c} ({n}. a1)",
            ]);
        }
        let mut texts: Vec<_> = patterns.iter().map(|it| self.list(it, between)).collect();
        texts.push(self.pairs(Mark::X, "{n}. {l} {r}", "...", " "));
        texts.push(format!("[Event \"Club\"]\n{}", self.pairs(Mark::X, "{n}. {l} {r}", "…", "\n")));
        if self.game.cursor() > 2 {
            texts.extend(self.tables());
        }
        texts
    }

    fn tables(&self) -> Vec<String> {
        let layouts = [
            ("{l}  {r}", "{n}. {l} {r}", "..."),
            ("{l}\t{r}", "{n}.\t{l}\t{r}", ""),
            ("{l}\t{r}", "{l}\t{r}", "-"),
            ("Move;{l};{r}", "{n};{l};{r}", ""),
            ("| # | {l} | {r} |\n|---|---|---|", "| {n} | {l} | {r} |", ""),
        ];
        let table = |left: Mark, (header, row, blank): (&str, &str, &str)| {
            let header = header.replace("{l}", &left.to_string());
            let header = header.replace("{r}", &left.other().to_string());
            format!("{header}\n{}", self.pairs(left, row, blank, "\n"))
        };
        Mark::BOTH.into_iter().flat_map(|left| layouts.map(|it| table(left, it))).collect()
    }

    /// The styles that may be refused.
    fn rare(&self, result: &str) -> Vec<String> {
        let (game, size) = (self.game, self.game.variant().size());
        let each =
            |write: &dyn Fn(&Square) -> String| Vec::from_iter(game.moves().iter().map(write));
        let of_side = |parity| {
            let cells = game.moves().iter().skip(parity).step_by(2).map(|&it| (self.cell)(it));
            format!("{}: {}", game.mover(parity), Vec::from_iter(cells).join(" "))
        };
        let mut texts = vec![
            format!("{}\n{}", of_side(0), of_side(1)),
            format!("{} had the first move\n{}", game.first(), self.list("{n}. {c}", " ")),
            self.list("{c} by {m}", " then "),
            self.list("{m} {n}: {c}", "\n"),
            each(&|it| (it.index(size) + 1).to_string()).join(","),
            each(&|it| it.index(size).to_string()).join(" "),
            each(&|it| format!("{}{}", it.row + 1, it.column + 1)).join(" "),
        ];
        texts.extend(self.tables());
        // With no marks, only a result can show that O began.
        texts.extend(result.contains("wins").then(|| self.list("{c}", " ") + result));
        texts
    }
}

fn random_games(rng: &mut Rng) -> Vec<Game> {
    let variants = Variant::VARIANTS.iter().cycle().take(breadth(200, 5000));
    variants
        .map(|&it| random_game(it, rng.usize(1..3 * usize::from(it.size()).pow(2) / 2), rng))
        .collect()
}

#[test]
fn a_random_game_comes_back_the_same_or_is_refused() {
    let mut rng = Rng::with_seed(1);
    for game in &random_games(&mut rng) {
        let spellings: [fn(Square) -> String; 3] = [
            |it| it.to_string(),
            |it| it.to_string().to_uppercase(),
            |it| format!("({},{})", it.row + 1, it.column + 1),
        ];
        let scribe = Scribe { game, cell: rng.choice(spellings).unwrap() };
        let read = |text: &str| read_pasted_game(text, &Game::new(game.variant(), Mark::X));
        let result = match game.position().outcome() {
            Some(Outcome::Win(mark)) => format!("\n{mark} wins"),
            Some(Outcome::Draw) => "\nDraw".to_owned(),
            None => String::new(),
        };
        for text in scribe.common(&mut rng) {
            let text = text + rng.choice([&*result, "", "\n"]).unwrap();
            assert_eq!(read(&text).as_ref(), Ok(game), "{text}");
            assert!(game.is_over() || read(&format!("{text}…")).is_err(), "{text}");
        }
        for text in scribe.rare(&result) {
            assert!(read(&text).ok().is_none_or(|it| it == *game), "{text}");
        }
    }
}

#[test]
fn a_random_position_comes_back_with_the_same_marks() {
    let mut rng = Rng::with_seed(2);
    for game in random_games(&mut rng).iter().filter(|it| !it.is_over()) {
        let (position, size) = (game.position(), game.variant().size());
        let turn = format!("\n{} to move", position.turn());
        for ([empty, x, o], between_cells, between_rows, [start, end]) in [
            (["0", "1", "2"], ",", "],[", ["[[", "]]"]),
            (["0", "1", "-1"], ", ", "],\n [", ["[[", "]]"]),
            (["0", "1", "-1"], "\t", "\r\n", ["", ""]),
            (["0", "1", "2"], "", "-", ["", ""]),
            ([".", "X", "O"], "", "\n", ["```\n", "\n```"]),
            (["-", "x", "o"], " ", " / ", ["", ""]),
            ([" ", "X", "O"], " | ", "\n---+---+---\n", ["", ""]),
            ([" ", "X", "O"], "|", "|\n|", ["|", "|"]),
            (["", "X", "O"], "\t", "\n", ["", ""]),
        ] {
            let cell =
                |at| position.mark_at(at).map_or(empty, |it| if it == Mark::X { x } else { o });
            let cells = Vec::from_iter(Square::all(size).map(cell));
            let rows = Vec::from_iter(cells.chunks(size.into()).map(|it| it.join(between_cells)));
            let text = format!("{start}{}{end}{turn}", rows.join(between_rows));
            let read = read_pasted_game(&text, game).unwrap_or_else(|it| panic!("{it:?}: {text}"));
            let draft = PositionDraft::of(read.position());
            assert_eq!(draft.turn, position.turn(), "{text}");
            assert!(
                position.squares().all(|at| draft.mark_at(at) == position.mark_at(at)),
                "{text}"
            );
        }
    }
}
