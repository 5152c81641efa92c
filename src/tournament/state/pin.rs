//! The short code that people type to join.

use crate::common::Code;

/// The start of its tournament's code, so the store needs no second index to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin(String);

impl Pin {
    pub const LENGTH: usize = 6;

    pub fn of(code: Code) -> Self {
        Self(code.as_str().chars().take(Self::LENGTH).collect())
    }

    /// Reads a pin exactly as it is shown. `typed_pin` reads what people type.
    pub fn parse(text: &str) -> Option<Self> {
        (text.len() == Self::LENGTH && text.chars().all(Code::has_letter))
            .then(|| Self(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
