//! Who is about to take the open seat: the person who left it, or somebody else.

use super::RoomFragment;
use crate::common::Name;
use crate::room::choices;
use crate::room::state::Role;
use crate::rules::series::Seat;
use crate::text::Message;

impl<'a> RoomFragment<'a> {
    /// Whether a tap on the board takes the seat without making a move, since it is not that seat's turn.
    pub(super) fn tap_only_joins(&self) -> bool {
        self.is_invited() && self.current.turn() != Some(Seat::Two)
    }

    /// What the join form starts with: what was typed, or the seat's name on the device that left it, or the device's own.
    pub(super) fn name_offered(&self) -> String {
        let seats_name = self.room.seats().names[Seat::Two].as_ref();
        match seats_name.filter(|_| self.role != Role::Watcher) {
            _ if !self.typed_name.is_empty() => self.typed_name.into(),
            Some(name) => name.as_str().into(),
            None => choices::remembered(self.viewer).name(Seat::One).into(),
        }
    }

    /// Whether the seat has something of its last guest's, and the page cannot tell whether this is them.
    pub(super) fn asks_who_it_is(&self, offered: &str) -> bool {
        let name = self.room.seats().names[Seat::Two].as_ref();
        let is_theirs = |name: &Name| name.looks_like(offered);
        self.role == Role::Watcher && self.has_been_left() && !name.is_some_and(is_theirs)
    }

    /// The same, for a host who goes back to one phone.
    pub(super) fn asks_who_stays(&self) -> bool {
        self.room.seats().guest_has_gone() && self.has_been_left()
    }

    pub(super) fn has_been_left(&self) -> bool {
        let seats = self.room.seats();
        let has_something = seats.names[Seat::Two].is_some() || self.room.guest_has_played();
        seats.unseated[Seat::Two].is_some() && has_something
    }

    /// What the viewer will be called if they join without a name.
    pub(super) fn name_on_joining(&self) -> Message<'a> {
        if self.role == Role::Watcher && self.has_been_left() {
            self.t.unnamed_player(Seat::Two.number())
        } else {
            self.t.player(self.who(Seat::Two))
        }
    }
}
