//! The computer's move.

use rand::Rng;
use tictactoe_engine::Player;

use super::{Place, UltimatePosition};
use crate::rules::solver::Level;

/// The most positions that any level visits for a move.
pub const FULL_SEARCH: u32 = Player::FULL_SEARCH;

/// Visits at most `limit` positions beyond depth 1, which is always searched. `None` once the round is over.
pub fn choose(
    level: Level,
    position: UltimatePosition,
    limit: u32,
    rng: &mut impl Rng,
) -> Option<Place> {
    let player = match level {
        Level::Easy => Player::STEPS[0],
        Level::Medium => Player::STEPS[3],
        Level::Tough => Player::STEPS[5],
        Level::Hard => Player::STEPS[9],
    };
    Place::of(player.within(limit).choose(&position.0, rng)?)
}
