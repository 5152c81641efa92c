//! The dailies that a device has solved. Its text is stored data: `2461400.1h.3`, where each day after the first
//! is the gap since the day before it, and `h` marks a daily solved with help.

use super::Day;

const MOST_DAYS: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solved {
    Clean,
    /// After a hint or a wrong try.
    Helped,
}

/// In order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(Vec<(Day, Solved)>);

impl Days {
    pub fn parse(text: &str) -> Self {
        let mut days = Self::default();
        let mut day = Day(0);
        for item in text.split('.').take(MOST_DAYS) {
            let Ok(gap) = item.trim_end_matches('h').parse() else { continue };
            day = day.plus(gap);
            days.mark(day, if item.ends_with('h') { Solved::Helped } else { Solved::Clean });
        }
        days
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn solved_on(&self, day: Day) -> Option<Solved> {
        self.0.iter().find(|(other, _)| *other == day).map(|&(_, how)| how)
    }

    pub fn mark(&mut self, day: Day, how: Solved) {
        if let Err(place) = self.0.binary_search_by_key(&day, |&(day, _)| day) {
            self.0.insert(place, (day, how));
        }
        if self.0.len() > MOST_DAYS {
            self.0.remove(0);
        }
    }

    /// As many of the newest as fit.
    pub fn written_within(&self, bytes: usize) -> String {
        let mut newest = (0..self.0.len()).filter_map(|start| self.0.get(start..)).map(gaps);
        newest.find(|days| days.len() <= bytes).unwrap_or_default()
    }
}

fn gaps(days: &[(Day, Solved)]) -> String {
    let earlier = [Day(0)].into_iter().chain(days.iter().map(|&(day, _)| day));
    let gaps = days.iter().zip(earlier).map(|(&(day, how), last)| {
        format!("{}{}", day.0.wrapping_sub(last.0), if how == Solved::Helped { "h" } else { "" })
    });
    gaps.collect::<Vec<_>>().join(".")
}
