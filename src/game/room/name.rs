//! A player's name: any text, within limits.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

const MAX_BYTES: usize = 640;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTooLong;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

impl Name {
    pub const MAX_CHARACTERS: usize = 24;

    /// `None` where nothing visible was typed.
    pub fn parse(typed: &str) -> Result<Option<Self>, NameTooLong> {
        let too_long = |text: &str| {
            text.len() > MAX_BYTES || text.graphemes(true).count() > Self::MAX_CHARACTERS
        };
        match Self::cleaned(typed) {
            Some(name) if too_long(name.as_str()) => Err(NameTooLong),
            name => Ok(name),
        }
    }

    /// Without the length check, for stored names: Unicode's way of counting changes over time.
    pub fn cleaned(text: &str) -> Option<Self> {
        let kept: String =
            text.chars().filter(|&c| !c.is_control() && !redirects_text(c)).collect();
        let visible = kept.chars().any(|c| !c.is_whitespace() && !is_invisible(c));
        visible.then(|| Self(kept.trim().into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Line and paragraph separators, and direction embeddings, overrides and isolates.
fn redirects_text(c: char) -> bool {
    matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// These have their uses inside a name (joining emoji, say) but make no name alone.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{fe0f}' | '\u{feff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(typed: &str) -> Result<Option<String>, NameTooLong> {
        Name::parse(typed).map(|name| name.map(|name| name.as_str().to_owned()))
    }

    #[test]
    fn length_is_counted_as_a_reader_would() {
        let families = "👨‍👩‍👧‍👦".repeat(24);
        assert_eq!(parse(&families), Ok(Some(families.clone())));
        assert_eq!(parse(&"e\u{301}".repeat(25)), Err(NameTooLong));
        assert_eq!(parse(&format!("e{}", "\u{301}".repeat(320))), Err(NameTooLong));
    }

    #[test]
    fn controls_and_overrides_go_before_trimming_and_counting() {
        assert_eq!(parse("\u{202e} A\0n\r\na \u{2066}"), Ok(Some("Ana".into())));
        assert_eq!(parse(&format!("{}Ana", "\u{7}".repeat(700))), Ok(Some("Ana".into())));
    }

    #[test]
    fn an_invisible_name_is_no_name() {
        assert_eq!(parse(" \u{200b}\u{3164}\t"), Ok(None));
    }
}
