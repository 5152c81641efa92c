//! A puzzle's public JSON. Its names and meanings are a promise: see `docs/interface.md`.

use serde::Serialize;

use super::{Attempt, Goal};
use crate::rules::{Move, Variant};

#[derive(Serialize)]
pub struct PuzzleJson<'a> {
    variant: Variant,
    goal: &'static str,
    r#in: Option<u8>,
    moves: &'a [Move],
    state: &'static str,
}

impl<'a> PuzzleJson<'a> {
    pub fn new(attempt: &'a Attempt) -> Self {
        let goal = attempt.puzzle.goal;
        Self {
            variant: attempt.round.variant(),
            goal: match goal {
                Goal::Win(_) => "win",
                Goal::Draw => "draw",
                Goal::Better(_) => "better",
            },
            r#in: goal.length(),
            moves: attempt.round.moves(),
            state: attempt.state.into(),
        }
    }
}
