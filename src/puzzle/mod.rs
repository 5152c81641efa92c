//! A puzzle is a position with something to find: a win, or the move that holds a draw.

mod choose;
mod cookie;
mod daily;
mod daily_card;
mod goes;
mod json;
mod link;
mod list_page;
mod page;
mod play;
mod pool;
pub mod problems;
mod progress;
mod record;
mod takeaway;
#[cfg(test)]
pub mod tests;
mod words;

pub use choose::{daily, forget, list, practice};
pub use cookie::progress_after;
pub use daily::Day;
pub use daily_card::DailyCard;
#[cfg(any(test, fuzzing))]
pub use link::linked_day;
pub use link::{Offer, PuzzleLink};
pub use play::{post, show};
pub use pool::{lengths, random};
pub use progress::{Badge, Progress, Solved};
pub use takeaway::Takeaway;

use crate::rules::solver::{SOLVER, Value};
use crate::rules::{BadMoveList, IllegalMove, Mark, Position, SmallRound, Square, Written};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    Finished,
    Lost,
    Ultimate,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub start: SmallRound,
    /// A win or a draw, for the player to move.
    pub goal: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum State {
    Open,
    Solved,
    Wrong,
}

/// A player's go at a puzzle.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// The start, with the tries and the replies.
    pub round: SmallRound,
    /// As digits.
    pub tried: String,
    pub state: State,
}

impl Puzzle {
    pub fn new(start: SmallRound) -> Result<Self, NoPuzzle> {
        match SOLVER.value(SOLVER.best_step(&start).ok_or(NoPuzzle::Finished)?) {
            Value::Loss(_) => Err(NoPuzzle::Lost),
            goal => Ok(Self { start, goal }),
        }
    }

    /// Whose puzzle it is.
    pub fn mark(&self) -> Mark {
        self.start.position().turn()
    }

    pub fn attempt(self, tried: &str) -> Result<Attempt, BadMoveList> {
        let round = self.start.clone();
        let mut attempt = Attempt { puzzle: self, round, tried: String::new(), state: State::Open };
        for (written, number) in tried.chars().zip(1..) {
            let square = Square::from_digit(written).ok_or(IllegalMove::NotASquare);
            square.and_then(|square| attempt.play(square)).map_err(|reason| BadMoveList {
                number,
                written: Written(written, None),
                reason,
            })?;
        }
        Ok(attempt)
    }
}

impl Attempt {
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let best = SOLVER.best_step(&self.round).filter(|_| self.state == State::Open);
        let best = best.ok_or(IllegalMove::RoundOver)?;
        let step = self.round.next_step(square);
        self.round.play(square)?;
        self.tried += &square.to_string();
        if SOLVER.value(step) < SOLVER.value(best) {
            self.state = State::Wrong;
        } else if let Some(reply) =
            SOLVER.best_step(&self.round).filter(|_| self.puzzle.goal != Value::Draw)
        {
            self.round.play(reply.square)?;
        } else {
            self.state = State::Solved;
        }
        Ok(())
    }
}
