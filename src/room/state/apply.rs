//! How a device's command changes a room.

use std::time::SystemTime;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::journal::stable_hash;
use super::{
    Command, Context, Guest, LastMove, Preferences, Refusal, Role, Room, Takeback, Versions,
};
use crate::common::{Device, Moment, Name};
use crate::rules::series::{PerSeat, Seat, Stop};
use crate::rules::{Difficulty, IllegalMove, Move, Position, Variant, computers_move};

impl Room {
    /// The room after a device's command, or `None` if it was already as asked.
    pub fn apply(
        &self,
        device: Device,
        command: &Command,
        context: &mut Context<impl Rng>,
    ) -> Result<Option<Self>, Refusal> {
        let mut next = self.changed_by(device, command, context)?;
        if let Some(next) = &mut next {
            next.let_computer_move(context)?;
        }
        Ok(next)
    }

    /// Like [`apply`](Self::apply), but without any reply from the computer.
    pub(super) fn changed_by(
        &self,
        device: Device,
        command: &Command,
        context: &mut Context<impl Rng>,
    ) -> Result<Option<Self>, Refusal> {
        let role = self.seats.role(Some(device));
        if self.tournament.is_some() && !command.suits_a_tournament() {
            return Err(Refusal::TournamentGame);
        }
        self.check_form(role, command)?;

        let mut next = self.next_version(context.date);
        match *command {
            Command::Move { square, .. } => next.play(role, square, context.now)?,
            Command::Undo { received, .. } => next.undo(role, received)?,
            Command::Resign { .. } => next.resign(role)?,
            Command::Next { variant, .. } => next.next_round(variant)?,
            Command::Rematch { variant, difficulty, .. } => {
                if let (Guest::Computer(current), Some(new)) = (&mut next.seats.guest, difficulty) {
                    *current = new;
                }
                next.rematch(variant)?;
            }
            Command::Join { ref name, preferences, is_returning, first_move } => {
                if !role.holds(Seat::Two) {
                    if !self.seats.is_open() {
                        return Err(Refusal::RoomFull);
                    }
                    if !is_returning.unwrap_or(self.seats.is_last_guest(device, name.as_ref())) {
                        next.hand_over();
                    }
                    next.seats.join(context.new_player(device), name.as_ref(), preferences);
                }
                if let Some((version, square)) = first_move {
                    let role = next.seats.role(Some(device));
                    self.check_form(role, &Command::Move { version, square })?;
                    next.play(role, square, context.now)?;
                }
            }
            Command::Rename { seat, ref name, preferences } => {
                next.rename(role, seat, name.as_ref(), preferences);
            }
            Command::PickPiece { seat, piece } => next.seats.pick_piece(seat, piece)?,
            Command::SwitchHelper { seat, is_on } => next.switch_helper(seat, is_on)?,
            Command::Release { .. } => next.release()?,
            Command::Resume { token } => next.seats.resume(token, context.new_player(device))?,
            Command::Forget => return Ok(self.hidden_by(role)),
            Command::HandBack(ref journal) => return self.replay(device, journal, context),
            Command::Claim { version, is_due } => {
                next.claim(role, is_due && self.versions.shows_match(version))?;
            }
        }
        let role = next.seats.role(Some(device));
        next.hidden = PerSeat::from_fn(|seat| self.hidden[seat] && !role.holds(seat));
        Ok(next.if_changed_since(self))
    }

    /// `None` if it was hidden already. Nobody else sees a difference, so it keeps its version and its date.
    pub fn hidden_by(&self, role: Role) -> Option<Self> {
        let hidden = PerSeat::from_fn(|seat| self.hidden[seat] || role.holds(seat));
        (hidden != self.hidden).then(|| Self { hidden, ..self.clone() })
    }

    /// A copy to make a change in.
    pub(super) fn next_version(&self, date: SystemTime) -> Self {
        let latest = self.versions.latest.saturating_add(1);
        Self { versions: Versions { latest, ..self.versions }, changed_at: date, ..self.clone() }
    }

    pub(super) fn if_changed_since(self, before: &Self) -> Option<Self> {
        let has_changed = self.versions.match_changed != before.versions.match_changed
            || self.seats != before.seats;
        has_changed.then_some(self)
    }

    /// Whether a command could set the computer searching or replay a journal, which take far longer than any
    /// other change. A move that will be refused is not slow, so nobody can fill the queue with refused moves.
    pub fn may_be_slow(&self, device: Device, command: &Command) -> bool {
        let round = &self.series.current.round;
        let is_won = self.series.winner().is_some();
        let variant = match *command {
            Command::HandBack(_) => return self.can_go_offline(self.seats.role(Some(device))),
            _ if !self.seats.is_against_computer() => return false,
            Command::Move { square, .. } if round.is_legal(square) => {
                self.series.current.turn().map(|_| round.variant())
            }
            Command::Next { variant, .. } if self.series.current.is_over() && !is_won => {
                variant.or(Some(round.variant()))
            }
            Command::Rematch { variant, .. } if is_won => variant.or(Some(round.variant())),
            _ => None,
        };
        variant == Some(Variant::Ultimate)
            && self.check_form(self.seats.role(Some(device)), command).is_ok()
    }

    /// Whether a refused command only asked for what is already so, as a double tap does.
    pub fn already_shows(&self, command: &Command) -> bool {
        match *command {
            Command::Move { version, square }
            | Command::Join { first_move: Some((version, square)), .. } => {
                // A winning move is sent again if its answer is lost, and the next round may have begun by then.
                let earlier =
                    self.series.previous_round().filter(|_| version < self.versions.round_began);
                earlier.unwrap_or(&self.series.current).round.position().mark_at(square).is_some()
            }
            Command::Next { version, .. } | Command::Rematch { version, .. } => {
                version < self.versions.round_began
            }
            Command::Undo { version, .. } => {
                self.was_just_taken_back()
                    && version.checked_add(1) == Some(self.versions.match_changed)
            }
            Command::Resign { .. } => self.series.current.resigner().is_some(),
            Command::Release { .. } => self.seats.is_open(),
            // The rest succeed when they are repeated.
            _ => false,
        }
    }

    fn check_form(&self, role: Role, command: &Command) -> Result<(), Refusal> {
        let is_current = match *command {
            Command::Join { .. } | Command::Resume { .. } | Command::Forget => return Ok(()),
            Command::Claim { .. } | Command::HandBack(_) => true,
            Command::Rename { seat, .. }
            | Command::PickPiece { seat, .. }
            | Command::SwitchHelper { seat, .. } => {
                return role.holds(seat).then_some(()).ok_or(Refusal::NotSeated);
            }
            // Otherwise an old form could unseat someone who has only just sat down.
            Command::Release { version } => version == self.versions.latest,
            Command::Move { version, .. }
            | Command::Undo { version, .. }
            | Command::Resign { version }
            | Command::Next { version, .. }
            | Command::Rematch { version, .. } => self.versions.shows_match(version),
        };
        if !role.is_seated() {
            return Err(Refusal::NotSeated);
        }
        is_current.then_some(()).ok_or(Refusal::Stale)
    }

    fn play(&mut self, role: Role, square: Move, now: Moment) -> Result<(), Refusal> {
        let seat = self.series.current.turn().ok_or(Refusal::RoundOver)?;
        if !role.holds(seat) {
            return Err(Refusal::NotYourTurn);
        }
        self.place(seat, square, now)
    }

    pub(super) fn place(&mut self, seat: Seat, square: Move, now: Moment) -> Result<(), Refusal> {
        self.series.current.round.play(square).map_err(|illegal| match illegal {
            IllegalMove::RoundOver => Refusal::RoundOver,
            IllegalMove::Occupied => Refusal::Occupied,
            IllegalMove::WrongBoard => Refusal::WrongBoard,
            // The move was parsed for a round of another variant, so its form is out of date.
            IllegalMove::NotASquare | IllegalMove::NotAPair => Refusal::Stale,
        })?;
        self.played = true;
        self.handovers.predecessor.take_if(|_| seat == Seat::Two);
        self.match_changed(Some(LastMove { seat, at: Some(now) }));
        Ok(())
    }

    pub(super) fn computer_to_move(&self) -> Option<Difficulty> {
        self.seats.difficulty().filter(|_| self.series.current.turn() == Some(Seat::Two))
    }

    pub(super) fn let_computer_move(&mut self, context: &Context<impl Rng>) -> Result<(), Refusal> {
        let choose = |difficulty| {
            // Seeded by the room: if the server's answer is lost, the device replays the move and needs the same reply.
            let seed = stable_hash(&format!("{} {}", self.code, self.version()));
            let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
            computers_move(difficulty, &self.series.current.round, context.search_limit, rng)
        };
        match self.computer_to_move().and_then(choose) {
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

    /// On one phone, it is the player to move who gives up.
    fn resign(&mut self, role: Role) -> Result<(), Refusal> {
        let mover = self.series.current.turn().ok_or(Refusal::RoundOver)?;
        self.stop(Stop::Resigned(if role.holds(mover) { mover } else { mover.other() }));
        Ok(())
    }

    /// A round that is over already keeps its result.
    pub(super) fn stop(&mut self, stop: Stop) {
        if !self.series.current.is_over() {
            self.series.current.stop = Some(stop);
            self.played = true;
            self.match_changed(None);
        }
    }

    fn next_round(&mut self, variant: Option<Variant>) -> Result<(), Refusal> {
        if !self.series.current.is_over() {
            return Err(Refusal::RoundNotOver);
        }
        if self.series.winner().is_some() {
            return Err(Refusal::MatchOver);
        }
        self.series.start_next_round(variant.unwrap_or(self.series.current.round.variant()));
        self.round_began();
        Ok(())
    }

    fn rematch(&mut self, variant: Option<Variant>) -> Result<(), Refusal> {
        if self.series.winner().is_none() {
            return Err(Refusal::MatchNotOver);
        }
        let variant = variant.unwrap_or(self.series.current.round.variant());
        self.handovers.past_match = self.former_guest_in(&self.series.current).cloned();
        self.series.start_rematch(variant, self.matches_won());
        self.is_aided = self.seats.helpers[Seat::One];
        self.round_began();
        Ok(())
    }

    /// On one phone, a known person who is in the other seat changes places with whoever is in this one.
    fn rename(&mut self, role: Role, seat: Seat, name: Option<&Name>, known: Option<Preferences>) {
        let seats = &mut self.seats;
        let is_opposite = name.is_some() && name == seats.names[seat.other()].as_ref();
        match known {
            Some(_) if role == Role::Both && is_opposite => {
                seats.names.0.reverse();
                seats.pieces.0.reverse();
                seats.helpers.0.reverse();
                self.series.matches.0.reverse();
            }
            _ => {
                seats.rename(seat, name.cloned());
                if let Some(preferences) = known {
                    seats.follow(seat, preferences);
                }
                self.is_aided |= seats.helpers[seat];
            }
        }
    }

    fn switch_helper(&mut self, seat: Seat, is_on: bool) -> Result<(), Refusal> {
        if !self.seats.is_one_device() {
            return Err(Refusal::TwoDevices);
        }
        self.seats.helpers[seat] = is_on;
        self.is_aided |= is_on;
        Ok(())
    }

    fn release(&mut self) -> Result<(), Refusal> {
        // The next holder of seat 2 did not make its last move, so may not take it back.
        self.last_move.take_if(|last| last.seat == Seat::Two);
        self.seats.release()
    }

    fn round_began(&mut self) {
        self.versions.round_began = self.versions.latest;
        self.match_changed(None);
    }

    pub(super) fn match_changed(&mut self, last_move: Option<LastMove>) {
        self.versions.match_changed = self.versions.latest;
        self.last_move = last_move;
        self.trim_handovers();
    }
}
