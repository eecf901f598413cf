//! The addresses within Learn, which `docs/formats.md` lists.

use std::fmt;
use std::str::FromStr;

use noughts::Variant;
use noughts::notation::quote;

use super::{Book, Day, GoId, MistakeId, PuzzleNumber, PuzzleSet, SetPage};
use crate::notation::{Address, is_too_long};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LearnRoute {
    Menu,
    Course(Variant),
    /// A lesson's name, and one of its steps, from 1.
    Step(String, u8),
    /// A puzzle, and the idea that Next puzzle is to keep to, if any.
    Puzzle(PuzzleNumber, Option<String>),
    /// A day's puzzle, and its number if the address gives one.
    Daily(Day, Option<PuzzleNumber>),
    Mistake(MistakeId),
    Set {
        set: PuzzleSet,
        page: SetPage,
        /// Whose go it is. This is kept with the history's entry and is in no address, so a reload
        /// has it and a link does not.
        go: Option<GoId>,
        /// The items in the address's list that are not puzzle numbers.
        left_out: Vec<String>,
    },
    /// A puzzle that fits the player, of one game and perhaps of one idea.
    NextPuzzle(Variant, Option<String>),
    /// The mistake that has waited longest.
    NextMistake,
}

/// Why an address in Learn cannot be opened. Each string quotes the address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LearnRouteError {
    NotANumber(String),
    NotADate(String),
    Unknown {
        key: &'static str,
        value: String,
    },
    NoSuchPuzzle {
        number: PuzzleNumber,
        last: usize,
    },
    NoSuchMistake,
    /// A set with no valid puzzle. It holds the items that the address listed.
    EmptySet(Vec<String>),
    SetTooLarge,
    /// A text that was to be the link of a set is something else.
    NoSet,
    CutOff,
}

impl LearnRoute {
    pub(crate) fn lesson(name: &str) -> Self {
        Self::Step(name.to_owned(), 1)
    }

    pub(crate) fn set(set: &PuzzleSet, page: SetPage) -> Self {
        Self::Set { set: set.clone(), page, go: None, left_out: Vec::new() }
    }

    /// A page of one pupil's go at a set.
    pub(crate) fn in_go(set: &PuzzleSet, go: GoId, page: SetPage) -> Self {
        Self::Set { set: set.clone(), page, go: Some(go), left_out: Vec::new() }
    }

    /// The way to Make a set with the set that `text` holds: its link, a shared result, or only its
    /// numbers.
    pub(crate) fn from_pasted_set(text: &str, book: &Book) -> Result<Self, LearnRouteError> {
        let fragment = text.rsplit('#').next().unwrap_or_default().trim();
        if is_too_long(fragment) {
            return Err(LearnRouteError::SetTooLarge);
        }
        let key = if fragment.starts_with(noughts_text::is_digit) { "puzzle=" } else { "" };
        let address = Address::parse(&[key, fragment].concat());
        let items = address.list("puzzle").or_else(|| address.list("set"));
        let items = items.filter(|it| it.as_ref().is_none_or(|items| !items.is_empty()));
        let items = items.ok_or(LearnRouteError::NoSet)?.filter(|_| !address.is_cut());
        let items = items.ok_or(LearnRouteError::CutOff)?;
        if !items.iter().any(|it| it.parse().is_ok_and(|number| book.get(number).is_some())) {
            return Err(LearnRouteError::EmptySet(items.iter().map(|it| quote(it)).collect()));
        }
        Self::read_set(items, SetPage::Picker)
    }

    /// Parses an address. `None` means that it is not about Learn at all.
    pub(crate) fn read(address: &Address, today: Day) -> Option<Result<Self, LearnRouteError>> {
        // A set of one is told from a lone puzzle by its `at`.
        let is_set =
            |items: &Vec<_>| items.len() > 1 || (items.len() == 1 && address.value("at").is_some());
        let list = address.list("puzzle");
        if let Some(None) = list {
            Some(Err(LearnRouteError::CutOff))
        } else if let Some(items) = list.flatten().filter(is_set) {
            Some(read_set_page(address).and_then(|page| Self::read_set(items, page)))
        } else if let Some(value) = address.value("puzzle") {
            Some(Self::read_puzzle(value, address, today))
        } else if let Some(name) = address.value("lesson") {
            Some(Self::read_step(name, address))
        } else {
            (address.first_word == "learn").then(|| Self::read_page(address))
        }
    }

    fn read_puzzle(
        value: Option<String>,
        address: &Address,
        today: Day,
    ) -> Result<Self, LearnRouteError> {
        let number = match value.ok_or(LearnRouteError::CutOff)?.as_str() {
            "daily" => None,
            text => Some(text.parse().map_err(|_| LearnRouteError::NotANumber(quote(text)))?),
        };
        let day = value_of(address, "day")?
            .map(|text| text.parse().map_err(|()| LearnRouteError::NotADate(quote(&text))));
        Ok(match (number, day.transpose()?) {
            (Some(number), None) => Self::Puzzle(number, address.value("idea").flatten()),
            (number, day) => Self::Daily(day.unwrap_or(today), number),
        })
    }

    fn read_step(name: Option<String>, address: &Address) -> Result<Self, LearnRouteError> {
        let name = name.ok_or(LearnRouteError::CutOff)?;
        Ok(Self::Step(name, parse_key(address, "step")?.unwrap_or(1)))
    }

    fn read_set(items: Vec<String>, page: SetPage) -> Result<Self, LearnRouteError> {
        if items.len() > PuzzleSet::LIMIT {
            return Err(LearnRouteError::SetTooLarge);
        }
        let (mut set, mut left_out) = (PuzzleSet::default(), Vec::new());
        for item in items {
            item.parse().map_or_else(|_| left_out.push(quote(&item)), |number| set.add(number));
        }
        if set.numbers().is_empty() && page != SetPage::Picker {
            return Err(LearnRouteError::EmptySet(left_out));
        }
        Ok(Self::Set { set, page, go: None, left_out })
    }

    fn read_page(address: &Address) -> Result<Self, LearnRouteError> {
        if let Some(items) = address.list("set") {
            let wants_answers = address.value("at").flatten().as_deref() == Some("answers");
            let page = if wants_answers { SetPage::Answers } else { SetPage::Picker };
            return Self::read_set(items.ok_or(LearnRouteError::CutOff)?, page);
        }
        let course = parse_key(address, "course")?.map(Self::Course);
        Ok(parse_key(address, "mistake")?.map(Self::Mistake).or(course).unwrap_or(Self::Menu))
    }
}

fn read_set_page(address: &Address) -> Result<SetPage, LearnRouteError> {
    Ok(match value_of(address, "at")?.as_deref() {
        Some("end") => SetPage::Result,
        Some("worksheet") => SetPage::Worksheet,
        _ => parse_key(address, "at")?.map_or(SetPage::Continue, SetPage::Puzzle),
    })
}

fn value_of(address: &Address, key: &str) -> Result<Option<String>, LearnRouteError> {
    address.value(key).map(|value| value.ok_or(LearnRouteError::CutOff)).transpose()
}

fn parse_key<T: FromStr>(
    address: &Address,
    key: &'static str,
) -> Result<Option<T>, LearnRouteError> {
    let Some(text) = value_of(address, key)? else { return Ok(None) };
    text.parse().map(Some).map_err(|_| LearnRouteError::Unknown { key, value: quote(&text) })
}

impl fmt::Display for LearnRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Menu | Self::NextPuzzle(..) | Self::NextMistake => f.write_str("learn"),
            Self::Course(variant) => write!(f, "learn&course={}", <&str>::from(variant)),
            Self::Step(name, 1) => write!(f, "lesson={name}"),
            Self::Step(name, step) => write!(f, "lesson={name}&step={step}"),
            Self::Puzzle(number, None) => write!(f, "puzzle={number}"),
            Self::Puzzle(number, Some(idea)) => write!(f, "puzzle={number}&idea={idea}"),
            Self::Daily(day, Some(number)) => write!(f, "puzzle={number}&day={day}"),
            Self::Daily(day, None) => write!(f, "puzzle=daily&day={day}"),
            Self::Mistake(id) => write!(f, "learn&mistake={id}"),
            Self::Set { set, page, .. } => match page {
                SetPage::Picker => write!(f, "learn&set={set}"),
                SetPage::Answers => write!(f, "learn&set={set}&at=answers"),
                SetPage::Continue if set.numbers().len() > 1 => write!(f, "puzzle={set}"),
                SetPage::Continue => write!(f, "puzzle={set}&at=1"),
                SetPage::Puzzle(place) => write!(f, "puzzle={set}&at={place}"),
                SetPage::Result => write!(f, "puzzle={set}&at=end"),
                SetPage::Worksheet => write!(f, "puzzle={set}&at=worksheet"),
            },
        }
    }
}
