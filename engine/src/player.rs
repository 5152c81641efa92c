//! The computer's ten steps.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::search::{PROVED, Search};
use crate::{Move, Position};

/// What a sure win is worth to a player who may overlook it, beside scores of 512 for log-odds of 1.
const OVERLOOKED: i16 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Looks one move ahead, and misjudges each by up to this score. It may even overlook a win.
    Beginner(i16),
    /// Looks `depth` moves ahead, and misjudges each move by up to `error`, unless it sees how the round ends.
    Amateur { depth: i8, error: i16 },
    /// Searches this many positions, and trusts what it finds.
    Expert(u32),
}

impl Player {
    pub const FULL_SEARCH: u32 = 130_000;
    /// From the weakest to the strongest.
    pub const STEPS: [Self; 10] = [
        Self::Beginner(12_000),
        Self::Beginner(2400),
        Self::Beginner(850),
        Self::Amateur { depth: 1, error: 200 },
        Self::Amateur { depth: 2, error: 170 },
        Self::Amateur { depth: 3, error: 60 },
        Self::Expert(520),
        Self::Expert(2500),
        Self::Expert(15_000),
        Self::Expert(Self::FULL_SEARCH),
    ];

    /// The same player, with no more than this many positions for a move.
    #[must_use]
    pub fn within(self, limit: u32) -> Self {
        if let Self::Expert(allowance) = self { Self::Expert(allowance.min(limit)) } else { self }
    }

    /// `None` once the round is over.
    pub fn choose(self, position: &Position, rng: &mut impl Rng) -> Option<Move> {
        let mut moves: Vec<_> = position.legal_moves().collect();
        moves.shuffle(rng);
        let (depth, error, surest) = match self {
            _ if moves.len() == 1 => return moves.pop(),
            Self::Expert(allowance) => return Search::within(allowance).best(position, moves).0,
            Self::Amateur { depth, error } => (depth, error, i16::MAX),
            Self::Beginner(error) => (1, error, OVERLOOKED),
        };
        let scores = Search::scores(position, &moves, depth);
        let judged = scores.into_iter().map(|score| {
            let score = score.clamp(-surest, surest);
            // The difference of two throws makes a small error likelier than a large one.
            let [up, down] = [(); 2].map(|()| i32::from(rng.random_range(0..=error)));
            i32::from(score) + if score.abs() > PROVED { 0 } else { up - down }
        });
        moves.into_iter().zip(judged).max_by_key(|&(_, judged)| judged).map(|(chosen, _)| chosen)
    }
}
