//! The languages that the game speaks.

use super::catalogue;
use super::message::Pattern;

/// One language's messages, as the build compiled them.
pub struct Catalogue {
    /// The plural categories of 0 to 199.
    pub plurals: &'static [&'static str; 200],
    pub messages: &'static [Pattern],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    /// English without one plain letter, to show up any text that bypassed the catalogue.
    #[cfg(test)]
    Pseudo,
}

impl Language {
    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            #[cfg(test)]
            Self::Pseudo => "en-XA",
        }
    }

    pub(super) fn pattern(self, index: usize) -> Pattern {
        self.catalogue().messages.get(index).copied().unwrap_or_default()
    }

    pub(super) fn plural_category(self, count: u64) -> &'static str {
        let alike = if count < 100 { count } else { 100 + count % 100 };
        let category = usize::try_from(alike).ok().and_then(|at| self.catalogue().plurals.get(at));
        category.copied().unwrap_or("other")
    }

    fn catalogue(self) -> &'static Catalogue {
        match self {
            Self::English => &catalogue::ENGLISH,
            #[cfg(test)]
            Self::Pseudo => &catalogue::PSEUDO,
        }
    }
}
