//! A room: one match, and the people who play it.
//!
//! [`state`] holds the room and its rules, and knows nothing of pages. The other files read its forms and show it.

mod boards;
pub mod choices;
mod cookies;
mod data;
mod fragment;
mod json;
mod names;
mod notice;
mod page;
mod panel;
mod people;
mod player_sheets;
mod post;
pub mod problems;
mod resume;
mod seat_options;
mod show;
mod snapshot;
pub mod state;
#[cfg(test)]
pub mod tests;

pub use cookies::{name_remembered, pick_layout};
pub use data::{Shape, data_reply, room_data};
pub use fragment::RoomFragment;
pub use notice::Notice;
pub use page::{Expiry, duration_in_words};
pub use panel::Panel;
pub use people::People;
pub use post::Post;
pub use show::{Poll, ask_to_resume, show};
pub use snapshot::Snapshot;
