//! What a person brings to whichever seat they take. Its text, such as `cat.on` or `.off`, is stored data.

use std::fmt;

use crate::common::Piece;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub piece: Option<Piece>,
    pub has_helper: bool,
}

impl Preferences {
    /// From the words between the dots of its text.
    pub fn from_words(words: &[&str]) -> Option<Self> {
        let [piece, helper] = *words else { return None };
        Some(Self { piece: piece.parse().ok(), has_helper: helper == "on" })
    }
}

impl fmt::Display for Preferences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let helper = if self.has_helper { "on" } else { "off" };
        write!(f, "{}.{helper}", self.piece.map_or("", Into::into))
    }
}
