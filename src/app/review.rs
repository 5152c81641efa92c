//! The exact review of any list of moves.

use super::links::{self, trimmed};
use super::{Content, Form, Problem, Reply};
use crate::game::rules::Round;
use crate::game::series::Seat;
use crate::view::{ReviewJson, ReviewPage, ReviewSource, Viewer, Wants};

/// The round that a review's path names.
pub fn round(viewer: Viewer, variant: &str, moves: &str) -> Result<Round, Problem> {
    // A program's path has been through no sentence.
    let [variant, moves] =
        [variant, moves].map(|text| if viewer.wants == Wants::JSON { text } else { trimmed(text) });
    let variant = variant.to_ascii_lowercase().parse().map_err(|_| Problem::NoSuchPage)?;
    Round::from_digits(variant, moves).map_err(Problem::BadMoves)
}

pub fn show(viewer: Viewer, shown: &Round, query: &Form) -> Reply {
    if viewer.wants == Wants::JSON {
        let json = serde_json::to_string(&ReviewJson::new(shown));
        return Reply::of(Content::Json(json.unwrap_or_default()));
    }
    let hint = |field| query.hint(field).map(trimmed);
    let whole = hint("round").and_then(|moves| Round::from_digits(shown.variant(), moves).ok());
    let source = ReviewSource {
        room: hint("room").and_then(|code| links::code(code).ok()),
        opener: if hint("opener") == Some("2") { Seat::Two } else { Seat::One },
    };
    Reply::page(&ReviewPage::new(viewer, shown, whole.as_ref().unwrap_or(shown), source))
}
