//! What sets one variant apart from another.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Variant {
    #[default]
    Classic,
    Vanish,
    Ultimate,
}

impl Variant {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    pub fn small(self) -> Option<SmallVariant> {
        match self {
            Self::Classic => Some(SmallVariant::Classic),
            Self::Vanish => Some(SmallVariant::Vanish),
            Self::Ultimate => None,
        }
    }

    /// The variant to offer players who want a change.
    pub fn alternative(self) -> Self {
        match self {
            Self::Classic => Self::Vanish,
            Self::Vanish | Self::Ultimate => Self::Classic,
        }
    }
}

/// The variants that are played on nine squares. Only these are solved, and have puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum SmallVariant {
    Classic,
    Vanish,
}

impl SmallVariant {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Vanish];

    /// Whether a player keeps only three pieces, so that a fourth removes the oldest.
    pub fn pieces_vanish(self) -> bool {
        self == Self::Vanish
    }
}

/// So that a message accepts a `SmallVariant` wherever it accepts a `Variant`.
impl Borrow<Variant> for SmallVariant {
    fn borrow(&self) -> &Variant {
        match self {
            Self::Classic => &Variant::Classic,
            Self::Vanish => &Variant::Vanish,
        }
    }
}

impl From<SmallVariant> for Variant {
    fn from(small: SmallVariant) -> Self {
        *small.borrow()
    }
}
