//! The puzzle that a played round of Classic or Vanish offers.

use crate::rules::solver::{SOLVER, Value};
use crate::rules::{Mark, Position, SmallRound, SmallStep};

/// What a round has to teach a player.
pub enum Takeaway {
    /// The position in which they last gave something away.
    Mistake(SmallRound),
    /// The player lost without giving anything away, so they play the end of the win from the winner's side.
    Finish(SmallRound),
}

impl Takeaway {
    const LONGEST_FINISH: Value = Value::Win(5);

    /// For the player of `mark`, or with `None` for both. The first `given` moves are nobody's.
    pub fn of(round: &SmallRound, mark: Option<Mark>, given: usize) -> Option<Self> {
        let winner = round.position().win().map(|win| win.mark);
        let before = |step: SmallStep| round.rewound_to(step.number - 1);
        if mark.is_some() && mark == winner {
            return None;
        }
        if let Some(point) = SOLVER.turning_point(round, mark, given) {
            return Some(Self::Mistake(before(point.played)));
        }
        let is_finishing = |step: &SmallStep| {
            Some(step.mark()) == winner && SOLVER.value(*step) >= Self::LONGEST_FINISH
        };
        round.steps().find(is_finishing).map(|step| Self::Finish(before(step)))
    }
}
