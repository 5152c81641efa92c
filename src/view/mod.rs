//! The game as pages and programs are shown it.
//!
//! Each is a function of plain values: a [`Viewer`], and what they look at.

mod board;
mod examples;
mod fragment;
mod guides;
mod json;
mod lobby;
mod manifest;
mod narration;
mod origin;
mod problem;
mod resume;
mod review;
mod room_page;
mod snapshot;
#[cfg(test)]
pub mod tests;
mod urls;
mod viewer;

use askama::Template;

pub use fragment::RejectedName;
pub use guides::{RulesPage, StrategyPage};
pub use json::ReviewJson;
pub use lobby::{Choices, FindRoomPage, LobbyPage, Opponent};
pub use manifest::manifest;
pub use origin::Origin;
pub use problem::ProblemPage;
pub use resume::ResumePage;
pub use review::ReviewPage;
pub use room_page::{Keeping, RoomPage};
pub use snapshot::Snapshot;
pub use urls::{ReviewSource, Urls};
pub use viewer::{Format, Viewer, Wants};

use self::board::Board;
use self::fragment::RoomFragment;
use self::json::RoomJson;

/// A room as this viewer sees it, without its page.
pub fn room_data(viewer: Viewer, snapshot: &Snapshot, format: Format) -> String {
    match format {
        Format::Html => RoomFragment::new(viewer, snapshot).render().unwrap_or_default(),
        Format::Json => serde_json::to_string(&RoomJson::new(viewer, snapshot)).unwrap_or_default(),
    }
}
