//! A room's forms and pages.

mod people;
mod players;
mod posts;
mod states;
mod ultimate;

pub use states::Page;
pub use ultimate::every_reply;
