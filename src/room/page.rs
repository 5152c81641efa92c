//! The whole room page: the live part, and what stands still around it.

use std::time::Duration;

use askama::Template;

use super::fragment::RoomFragment;
use super::player_sheets::PlayerSheets;
use super::seat_options::SeatOptions;
use super::state::{Guest, Role, Room};
use super::{Snapshot, choices};
use crate::common::Retention;
use crate::page::{RejectedName, Route, Viewer, with_query};
use crate::rules::series::Seat;
use crate::text::{Language, Message};

/// A page load cannot know what its reader has seen, so only a move this new is animated.
const FRESH: Duration = Duration::from_secs(1);

/// How long the backend keeps rooms.
#[derive(Clone, Copy)]
pub struct Expiry {
    pub retention: Retention,
    /// Rooms are kept in memory only.
    pub until_restart: bool,
}

#[derive(Template)]
#[template(path = "room/page.html")]
pub struct RoomPage<'a> {
    pub viewer: Viewer<'a>,
    pub room: &'a Room,
    pub fragment: RoomFragment<'a>,
    pub expiry: Expiry,
    pub notice: Option<Message<'a>>,
    /// The reader has turned off the refreshing.
    pub is_paused: bool,
    pub cookies_are_blocked: bool,
    /// The link that was opened names a move. Some chat apps cache a preview under the address that its page gives.
    pub is_link_to_a_move: bool,
}

impl<'a> RoomPage<'a> {
    pub fn new(viewer: Viewer<'a>, snapshot: &'a Snapshot, expiry: Expiry) -> Self {
        let fragment = RoomFragment::new(viewer, snapshot);
        Self {
            viewer,
            room: &snapshot.room,
            fragment,
            expiry,
            notice: None,
            is_paused: false,
            cookies_are_blocked: false,
            is_link_to_a_move: false,
        }
    }

    pub fn with_rejected_name(mut self, rejected: RejectedName<'a>) -> Self {
        self.fragment.rejected_name = Some(rejected);
        self
    }

    /// The title and the text that a chat app shows for the room's link.
    fn preview(&self) -> (Message<'a>, Message<'a>) {
        let t = self.viewer.language;
        let series = self.room.series();
        let target = series.target.points();
        let variant = series.current.round.variant();
        let [host, guest] = Seat::BOTH.map(|seat| self.fragment.who(seat));
        match (self.room.seats().guest, series.current.turn()) {
            (Guest::Open, _) if !self.fragment.is_host_named() => {
                (t.invitation_preview_unnamed(), t.invitation_preview(target, variant))
            }
            (Guest::Open, _) => {
                (t.invitation_preview_title(host), t.invitation_preview(target, variant))
            }
            (Guest::Person(_), Some(seat)) => {
                (t.turn_preview_title(self.fragment.who(seat)), t.turn_preview(host, guest))
            }
            (_, None) => (self.fragment.result_for_anyone(), t.turn_preview(host, guest)),
            _ => (t.match_preview_title(host, guest), t.match_preview(target, variant)),
        }
    }

    fn is_face_to_face(&self) -> bool {
        choices::remembered(self.viewer).is_face_to_face
    }

    fn is_fresh(&self) -> bool {
        self.room.has_moved_within(FRESH, self.viewer.now)
    }

    /// Where a page without a script goes next, to hear of a change that another device may make.
    /// Otherwise it stays still, since a refresh would disturb anyone choosing or typing.
    fn refresh_url(&self) -> Option<String> {
        let room = self.room;
        let fragment = &self.fragment;
        let poll = |is_brief: bool| {
            let after = ("after", room.version().to_string());
            let briefly = is_brief.then(|| ("briefly", "1".to_owned()));
            with_query(fragment.url.clone(), [after].into_iter().chain(briefly))
        };
        match (fragment.role, room.seats().guest) {
            _ if fragment.is_invited() || fragment.rejected_name.is_some() => None,
            (Role::Only(_), Guest::Open) if fragment.asks_for_name() => None,
            // A player who holds no connection would soon count as gone.
            _ if fragment.is_in_tournament() => Some(poll(false)),
            (Role::Both, _) | (Role::Only(_), Guest::Computer(_)) => None,
            (Role::Only(seat), Guest::Person(_)) if fragment.can_move() => {
                let takeback = room.takeback(Role::Only(seat.other()), self.viewer.now).ok()?;
                Some(poll(takeback.time_left.is_some()))
            }
            _ => Some(poll(false)),
        }
    }

    fn how_long_kept(&self) -> Message<'a> {
        let t = self.viewer.language;
        let Expiry { retention, until_restart } = self.expiry;
        let time = duration_in_words(t, retention.0);
        if until_restart { t.kept_in_memory(time) } else { t.kept(time) }
    }
}

/// In the largest unit that leaves nothing over, or too little to matter.
pub fn duration_in_words(t: Language, time: Duration) -> Message<'static> {
    let seconds = time.as_secs();
    let count =
        |unit| Some(seconds / unit).filter(|&count| seconds.is_multiple_of(unit) || count >= 10);
    match (count(86_400), count(3_600), count(60)) {
        (Some(days), ..) => t.days(days),
        (_, Some(hours), _) => t.hours(hours),
        (.., Some(minutes)) => t.minutes(minutes),
        _ => t.seconds(seconds),
    }
}
