//! A match's score, and how sure it is.

use std::fmt;

/// A game's result for the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GameResult {
    Won,
    Drawn,
    Lost,
}

impl GameResult {
    fn points(self) -> f64 {
        match self {
            Self::Won => 1.0,
            Self::Drawn => 0.5,
            Self::Lost => 0.0,
        }
    }
}

/// The results in order, in which the two games of an opening follow one another.
#[derive(Default)]
pub(crate) struct Score(pub(crate) Vec<GameResult>);

impl Score {
    /// The share of the points, in per cent.
    pub(crate) fn percent(&self) -> f64 {
        100.0 * mean(self.0.iter().map(|result| result.points()))
    }

    /// Half the width of a 95% interval for [`Self::percent`].
    ///
    /// It is taken over openings, since the two games of one are not independent. As in Agresti and
    /// Coull's interval, it adds a won and a lost one, or a few equal results would seem certain.
    pub(crate) fn margin(&self) -> f64 {
        let pairs = self.0.chunks(2).map(|pair| mean(pair.iter().map(|result| result.points())));
        let (count, padded) = (pairs.len() as f64, Vec::from_iter(pairs.chain([0.0, 1.0])));
        let centre = mean(padded.iter().copied());
        let squares: f64 = padded.iter().map(|pair| (pair - centre).powi(2)).sum();
        (196.0 * (squares / (count + 1.0) / count).sqrt()).min(100.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, drawn, lost] = [GameResult::Won, GameResult::Drawn, GameResult::Lost]
            .map(|kind| self.0.iter().filter(|&&result| result == kind).count());
        write!(f, "{won} won, {drawn} drawn, {lost} lost")
    }
}

fn mean(numbers: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = numbers.len() as f64;
    numbers.sum::<f64>() / count
}

#[cfg(test)]
mod tests {
    use super::GameResult::*;
    use super::*;

    fn summary(results: &[GameResult], times: usize) -> String {
        let score = Score(results.repeat(times));
        format!("{score}: {:.1} {:.1}", score.percent(), score.margin())
    }

    #[test]
    fn the_margin_is_over_openings_and_never_zero() {
        assert_eq!(summary(&[Won, Won, Lost, Lost], 50), "100 won, 0 drawn, 100 lost: 50.0 9.8");
        assert_eq!(summary(&[Won, Lost], 100), "100 won, 0 drawn, 100 lost: 50.0 1.4");
        assert_eq!(summary(&[Lost, Lost], 10), "0 won, 0 drawn, 20 lost: 0.0 17.9");
        assert_eq!(summary(&[Won, Drawn], 1), "1 won, 1 drawn, 0 lost: 75.0 100.0");
    }
}
