//! A room that is one game of a tournament: a single round, fixed seats, and a time limit for each move.

use std::time::{Duration, SystemTime};

use rand::Rng;

use super::{Context, Guest, Refusal, Role, Room, Setup, TakebackRule};
use crate::common::{Code, Device, Name, Piece};
use crate::rules::Variant;
use crate::rules::series::{OpenerRule, PerSeat, Seat, Stop, Target};

const WARNING: Duration = Duration::from_secs(20);
const TIME_TO_CLAIM: Duration = Duration::from_secs(20);

/// One of the two players.
pub struct Contender {
    pub device: Device,
    pub name: Option<Name>,
    /// The player's id in the tournament, from which a name is generated if they have none.
    pub number: usize,
    pub piece: Option<Piece>,
}

/// What a tournament can have one of its rooms do. No device gives these, and none is refused.
#[derive(Clone, Debug)]
pub enum TournamentCommand {
    Stop(Stop),
    /// The seat's player has another name or another device.
    Reseat {
        seat: Seat,
        name: Option<Name>,
        device: Device,
    },
}

/// How the player to move stands with the clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Patience {
    #[default]
    Plenty,
    RunningOut,
    /// Their opponent may claim the win.
    Spent,
    /// Their opponent has not claimed it either, so nobody is really playing.
    Stalled,
}

impl Patience {
    /// `thought` is how long their turn has lasted.
    pub fn after(variant: Variant, thought: Duration) -> Self {
        let limit = Duration::from_mins(if variant == Variant::Ultimate { 2 } else { 1 });
        if thought >= limit + TIME_TO_CLAIM {
            Self::Stalled
        } else if thought >= limit {
            Self::Spent
        } else if thought + WARNING >= limit {
            Self::RunningOut
        } else {
            Self::Plenty
        }
    }
}

impl Room {
    pub fn in_tournament(
        tournament: Code,
        variant: Variant,
        contenders: &PerSeat<Contender>,
        context: &mut Context<impl Rng>,
    ) -> Self {
        let setup = Setup {
            guest: Guest::Person(context.new_player(contenders[Seat::Two].device)),
            variant,
            target: Target::One,
            opener_rule: OpenerRule::Alternate,
            takeback_rule: TakebackRule::Timed,
            names: PerSeat::from_fn(|seat| contenders[seat].name.clone()),
            preferences: PerSeat::default(),
            from: None,
            first: Seat::One,
            first_move: None,
        };
        let mut room = Self::new(contenders[Seat::One].device, setup, context);
        room.tournament = Some(tournament);
        room.seats.numbers = PerSeat::from_fn(|seat| Some(contenders[seat].number));
        room.seats.pieces = PerSeat::from_fn(|seat| contenders[seat].piece).distinct();
        room
    }

    /// The tournament whose game it is.
    pub fn tournament(&self) -> Option<Code> {
        self.tournament
    }

    /// The room after its tournament's command, or `None` if it was already as asked.
    pub fn obey(&self, command: TournamentCommand, date: SystemTime) -> Option<Self> {
        let mut next = self.next_version(date);
        match command {
            TournamentCommand::Stop(stop) => next.stop(stop),
            TournamentCommand::Reseat { seat, name, device } => {
                next.seats.rename(seat, name);
                match (seat, &mut next.seats.guest) {
                    (Seat::Two, Guest::Person(guest)) => guest.device = device,
                    _ => next.seats.host.device = device,
                }
            }
        }
        next.if_changed_since(self)
    }

    /// `is_due` is whether the player to move has run out of time: see [`Patience::Spent`].
    pub(super) fn claim(&mut self, role: Role, is_due: bool) -> Result<(), Refusal> {
        let (Role::Only(seat), Some(_)) = (role, self.tournament) else {
            return Err(Refusal::NoClock);
        };
        let stop = Stop::TooSlow(seat.other());
        match self.series.current.turn() {
            None if self.series.current.stop == Some(stop) => {}
            None => return Err(Refusal::RoundOver),
            Some(mover) if mover == seat || !is_due => return Err(Refusal::TooEarly),
            Some(_) => self.stop(stop),
        }
        Ok(())
    }
}
