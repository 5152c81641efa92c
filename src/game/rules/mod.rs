//! One round of tic-tac-toe, in either variant.

mod line;
mod position;
mod round;
mod square;
mod step;
#[cfg(test)]
pub mod tests;
mod variant;

pub use line::Line;
pub use position::{Mark, Position, Win};
pub use round::{BadMoveList, Ending, IllegalMove, MOVE_CAP, Round};
pub use square::{Square, SquareSet, Symmetry};
pub use step::{Slip, SlipKind, Step};
pub use variant::Variant;
