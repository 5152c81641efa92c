//! The part of the room page that changes: the same markup for the page, a post and an event.

use askama::Template;

use super::Board;
use super::Snapshot;
use super::Viewer;
use super::board::Entrance;
use crate::game::room::{Guest, Role, Room, Takeback};
use crate::game::rules::{Ending, Step, Variant};
use crate::game::series::{Seat, SeatedRound, Series};
use crate::text::{Language, Message, Who};

/// All watchers share one rendering, so theirs must hold nothing of the device or its origin.
#[derive(Template)]
#[template(path = "room/fragment.html")]
pub struct RoomFragment<'a> {
    pub(super) viewer: Viewer<'a>,
    pub(super) t: Language,
    pub(super) snapshot: &'a Snapshot,
    pub(super) room: &'a Room,
    pub(super) series: &'a Series,
    pub(super) current: &'a SeatedRound,
    pub(super) role: Role,
    /// The room's path.
    pub(super) url: String,
    /// The moves of the latest change: none, one, or a person's and the computer's reply.
    pub(super) news: Vec<Step>,
    entrance: Entrance,
    pub(super) rejected_name: Option<RejectedName<'a>>,
}

/// What was typed as a name, and why it will not do.
pub struct RejectedName<'a> {
    pub typed: &'a str,
    /// The seat that was being renamed, if it was not the join form.
    pub seat: Option<Seat>,
    pub complaint: Message<'a>,
}

impl<'a> RoomFragment<'a> {
    pub fn new(viewer: Viewer<'a>, snapshot: &'a Snapshot) -> Self {
        let room = &*snapshot.room;
        let round = &room.series().current.round;
        let (new_moves, entrance) = match room.last_move() {
            Some(last) if room.seats().is_computer(last.seat) => (2, Entrance::Late),
            Some(_) => (1, Entrance::Now),
            None => (0, Entrance::Settled),
        };
        Self {
            viewer,
            t: viewer.language,
            snapshot,
            room,
            series: room.series(),
            current: &room.series().current,
            role: viewer.role(room),
            url: viewer.urls.room(room.code()),
            news: round.steps().skip(round.moves().len().saturating_sub(new_moves)).collect(),
            entrance,
            rejected_name: None,
        }
    }

    pub(super) fn who(&self, seat: Seat) -> Who<'a> {
        Who::both(self.t, self.room.seats())[seat]
    }

    /// Whether "you" means this seat and no other.
    pub(super) fn is_you(&self, seat: Seat) -> bool {
        self.role == Role::Only(seat)
    }

    pub(super) fn can_move(&self) -> bool {
        self.current.turn().is_some_and(|seat| self.role.holds(seat))
    }

    /// Whether a person on another device has no page open.
    pub(super) fn is_away(&self, seat: Seat) -> bool {
        self.room.seats().player(seat).is_some()
            && !self.role.holds(seat)
            && !self.snapshot.present[seat]
    }

    fn computer_replied(&self) -> bool {
        self.entrance == Entrance::Late
    }

    /// The classes of something that the latest move may have brought about.
    fn entrance_if(&self, is_its_doing: bool) -> &'static str {
        if is_its_doing { self.entrance.class() } else { "" }
    }

    fn board(&self) -> Board {
        Board::playable(self.t, self.current, self.can_move(), &self.news, self.entrance)
    }

    fn takeback(&self) -> Option<Takeback> {
        self.room.takeback(self.role, self.viewer.now).ok()
    }

    fn review_url(&self, played: &SeatedRound) -> String {
        self.viewer.urls.review_from_room(self.room.code(), played)
    }

    fn resume_link(&self) -> Option<String> {
        let token = self.room.seats().token(self.role)?;
        Some(self.viewer.absolute(self.viewer.urls.resume(self.room.code(), token)))
    }
}
