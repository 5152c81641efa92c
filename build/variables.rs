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
    /// A value of this Rust type, which only selects: its own word is not for players.
    Selector(&'static str),
}

pub fn kind_of(variable: &str) -> Option<Kind> {
    Some(match variable {
        "count" | "first-score" | "number" | "second-score" | "target" | "total" => Kind::Number,
        "choices" | "field" | "link" | "written" => Kind::Text,
        "caption" | "time" | "title" | "unplayed-time" | "verdict" => Kind::Phrase,
        "first" | "name" | "second" => Kind::Shown("Who<'a>"),
        "mark" | "other-mark" => Kind::Shown("Mark"),
        "level" => Kind::Selector("Level"),
        "line" => Kind::Selector("Line"),
        "reason" => Kind::Selector("IllegalMove"),
        "slip" => Kind::Selector("SlipKind"),
        "square" => Kind::Selector("Square"),
        "variant" => Kind::Selector("Variant"),
        _ => return None,
    })
}
