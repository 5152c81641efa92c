//! The languages that the game speaks: one for each file in `locales/`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use super::catalogue::CATALOGUES;
use super::codes::CATEGORIES;
use super::pattern::{Part, Pattern, unpack};

/// One language, as the build compiled it. `build/locale.rs` explains the fields.
pub struct Catalogue {
    pub tag: &'static str,
    pub name: &'static str,
    pub language: &'static str,
    pub region: &'static str,
    pub script: &'static str,
    pub is_usual_script: bool,
    pub other_regions: &'static [&'static str],
    pub is_right_to_left: bool,
    pub plurals: &'static [u8; 200],
    pub packed: &'static [u8],
    pub unpacked: OnceLock<Vec<Pattern>>,
}

#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub const ENGLISH: Self = Self(&CATALOGUES[0]);
    /// English without one plain letter, to show up any text that bypassed the catalogue.
    #[cfg(test)]
    pub const PSEUDO: Self = Self(&super::catalogue::PSEUDO);

    pub fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(Self)
    }

    /// The one that serves a reader of a BCP 47 tag: the same language in the same script, and of
    /// the same region if there is a choice.
    pub fn serving(tag: &str) -> Option<Self> {
        let wanted = Subtags::of(tag);
        let is_readable = |&Self(ours): &Self| {
            let is_exception =
                || ours.other_regions.iter().any(|region| same(region, wanted.region));
            same(ours.language, wanted.language)
                && match wanted.script {
                    "" => ours.is_usual_script != is_exception(),
                    script => same(script, ours.script),
                }
        };
        Self::all()
            .filter(is_readable)
            .min_by_key(|Self(ours)| (!same(ours.region, wanted.region), !ours.region.is_empty()))
    }

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn is_right_to_left(self) -> bool {
        self.0.is_right_to_left
    }

    /// As HTML's `dir` has it.
    pub fn direction(self) -> &'static str {
        if self.is_right_to_left() { "rtl" } else { "ltr" }
    }

    pub(super) fn patterns(self) -> &'static [Pattern] {
        self.0.unpacked.get_or_init(|| unpack(self.0.packed))
    }

    pub(super) fn pattern(self, index: usize) -> &'static [Part] {
        self.patterns().get(index).map_or(&[], |pattern| pattern)
    }

    pub(super) fn plural_category(self, count: u64) -> &'static str {
        let alike = if count < 100 { count } else { 100 + count % 100 };
        let place = usize::try_from(alike).ok().and_then(|at| self.0.plurals.get(at));
        place.and_then(|&place| CATEGORIES.get(usize::from(place))).unwrap_or(&"other")
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Language {}

impl Hash for Language {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.tag().hash(hasher);
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.tag())
    }
}

/// Each is empty where the tag has none.
struct Subtags<'a> {
    language: &'a str,
    script: &'a str,
    region: &'a str,
}

impl<'a> Subtags<'a> {
    fn of(tag: &'a str) -> Self {
        let mut subtags = tag.split(['-', '_']);
        let language = subtags.next().unwrap_or_default();
        // A single letter begins an extension.
        let rest = subtags.take_while(|subtag| subtag.len() > 1);
        let find = |letters, digits| {
            let length =
                |subtag: &str| if subtag.starts_with(char::is_numeric) { digits } else { letters };
            rest.clone().find(|subtag| subtag.len() == length(subtag)).unwrap_or_default()
        };
        Self { language, script: find(4, 0), region: find(2, 3) }
    }
}

fn same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}
