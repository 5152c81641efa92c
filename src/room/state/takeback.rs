//! Who may take a move back, and until when.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Refusal, Role, Room};
use crate::common::Moment;
use crate::rules::series::Seat;

pub const TAKEBACK_WINDOW: Duration = Duration::from_millis(2500);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum TakebackRule {
    #[default]
    Timed,
    /// Open until the next move, for people who cannot reach a control in time.
    Untimed,
}

/// The move that was the latest change to the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastMove {
    pub seat: Seat,
    /// When it was accepted. A monotonic time cannot be stored, so a loaded room has none.
    pub at: Option<Moment>,
}

/// A take-back that a device may make now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Takeback {
    pub seat: Seat,
    /// `None` where no clock runs.
    pub time_left: Option<Duration>,
}

impl Room {
    /// Whether the room's latest change was a take-back.
    pub fn was_just_taken_back(&self) -> bool {
        // Releasing seat 2 also clears `last_move`, so that test alone is not enough.
        self.last_move.is_none()
            && self.series.current.stop.is_none()
            && self.versions.latest == self.versions.match_changed
            && !self.versions.round_is_new()
            && self.series.current.total_takebacks() > 0
    }

    pub fn takeback(&self, role: Role, now: Moment) -> Result<Takeback, Refusal> {
        if self.seats.is_against_computer() {
            let has_acted =
                self.series.has_moved(Seat::One) || self.series.current.resigner().is_some();
            let undo = Takeback { seat: Seat::One, time_left: None };
            return (has_acted && role.holds(Seat::One))
                .then_some(undo)
                .ok_or(Refusal::NothingToUndo);
        }
        // A tournament's result is final at once.
        if self.tournament.is_some() && self.series.current.is_over() {
            return Err(Refusal::NothingToUndo);
        }
        let last =
            self.last_move.filter(|last| role.holds(last.seat)).ok_or(Refusal::NothingToUndo)?;
        let time_left = match self.takeback_rule {
            TakebackRule::Untimed => None,
            TakebackRule::Timed => {
                let left = last.at.and_then(|at| TAKEBACK_WINDOW.checked_sub(now.since(at)));
                Some(left.ok_or(Refusal::TooLate)?)
            }
        };
        Ok(Takeback { seat: last.seat, time_left })
    }
}
