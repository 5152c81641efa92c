//! A room as the device stores it. The names of its fields are stored data.

use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::common::{Code, Moment};
use crate::room::state::{Role, Room, copy};

/// The most entries in each of the store's lists. The rules page states this number.
pub const MOST_KEPT: usize = 50;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredRoom {
    room: String,
    /// In milliseconds since 1970.
    moved_at: Option<u64>,
    /// Likewise. It is 0 where the date is not known.
    #[serde(default)]
    changed_at: u64,
}

impl StoredRoom {
    pub fn of(room: &Room) -> Self {
        let since_1970 = room.changed_at().duration_since(UNIX_EPOCH).unwrap_or_default();
        let mut stored = Self {
            room: copy::write(room, Self::role_in(room)),
            moved_at: None,
            changed_at: since_1970.as_millis().try_into().unwrap_or(0),
        };
        stored.set_time_of_move(room.last_move().and_then(|last| last.at));
        stored
    }

    pub fn role_in(room: &Room) -> Role {
        room.role(Some(copy::OWNER))
    }

    pub fn code(&self) -> Option<Code> {
        copy::code(&self.room)
    }

    pub fn room(&self) -> Option<Room> {
        let since_1970 = Duration::from_millis(self.changed_at.max(self.moved_at.unwrap_or(0)));
        Some(copy::read(&self.room)?.with_date(UNIX_EPOCH.checked_add(since_1970)?))
    }

    /// A clock that was set back must not hold a take-back open.
    pub fn room_at(&self, now: Moment) -> Option<Room> {
        let at = self.moved_at.map(|at| Moment(Duration::from_millis(at))).filter(|&at| at <= now);
        Some(self.room()?.with_time_of_move(at))
    }

    pub fn set_time_of_move(&mut self, at: Option<Moment>) {
        self.moved_at = at.and_then(|at| at.0.as_millis().try_into().ok());
    }
}
