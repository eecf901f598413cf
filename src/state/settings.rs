use crate::rules::Mark;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// In characters.
pub(crate) const MAX_NAME_LENGTH: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Switch {
    Shortcuts,
    Outcomes,
    Threats,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    names: [String; 2],
    switches: [bool; 3],
}

impl Default for Settings {
    fn default() -> Self {
        Self { names: Default::default(), switches: [true, false, false] }
    }
}

impl Settings {
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub(super) fn set(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }

    /// With its outer spaces, or the field would swallow them while a name is being typed.
    pub(crate) fn name_as_typed(&self, mark: Mark) -> &str {
        &self.names[mark as usize]
    }

    pub(crate) fn name(&self, mark: Mark) -> Option<&str> {
        Some(self.name_as_typed(mark).trim()).filter(|name| !name.is_empty())
    }

    /// Drops the characters that could reorder the sentence around the name.
    pub(super) fn rename(&mut self, mark: Mark, name: &str) {
        let is_plain = |c: &char| {
            !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        self.names[mark as usize] = name.chars().filter(is_plain).take(MAX_NAME_LENGTH).collect();
    }
}
