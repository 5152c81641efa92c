//! The game itself. It has no words and no I/O: time and randomness are arguments.

pub mod puzzle;
pub mod room;
pub mod rules;
pub mod series;
pub mod solver;
