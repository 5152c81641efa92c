//! What a device remembers of its player's learning. Its text is stored data: every release must read it.
//!
//! `days=2461400.1h.3&classic=5&vanish=7&mistakes=classic-5.vanish-2183&beaten=classic-easy&held=1&clean=9&helped=2&last=77`,
//! where each day after the first is the gap since the day before it, and `h` marks a daily solved with help.

use std::fmt::{self, Write};

use super::goes::Goes;
use super::record::Record;
use super::{Day, lengths};
use crate::rules::{Difficulty, SmallRound, SmallVariant, Variant};

const MOST_DAYS: usize = 400;
const MOST_MISTAKES: usize = 20;
/// The text is a cookie, and a proxy allows 4 KB for all of a response's headers.
const MOST_BYTES: usize = 2400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solved {
    Clean,
    /// After a hint or a wrong try.
    Helped,
}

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
    /// In order.
    days: Vec<(Day, Solved)>,
    /// How many puzzles of any kind were solved without help, and with it.
    pub clean: usize,
    pub helped: usize,
    /// The index of the position that was counted last, so that a repeated post is not counted again.
    last: Option<usize>,
    practice: Vec<(SmallVariant, u8)>,
    /// Unsolved, newest first.
    pub mistakes: Vec<SmallRound>,
    badges: Vec<Badge>,
    pub record: Record,
    pub(super) goes: Goes,
}

impl Progress {
    /// Whatever cannot be read is left out.
    pub fn parse(text: &str) -> Self {
        let mut progress = Self::default();
        for (name, value) in text.split('&').filter_map(|field| field.split_once('=')) {
            let items = value.split('.');
            let pairs = items.clone().filter_map(|item| item.split_once('-'));
            match (name, name.parse(), value.parse()) {
                ("days", ..) => {
                    let mut day = Day(0);
                    for item in items.take(MOST_DAYS) {
                        let Ok(gap) = item.trim_end_matches('h').parse() else { continue };
                        let how = if item.ends_with('h') { Solved::Helped } else { Solved::Clean };
                        day = day.plus(gap);
                        progress.mark_day(day, how);
                    }
                }
                ("clean", ..) => progress.clean = value.parse().unwrap_or(0),
                ("helped", ..) => progress.helped = value.parse().unwrap_or(0),
                ("last", ..) => progress.last = value.parse().ok(),
                ("record", ..) => progress.record = Record::parse(value),
                ("goes", ..) => progress.goes = Goes::parse(value),
                ("held", _, Ok(1)) => progress.award(Badge::HeldHard),
                ("mistakes", ..) => {
                    let rounds = pairs.filter_map(|(variant, moves)| {
                        SmallRound::from_digits(variant.parse().ok()?, moves).ok()
                    });
                    progress.mistakes = rounds.take(MOST_MISTAKES).collect();
                }
                ("beaten", ..) => {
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
            progress.clean = progress.clean.max(progress.days.len());
        }
        progress
    }

    pub fn solved_on(&self, day: Day) -> Option<Solved> {
        self.days.iter().find(|(other, _)| *other == day).map(|&(_, how)| how)
    }

    /// `day` is the puzzle's date, if it is a daily. Only the first solution of a daily counts.
    pub fn solve(&mut self, start: &SmallRound, day: Option<Day>, how: Solved) {
        let index = Some(start.position().index());
        let is_repeat = day.map_or(self.last == index, |day| self.solved_on(day).is_some());
        if is_repeat {
            return;
        }
        let count = if how == Solved::Clean { &mut self.clean } else { &mut self.helped };
        *count = count.saturating_add(1);
        self.last = index;
        if let Some(day) = day {
            self.mark_day(day, how);
        }
    }

    fn mark_day(&mut self, day: Day, how: Solved) {
        if let Err(place) = self.days.binary_search_by_key(&day, |&(day, _)| day) {
            self.days.insert(place, (day, how));
        }
        if self.days.len() > MOST_DAYS {
            self.days.remove(0);
        }
    }

    /// The length of win to practise next.
    pub fn practice(&self, variant: SmallVariant) -> u8 {
        let kept = self.practice.iter().find(|(other, _)| *other == variant);
        kept.map_or(*lengths(variant).start(), |&(_, length)| length)
    }

    /// To the nearest length that the variant has.
    pub fn set_practice(&mut self, variant: SmallVariant, length: u8) {
        let (shortest, longest) = lengths(variant).into_inner();
        self.practice.retain(|(other, _)| *other != variant);
        self.practice.push((variant, (length | 1).clamp(shortest, longest)));
    }

    pub fn has_mistake(&self, round: &SmallRound) -> bool {
        self.mistakes.iter().any(|kept| kept.position() == round.position())
    }

    pub fn keep_mistake(&mut self, round: &SmallRound) {
        self.drop_mistake(round);
        self.mistakes.insert(0, round.clone());
        self.mistakes.truncate(MOST_MISTAKES);
    }

    pub fn drop_mistake(&mut self, round: &SmallRound) {
        self.mistakes.retain(|kept| kept.position() != round.position());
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
        for variant in SmallVariant::ALL {
            write!(f, "&{}={}", variant.into_str(), self.practice(variant))?;
        }
        let pair = |variant: Variant, rest: &str| format!("{}-{rest}", variant.into_str());
        let mistakes: Vec<_> = self
            .mistakes
            .iter()
            .map(|round| pair(round.variant().into(), &round.digits()))
            .collect();
        let beaten = self.badges.iter().filter_map(|&badge| match badge {
            Badge::Beat(variant, difficulty) => Some(pair(variant, &difficulty.to_string())),
            Badge::HeldHard => None,
        });
        let beaten = beaten.collect::<Vec<_>>();
        let held = u8::from(self.has(Badge::HeldHard));
        write!(f, "&mistakes={}&beaten={}&held={held}", mistakes.join("."), beaten.join("."))?;
        if !self.record.rows.is_empty() {
            write!(f, "&record={}", self.record)?;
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
        let mut newest = (0..self.days.len()).filter_map(|start| self.days.get(start..)).map(gaps);
        let days = newest.find(|days| days.len() + rest.len() <= MOST_BYTES);
        write!(f, "days={}{rest}", days.unwrap_or_default())
    }
}

fn gaps(days: &[(Day, Solved)]) -> String {
    let earlier = [Day(0)].into_iter().chain(days.iter().map(|&(day, _)| day));
    let gaps = days.iter().zip(earlier).map(|(&(day, how), last)| {
        format!("{}{}", day.0.wrapping_sub(last.0), if how == Solved::Helped { "h" } else { "" })
    });
    gaps.collect::<Vec<_>>().join(".")
}
