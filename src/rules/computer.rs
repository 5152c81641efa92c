//! The computer's move, on either kind of board.

use rand::Rng;

use super::solver::SOLVER;
use super::{AnyRound, ByBoard, Difficulty, Move, ultimate};

/// `search_limit` is how many positions it may visit in Ultimate. `None` once the round is over.
pub fn computers_move(
    difficulty: Difficulty,
    round: &AnyRound,
    search_limit: u32,
    rng: &mut impl Rng,
) -> Option<Move> {
    match round.by_board() {
        ByBoard::Small(round) => SOLVER.choose(difficulty.level(), &round, rng).map(Move::from),
        ByBoard::Ultimate(round) => {
            ultimate::choose(difficulty, round.position(), search_limit, rng).map(Move::from)
        }
    }
}
