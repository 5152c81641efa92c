//! A room as a line of text for a device to keep: its code, and its [`record`] in pieces of base64, each after a dot.
//!
//! Scripts can read it, so it holds no device's id and no token.

use std::time::{SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use uuid::Uuid;

use super::{Guest, Role, Room, record};
use crate::common::{Code, Device, Moment, Player, Token};
use crate::rules::series::{PerSeat, Seat};

/// Stands in for the id of whichever device a copy was written for.
pub const OWNER: Device = Device(Uuid::max());

/// For the device that has this role.
pub fn write(room: &Room, role: Role) -> String {
    let player = |seat| Player {
        device: if role.holds(seat) { OWNER } else { Device(Uuid::nil()) },
        token: Token(Uuid::nil()),
    };
    let mut room = room.clone();
    room.seats.host = player(Seat::One);
    if let Guest::Person(guest) = &mut room.seats.guest {
        *guest = player(Seat::Two);
    }
    room.seats.unseated = PerSeat::default();
    let record = record::encode(&room).unwrap_or_default();
    // A move lengthens the record near its start. With base64 aligned to the end, the text of the
    // earlier rounds stays the same, and so need not be sent again.
    let (head, tail) = record.split_at(record.len() % 3);
    format!("{}.{}.{}", room.code, URL_SAFE_NO_PAD.encode(head), URL_SAFE_NO_PAD.encode(tail))
}

pub fn code(copy: &str) -> Option<Code> {
    Code::parse(copy.split_once('.')?.0)
}

pub fn read(copy: &str) -> Option<Room> {
    let pieces = copy.split('.').skip(1).map(|piece| URL_SAFE_NO_PAD.decode(piece).ok());
    let record = pieces.collect::<Option<Vec<_>>>()?.concat();
    record::decode(&record, code(copy)?, true, UNIX_EPOCH).ok()
}

impl Room {
    /// Whether the device that has this role could play on without any other.
    pub fn can_go_offline(&self, role: Role) -> bool {
        role.is_seated() && self.seats.is_one_device()
    }

    pub fn with_code(self, code: Code) -> Self {
        Self { code, ..self }
    }

    /// Restores the date of the last change, which a copy omits.
    pub fn with_date(self, changed_at: SystemTime) -> Self {
        Self { changed_at, ..self }
    }

    /// Restores the time of the last move, which a record omits. Only a backend whose clock survives a restart knows it.
    pub fn with_time_of_move(mut self, at: Option<Moment>) -> Self {
        if let Some(last) = &mut self.last_move {
            last.at = at;
        }
        self
    }
}
