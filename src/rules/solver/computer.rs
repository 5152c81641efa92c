//! The computer's levels.

use std::cmp::Reverse;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Solver, Value};
use crate::rules::{SmallRound, SmallStep, Square};

/// How often Easy looks for a win or a block: enough to seem to be trying.
const EASY_ATTENTION: f64 = 0.25;
/// Tough treats any outcome that is more than this many moves away as a draw.
const TOUGH_HORIZON: u8 = 4;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    Serialize,
    VariantNames,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Tough,
    Hard,
}

impl Level {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
}

impl Solver {
    /// The computer's move, or `None` once the round is over.
    pub fn choose(&self, level: Level, round: &SmallRound, rng: &mut impl Rng) -> Option<Square> {
        let attentive = level == Level::Easy && rng.random_bool(EASY_ATTENTION);
        let level = if attentive { Level::Medium } else { level };
        self.candidates(level, round).choose(rng).copied()
    }

    /// The moves that a level finds equally good.
    pub(super) fn candidates(&self, level: Level, round: &SmallRound) -> Vec<Square> {
        // Leaving the fewest winning replies still blocks a threat when every move loses at once.
        let safety = |step: SmallStep| Reverse(step.winning_replies());
        match level {
            Level::Easy => round.legal_moves().collect(),
            Level::Medium => best(round, |step| (step.wins(), safety(step))),
            Level::Tough => best(round, |step| {
                let in_sight = |value: &Value| value.length() <= Some(TOUGH_HORIZON);
                (Some(self.value(step)).filter(in_sight).unwrap_or(Value::Draw), safety(step))
            }),
            Level::Hard => best(round, |step| (self.value(step), safety(step))),
        }
    }
}

fn best<Merit: Ord + Copy>(round: &SmallRound, merit: impl Fn(SmallStep) -> Merit) -> Vec<Square> {
    let rated: Vec<(Square, Merit)> =
        round.legal_moves().map(|square| (square, merit(round.next_step(square)))).collect();
    let top = rated.iter().map(|&(_, merit)| merit).max();
    rated.into_iter().filter(|&(_, merit)| Some(merit) == top).map(|(square, _)| square).collect()
}
