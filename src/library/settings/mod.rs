//! What the player has chosen, each choice with its time, so that the later one can win a merge.

mod graphemes;

use noughts::Mark;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::learn::PuzzleSet;
use crate::library::{Starter, Timestamp};

/// The longest name, in code points, which keeps a link with two names within a link's length.
const MAX_NAME_LENGTH: usize = 60;

const LANGUAGE: &str = "language";
const LINK_NAME: &str = "name-in-links";
const RECENT_SETS: &str = "recent-sets";
const SET_DRAFT: &str = "set-draft";
const STARTER: &str = "starter";
const THEME: &str = "theme";

/// A setting that is on or off. Its spelling is its key in the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Switch {
    Shortcuts,
    Outcomes,
    Threats,
    Sound,
    /// Study hides all that the engine makes of a position.
    #[strum(serialize = "hide-best-moves")]
    HideBestMoves,
}

/// A suggestion that is made only once. Its spelling is the key of the setting that notes that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "offered-")]
pub(crate) enum Offer {
    Ladder,
    UltimateLesson,
    Backup,
}

/// The page's colours. Each is stored by its spelling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug)]
pub(crate) enum SettingChange {
    Name(Mark, String),
    LinkName(String),
    /// A language's code, or `None` to follow the browser.
    Language(Option<String>),
    Switch(Switch, bool),
    Starter(Starter),
    Theme(Theme),
    Offered(Offer),
    SetDraft(PuzzleSet),
    RecentSets(Vec<PuzzleSet>),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SettingValue {
    /// Set back to the default, which is a change like any other.
    Cleared,
    Flag(bool),
    Text(String),
    /// JSON of a kind that only a later page reads.
    Unknown(String),
}

/// One changed setting. They compare by time and then by value, so the greater wins a merge.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Setting {
    pub(crate) key: String,
    /// When it was changed, or 0 if it comes from a save that had no times.
    pub(crate) changed: Timestamp,
    pub(crate) value: SettingValue,
}

/// The settings that have been changed, sorted by key. An unknown key is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings(Vec<Setting>);

impl Settings {
    pub(crate) fn all(&self) -> &[Setting] {
        &self.0
    }

    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        match self.get(switch.into()) {
            Some(&Setting { value: SettingValue::Flag(is_on), .. }) => is_on,
            _ => switch == Switch::Shortcuts,
        }
    }

    /// A player's name with its outer spaces, which the field must keep while it is being typed in.
    pub(crate) fn name_as_typed(&self, mark: Mark) -> &str {
        self.text(name_key(mark)).unwrap_or_default()
    }

    pub(crate) fn name(&self, mark: Mark) -> Option<&str> {
        Some(self.name_as_typed(mark).trim()).filter(|name| !name.is_empty())
    }

    /// The name that goes into links, as typed. `None` if the field has never been used.
    pub(crate) fn link_name(&self) -> Option<&str> {
        self.text(LINK_NAME)
    }

    /// The code of a language, or `None` for the browser's.
    pub(crate) fn language(&self) -> Option<&str> {
        self.text(LANGUAGE)
    }

    /// The answer to "Who goes first?", once the player has given one.
    pub(crate) fn starter(&self) -> Option<Starter> {
        self.text(STARTER)?.parse().ok()
    }

    pub(crate) fn theme(&self) -> Theme {
        self.text(THEME).and_then(|theme| theme.parse().ok()).unwrap_or_default()
    }

    /// The set that was last in Make a set.
    pub(crate) fn set_draft(&self) -> PuzzleSet {
        PuzzleSet::read(self.text(SET_DRAFT).unwrap_or_default())
    }

    /// The sets that have been handed out or put aside in Make a set, newest first.
    pub(crate) fn recent_sets(&self) -> Vec<PuzzleSet> {
        let sets = self.text(RECENT_SETS).unwrap_or_default().split(' ').map(PuzzleSet::read);
        sets.filter(|set| !set.numbers().is_empty()).collect()
    }

    /// Whether `offer` has not been made yet.
    pub(crate) fn is_due(&self, offer: Offer) -> bool {
        self.get(offer.into()).is_none()
    }

    pub(crate) fn change(&mut self, change: SettingChange, now: Timestamp) {
        let word = |word: &str| SettingValue::Text(word.to_owned());
        let (key, value) = match change {
            SettingChange::Name(mark, name) => (name_key(mark), SettingValue::Text(name)),
            SettingChange::LinkName(name) => (LINK_NAME, SettingValue::Text(name)),
            SettingChange::Language(code) => {
                (LANGUAGE, code.map_or(SettingValue::Cleared, SettingValue::Text))
            }
            SettingChange::Switch(switch, is_on) => (switch.into(), SettingValue::Flag(is_on)),
            SettingChange::Starter(starter) => (STARTER, word(starter.into())),
            SettingChange::Theme(theme) => (THEME, word(theme.into())),
            SettingChange::Offered(offer) => (offer.into(), SettingValue::Flag(true)),
            SettingChange::SetDraft(set) => (SET_DRAFT, word(&set.to_string())),
            SettingChange::RecentSets(sets) => (
                RECENT_SETS,
                word(&Vec::from_iter(sets.iter().map(PuzzleSet::to_string)).join(" ")),
            ),
        };
        // The change is dated after the one that it replaces, even if that came from a clock that
        // runs ahead.
        let changed = self.get(key).map_or(now, |it| now.max(it.changed.saturating_add(1)));
        self.put(Setting { key: key.to_owned(), changed, value });
    }

    /// Adds a setting, or replaces the one with its key.
    pub(crate) fn put(&mut self, mut setting: Setting) {
        if let SettingValue::Text(name) = &mut setting.value
            && [name_key(Mark::X), name_key(Mark::O), LINK_NAME].contains(&setting.key.as_str())
        {
            *name = clean_name(name);
        }
        match self.0.binary_search_by(|other| other.key.cmp(&setting.key)) {
            Ok(index) => self.0[index] = setting,
            Err(index) => self.0.insert(index, setting),
        }
    }

    /// Drops the default values, for an old save that stored every setting.
    pub(crate) fn without_defaults(mut self) -> Self {
        let shortcuts: &str = Switch::Shortcuts.into();
        self.0.retain(|Setting { key, value, .. }| match value {
            SettingValue::Flag(is_on) => *is_on != (key == shortcuts),
            SettingValue::Text(text) => !text.is_empty(),
            SettingValue::Cleared => false,
            SettingValue::Unknown(_) => true,
        });
        self
    }

    pub(super) fn merge(&mut self, other: Self) {
        for theirs in other.0 {
            if self.get(&theirs.key) < Some(&theirs) {
                self.put(theirs);
            }
        }
    }

    fn get(&self, key: &str) -> Option<&Setting> {
        self.0.iter().find(|setting| setting.key == key)
    }

    fn text(&self, key: &str) -> Option<&str> {
        if let SettingValue::Text(text) = &self.get(key)?.value { Some(text) } else { None }
    }
}

fn name_key(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "name-x",
        Mark::O => "name-o",
    }
}

/// Drops the characters that could reorder the sentence around a name, and any beyond its length.
/// What is seen as one character, such as a joined emoji, stays or goes as a whole.
pub(crate) fn clean_name(name: &str) -> String {
    let is_plain = |c: &char| {
        !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let plain: String = name.chars().filter(is_plain).take(MAX_NAME_LENGTH + 1).collect();
    if plain.chars().count() <= MAX_NAME_LENGTH {
        return plain;
    }
    graphemes::without_last(&plain).to_owned()
}
