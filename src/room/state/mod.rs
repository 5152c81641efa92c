//! A room: a match, its seats, and the one way to change either.

mod apply;
mod badge;
mod command;
pub mod copy;
mod handover;
mod journal;
mod preferences;
pub mod record;
mod seats;
mod takeback;
#[cfg(test)]
pub mod tests;
mod tournament_game;
mod versions;

use std::time::{Duration, SystemTime};

use rand::{Rng, RngExt};

pub use command::{Command, Refusal};
pub use handover::FormerGuest;
pub use journal::Journal;
pub use preferences::Preferences;
pub use seats::{Guest, Role, Seats};
pub use takeback::{LastMove, TAKEBACK_WINDOW, Takeback, TakebackRule};
pub use tournament_game::{Contender, Patience, TournamentCommand};
pub use versions::Versions;

use self::handover::Handovers;
use crate::common::{Code, Device, Moment, Name, Player, Token};
use crate::rules::series::{OpenerRule, PerSeat, Seat, Series, Target};
use crate::rules::{AnyRound, Difficulty, Move, Variant};

/// What a room needs from the world outside it.
pub struct Context<'a, R> {
    pub now: Moment,
    pub date: SystemTime,
    pub rng: &'a mut R,
    /// How many positions the computer may visit for a move in Ultimate.
    pub search_limit: u32,
}

impl<R: Rng> Context<'_, R> {
    pub fn new_player(&mut self, device: Device) -> Player {
        Player { device, token: Token(self.random_id()) }
    }

    pub fn random_id(&mut self) -> uuid::Uuid {
        uuid::Builder::from_random_bytes(self.rng.random()).into_uuid()
    }
}

/// The host's choices for a new room.
#[derive(Clone, Debug)]
pub struct Setup {
    pub guest: Guest,
    pub variant: Variant,
    pub target: Target,
    pub opener_rule: OpenerRule,
    pub takeback_rule: TakebackRule,
    pub names: PerSeat<Option<Name>>,
    pub preferences: PerSeat<Preferences>,
    /// An unfinished round of that variant, which the host plays on against the computer.
    pub from: Option<AnyRound>,
    /// Who makes the first move. Only the computer can go before the host.
    pub first: Seat,
    /// The host's first move, where the room was started by a tap on a square.
    pub first_move: Option<Move>,
}

impl Setup {
    /// See [`Room::may_be_slow`].
    pub fn may_be_slow(&self) -> bool {
        let is_against_computer = matches!(self.guest, Guest::Computer(_));
        let computer_moves = self.first == Seat::Two || self.first_move.is_some();
        is_against_computer && self.variant == Variant::Ultimate && computer_moves
    }
}

/// The fields are private, so that other modules can change a room only by a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    code: Code,
    versions: Versions,
    changed_at: SystemTime,
    played: bool,
    seats: Seats,
    series: Series,
    handovers: Handovers,
    takeback_rule: TakebackRule,
    last_move: Option<LastMove>,
    /// This match has had the helper, or began from a given position.
    is_aided: bool,
    tournament: Option<Code>,
    /// Whether each seat's player has taken the room off their lobby, and has not played since.
    hidden: PerSeat<bool>,
}

impl Room {
    pub fn new(host: Device, mut setup: Setup, context: &mut Context<impl Rng>) -> Self {
        if let Guest::Computer(_) = setup.guest {
            setup.opener_rule = OpenerRule::Alternate;
        }
        let series = Series::new(setup.target, setup.opener_rule, setup.variant);
        let mut room = Self {
            code: Code::random(context.rng),
            versions: Versions::FIRST,
            changed_at: context.date,
            played: false,
            seats: Seats {
                host: context.new_player(host),
                guest: setup.guest,
                names: setup.names,
                numbers: PerSeat::default(),
                was_host_asked: false,
                pieces: PerSeat::default(),
                helpers: PerSeat::default(),
                unseated: PerSeat::default(),
            },
            is_aided: setup.from.is_some(),
            series: series
                .starting_from(setup.from.unwrap_or(AnyRound::new(setup.variant)), setup.first),
            handovers: Handovers::default(),
            takeback_rule: setup.takeback_rule,
            last_move: None,
            tournament: None,
            hidden: PerSeat::default(),
        };
        room.seats.follow(Seat::One, setup.preferences[Seat::One]);
        if setup.guest == Guest::SameDevice {
            room.seats.follow(Seat::Two, setup.preferences[Seat::Two]);
        }
        room.is_aided |= room.seats.helpers[Seat::One];
        room.let_computer_move(context).ok();
        let opening =
            setup.first_move.map(|square| Command::Move { version: room.version(), square });
        opening.and_then(|opening| room.apply(host, &opening, context).ok()?).unwrap_or(room)
    }

    pub fn code(&self) -> Code {
        self.code
    }

    pub fn version(&self) -> u64 {
        self.versions.latest
    }

    pub fn versions(&self) -> Versions {
        self.versions
    }

    pub fn changed_at(&self) -> SystemTime {
        self.changed_at
    }

    /// Whether the room ever had a move.
    pub fn was_played(&self) -> bool {
        self.played
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn role(&self, device: Option<Device>) -> Role {
        self.seats.role(device)
    }

    pub fn is_hidden_from(&self, role: Role) -> bool {
        Seat::BOTH.into_iter().any(|seat| role.holds(seat) && self.hidden[seat])
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// The computer's, as it plays in the round on the board.
    pub fn difficulty(&self) -> Option<Difficulty> {
        Some(self.seats.difficulty()?.in_variant(self.series.current.round.variant()))
    }

    pub fn takeback_rule(&self) -> TakebackRule {
        self.takeback_rule
    }

    pub fn last_move(&self) -> Option<LastMove> {
        self.last_move
    }

    pub fn has_moved_within(&self, span: Duration, now: Moment) -> bool {
        self.last_move.and_then(|last| last.at).is_some_and(|at| now.since(at) < span)
    }
}
