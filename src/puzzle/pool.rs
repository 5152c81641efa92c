//! The puzzles that we choose from: wins in 3 or more, with exactly one fastest first move.

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::rules::{AnyRound, Round, SmallRound, SmallVariant, Symmetry, Variant};

/// A line for each variant and length of win, with a shortest round to each position. It is kept so that
/// the lobby can show the daily without solving the game. The test below derives it from the solver.
const POOL: &str = include_str!("pool.txt");
/// In the same form. The engine's example `puzzles` wrote it, and the dailies depend on it, so it may never change.
const ULTIMATE_POOL: &str = include_str!("ultimate-pool.txt");

/// The variant has puzzles of every odd length in this range.
pub fn lengths(variant: Variant) -> RangeInclusive<u8> {
    match variant {
        Variant::Classic => 3..=5,
        Variant::Vanish => 3..=17,
        Variant::Ultimate => 3..=11,
    }
}

/// `None` where the variant has no puzzle of that length.
pub fn random(variant: Variant, length: u8, rng: &mut impl Rng) -> Option<AnyRound> {
    let digits = *entries(variant, length).choose(rng)?;
    match variant.small() {
        Some(small) => {
            Some(round_of(small, digits).turned(Symmetry::numbered(rng.random())).into())
        }
        None => Some(ultimate_round(digits)),
    }
}

/// No two are mirror images. The order is fixed, since the dailies follow it, and has no pattern.
pub(super) fn entries(variant: Variant, length: u8) -> Vec<&'static str> {
    let heading = format!("{} {length}: ", variant.into_str());
    let line =
        POOL.lines().chain(ULTIMATE_POOL.lines()).find_map(|line| line.strip_prefix(&heading));
    line.into_iter().flat_map(str::split_whitespace).collect()
}

pub(super) fn ultimate_round(digits: &str) -> AnyRound {
    AnyRound::from_digits(Variant::Ultimate, digits)
        .unwrap_or_else(|_| Round::new(Variant::Ultimate))
}

pub(super) fn round_of(variant: SmallVariant, digits: &str) -> SmallRound {
    SmallRound::from_digits(variant, digits).unwrap_or_else(|_| Round::new(variant))
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};
    use std::fmt::Write;

    use super::*;
    use crate::rules::solver::{SOLVER, Value};

    #[test]
    fn the_pool_is_what_the_solver_finds() {
        let mut found = String::new();
        for variant in SmallVariant::ALL {
            for (length, entries) in gather(variant).iter().enumerate().skip(3).step_by(2) {
                let entries: Vec<_> = entries.iter().map(u64::to_string).collect();
                writeln!(found, "{} {length}: {}", variant.into_str(), entries.join(" ")).unwrap();
            }
        }
        assert!(found.lines().eq(POOL.lines()));
    }

    /// By the length of the win.
    fn gather(variant: SmallVariant) -> Vec<Vec<u64>> {
        const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;
        let mut pool = Vec::<Vec<u64>>::new();
        let mut seen = HashSet::new();
        let mut waiting = VecDeque::from([SmallRound::new(variant)]);
        while let Some(round) = waiting.pop_front() {
            if let (Some(length @ 3..), Ok(digits)) =
                (only_fastest_win(&round), round.digits().parse())
            {
                let length = usize::from(length);
                pool.resize(pool.len().max(length + 1), Vec::new());
                if let Some(entries) = pool.get_mut(length) {
                    entries.push(digits);
                }
            }
            for next in round.legal_moves().map(|square| round.then(square)) {
                if !next.is_over() && !seen.contains(&next.position().index()) {
                    seen.extend(
                        Symmetry::all().map(|symmetry| next.turned(symmetry).position().index()),
                    );
                    waiting.push_back(next);
                }
            }
        }
        for entries in &mut pool {
            entries.sort_unstable_by_key(|digits| digits.wrapping_mul(SCRAMBLE));
        }
        pool
    }

    fn only_fastest_win(round: &SmallRound) -> Option<u8> {
        let best = SOLVER.best_step(round)?;
        let value @ Value::Win(length) = SOLVER.value(best) else { return None };
        (best.alternatives().filter(|&step| SOLVER.value(step) == value).count() == 1)
            .then_some(length)
    }
}
