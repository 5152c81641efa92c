//! What a device remembers of its latest goes at puzzles, so that no reload or link can change how a solution counts.
//!
//! Its text is stored data: `77-2461400-hint-practice.9-2461399-answer-daily`, newest first. Each has the puzzle's key and the day.

use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::Day;
use super::progress::key;
use crate::rules::AnyRound;

const MOST_GOES: usize = 10;

/// From the least to the most.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Help {
    Hint,
    /// A wrong try.
    Failed,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Go {
    puzzle: usize,
    day: Day,
    /// The most that the player has had.
    pub help: Option<Help>,
    /// The puzzle was drawn for this device, so the result moves its level.
    pub is_practice: bool,
    is_daily: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Goes(Vec<Go>);

impl Goes {
    pub fn parse(text: &str) -> Self {
        let read = |item: &str| {
            let [puzzle, day, help, kind] = *item.split('-').collect::<Vec<_>>() else {
                return None;
            };
            let (puzzle, day) = (puzzle.parse().ok()?, Day(day.parse().ok()?));
            Some(Go {
                puzzle,
                day,
                help: help.parse().ok(),
                is_practice: kind == "practice",
                is_daily: kind == "daily",
            })
        };
        Self(text.split('.').filter_map(read).take(MOST_GOES).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A puzzle starts afresh on another day, unless it is a daily.
    pub fn at(&self, start: &AnyRound, is_daily: bool, today: Day) -> Go {
        let puzzle = key(start);
        let kept = self.0.iter().find(|go| go.puzzle == puzzle && (is_daily || go.day == today));
        kept.copied().unwrap_or(Go { puzzle, day: today, help: None, is_practice: false, is_daily })
    }

    pub fn keep(&mut self, go: Go) {
        self.0.retain(|other| other.puzzle != go.puzzle);
        self.0.insert(0, go);
        if self.0.len() > MOST_GOES {
            // A daily's help is what a boast rests on, so it goes last.
            let oldest = self.0.iter().rposition(|it| !it.is_daily).filter(|&place| place > 0);
            self.0.remove(oldest.unwrap_or(MOST_GOES));
        }
    }
}

impl fmt::Display for Goes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items = self.0.iter().map(|&Go { puzzle, day, help, is_practice, is_daily }| {
            let kind = if is_practice {
                "practice"
            } else if is_daily {
                "daily"
            } else {
                ""
            };
            format!("{puzzle}-{}-{}-{kind}", day.0, help.map_or("", Into::into))
        });
        f.write_str(&items.collect::<Vec<_>>().join("."))
    }
}
