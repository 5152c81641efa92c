//! A puzzle is a position with something to find: a win, the move that holds a draw, or a good move.

mod attempt;
mod choose;
mod cookie;
mod daily;
mod daily_card;
mod days;
mod goes;
mod json;
mod judge;
mod lessons;
mod link;
mod list_page;
mod mistakes;
mod page;
mod play;
mod pool;
pub mod problems;
mod progress;
mod reason;
mod record;
mod takeaway;
#[cfg(test)]
pub mod tests;
mod words;
mod words_small;
mod words_ultimate;

pub use attempt::{Attempt, Goal, Improvement, NoPuzzle, Puzzle, State};
pub use choose::{daily, forget, list, practice};
pub use cookie::progress_after;
pub use daily::Day;
pub use daily_card::DailyCard;
pub use days::Solved;
pub use lessons::{Exercise, Lesson};
#[cfg(any(test, fuzzing))]
pub use link::linked_day;
pub use link::{Offer, PuzzleLink};
pub use play::{post, show};
pub use pool::{lengths, random};
pub use progress::{Badge, Progress};
pub use reason::Reason;
pub use takeaway::Takeaway;
