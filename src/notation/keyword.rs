use crate::game::Level;
use crate::rules::{Mark, Variant};

/// A choice among a few values, each with a fixed spelling. Released spellings never change.
pub(crate) trait Keyword: Copy + PartialEq + 'static {
    const SPELLINGS: &'static [(Self, &'static str)];

    fn all() -> impl Iterator<Item = Self> {
        Self::SPELLINGS.iter().map(|&(value, _)| value)
    }

    fn keyword(self) -> &'static str {
        let entry = Self::SPELLINGS.iter().find(|(value, _)| *value == self);
        entry.map_or("", |(_, spelling)| spelling)
    }

    fn from_keyword(text: &str) -> Option<Self> {
        let entry = Self::SPELLINGS.iter().find(|(_, spelling)| *spelling == text);
        entry.map(|&(value, _)| value)
    }
}

impl Keyword for Mark {
    const SPELLINGS: &'static [(Self, &'static str)] = &[(Self::X, "x"), (Self::O, "o")];
}

impl Keyword for Variant {
    const SPELLINGS: &'static [(Self, &'static str)] = &[
        (Self::Classic, "classic"),
        (Self::Misere, "misere"),
        (Self::FiveByFive, "5x5"),
        (Self::Ultimate, "ultimate"),
    ];
}

impl Keyword for Level {
    const SPELLINGS: &'static [(Self, &'static str)] = &[
        (Self::Random, "random"),
        (Self::Easy, "easy"),
        (Self::Medium, "medium"),
        (Self::Expert, "expert"),
    ];
}

impl Keyword for bool {
    const SPELLINGS: &'static [(Self, &'static str)] = &[(false, "no"), (true, "yes")];
}
