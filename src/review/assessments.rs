//! What a review's positions are worth. They take a while to work out, so a backend does that first.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use crate::rules::Position;
use crate::rules::ultimate::{Assessment, Place, UltimatePosition, UltimateRound, UltimateStep};

/// Enough for a class to step through its rounds, since each step needs its round's whole graph again.
const MOST_REMEMBERED: NonZero<usize> = NonZero::new(20_000).unwrap();

/// What a search of a position found: its worth, and the move to play.
type Finding = (Assessment, Option<Place>);

/// A position's assessment never changes, so every reader can share these.
static REMEMBERED: LazyLock<Mutex<LruCache<UltimatePosition, Finding>>> =
    LazyLock::new(|| Mutex::new(LruCache::sparse(MOST_REMEMBERED)));

fn remembered() -> MutexGuard<'static, LruCache<UltimatePosition, Finding>> {
    REMEMBERED.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub struct Assessments(HashMap<UltimatePosition, Finding>);

impl Assessments {
    /// The positions along a round, from the empty board on.
    pub fn positions_in(round: &UltimateRound) -> impl Iterator<Item = UltimatePosition> {
        [UltimatePosition::empty(())].into_iter().chain(round.steps().map(UltimateStep::after))
    }

    /// The positions that the legal moves lead to.
    pub fn positions_after(position: UltimatePosition) -> impl Iterator<Item = UltimatePosition> {
        position.legal_moves().map(move |place| position.after(place))
    }

    /// Takes in the assessments that are already cached, and returns the positions that still need working out.
    pub fn recall(&mut self, positions: &[UltimatePosition]) -> Vec<UltimatePosition> {
        let mut remembered = remembered();
        self.0.extend(positions.iter().filter_map(|it| Some((*it, *remembered.get(it)?))));
        self.missing(positions.iter().copied())
    }

    pub fn work_out(&mut self, positions: &[UltimatePosition]) {
        for position in self.recall(positions) {
            let finding = position.assess_with_move();
            self.0.insert(position, finding);
            remembered().put(position, finding);
        }
    }

    /// Works out whatever is `wanted`, until it wants no more.
    pub fn gather(wanted: impl Fn(&Self) -> Vec<UltimatePosition>) -> Self {
        let mut assessments = Self::default();
        while let positions @ [_, ..] = &*wanted(&assessments) {
            assessments.work_out(positions);
        }
        assessments
    }

    pub fn missing(
        &self,
        positions: impl IntoIterator<Item = UltimatePosition>,
    ) -> Vec<UltimatePosition> {
        positions.into_iter().filter(|position| !self.0.contains_key(position)).collect()
    }

    /// For the player who makes the move.
    pub fn worth(&self, step: UltimateStep) -> Assessment {
        self.of(step.after()).reversed()
    }

    /// The move that the search of a position would play, as move `number`.
    pub fn suggested_step(&self, number: usize, before: UltimatePosition) -> Option<UltimateStep> {
        self.finding(before).1.map(|square| UltimateStep { number, before, square })
    }

    /// The best by an assessment of every move, which is surer and takes far longer. Among equals, it wins at once or does not lose at once.
    pub fn best_step(&self, number: usize, before: UltimatePosition) -> Option<UltimateStep> {
        let steps = before.legal_moves().map(|square| UltimateStep { number, before, square });
        steps.max_by_key(|&step| (self.worth(step).percent, step.wins(), !step.allows_win()))
    }

    /// For the player to move.
    pub fn of(&self, position: UltimatePosition) -> Assessment {
        self.finding(position).0
    }

    /// A position that was not worked out beforehand is worked out now.
    fn finding(&self, position: UltimatePosition) -> Finding {
        self.0.get(&position).copied().unwrap_or_else(|| position.assess_with_move())
    }
}
