//! What a device keeps for us. The encodings here are stored data: every release must read them.

use std::fmt;

use crate::game::room::{Code, Device};

const ROOMS_REMEMBERED: usize = 12;

#[derive(Debug, PartialEq, Eq)]
pub enum Memo {
    /// An id, which the host draws at random.
    NewDevice,
    /// The id that it has, for longer.
    Device(Device),
    /// One more for its [`RoomList`].
    Room(Code),
    /// The lobby's form, encoded.
    Choices(String),
}

/// The rooms in which a device took a seat, newest first. The server keeps no such index.
#[derive(Default)]
pub struct RoomList(pub Vec<Code>);

impl RoomList {
    pub fn parse(text: &str) -> Self {
        Self(text.split('.').filter_map(Code::parse).take(ROOMS_REMEMBERED).collect())
    }

    pub fn with(self, code: Code) -> Self {
        let older = self.0.into_iter().filter(|&other| other != code);
        Self([code].into_iter().chain(older).take(ROOMS_REMEMBERED).collect())
    }
}

impl fmt::Display for RoomList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Code::as_str).collect::<Vec<_>>().join("."))
    }
}
