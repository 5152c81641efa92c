//! Ultimate: nine small boards inside a large one. The crate in `engine` has its rules and its search,
//! and this module puts them in the game's own terms.

mod computer;
mod position;
#[cfg(test)]
pub mod tests;

pub use computer::{FULL_SEARCH, choose};
pub use position::{BoardState, Place, UltimatePosition, UltimateRound, UltimateStep};
pub use tictactoe_engine::{Assessment, Outcome, Spent, WinFinder};
