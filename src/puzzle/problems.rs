//! Why a link leads to no puzzle.

use http::StatusCode;

use super::{NoPuzzle, lengths};
use crate::page::{Explanation, Problem, Viewer, Wants, WayOn, Words};
use crate::rules::Variant;
use crate::text::{Language, Message};

pub const DAMAGED_LINK: Problem =
    bad_request(Language::damaged_link_heading, Language::damaged_link);

const fn bad_request(heading: Words, sentence: Words) -> Problem {
    let status = StatusCode::BAD_REQUEST;
    let way_on = WayOn::Puzzles;
    Problem::Explained(Explanation { status, code: "bad-request", heading, sentence, way_on })
}

/// Nobody types a puzzle's link, so what its fields must hold means nothing to a person.
pub fn in_link(viewer: Viewer, problem: impl Into<Problem>) -> Problem {
    if viewer.wants == Wants::Page { DAMAGED_LINK } else { problem.into() }
}

/// No puzzle of this variant has the length that was asked for.
pub fn no_such_length(variant: Variant) -> Problem {
    fn words(t: Language, variant: Variant) -> Message<'static> {
        let (shortest, longest) = lengths(variant).into_inner();
        t.no_such_length(shortest, longest, variant)
    }
    let sentence: Words = match variant {
        Variant::Classic => |t| words(t, Variant::Classic),
        Variant::Vanish => |t| words(t, Variant::Vanish),
        Variant::Ultimate => |t| words(t, Variant::Ultimate),
    };
    bad_request(Language::no_puzzle_heading, sentence)
}

impl From<NoPuzzle> for Problem {
    fn from(reason: NoPuzzle) -> Self {
        let sentence: Words = match reason {
            NoPuzzle::Finished => Language::no_puzzle_finished,
            NoPuzzle::Lost => Language::no_puzzle_lost,
            NoPuzzle::Unproved => Language::no_puzzle_unproved,
        };
        bad_request(Language::no_puzzle_heading, sentence)
    }
}
