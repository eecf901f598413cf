use strum::{IntoStaticStr, VariantArray};

use crate::rules::{ByMark, Mark};

/// In characters.
const MAX_NAME_LENGTH: usize = 60;

/// A setting that is on or off. Its spelling is its name in the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Switch {
    Shortcuts,
    Outcomes,
    Threats,
    Sound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    names: ByMark<String>,
    /// The only name that goes into links.
    link_name: String,
    /// The code of a language, or `None` for the browser's.
    pub(crate) language: Option<String>,
    shortcuts: bool,
    outcomes: bool,
    threats: bool,
    sound: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            names: ByMark::default(),
            link_name: String::new(),
            language: None,
            shortcuts: true,
            outcomes: false,
            threats: false,
            sound: false,
        }
    }
}

impl Settings {
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Shortcuts => self.shortcuts,
            Switch::Outcomes => self.outcomes,
            Switch::Threats => self.threats,
            Switch::Sound => self.sound,
        }
    }

    pub(crate) fn set(&mut self, switch: Switch, is_on: bool) {
        match switch {
            Switch::Shortcuts => self.shortcuts = is_on,
            Switch::Outcomes => self.outcomes = is_on,
            Switch::Threats => self.threats = is_on,
            Switch::Sound => self.sound = is_on,
        }
    }

    /// With its outer spaces, or the field would swallow them while a name is being typed.
    pub(crate) fn name_as_typed(&self, mark: Mark) -> &str {
        &self.names[mark]
    }

    pub(crate) fn name(&self, mark: Mark) -> Option<&str> {
        Some(self.name_as_typed(mark).trim()).filter(|name| !name.is_empty())
    }

    pub(crate) fn rename(&mut self, mark: Mark, name: &str) {
        self.names[mark] = clean_name(name);
    }

    /// As typed.
    pub(crate) fn link_name(&self) -> &str {
        &self.link_name
    }

    pub(crate) fn set_link_name(&mut self, name: &str) {
        self.link_name = clean_name(name);
    }

    /// Takes each setting of `other` that is not as it is in `base`.
    pub(crate) fn apply_changes(&mut self, base: &Self, other: &Self) {
        for &switch in Switch::VARIANTS.iter().filter(|&&it| other.is_on(it) != base.is_on(it)) {
            self.set(switch, other.is_on(switch));
        }
        for mark in Mark::BOTH.into_iter().filter(|&mark| other.names[mark] != base.names[mark]) {
            self.names[mark].clone_from(&other.names[mark]);
        }
        if other.language != base.language {
            self.language.clone_from(&other.language);
        }
        if other.link_name != base.link_name {
            self.link_name.clone_from(&other.link_name);
        }
    }
}

/// Drops the characters that could reorder the sentence around a name, and any beyond its length.
pub(crate) fn clean_name(name: &str) -> String {
    let is_plain = |c: &char| {
        !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    name.chars().filter(is_plain).take(MAX_NAME_LENGTH).collect()
}
