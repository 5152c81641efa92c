//! The rules: squares, positions, rounds and matches, and the computer that plays by them. They have no words for players.

mod advice;
mod any_position;
mod computer;
mod difficulty;
mod line;
mod position;
mod round;
pub mod series;
mod small;
pub mod solver;
mod square;
mod step;
#[cfg(test)]
pub mod tests;
pub mod ultimate;
mod variant;

pub use advice::{Advice, AdviceKind};
pub use any_position::{AnyPosition, AnyRound, AnyStep, ByBoard, Move};
pub use computer::computers_move;
pub use difficulty::Difficulty;
pub use line::Line;
pub use position::{Mark, Position, Win};
pub use round::{BadMoveList, Ending, IllegalMove, Round, Written};
pub use small::{MOVE_CAP, SmallPosition, SmallRound, SmallStep};
pub use square::{Square, SquareSet, Symmetry};
pub use step::{Slip, SlipKind, Step};
pub use variant::{SmallVariant, Variant};
