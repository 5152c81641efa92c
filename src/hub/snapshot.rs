//! A room at one moment, as its readers get it.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::game::room::Room;
use crate::game::series::PerSeat;

pub struct Snapshot {
    pub room: Arc<Room>,
    pub present: PerSeat<bool>,
    /// Orders snapshots where versions cannot: presence changes within one version, and a restored
    /// backup takes versions back. Microseconds of the calendar clock, kept rising.
    pub stamp: u64,
}

impl Snapshot {
    pub(super) fn new(room: Arc<Room>, present: PerSeat<bool>, previous_stamp: u64) -> Arc<Self> {
        let clock = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        Arc::new(Self {
            room,
            present,
            stamp: u64::try_from(clock).unwrap_or(0).max(previous_stamp + 1),
        })
    }
}
