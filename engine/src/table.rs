//! What a search remembers of the positions that it has seen.

use crate::{Move, Position};

#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: u64,
    pub best: Move,
    depth: i8,
    /// The score is known to lie between these.
    at_least: i16,
    at_most: i16,
}

impl Entry {
    /// For a search between `alpha` and `beta` that found this score and this move best.
    pub fn new(key: u64, (score, best): (i16, Move), depth: i8, alpha: i16, beta: i16) -> Self {
        let at_least = if score > alpha { score } else { i16::MIN };
        let at_most = if score < beta { score } else { i16::MAX };
        Self { key, best, depth, at_least, at_most }
    }

    /// The answer to such a search, if this entry makes it needless.
    pub fn settles(self, depth: i8, alpha: i16, beta: i16) -> Option<i16> {
        match self {
            _ if self.depth < depth => None,
            Self { at_least, .. } if at_least >= beta => Some(at_least),
            Self { at_most, .. } => (at_most <= alpha).then_some(at_most),
        }
    }
}

/// A newer entry always replaces an older one.
pub struct Table(Vec<Entry>);

impl Table {
    pub fn for_positions(count: u32) -> Self {
        Self(vec![Entry::default(); (count as usize / 4).clamp(256, 1 << 16).next_power_of_two()])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = entry;
    }

    fn slot(&self, key: u64) -> usize {
        (key >> 40) as usize & (self.0.len() - 1)
    }
}

/// The same on every machine, which the standard library's hashers do not promise.
pub fn key(position: &Position) -> u64 {
    let [x, o] = &position.marks;
    let three = |start: usize| {
        (start..start + 3).fold(0, |bits, at| bits << 18 | u64::from(x[at]) << 9 | u64::from(o[at]))
    };
    let rest = u64::from(position.playable);
    [three(0) << 9 | rest, three(3), three(6)].into_iter().fold(1, |key: u64, bits| {
        let mixed = (key ^ bits).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mixed ^ mixed >> 29
    })
}
