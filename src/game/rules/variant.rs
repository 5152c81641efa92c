//! What sets one variant apart from another.

use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    EnumString,
    IntoStaticStr,
    Serialize,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Variant {
    #[default]
    Classic,
    Vanish,
}

impl Variant {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// Whether a player keeps only three pieces, so that a fourth removes the oldest.
    pub fn pieces_vanish(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Vanish => true,
        }
    }

    /// The variant to offer players who want a change.
    pub fn alternative(self) -> Self {
        match self {
            Self::Classic => Self::Vanish,
            Self::Vanish => Self::Classic,
        }
    }
}
