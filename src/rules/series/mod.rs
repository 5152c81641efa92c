//! A match: rounds played until someone reaches the target.

mod seat;
mod tally;
#[cfg(test)]
mod tests;

use strum::{EnumString, IntoStaticStr, VariantNames};

pub use seat::{PerSeat, Seat};
pub use tally::{SeatTally, Tally};

use super::{AnyRound, Mark, Variant};

/// Draws can go on for ever, so older rounds live on only in the totals.
pub const ROUNDS_KEPT: usize = 20;

/// The points that win a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(const_into_str)]
pub enum Target {
    #[strum(serialize = "1")]
    One = 1,
    #[strum(serialize = "2")]
    Two = 2,
    #[default]
    #[strum(serialize = "3")]
    Three = 3,
}

impl Target {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    pub fn points(self) -> u32 {
        self as u32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum OpenerRule {
    #[default]
    Alternate,
    Loser,
}

/// Why a round ended before it was played out. All but a resignation need a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Resigned(Seat),
    /// This seat's opponent claimed the win.
    TooSlow(Seat),
    /// This seat's player was removed.
    Forfeit(Seat),
    /// It counts for nobody.
    Void,
}

/// A round in its place in a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedRound {
    pub number: u32,
    /// The seat that plays X.
    pub opener: Seat,
    pub round: AnyRound,
    pub takebacks: PerSeat<u32>,
    pub stop: Option<Stop>,
}

impl SeatedRound {
    fn new(number: u32, opener: Seat, variant: Variant) -> Self {
        Self {
            number,
            opener,
            round: AnyRound::new(variant),
            takebacks: PerSeat::default(),
            stop: None,
        }
    }

    pub fn seat_of(&self, mark: Mark) -> Seat {
        self.opener.playing(mark)
    }

    pub fn mark_of(&self, seat: Seat) -> Mark {
        if seat == self.opener { Mark::X } else { Mark::O }
    }

    pub fn turn(&self) -> Option<Seat> {
        self.round.turn().filter(|_| self.stop.is_none()).map(|mark| self.seat_of(mark))
    }

    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.stop {
            Some(Stop::Resigned(loser) | Stop::TooSlow(loser) | Stop::Forfeit(loser)) => {
                Some(loser.other())
            }
            _ => self.round.win().map(|win| self.seat_of(win.mark)),
        }
    }

    /// The seat that gave the round up.
    pub fn resigner(&self) -> Option<Seat> {
        if let Some(Stop::Resigned(seat)) = self.stop { Some(seat) } else { None }
    }

    pub fn is_drawn(&self) -> bool {
        self.round.is_over() && self.winner().is_none()
    }

    pub fn total_takebacks(&self) -> u32 {
        self.takebacks[Seat::One].saturating_add(self.takebacks[Seat::Two])
    }

    /// Drops a seat's resignation, or else its latest move and any reply to it. Returns false if it has made none.
    pub fn take_back(&mut self, seat: Seat) -> bool {
        if self.stop.take_if(|stop| *stop == Stop::Resigned(seat)).is_none() {
            let Some(number) = self.latest_move_by(seat) else { return false };
            self.round = self.round.rewound_to(number - 1);
        }
        self.takebacks[seat] = self.takebacks[seat].saturating_add(1);
        true
    }

    /// The number of a seat's latest move.
    pub fn latest_move_by(&self, seat: Seat) -> Option<usize> {
        let mark = self.mark_of(seat);
        (1..=self.round.move_count()).rfind(|&number| Mark::of_move(number) == mark)
    }
}

/// How the match before a rematch ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastMatch {
    pub tally: Tally,
    pub last_round: SeatedRound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub target: Target,
    pub opener_rule: OpenerRule,
    pub current: SeatedRound,
    /// How many moves were on the board at the start of the room's first round, for as long as that round is kept.
    pub given: usize,
    /// The totals of every round before the current one.
    pub banked: Tally,
    /// The latest of those rounds, oldest first.
    pub history: Vec<SeatedRound>,
    /// Kept through a rematch's first round, for a player who had not finished reading the last result.
    pub past_match: Option<Box<PastMatch>>,
    /// How many earlier matches each seat has won.
    pub matches: PerSeat<u32>,
}

impl Series {
    pub fn new(target: Target, opener_rule: OpenerRule, variant: Variant) -> Self {
        Self {
            target,
            opener_rule,
            current: SeatedRound::new(1, Seat::One, variant),
            given: 0,
            banked: Tally::default(),
            history: Vec::new(),
            past_match: None,
            matches: PerSeat::default(),
        }
    }

    /// With these moves made already, and `mover` on the side that is to move.
    pub fn starting_from(self, round: AnyRound, mover: Seat) -> Self {
        let opener = if round.turn() == Some(Mark::O) { mover.other() } else { mover };
        let given = round.move_count();
        Self { current: SeatedRound { opener, round, ..self.current }, given, ..self }
    }

    /// Whether a seat has made a move of its own in the current round.
    pub fn has_moved(&self, seat: Seat) -> bool {
        self.current
            .latest_move_by(seat)
            .is_some_and(|number| number > self.given_in(&self.current))
    }

    /// The rounds that are kept, ending with the current one.
    pub fn rounds(&self) -> impl Iterator<Item = &SeatedRound> {
        self.history.iter().chain([&self.current])
    }

    /// The round before the current one, in this match or the last.
    pub fn previous_round(&self) -> Option<&SeatedRound> {
        self.history.last().or(self.past_match.as_ref().map(|past| &past.last_round))
    }

    /// The totals so far, the current round included.
    pub fn tally(&self) -> Tally {
        self.banked.plus(&self.current, self.given_in(&self.current))
    }

    /// The same as in [`tally`](Self::tally), without the search for slips.
    pub fn score(&self, seat: Seat) -> u32 {
        self.banked.seats[seat].score.saturating_add((self.current.winner() == Some(seat)).into())
    }

    /// The same as in [`tally`](Self::tally), without the search for slips.
    pub fn draws(&self) -> u32 {
        self.banked.draws.saturating_add(self.current.is_drawn().into())
    }

    /// How many of a round's moves nobody made, because it was played on from a review.
    pub fn given_in(&self, played: &SeatedRound) -> usize {
        let is_oldest = self.past_match.as_ref().is_none_or(|past| past.last_round == *played);
        if played.number == 1 && is_oldest { self.given } else { 0 }
    }

    pub fn winner(&self) -> Option<Seat> {
        self.current.winner().filter(|&seat| self.score(seat) >= self.target.points())
    }

    /// Call once the current round is over and the match is not.
    pub fn start_next_round(&mut self, variant: Variant) {
        let opener = self.losing_opener().unwrap_or(self.current.opener.other());
        let next = SeatedRound::new(self.current.number.saturating_add(1), opener, variant);
        self.banked = self.tally();
        if self.past_match.take().is_some() {
            self.given = 0;
        }
        if self.history.len() >= ROUNDS_KEPT {
            self.history.remove(0);
        }
        self.history.push(std::mem::replace(&mut self.current, next));
    }

    /// Call once the match is over.
    pub fn start_rematch(&mut self, variant: Variant, matches: PerSeat<u32>) {
        // Rounds take turns too, so an odd one has the opener of the first.
        let is_odd = self.current.number % 2 == 1;
        let in_turn = if is_odd { self.current.opener.other() } else { self.current.opener };
        let opener = self.losing_opener().unwrap_or(in_turn);
        let past = PastMatch { tally: self.tally(), last_round: self.current.clone() };
        *self = Self {
            current: SeatedRound::new(1, opener, variant),
            past_match: Some(Box::new(past)),
            matches,
            given: self.given_in(&self.current),
            ..Self::new(self.target, self.opener_rule, variant)
        };
    }

    /// The loser of the current round, where the rule lets losers open.
    fn losing_opener(&self) -> Option<Seat> {
        self.current.winner().map(Seat::other).filter(|_| self.opener_rule == OpenerRule::Loser)
    }
}
