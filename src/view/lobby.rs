//! The lobby, and the page for a code that led nowhere.

use std::sync::Arc;

use askama::Template;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Board, Viewer};
use crate::game::room::{Role, Room, TakebackRule};
use crate::game::rules::Variant;
use crate::game::series::{OpenerRule, PerSeat, Seat, Target};
use crate::game::solver::Level;
use crate::text::{Message, Who};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Opponent {
    #[default]
    Friend,
    Link,
    Computer,
}

/// What the lobby's form is filled in with.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub opponent: Opponent,
    pub level: Level,
    pub variant: Variant,
    pub target: Target,
    pub opener: OpenerRule,
    pub takeback: TakebackRule,
    /// As typed, so that a name that is too long can be shortened and not typed again.
    pub names: PerSeat<String>,
}

impl Choices {
    fn name(&self, seat: Seat) -> &str {
        &self.names[seat]
    }
}

/// Why the room that was asked for was not made.
pub struct Complaint<'a> {
    pub sentence: Message<'a>,
    /// Whose name it is about, if it is about one.
    pub seat: Option<Seat>,
}

#[derive(Template)]
#[template(path = "lobby.html")]
pub struct LobbyPage<'a> {
    pub viewer: Viewer<'a>,
    pub choices: Choices,
    pub complaint: Option<Complaint<'a>>,
    pub unfinished: Vec<Arc<Room>>,
}

impl<'a> LobbyPage<'a> {
    /// More would push the board off a small screen.
    const ALWAYS_LISTED: usize = 2;

    fn listed(&self) -> (&[Arc<Room>], &[Arc<Room>]) {
        self.unfinished.split_at(self.unfinished.len().min(Self::ALWAYS_LISTED))
    }

    fn complaint_about(&self, seat: Option<Seat>) -> Option<&Message<'a>> {
        self.complaint
            .as_ref()
            .filter(|complaint| complaint.seat == seat)
            .map(|complaint| &complaint.sentence)
    }

    fn standing<'r>(&self, room: &'r Room) -> Message<'r> {
        let t = self.viewer.language;
        match room.series().current.turn() {
            Some(seat) if self.viewer.role(room) == Role::Only(seat) => t.listed_your_move(),
            Some(Seat::Two) if room.seats().is_open() => t.listed_waiting(),
            Some(seat) => t.title_turn_of(Who::both(t, room.seats())[seat]),
            None => t.title_round_over(),
        }
    }
}

#[derive(Template)]
#[template(path = "find-room.html")]
pub struct FindRoomPage<'a> {
    pub viewer: Viewer<'a>,
    pub typed: &'a str,
    pub complaint: Message<'a>,
}
