//! The exact search for the fastest forced win, for puzzles. A win's length counts both players' moves.

use crate::{Move, Position};

/// The search has used up its allowance of positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

pub struct WinFinder {
    /// How many more positions it may visit.
    allowance: u32,
}

impl WinFinder {
    /// The longest win that a puzzle can be.
    pub const LONGEST: u8 = 11;
    /// What a position may take to prove, if it is to be a puzzle.
    pub const ALLOWANCE: u32 = 100_000;
    /// What a try may take to judge. The proof stopped at the first move that won, and a player may try any.
    pub const TRY_ALLOWANCE: u32 = 20 * Self::ALLOWANCE;

    pub fn within(allowance: u32) -> Self {
        Self { allowance }
    }

    /// The first move of the mover's fastest win, with its length, if there is one that is no longer than `longest`.
    pub fn fastest(
        &mut self,
        position: &Position,
        longest: u8,
    ) -> Result<Option<(Move, u8)>, Spent> {
        for length in (1..=longest).step_by(2) {
            if let Some(first) = self.winning(position, length)? {
                return Ok(Some((first, length)));
            }
        }
        Ok(None)
    }

    /// The mover's best defence, with the length of the opponent's win after it. That is `None` if it would be longer than `longest`.
    pub fn slowest(
        &mut self,
        position: &Position,
        longest: u8,
    ) -> Result<Option<(Move, Option<u8>)>, Spent> {
        if let Some(winning) = position.winning_move() {
            return Ok(Some((winning, None)));
        }
        let mut slowest = None;
        for reply in position.legal_moves() {
            let Some((_, length)) = self.fastest(&position.after(reply), longest)? else {
                return Ok(Some((reply, None)));
            };
            if slowest.is_none_or(|(_, so_far)| Some(length) > so_far) {
                slowest = Some((reply, Some(length)));
            }
        }
        Ok(slowest)
    }

    fn winning(&mut self, position: &Position, length: u8) -> Result<Option<Move>, Spent> {
        let at_once = position.winning_move();
        if at_once.is_some() || length < 3 || !position.can_win(position.mover()) {
            return Ok(at_once);
        }
        for tried in position.legal_moves() {
            if self.is_lost(&position.after(tried), length - 2)? {
                return Ok(Some(tried));
            }
        }
        Ok(None)
    }

    /// Whether every move leaves the opponent a win of this length.
    fn is_lost(&mut self, position: &Position, length: u8) -> Result<bool, Spent> {
        if position.is_over() || position.winning_move().is_some() {
            return Ok(false);
        }
        for reply in position.legal_moves() {
            self.allowance = self.allowance.checked_sub(1).ok_or(Spent)?;
            if self.winning(&position.after(reply), length)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
