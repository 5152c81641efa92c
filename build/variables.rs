//! The variables that messages may use. Each name has one meaning, and one type, everywhere.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Shown as digits, or selected on by value or plural category.
    Number,
    /// Shown as it is, and never translated.
    Text,
    /// Another message.
    Phrase,
    /// A value of this Rust type, which can be shown.
    Shown(&'static str),
    /// A value of this Rust type, which can only select an arm: its key is not fit to show to players.
    Selector(&'static str),
}

const VARIABLES: &[(&str, Kind)] = &[
    ("board", Kind::Selector("Square")),
    ("caption", Kind::Phrase),
    ("choices", Kind::Text),
    ("count", Kind::Number),
    ("crosses", Kind::Phrase),
    ("date", Kind::Phrase),
    ("day", Kind::Number),
    ("field", Kind::Text),
    ("first", Kind::Shown("Who<'a>")),
    ("first-score", Kind::Number),
    ("level", Kind::Selector("Level")),
    ("line", Kind::Selector("Line")),
    ("link", Kind::Text),
    ("mark", Kind::Shown("Mark")),
    ("month", Kind::Number),
    ("name", Kind::Shown("Who<'a>")),
    ("noughts", Kind::Phrase),
    ("number", Kind::Number),
    ("other", Kind::Shown("Who<'a>")),
    ("outcome", Kind::Selector("Outcome")),
    ("percent", Kind::Number),
    ("piece", Kind::Selector("Piece")),
    ("reason", Kind::Selector("IllegalMove")),
    ("second", Kind::Shown("Who<'a>")),
    ("second-score", Kind::Number),
    ("slip", Kind::Selector("SlipKind")),
    ("square", Kind::Selector("Square")),
    ("target", Kind::Number),
    ("time", Kind::Phrase),
    ("title", Kind::Phrase),
    ("total", Kind::Number),
    ("variant", Kind::Selector("Variant")),
    ("verdict", Kind::Phrase),
    ("weekday", Kind::Number),
    ("written", Kind::Text),
    ("year", Kind::Number),
];

pub fn kind_of(variable: &str) -> Option<Kind> {
    VARIABLES.get(index_of(variable)).map(|&(_, kind)| kind)
}

pub fn index_of(variable: &str) -> usize {
    VARIABLES.iter().take_while(|(name, _)| *name != variable).count()
}
