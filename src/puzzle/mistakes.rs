//! The mistakes that a device keeps until they are put right.
//!
//! Its text is stored data: `classic-5.ultimate-5557-75-71`, newest first. One of Ultimate ends with the better move and the one that was played.

use std::fmt;

use super::attempt::legal_place;
use super::{Improvement, Puzzle};
use crate::rules::{AnyRound, Variant};

const MOST_MISTAKES: usize = 20;
/// Ultimate's are long, and would crowd the others out.
const MOST_IN_ULTIMATE: usize = 5;
/// As much as twenty of Vanish can take.
const MOST_BYTES: usize = 1340;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Kept {
    start: AnyRound,
    /// Only in Ultimate, and always there, so that listing the mistakes takes no search.
    improvement: Option<Improvement>,
}

impl Kept {
    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let start = AnyRound::from_digits(parts.next()?.parse().ok()?, parts.next()?).ok()?;
        if start.variant() != Variant::Ultimate {
            return Some(Self { start, improvement: None });
        }
        let mut place = || legal_place(&start, parts.next()?);
        let improvement = Some(Improvement { better: place()?, played: place() });
        Some(Self { start, improvement })
    }
}

impl fmt::Display for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.start.variant().into_str(), self.start.digits())?;
        let places = self.improvement.iter().flat_map(|it| [Some(it.better), it.played]);
        places.flatten().try_for_each(|place| write!(f, "-{place}"))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes(Vec<Kept>);

impl Mistakes {
    pub fn parse(text: &str) -> Self {
        Self(text.split('.').filter_map(Kept::parse).take(MOST_MISTAKES).collect())
    }

    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.0.iter().cloned().filter_map(|Kept { start, improvement }| match improvement {
            Some(improvement) => Some(Puzzle::improving(start, improvement)),
            None => Puzzle::new(start).ok(),
        })
    }

    pub fn has(&self, start: &AnyRound) -> bool {
        self.0.iter().any(|kept| kept.start.position() == start.position())
    }

    pub fn keep(&mut self, puzzle: &Puzzle) {
        let of_the_answer =
            puzzle.answer.place().map(|better| Improvement { better, played: None });
        let improvement = puzzle.goal.improvement().or(of_the_answer);
        self.remove(&puzzle.start);
        self.0.insert(0, Kept { start: puzzle.start.clone(), improvement });
        let (mut in_ultimate, mut bytes) = (0, 0);
        self.0.retain(|kept| {
            in_ultimate += usize::from(kept.improvement.is_some());
            kept.improvement.is_none() || in_ultimate <= MOST_IN_ULTIMATE
        });
        self.0.retain(|kept| {
            bytes += kept.to_string().len() + 1;
            bytes <= MOST_BYTES
        });
        self.0.truncate(MOST_MISTAKES);
    }

    pub fn remove(&mut self, start: &AnyRound) {
        self.0.retain(|kept| kept.start.position() != start.position());
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Kept::to_string).collect::<Vec<_>>().join("."))
    }
}
