//! A message's wording, unpacked from the text that the build made.

use std::io::Read;

use ppmd_rust::Ppmd7Decoder;

use super::codes::{END, LINK, PPMD_MEMORY, PPMD_ORDER, REFERENCE, SELECT, VARIABLE};

pub type Pattern = Box<[Part]>;

/// A variable's place in `build/variables.rs`.
pub type Variable = usize;

pub enum Part {
    /// Holds nothing that HTML needs escaped, which saves a tenth of the work of a move.
    Text(&'static str),
    Quote(&'static str),
    Markup(&'static str),
    /// Opens a link to the variable's value.
    Link(Variable),
    Variable(Variable),
    /// Another message, by its index, which sees the same arguments.
    Reference(usize),
    /// A variable and its arms. The last is the default.
    Select(Variable, Vec<(&'static str, Pattern)>),
}

/// The words are kept for good, so call it once for a language.
pub fn unpack(packed: &[u8]) -> Vec<Pattern> {
    let mut text = String::new();
    if let Ok(mut decoder) = Ppmd7Decoder::new(packed, PPMD_ORDER, PPMD_MEMORY) {
        decoder.read_to_string(&mut text).ok();
    }
    let mut reader = Reader(text.leak());
    std::iter::from_fn(|| (!reader.0.is_empty()).then(|| reader.pattern())).collect()
}

/// What is left to read.
struct Reader(&'static str);

impl Reader {
    fn pattern(&mut self) -> Pattern {
        std::iter::from_fn(|| self.part()).collect()
    }

    fn part(&mut self) -> Option<Part> {
        let words = self.take(self.0.find(|c: char| c.is_control() || "<\"'".contains(c))?);
        if !words.is_empty() {
            return Some(Part::Text(words));
        }
        Some(match self.0.chars().next()? {
            '<' => Part::Markup(self.take(self.0.find('>')? + 1)),
            '"' | '\'' => Part::Quote(self.take(1)),
            _ => match self.next()? {
                VARIABLE => Part::Variable(self.next()? as usize),
                LINK => Part::Link(self.next()? as usize),
                REFERENCE => Part::Reference(self.next()? as usize),
                SELECT => {
                    Part::Select(self.next()? as usize, std::iter::from_fn(|| self.arm()).collect())
                }
                _ => return None,
            },
        })
    }

    fn arm(&mut self) -> Option<(&'static str, Pattern)> {
        let key = self.take(self.0.find(END)?);
        self.next();
        (!key.is_empty()).then(|| (key, self.pattern()))
    }

    fn next(&mut self) -> Option<char> {
        let next = self.0.chars().next()?;
        self.take(next.len_utf8());
        Some(next)
    }

    fn take(&mut self, length: usize) -> &'static str {
        let (taken, rest) = self.0.split_at_checked(length).unwrap_or((self.0, ""));
        self.0 = rest;
        taken
    }
}
