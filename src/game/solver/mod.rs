//! Exact values for every position, and the computer that plays from them.

mod computer;
mod table;
#[cfg(test)]
mod tests;
mod value;

pub use computer::Level;
pub use table::Solver;
pub use value::{TurningPoint, Value};
