//! What a room remembers when seat 2 changes hands. The score stays with the seat; the credit for
//! what was already over stays with the person.

use super::Room;
use crate::common::Name;
use crate::rules::series::{PerSeat, Seat, SeatedRound};

/// Someone who held seat 2 earlier, by the name that they had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormerGuest(pub Option<Name>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handovers {
    /// The guest whose seat the present guest took. Cleared when the present guest makes a move.
    pub predecessor: Option<FormerGuest>,
    /// The former guests in order, each with the number of the last round of this match that they saw finished.
    pub rounds: Vec<(u32, FormerGuest)>,
    /// Who finished the previous match, if it was not the present guest.
    pub past_match: Option<FormerGuest>,
}

impl Room {
    pub fn predecessor(&self) -> Option<&FormerGuest> {
        self.handovers.predecessor.as_ref()
    }

    /// Who finished this round of the present match in seat 2, if they have since left it.
    pub fn former_guest_in(&self, played: &SeatedRound) -> Option<&FormerGuest> {
        let mut rounds = self.handovers.rounds.iter();
        rounds.find(|(last, _)| played.number <= *last).map(|(_, guest)| guest)
    }

    pub fn former_guest_in_past_match(&self) -> Option<&FormerGuest> {
        self.handovers.past_match.as_ref()
    }

    /// The matches that each seat has won since seat 2 last changed hands, the present one included.
    pub fn matches_won(&self) -> PerSeat<u32> {
        let is_theirs = self.former_guest_in(&self.series.current).is_none();
        let winner = self.series.winner().filter(|_| is_theirs);
        PerSeat::from_fn(|seat| {
            self.series.matches[seat].saturating_add((winner == Some(seat)).into())
        })
    }

    /// Whether seat 2 comes with someone else's moves.
    pub fn guest_has_played(&self) -> bool {
        let series = &self.series;
        series.past_match.is_some()
            || series.rounds().any(|played| played.latest_move_by(Seat::Two).is_some())
    }

    /// Clears seat 2 for a newcomer.
    pub(super) fn hand_over(&mut self) {
        let former = FormerGuest(self.seats.names[Seat::Two].clone());
        let has_played = self.guest_has_played();
        self.series.matches = PerSeat::default();
        self.seats.pieces[Seat::Two] = None;
        // An earlier release let the host name a guest who had yet to come.
        self.seats.names[Seat::Two].take_if(|_| self.seats.unseated[Seat::Two].is_some());
        let series = &self.series;
        let handovers = &mut self.handovers;
        let last_finished = series.rounds().filter(|played| played.is_over()).last();
        let credited = handovers.rounds.last().map_or(0, |&(last, _)| last);
        if let Some(played) = last_finished.filter(|played| played.number > credited) {
            handovers.rounds.push((played.number, former.clone()));
        }
        if series.past_match.is_some() {
            handovers.past_match.get_or_insert_with(|| former.clone());
        }
        handovers.predecessor = has_played.then_some(former);
    }

    /// Drops the credit for a round that a take-back has reopened, and for those no longer kept.
    pub(super) fn trim_handovers(&mut self) {
        let series = &self.series;
        let handovers = &mut self.handovers;
        let oldest = series.rounds().next().map_or(1, |played| played.number);
        let finished = series.current.number.saturating_sub((!series.current.is_over()).into());
        for (last, _) in &mut handovers.rounds {
            *last = finished.min(*last);
        }
        handovers.rounds.retain(|&(last, _)| last >= oldest);
        handovers.rounds.dedup_by_key(|(last, _)| *last);
        handovers.past_match.take_if(|_| series.past_match.is_none());
    }
}
