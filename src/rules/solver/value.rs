//! What a move is worth under perfect play and the move cap.

use std::cmp::{Ordering, Reverse};

use super::Solver;
use crate::rules::{MOVE_CAP, Mark, SmallRound, SmallStep};

/// For the player who makes the move. The number counts both players' moves, this one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Value {
    pub fn word(self) -> &'static str {
        match self {
            Self::Win(_) => "win",
            Self::Draw => "draw",
            Self::Loss(_) => "loss",
        }
    }

    pub fn length(self) -> Option<u8> {
        match self {
            Self::Win(length) | Self::Loss(length) => Some(length),
            Self::Draw => None,
        }
    }

    /// Its sign is the outcome. Faster wins and slower losses score higher.
    fn score(self) -> i16 {
        match self {
            Self::Win(length) => 256 - i16::from(length),
            Self::Draw => 0,
            Self::Loss(length) => i16::from(length) - 256,
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.score().cmp(&other.score())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The last move of a round that gave away a draw or a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub played: SmallStep,
    pub better: SmallStep,
}

impl Solver {
    pub fn value(&self, step: SmallStep) -> Value {
        if step.wins() {
            return Value::Win(1);
        }
        match self.forced_length(step.after()) {
            Some(rest) if step.number + usize::from(rest) > MOVE_CAP => Value::Draw,
            Some(rest) if rest % 2 == 0 => Value::Win(rest + 1),
            Some(rest) => Value::Loss(rest + 1),
            None => Value::Draw,
        }
    }

    /// The best move, on the lowest square among equals. `None` once the round is over.
    pub fn best_step(&self, round: &SmallRound) -> Option<SmallStep> {
        let steps = round.legal_moves().map(|square| round.next_step(square));
        steps.min_by_key(|&step| Reverse(self.value(step)))
    }

    pub fn turning_point(
        &self,
        round: &SmallRound,
        mark: Option<Mark>,
        given: usize,
    ) -> Option<TurningPoint> {
        let counts =
            |step: SmallStep| step.number > given && mark.is_none_or(|it| it == step.mark());
        self.give_aways(round).filter(|point| counts(point.played)).last()
    }

    /// Each move whose outcome was worse than the best on offer.
    pub fn give_aways(&self, round: &SmallRound) -> impl Iterator<Item = TurningPoint> {
        let outcome = |step| self.value(step).score().signum();
        round.steps().filter_map(move |played| {
            let better = played.alternatives().max_by_key(|&step| self.value(step))?;
            (outcome(played) < outcome(better)).then_some(TurningPoint { played, better })
        })
    }
}
