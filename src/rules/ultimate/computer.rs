//! The computer's move.

use rand::Rng;
use tictactoe_engine::Player;

use super::{Place, UltimatePosition};
use crate::rules::Difficulty;

/// The most positions that any step visits for a move.
pub const FULL_SEARCH: u32 = Player::FULL_SEARCH;

/// The steps that search far visit at most `limit` positions. `None` once the round is over.
pub fn choose(
    difficulty: Difficulty,
    position: UltimatePosition,
    limit: u32,
    rng: &mut impl Rng,
) -> Option<Place> {
    let player = Player::STEPS.get(usize::from(difficulty.step()) - 1)?;
    Place::of(player.within(limit).choose(&position.0, rng)?)
}
