//! Which rooms are in memory.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::LiveRoom;
use crate::game::room::{Code, Moment, Room};
use crate::server::clock::now;

#[derive(Default)]
pub struct Registry {
    rooms: HashMap<Code, Entry>,
    sweeps: u64,
}

struct Entry {
    live: Arc<LiveRoom>,
    used_at: Moment,
}

impl Entry {
    fn used(&mut self) -> Arc<LiveRoom> {
        self.used_at = now();
        Arc::clone(&self.live)
    }
}

impl Registry {
    pub fn len(&self) -> usize {
        self.rooms.len()
    }

    pub fn sweeps(&self) -> u64 {
        self.sweeps
    }

    pub fn get(&mut self, code: Code) -> Option<Arc<LiveRoom>> {
        self.rooms.get_mut(&code).map(Entry::used)
    }

    /// A copy that is here already wins, since it may have changed.
    pub fn admit(&mut self, room: Room) -> Arc<LiveRoom> {
        let entry = self.rooms.entry(room.code());
        entry
            .or_insert_with(|| Entry { live: Arc::new(LiveRoom::new(room)), used_at: now() })
            .used()
    }

    /// Drops expired rooms, and those unused for `idle_time`. Returns how many had expired.
    pub fn sweep(
        &mut self,
        idle_time: Option<Duration>,
        has_expired: impl Fn(&Room) -> bool,
    ) -> u64 {
        let now = now();
        let mut expired = 0;
        self.rooms.retain(|_, Entry { live, used_at }| {
            // A room that is being changed is about to be young again.
            if live.writing.try_lock().is_ok() && has_expired(&live.snapshot().room) {
                live.close();
                expired += 1;
                return false;
            }
            // Whoever holds a room may yet change it, so a second copy must never be loaded.
            let is_held = Arc::strong_count(live) > 1;
            is_held || idle_time.is_none_or(|idle_time| now.since(*used_at) < idle_time)
        });
        self.rooms.shrink_to(2 * self.rooms.len());
        self.sweeps += 1;
        expired
    }
}
