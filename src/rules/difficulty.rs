//! How strongly the computer plays: one of Ultimate's ten steps, four of which are also the levels of the other variants.

use std::fmt;
use std::str::FromStr;

use super::Variant;
use super::solver::Level;

/// Its text is stored data: a level's name where it has one, and otherwise the number of its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u8);

impl Difficulty {
    pub const STEPS: u8 = 10;
    pub const EASIEST: Self = Self(1);

    pub fn new(step: u8) -> Option<Self> {
        (1..=Self::STEPS).contains(&step).then_some(Self(step))
    }

    /// Those that a variant has, from the easiest.
    pub fn all_in(variant: Variant) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=Self::STEPS).map(Self).filter(move |&it| it.in_variant(variant) == it)
    }

    pub fn step(self) -> u8 {
        self.0
    }

    /// The hardest level that is no harder.
    pub fn level(self) -> Level {
        let is_within = |level: &Level| Self::from(*level) <= self;
        Level::ALL.iter().copied().rfind(is_within).unwrap_or(Level::Easy)
    }

    /// As it plays in a variant.
    pub fn in_variant(self, variant: Variant) -> Self {
        if variant == Variant::Ultimate { self } else { self.level().into() }
    }

    pub fn harder_in(self, variant: Variant) -> Option<Self> {
        Self::all_in(variant).find(|&other| other > self)
    }
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        Self(match level {
            Level::Easy => 1,
            Level::Medium => 4,
            Level::Tough => 6,
            Level::Hard => Self::STEPS,
        })
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = self.level();
        if *self == level.into() { f.write_str(level.into()) } else { write!(f, "{}", self.0) }
    }
}

impl FromStr for Difficulty {
    type Err = strum::ParseError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        word.parse()
            .ok()
            .and_then(Self::new)
            .map_or_else(|| Level::from_str(word).map(Self::from), Ok)
    }
}
