//! The code in a room's link.

use std::fmt;

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

/// No vowels, so no words, and nothing that is easily misread.
const ALPHABET: &[u8; 21] = b"234679CDFHJKMNPQRTVWX";
/// No other code begins with this, so a link alone tells the service worker whose room it is.
const ON_DEVICE: u8 = b'Z';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code([u8; Code::LENGTH]);

impl Code {
    pub const LENGTH: usize = 12;

    pub fn random(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| ALPHABET.choose(rng).copied().unwrap_or(ALPHABET[0])))
    }

    /// Reads a code exactly as it is stored. `page::links` reads what people send.
    pub fn parse(text: &str) -> Option<Self> {
        let code: [u8; Self::LENGTH] = text.as_bytes().try_into().ok()?;
        let drawn = code.strip_prefix(&[ON_DEVICE]).unwrap_or(&code);
        drawn.iter().all(|&byte| Self::has_letter(byte.into())).then_some(Self(code))
    }

    /// For a room that a device keeps for itself.
    pub fn random_on_device(rng: &mut impl Rng) -> Self {
        let mut code = Self::random(rng);
        code.0[0] = ON_DEVICE;
        code
    }

    pub fn is_on_device(self) -> bool {
        self.0[0] == ON_DEVICE
    }

    pub fn has_letter(letter: char) -> bool {
        ALPHABET.iter().any(|&byte| letter == char::from(byte))
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }

    /// As people see it: `K7MQ-4XWD-2HNP`.
    pub fn grouped(self) -> String {
        let groups: Vec<_> = self.0.chunks(4).map(String::from_utf8_lossy).collect();
        groups.join("-")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.as_str().into()
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a code")
    }
}
