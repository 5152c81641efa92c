//! A match's totals.

use super::{PerSeat, SeatedRound};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatTally {
    pub score: u32,
    pub slips: u32,
    pub takebacks: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub seats: PerSeat<SeatTally>,
    pub draws: u32,
}

impl Tally {
    /// These totals with one more round, finished or not.
    pub(super) fn plus(self, played: &SeatedRound) -> Self {
        let seats = PerSeat::from_fn(|seat| {
            let SeatTally { score, slips, takebacks } = self.seats[seat];
            let own_steps = played.round.steps().filter(|step| step.mark() == played.mark_of(seat));
            let new_slips = own_steps.map(|step| u32::from(step.slip().is_some())).sum();
            SeatTally {
                score: score.saturating_add((played.winner() == Some(seat)).into()),
                slips: slips.saturating_add(new_slips),
                takebacks: takebacks.saturating_add(played.takebacks[seat]),
            }
        });
        Self { seats, draws: self.draws.saturating_add(played.is_drawn().into()) }
    }
}
