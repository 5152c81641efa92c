//! What a device remembers of its player's learning. Its text is stored data: every release must read it.
//!
//! `days=2461400.1h.3&classic=5&vanish=7&mistakes=classic-5.vanish-2183&beaten=classic-easy&held=1&clean=9&helped=2&last=77`.

use std::fmt::{self, Write};

use super::days::Days;
use super::goes::Goes;
use super::mistakes::Mistakes;
use super::record::Record;
use super::{Day, Exercise, Solved, lengths};
use crate::rules::{AnyRound, Difficulty, Move, Variant};

/// Enough for a month or two of Ultimate's dailies. The list shows a week.
const ULTIMATE_DAYS_BYTES: usize = 120;
/// The text is a cookie, and a proxy allows 4 KB for all of a response's headers.
/// Released cookies have up to 2,400 bytes, and must have room to gain the newer fields.
const MOST_BYTES: usize = 3000;

/// What a match against the computer can earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    /// In the variant of the round that won the match.
    Beat(Variant, Difficulty),
    /// Hard cannot be beaten in classic, so draws count there.
    HeldHard,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    days: Days,
    ultimate_days: Days,
    /// How many puzzles of any kind were solved without help, and with it.
    pub clean: usize,
    pub helped: usize,
    /// The key of the puzzle that was counted last, so that a repeated post is not counted again.
    last: Option<usize>,
    practice: Vec<(Variant, u8)>,
    pub mistakes: Mistakes,
    /// A bit for each position of the lessons that has been played through.
    exercises: u32,
    badges: Vec<Badge>,
    pub record: Record,
    pub(super) goes: Goes,
}

impl Progress {
    /// Whatever cannot be read is left out.
    pub fn parse(text: &str) -> Self {
        let mut progress = Self::default();
        for (name, value) in text.split('&').filter_map(|field| field.split_once('=')) {
            match (name, name.parse(), value.parse()) {
                ("days", ..) => progress.days = Days::parse(value),
                ("ultimate-days", ..) => progress.ultimate_days = Days::parse(value),
                ("clean", ..) => progress.clean = value.parse().unwrap_or(0),
                ("helped", ..) => progress.helped = value.parse().unwrap_or(0),
                ("lessons", ..) => progress.exercises = value.parse().unwrap_or(0),
                ("last", ..) => progress.last = value.parse().ok(),
                ("record", ..) => progress.record = Record::parse(value),
                ("goes", ..) => progress.goes = Goes::parse(value),
                ("held", _, Ok(1)) => progress.award(Badge::HeldHard),
                ("mistakes", ..) => progress.mistakes = Mistakes::parse(value),
                ("beaten", ..) => {
                    let pairs = value.split('.').filter_map(|item| item.split_once('-'));
                    for (variant, difficulty) in pairs.filter_map(|(variant, difficulty)| {
                        Some((variant.parse().ok()?, difficulty.parse().ok()?))
                    }) {
                        progress.award(Badge::Beat(variant, difficulty));
                    }
                }
                (_, Ok(variant), Ok(length)) => progress.set_practice(variant, length),
                _ => {}
            }
        }
        // A cookie without `last` may have days but no counts, so each of its days counts as a solution.
        if progress.last.is_none() {
            progress.clean = progress.clean.max(progress.days.count());
        }
        progress
    }

    /// Classic and Vanish share one daily, and Ultimate has its own.
    pub fn solved_on(&self, day: Day, variant: Variant) -> Option<Solved> {
        if variant == Variant::Ultimate { &self.ultimate_days } else { &self.days }.solved_on(day)
    }

    /// `day` is the puzzle's date, if it is a daily. Only the first solution of a daily counts.
    pub fn solve(&mut self, start: &AnyRound, day: Option<Day>, how: Solved) {
        let key = Some(key(start));
        let is_repeat =
            day.map_or(self.last == key, |day| self.solved_on(day, start.variant()).is_some());
        if is_repeat {
            return;
        }
        let count = if how == Solved::Clean { &mut self.clean } else { &mut self.helped };
        *count = count.saturating_add(1);
        self.last = key;
        let days = if start.variant() == Variant::Ultimate {
            &mut self.ultimate_days
        } else {
            &mut self.days
        };
        if let Some(day) = day {
            days.mark(day, how);
        }
    }

    pub fn finish(&mut self, exercise: Exercise) {
        self.exercises |= exercise.bit();
    }

    pub fn has_done(&self, exercise: Exercise) -> bool {
        self.exercises & exercise.bit() != 0
    }

    /// The length of win to practise next.
    pub fn practice(&self, variant: Variant) -> u8 {
        let kept = self.practice.iter().find(|(other, _)| *other == variant);
        kept.map_or(*lengths(variant).start(), |&(_, length)| length)
    }

    /// To the nearest length that the variant has.
    pub fn set_practice(&mut self, variant: Variant, length: u8) {
        let (shortest, longest) = lengths(variant).into_inner();
        self.practice.retain(|(other, _)| *other != variant);
        self.practice.push((variant, (length | 1).clamp(shortest, longest)));
    }

    pub fn has(&self, badge: Badge) -> bool {
        self.badges.contains(&badge)
    }

    pub fn beaten_in(&self, variant: Variant) -> impl DoubleEndedIterator<Item = Difficulty> {
        Difficulty::all_in(variant).filter(move |&it| self.has(Badge::Beat(variant, it)))
    }

    /// The one above the hardest that has been beaten, if there is one above.
    pub fn next_in(&self, variant: Variant) -> Option<Difficulty> {
        let hardest = self.beaten_in(variant).next_back();
        hardest.map_or(Some(Difficulty::EASIEST), |it| it.harder_in(variant))
    }

    pub fn award(&mut self, badge: Badge) {
        if !self.has(badge) {
            self.badges.push(badge);
        }
    }

    fn write_all_but_days(&self, f: &mut String) -> fmt::Result {
        for &variant in Variant::ALL {
            write!(f, "&{}={}", variant.into_str(), self.practice(variant))?;
        }
        if self.ultimate_days.count() > 0 {
            write!(f, "&ultimate-days={}", self.ultimate_days.written_within(ULTIMATE_DAYS_BYTES))?;
        }
        let beaten = self.badges.iter().filter_map(|&badge| match badge {
            Badge::Beat(variant, difficulty) => {
                Some(format!("{}-{difficulty}", variant.into_str()))
            }
            Badge::HeldHard => None,
        });
        let beaten = beaten.collect::<Vec<_>>();
        let held = u8::from(self.has(Badge::HeldHard));
        write!(f, "&mistakes={}&beaten={}&held={held}", self.mistakes, beaten.join("."))?;
        if !self.record.rows.is_empty() {
            write!(f, "&record={}", self.record)?;
        }
        if self.exercises != 0 {
            write!(f, "&lessons={}", self.exercises)?;
        }
        if !self.goes.is_empty() {
            write!(f, "&goes={}", self.goes)?;
        }
        let last = self.last.map(|index| index.to_string()).unwrap_or_default();
        write!(f, "&clean={}&helped={}&last={last}", self.clean, self.helped)
    }
}

/// Where the text would be too long, the oldest days are left out.
impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = String::new();
        self.write_all_but_days(&mut rest)?;
        write!(f, "days={}{rest}", self.days.written_within(MOST_BYTES.saturating_sub(rest.len())))
    }
}

/// A number for a puzzle's position, which is stored data too.
pub(super) fn key(start: &AnyRound) -> usize {
    let mix = |key: u32, square: &Move| key.wrapping_mul(101).wrapping_add(square.number().into());
    start.small().map_or_else(
        || start.moves().iter().fold(0, mix) as usize,
        |round| round.position().index(),
    )
}
