//! The rounds that a device's players have won, drawn and lost against each level of the computer.
//!
//! Its text is part of their progress, and so stored data: `4417.classic-easy-3-1-0.vanish-hard-0-0-2`, where the first number stands for the latest round.

use std::fmt;

use crate::rules::series::{Seat, SeatedRound};
use crate::rules::{Difficulty, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// By variant, and then by difficulty.
    pub rows: Vec<Row>,
    latest: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub variant: Variant,
    pub difficulty: Difficulty,
    /// Won, drawn and lost.
    pub counts: [u32; 3],
}

impl Record {
    pub fn parse(text: &str) -> Self {
        let mut items = text.split('.');
        let latest = items.next().and_then(|id| id.parse().ok()).unwrap_or(0);
        let read = |item: &str| {
            let [variant, difficulty, won, drawn, lost] = *item.split('-').collect::<Vec<_>>()
            else {
                return None;
            };
            let counts = [won.parse().ok()?, drawn.parse().ok()?, lost.parse().ok()?];
            Some(Row {
                variant: variant.parse().ok()?,
                difficulty: difficulty.parse().ok()?,
                counts,
            })
        };
        let mut record = Self { rows: Vec::new(), latest };
        items.filter_map(read).for_each(|row| record.add(row));
        record
    }

    /// `id` tells this round from others. Its first result stands, even if it is undone and played again.
    pub fn count(&mut self, id: u64, difficulty: Difficulty, played: &SeatedRound) {
        if std::mem::replace(&mut self.latest, id) != id {
            let counts =
                [Some(Seat::One), None, Some(Seat::Two)].map(|it| (played.winner() == it).into());
            self.add(Row { variant: played.round.variant(), difficulty, counts });
        }
    }

    fn add(&mut self, new: Row) {
        let key = |row: &Row| (row.variant, row.difficulty);
        if let Some(row) = self.rows.iter_mut().find(|row| key(row) == key(&new)) {
            for (count, more) in row.counts.iter_mut().zip(new.counts) {
                *count = count.saturating_add(more);
            }
        } else {
            self.rows.push(new);
            self.rows.sort_by_key(key);
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.latest)?;
        self.rows.iter().try_for_each(|&Row { variant, difficulty, counts: [won, drawn, lost] }| {
            write!(f, ".{}-{difficulty}-{won}-{drawn}-{lost}", variant.into_str())
        })
    }
}
