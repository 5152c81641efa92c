//! The puzzle of the day. It depends on the date alone, and a release must not change it.

use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use time::{Date, Month};

use super::pool;
use crate::rules::SmallVariant::{self, Classic, Vanish};
use crate::rules::{AnyRound, SmallRound, Symmetry, Variant};

/// Two weeks from a Monday. Some kinds have too few puzzles to come every week for a year.
const FORTNIGHT: [[(SmallVariant, u8); 7]; 2] = [
    [(Classic, 3), (Vanish, 3), (Vanish, 5), (Vanish, 7), (Vanish, 9), (Vanish, 11), (Vanish, 13)],
    [(Vanish, 3), (Vanish, 3), (Vanish, 5), (Vanish, 7), (Vanish, 9), (Vanish, 11), (Vanish, 15)],
];
/// The lengths of Ultimate's dailies, from Monday.
const ULTIMATE_WEEK: [u8; 7] = [3, 3, 5, 5, 7, 9, 11];
const JULIAN_1970: i32 = 2_440_588;

/// A date, as its Julian day, whose weeks begin on a Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    /// In UTC.
    pub fn at(time: SystemTime) -> Self {
        let days = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / 86_400;
        Self(JULIAN_1970).plus(days.try_into().unwrap_or(0))
    }

    /// Reads `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        let [year, month, day] = *text.split('-').collect::<Vec<_>>() else { return None };
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        let year = year.parse().ok().filter(|_| year.len() == 4)?;
        Some(Self(Date::from_calendar_date(year, month, day.parse().ok()?).ok()?.to_julian_day()))
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// Monday is 0.
    pub fn weekday(self) -> usize {
        self.0.unsigned_abs() as usize % 7
    }

    /// The year, the month and the day of the month.
    pub fn on_calendar(self) -> (u32, u8, u8) {
        let (year, month, day) =
            Date::from_julian_day(self.0).unwrap_or(Date::MIN).to_calendar_date();
        (year.unsigned_abs(), month.into(), day)
    }

    pub fn puzzle(self) -> SmallRound {
        let (variant, length) = self.kind();
        let digits = self.entry(FORTNIGHT.as_flattened(), &pool::entries(variant.into(), length));
        // The symmetry depends on the date, so that a puzzle looks different when the list comes round again.
        let symmetry = Symmetry::numbered(self.0.unsigned_abs().wrapping_mul(0x9E37_79B9) >> 29);
        pool::round_of(variant, digits).turned(symmetry)
    }

    /// Ultimate's own daily, or the one that Classic and Vanish share.
    pub fn puzzle_in(self, variant: Variant) -> AnyRound {
        if variant != Variant::Ultimate {
            return self.puzzle().into();
        }
        pool::ultimate_round(
            self.entry(&ULTIMATE_WEEK, &pool::entries(variant, self.length_in(variant))),
        )
    }

    /// The days go round and round `kinds`, and each takes the next of its kind's `entries`.
    fn entry(self, kinds: &[impl PartialEq], entries: &[&'static str]) -> &'static str {
        let number = self.0.unsigned_abs() as usize;
        let place = number % kinds.len();
        let count_in =
            |days| kinds.iter().take(days).filter(|&it| Some(it) == kinds.get(place)).count();
        let earlier_of_its_kind = number / kinds.len() * count_in(kinds.len()) + count_in(place);
        earlier_of_its_kind
            .checked_rem(entries.len())
            .and_then(|at| entries.get(at))
            .copied()
            .unwrap_or_default()
    }

    /// The day of the last week whose puzzle is `round`. Tomorrow counts: it has begun further east.
    pub fn nearby_with(self, round: &AnyRound) -> Option<Self> {
        let variant = round.variant();
        let could_be = |day: &Self| variant.small().is_none_or(|small| day.kind().0 == small);
        (-7..=1)
            .map(|days| self.plus(days))
            .filter(could_be)
            .find(|day| day.puzzle_in(variant) == *round)
    }

    /// The length, in moves, of the win in this day's puzzle.
    pub fn length_in(self, variant: Variant) -> u8 {
        let ultimate = ULTIMATE_WEEK.get(self.weekday()).filter(|_| variant == Variant::Ultimate);
        ultimate.copied().unwrap_or(self.kind().1)
    }

    fn kind(self) -> (SmallVariant, u8) {
        let kinds = FORTNIGHT.as_flattened();
        kinds.get(self.0.unsigned_abs() as usize % kinds.len()).copied().unwrap_or((Classic, 3))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.on_calendar();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}
