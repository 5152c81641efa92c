//! What a position is worth, for the review. It depends on the position alone.

use crate::network::SCALE;
use crate::search::{PROVED, Search};
use crate::{Move, Position, Prover};

/// With this many squares left or fewer, the outcome is always proved.
const EXACT_WITHIN: u32 = 14;
/// With this many or fewer, the exact search is tried first.
const PROOF_TRIED_WITHIN: u32 = 26;
/// Positions that the network judges for each assessment. A review needs about a hundred assessments, even on a phone.
const ALLOWANCE: u32 = 6000;
/// The exact search needs no network, so it can afford more.
const PROOF_ALLOWANCE: u32 = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    /// By the sign of a score that is proved.
    pub(crate) fn of(score: i16) -> Self {
        match score {
            1.. => Self::Win,
            0 => Self::Draw,
            _ => Self::Loss,
        }
    }
}

impl From<Outcome> for &'static str {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win => "win",
            Outcome::Draw => "draw",
            Outcome::Loss => "loss",
        }
    }
}

/// What a position is worth to the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// The expected score, with a draw as a half. Only a proved outcome makes it 0 or 100.
    pub percent: u8,
    pub proved: Option<Outcome>,
}

impl Assessment {
    pub fn of(position: &Position) -> Self {
        Self::with_move(position).0
    }

    /// With the move that the search would play, unless the round is over.
    pub fn with_move(position: &Position) -> (Self, Option<Move>) {
        let proved = match position.squares_left() {
            left if left <= EXACT_WITHIN || position.is_over() => {
                Prover::unlimited().best(position)
            }
            ..=PROOF_TRIED_WITHIN => Prover::within(PROOF_ALLOWANCE).best(position),
            _ => None,
        };
        if let Some((outcome, best)) = proved {
            return (Self::proved(outcome), best);
        }
        let (best, scores) =
            Search::within(ALLOWANCE).best(position, position.legal_moves().collect());
        let assessment = match *scores {
            [.., last] if last.abs() > PROVED => Self::proved(Outcome::of(last)),
            // Whoever has the last move of a search looks better than they are, so average the last two depths.
            [.., earlier, last] => Self::estimated(earlier.midpoint(last)),
            _ => Self::estimated(scores.first().copied().unwrap_or(0)),
        };
        (assessment, best)
    }

    /// The same, for the other player.
    #[must_use]
    pub fn reversed(self) -> Self {
        let proved = self.proved.map(|outcome| match outcome {
            Outcome::Win => Outcome::Loss,
            Outcome::Draw => Outcome::Draw,
            Outcome::Loss => Outcome::Win,
        });
        Self { percent: 100 - self.percent.min(100), proved }
    }

    fn proved(outcome: Outcome) -> Self {
        let percent = match outcome {
            Outcome::Win => 100,
            Outcome::Draw => 50,
            Outcome::Loss => 0,
        };
        Self { percent, proved: Some(outcome) }
    }

    #[allow(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 0 to 100")]
    fn estimated(score: i16) -> Self {
        let percent = 100.0 / (1.0 + f64::from(-f32::from(score) / f32::from(SCALE)).exp());
        Self { percent: (percent.round() as u8).clamp(1, 99), proved: None }
    }
}
