//! The code in a room's link.

use std::fmt;

use rand::Rng;
use rand::seq::IndexedRandom;

/// No vowels, so no words, and nothing that is easily misread.
const ALPHABET: &[u8; 21] = b"234679CDFHJKMNPQRTVWX";
const LENGTH: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; LENGTH]);

impl Code {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| ALPHABET.choose(rng).copied().unwrap_or(ALPHABET[0])))
    }

    /// Reads a code whatever its case, spaces and dashes.
    pub fn parse(text: &str) -> Option<Self> {
        let mut letters = text.chars().filter(|&c| !is_separator(c)).map(letter);
        let mut code = [0; LENGTH];
        for slot in &mut code {
            *slot = letters.next()??;
        }
        letters.next().is_none().then_some(Self(code))
    }

    /// Reads a code, or a room link with whatever a chat app left around it.
    pub fn find(text: &str) -> Option<Self> {
        let in_link = |after_marker: &str| {
            let end = |c: char| letter(c).is_none() && c != '-';
            Self::parse(after_marker.replace("%20", "").split(end).next()?)
        };
        Self::parse(text).or_else(|| text.to_lowercase().split("/r/").skip(1).find_map(in_link))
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

fn letter(typed: char) -> Option<u8> {
    // East Asian keyboards type full-width letters and digits.
    let narrow = match typed {
        '０'..='ｚ' => u32::from(typed) - u32::from('０') + u32::from('0'),
        _ => u32::from(typed),
    };
    Some(u8::try_from(narrow).ok()?.to_ascii_uppercase()).filter(|byte| ALPHABET.contains(byte))
}

/// Spaces, the dashes that keyboards substitute, and the invisible marks that come with a paste.
fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '-' | '\u{200b}'..='\u{2015}' | '\u{2212}' | '\u{feff}' | '\u{ff0d}' | 'ー')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_however_it_was_typed_or_pasted() {
        for typed in [
            "K7MQ4XWD2HNP",
            "k7mq-4xwd-2hnp",
            " k7mq 4xwd\u{a0}2hnp\n",
            "K7MQ–4XWD—2HNP",
            "\u{200e}Ｋ７ＭＱ－４ｘｗｄ－２ＨＮＰ",
            "https://example.com/r/K7MQ4XWD2HNP/",
            "HTTP://EXAMPLE.COM/R/K7MQ4XWD2HNP",
            "example.com/r/games/r/k7mq-4xwd-2hnp?utm_source=chat&next=/r/x#top",
            "example.com/r/K7MQ%204XWD%202HNP",
            "Play me (https://example.com/r/K7MQ4XWD2HNP). Now!",
        ] {
            assert_eq!(
                Code::find(typed).map(Code::grouped).as_deref(),
                Some("K7MQ-4XWD-2HNP"),
                "{typed}"
            );
        }
    }

    #[test]
    fn anything_else_is_no_code() {
        for typed in ["", "K7MQ4XWD2HN", "K7MQ4XWD2HNPP", "K7MQ4XWD2HN0", "/r/", "/r/K7MQ4XWD2HNPP"]
        {
            assert_eq!(Code::find(typed), None, "{typed}");
        }
    }
}
