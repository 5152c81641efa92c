//! The whole room page: the live part, and what stands still around it.

use std::time::Duration;

use askama::Template;
use askama_web::WebTemplate;

use super::Snapshot;
use super::Viewer;
use super::counted;
use super::fragment::RoomFragment;
use crate::game::room::{Guest, Refusal, Retention, Room};
use crate::game::series::Seat;

/// A page load cannot know what its reader has seen, so only a move this new is animated.
const FRESH: Duration = Duration::from_secs(1);

/// How long the host keeps rooms.
#[derive(Clone, Copy)]
pub struct Keeping {
    pub retention: Retention,
    /// They are in memory only.
    pub until_restart: bool,
}

#[derive(Template, WebTemplate)]
#[template(path = "room/page.html")]
pub struct RoomPage<'a> {
    pub viewer: Viewer<'a>,
    pub room: &'a Room,
    pub fragment: RoomFragment<'a>,
    pub keeping: Keeping,
    pub notice: Option<Refusal>,
    /// The reader has turned off the refreshing that stands in for the script.
    pub is_paused: bool,
    pub cookies_are_blocked: bool,
}

impl<'a> RoomPage<'a> {
    pub fn new(viewer: Viewer<'a>, snapshot: &'a Snapshot, keeping: Keeping) -> Self {
        let fragment = RoomFragment::new(viewer, snapshot);
        Self {
            viewer,
            room: &snapshot.room,
            fragment,
            keeping,
            notice: None,
            is_paused: false,
            cookies_are_blocked: false,
        }
    }

    pub fn with_rejected_name(
        viewer: Viewer<'a>,
        snapshot: &'a Snapshot,
        keeping: Keeping,
        typed: &'a str,
    ) -> Self {
        let mut page = Self::new(viewer, snapshot, keeping);
        page.fragment.rejected_name = Some(typed);
        page
    }

    fn is_fresh(&self) -> bool {
        let moved_at = self.room.last_move().and_then(|last| last.at);
        moved_at.is_some_and(|at| self.viewer.now.since(at) < FRESH)
    }

    /// Whether another device may act next. A refresh would disturb anyone choosing or typing.
    fn waits_for_others(&self) -> bool {
        match (self.fragment.role.is_seated(), self.room.seats().guest) {
            (false, Guest::Open) | (true, Guest::SameDevice | Guest::Computer(_)) => false,
            (false, _) | (true, Guest::Open) => true,
            (true, Guest::Person(_)) => !self.fragment.can_move(),
        }
    }

    fn lifetime(&self, played: bool) -> String {
        let seconds = self.keeping.retention.lifetime(played).as_secs();
        let units = [(86_400, "day"), (3_600, "hour"), (60, "minute")];
        let (size, unit) = units
            .into_iter()
            .find(|(size, _)| seconds.is_multiple_of(*size))
            .unwrap_or((1, "second"));
        counted(seconds / size, unit)
    }
}
