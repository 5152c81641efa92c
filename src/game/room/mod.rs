//! A room: a match, its seats, and the one way to change either.

mod code;
mod command;
mod moment;
mod name;
mod retention;
mod seats;
mod takeback;
#[cfg(test)]
pub mod tests;

use std::time::SystemTime;

use rand::{Rng, RngExt};

pub use code::Code;
pub use command::{Command, Refusal};
pub use moment::Moment;
pub use name::Name;
pub use retention::Retention;
pub use seats::{Device, Guest, Player, Role, Seats, Token};
pub use takeback::{LastMove, Takeback, TakebackRule};

use crate::game::rules::{Square, Variant};
use crate::game::series::{OpenerRule, PerSeat, Seat, Series, Target};
use crate::game::solver::Solver;

/// What a room needs from the world outside it.
pub struct Context<'a, R> {
    pub now: Moment,
    pub date: SystemTime,
    pub solver: &'a Solver,
    pub rng: &'a mut R,
}

impl<R: Rng> Context<'_, R> {
    fn new_player(&mut self, device: Device) -> Player {
        Player {
            device,
            token: Token(uuid::Builder::from_random_bytes(self.rng.random()).into_uuid()),
        }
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub code: Code,
    /// Rises with every change.
    pub version: u64,
    /// The version at which the match last changed. Forms from before it are stale.
    pub match_version: u64,
    /// The version at which the current round began.
    pub round_version: u64,
    pub changed_at: SystemTime,
    /// Whether the room ever had a move.
    pub played: bool,
    pub seats: Seats,
    pub series: Series,
    pub takeback_rule: TakebackRule,
    pub last_move: Option<LastMove>,
}

impl Room {
    pub fn new(host: Device, mut setup: Setup, context: &mut Context<impl Rng>) -> Self {
        if let Guest::Computer(_) = setup.guest {
            setup.opener_rule = OpenerRule::Alternate;
            // The lobby remembers the last friend's name, which is not the computer's.
            setup.names[Seat::Two] = None;
        }
        Self {
            code: Code::random(context.rng),
            version: 1,
            match_version: 1,
            round_version: 1,
            changed_at: context.date,
            played: false,
            seats: Seats {
                host: context.new_player(host),
                guest: setup.guest,
                names: setup.names,
                unseated: PerSeat::default(),
            },
            series: Series::new(setup.target, setup.opener_rule, setup.variant),
            takeback_rule: setup.takeback_rule,
            last_move: None,
        }
    }

    /// The room after a device's command, or `None` if it was already as asked.
    pub fn apply(
        &self,
        device: Device,
        command: &Command,
        context: &mut Context<impl Rng>,
    ) -> Result<Option<Self>, Refusal> {
        let role = self.seats.role(Some(device));
        self.check_form(role, command)?;

        let mut next = self.clone();
        next.version = self.version.saturating_add(1);
        next.changed_at = context.date;
        match *command {
            Command::Move { square, .. } => next.play(role, square, context)?,
            Command::Undo { received, .. } => next.undo(role, received)?,
            Command::Next { variant, .. } => next.next_round(variant, context)?,
            Command::Rematch { variant, .. } => next.rematch(variant, context)?,
            Command::Join { ref name } => {
                next.seats.join(context.new_player(device), name.as_ref())?;
            }
            Command::Release { .. } => next.release()?,
            Command::Resume { token } => next.seats.resume(token, context.new_player(device))?,
        }
        let changed = next.match_version != self.match_version || next.seats != self.seats;
        Ok(changed.then_some(next))
    }

    /// Whether a refused command only asked for what is already so, as a double tap does.
    pub fn already_shows(&self, command: &Command) -> bool {
        match *command {
            Command::Move { square, .. } => {
                self.series.current.round.position().mark_at(square).is_some()
            }
            Command::Next { version, .. } | Command::Rematch { version, .. } => {
                version < self.round_version
            }
            Command::Undo { version, .. } => {
                let was_taken_back =
                    self.last_move.is_none() && self.match_version != self.round_version;
                was_taken_back && version.checked_add(1) == Some(self.match_version)
            }
            Command::Release { .. } => self.seats.is_open(),
            Command::Join { .. } | Command::Resume { .. } => false,
        }
    }

    fn check_form(&self, role: Role, command: &Command) -> Result<(), Refusal> {
        let (version, oldest_valid) = match *command {
            Command::Join { .. } | Command::Resume { .. } => return Ok(()),
            // Otherwise an old form could unseat someone who has only just sat down.
            Command::Release { version } => (version, self.version),
            Command::Move { version, .. }
            | Command::Undo { version, .. }
            | Command::Next { version, .. }
            | Command::Rematch { version, .. } => (version, self.match_version),
        };
        if !role.is_seated() {
            return Err(Refusal::NotSeated);
        }
        (oldest_valid..=self.version).contains(&version).then_some(()).ok_or(Refusal::Stale)
    }

    fn play(
        &mut self,
        role: Role,
        square: Square,
        context: &mut Context<impl Rng>,
    ) -> Result<(), Refusal> {
        let seat = self.series.current.turn().ok_or(Refusal::RoundOver)?;
        if !role.holds(seat) {
            return Err(Refusal::NotYourTurn);
        }
        self.place(seat, square, context.now)?;
        self.let_computer_move(context)
    }

    fn place(&mut self, seat: Seat, square: Square, now: Moment) -> Result<(), Refusal> {
        self.series.current.round.play(square).map_err(|_| Refusal::Occupied)?;
        self.played = true;
        self.match_changed(Some(LastMove { seat, at: Some(now) }));
        Ok(())
    }

    fn let_computer_move(&mut self, context: &mut Context<impl Rng>) -> Result<(), Refusal> {
        let current = &self.series.current;
        let level = self.seats.computer_level().filter(|_| current.turn() == Some(Seat::Two));
        match level.and_then(|level| context.solver.choose(level, &current.round, context.rng)) {
            Some(square) => self.place(Seat::Two, square, context.now),
            None => Ok(()),
        }
    }

    fn undo(&mut self, role: Role, received: Moment) -> Result<(), Refusal> {
        let Takeback { seat, .. } = self.takeback(role, received)?;
        if !self.series.current.take_back(seat) {
            return Err(Refusal::NothingToUndo);
        }
        self.match_changed(None);
        Ok(())
    }

    fn next_round(
        &mut self,
        variant: Option<Variant>,
        context: &mut Context<impl Rng>,
    ) -> Result<(), Refusal> {
        if !self.series.current.round.is_over() {
            return Err(Refusal::RoundNotOver);
        }
        if self.series.winner().is_some() {
            return Err(Refusal::MatchOver);
        }
        self.series.start_next_round(variant.unwrap_or(self.series.current.round.variant()));
        self.round_began(context)
    }

    fn rematch(
        &mut self,
        variant: Option<Variant>,
        context: &mut Context<impl Rng>,
    ) -> Result<(), Refusal> {
        if self.series.winner().is_none() {
            return Err(Refusal::MatchNotOver);
        }
        self.series.start_rematch(variant.unwrap_or(self.series.current.round.variant()));
        self.round_began(context)
    }

    fn release(&mut self) -> Result<(), Refusal> {
        // The next holder of seat 2 did not make its last move, so may not take it back.
        self.last_move.take_if(|last| last.seat == Seat::Two);
        self.seats.release()
    }

    fn round_began(&mut self, context: &mut Context<impl Rng>) -> Result<(), Refusal> {
        self.round_version = self.version;
        self.match_changed(None);
        self.let_computer_move(context)
    }

    fn match_changed(&mut self, last_move: Option<LastMove>) {
        self.match_version = self.version;
        self.last_move = last_move;
    }
}
