//! The rules of Ultimate tic-tac-toe on bitboards, and the searches that play and judge it.
//!
//! It is a crate of its own only so that it is compiled for speed in every profile. It is no public
//! interface. Its work is counted in positions and never in time, so a seed gives the same move anywhere.

#![allow(
    clippy::indexing_slicing,
    reason = "every index is a side, a square, a row or a nine-bit set"
)]
#![allow(clippy::must_use_candidate, reason = "nothing here has any effect but its result")]
#![allow(clippy::missing_errors_doc, reason = "its one error is a spent allowance")]
#![allow(clippy::inline_always, reason = "only inlined code gets the processor's own vectors")]

mod assessment;
pub mod chances;
mod forcing;
mod grid;
pub mod inputs;
pub mod network;
mod ordering;
mod player;
mod position;
mod proof;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub use assessment::{Assessment, Outcome};
pub use forcing::{Spent, WinFinder};
pub use player::Player;
pub use position::{Move, Position};
pub use proof::Prover;
pub use search::Search;
