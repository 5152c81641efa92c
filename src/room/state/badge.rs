//! What a match against the computer adds to a player's progress.

use super::Room;
use super::journal::stable_hash;
use crate::puzzle::{Badge, Progress};
use crate::rules::Variant;
use crate::rules::series::{Seat, SeatedRound};
use crate::rules::solver::Level;

const DRAWS_WITH_HARD: usize = 3;

impl Room {
    /// Call when the round on the board has just ended. One that began from a given position is not counted.
    pub fn add_to(&self, progress: &mut Progress) {
        if let Some(difficulty) =
            self.difficulty().filter(|_| self.series.given_in(&self.series.current) == 0)
        {
            let id = stable_hash(&format!("{} {}", self.code, self.versions.round_began));
            progress.record.count(id % 1_000_000, difficulty, &self.series.current);
        }
        if let Some(badge) = self.badge() {
            progress.award(badge);
        }
    }

    /// The badge that the round on the board has earned the person.
    pub fn badge(&self) -> Option<Badge> {
        let series = &self.series;
        let difficulty = self.difficulty()?;
        let is_classic_draw =
            |played: &SeatedRound| played.is_drawn() && played.round.variant() == Variant::Classic;
        let draws = series.rounds().filter(|played| is_classic_draw(played)).count();
        if self.is_aided {
            None
        } else if series.winner() == Some(Seat::One) {
            Some(Badge::Beat(series.current.round.variant(), difficulty))
        } else {
            (difficulty.level() == Level::Hard
                && is_classic_draw(&series.current)
                && draws >= DRAWS_WITH_HARD)
                .then_some(Badge::HeldHard)
        }
    }
}
