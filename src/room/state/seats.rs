//! Who sits where.

use super::{Preferences, Refusal};
use crate::common::{Device, Name, Piece, Player, Token};
use crate::rules::Difficulty;
use crate::rules::series::{PerSeat, Seat};

/// Who holds seat 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guest {
    Open,
    /// One phone: the host holds both seats.
    SameDevice,
    Person(Player),
    Computer(Difficulty),
}

/// What a device is to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Both,
    Only(Seat),
    /// A watcher who once had this seat.
    Unseated(Seat),
    Watcher,
}

impl Role {
    pub fn holds(self, seat: Seat) -> bool {
        self == Self::Both || self == Self::Only(seat)
    }

    pub fn is_seated(self) -> bool {
        matches!(self, Self::Both | Self::Only(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    pub host: Player,
    pub guest: Guest,
    pub names: PerSeat<Option<Name>>,
    /// The players' ids in a tournament, from which a player with no name gets a generated name.
    pub numbers: PerSeat<Option<usize>>,
    /// The host has given a name or declined to, so is not asked for one before inviting.
    pub was_host_asked: bool,
    /// `None` for X and O. The two are never the same piece.
    pub pieces: PerSeat<Option<Piece>>,
    /// Whether each seat has the helper on.
    pub helpers: PerSeat<bool>,
    /// The device that last lost each seat, so that its page can say so.
    pub unseated: PerSeat<Option<Device>>,
}

impl Seats {
    pub fn player(&self, seat: Seat) -> Option<Player> {
        match (seat, self.guest) {
            (Seat::One, _) | (Seat::Two, Guest::SameDevice) => Some(self.host),
            (Seat::Two, Guest::Person(player)) => Some(player),
            (Seat::Two, Guest::Open | Guest::Computer(_)) => None,
        }
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        match self.guest {
            Guest::Computer(difficulty) => Some(difficulty),
            _ => None,
        }
    }

    pub fn is_against_computer(&self) -> bool {
        matches!(self.guest, Guest::Computer(_))
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        seat == Seat::Two && self.is_against_computer()
    }

    pub fn is_open(&self) -> bool {
        self.guest == Guest::Open
    }

    /// Whether every person who plays is on the host's device.
    pub fn is_one_device(&self) -> bool {
        matches!(self.guest, Guest::SameDevice | Guest::Computer(_))
    }

    pub fn is_piece_free(&self, seat: Seat, piece: Option<Piece>) -> bool {
        piece.is_none() || piece != self.pieces[seat.other()]
    }

    /// Whether seat 2 is open because a guest on another device left it or was unseated.
    pub fn guest_has_gone(&self) -> bool {
        let hosts = [None, Some(self.host.device), self.unseated[Seat::One]];
        self.is_open() && !hosts.contains(&self.unseated[Seat::Two])
    }

    pub fn role(&self, device: Option<Device>) -> Role {
        let Some(device) = device else { return Role::Watcher };
        match Seat::BOTH.map(|seat| self.player(seat).is_some_and(|player| player.device == device))
        {
            [true, true] => Role::Both,
            [true, false] => Role::Only(Seat::One),
            [false, true] => Role::Only(Seat::Two),
            _ if self.unseated[Seat::One] == Some(device) => Role::Unseated(Seat::One),
            _ if self.unseated[Seat::Two] == Some(device) => Role::Unseated(Seat::Two),
            _ => Role::Watcher,
        }
    }

    /// The resume token that belongs to whoever has this role.
    pub fn token(&self, role: Role) -> Option<Token> {
        let seat = Seat::BOTH.into_iter().find(|&seat| role.holds(seat))?;
        self.player(seat).map(|player| player.token)
    }

    /// The first seat that a resume token is good for.
    pub fn seat_of(&self, token: Token) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.player(seat).is_some_and(|player| player.token == token))
    }

    pub fn preferences(&self, seat: Seat) -> Preferences {
        Preferences { piece: self.pieces[seat], has_helper: self.helpers[seat] }
    }

    /// Whether someone who takes the open seat is the person who last had it, as far as can be told without asking.
    pub fn is_last_guest(&self, device: Device, name: Option<&Name>) -> bool {
        match (name, &self.names[Seat::Two]) {
            (Some(given), Some(kept)) => given.looks_like(kept.as_str()),
            // The host takes the seat when the two go back to one phone.
            _ => self.unseated[Seat::Two] == Some(device) || device == self.host.device,
        }
    }

    /// The seat keeps any piece that it has, and its own spelling of the name.
    pub(super) fn join(&mut self, player: Player, name: Option<&Name>, brought: Preferences) {
        self.seat_guest(player);
        let kept = self.names[Seat::Two].as_ref();
        if name.is_some_and(|name| kept.is_none_or(|kept| !kept.looks_like(name.as_str()))) {
            self.names[Seat::Two] = name.cloned();
        }
        let piece = self.pieces[Seat::Two].or(brought.piece);
        self.follow(Seat::Two, Preferences { piece, ..brought });
    }

    /// As far as it can: the other seat may have the piece, and the helper needs everyone on one device.
    pub(super) fn follow(&mut self, seat: Seat, Preferences { piece, has_helper }: Preferences) {
        self.pieces[seat] = piece.filter(|_| self.is_piece_free(seat, piece));
        self.helpers[seat] = has_helper && self.is_one_device();
    }

    pub(super) fn rename(&mut self, seat: Seat, name: Option<Name>) {
        self.was_host_asked |= seat == Seat::One && self.is_open();
        self.names[seat] = name;
    }

    pub(super) fn pick_piece(&mut self, seat: Seat, piece: Option<Piece>) -> Result<(), Refusal> {
        if !self.is_piece_free(seat, piece) {
            return Err(Refusal::PieceTaken);
        }
        self.pieces[seat] = piece;
        Ok(())
    }

    pub(super) fn release(&mut self) -> Result<(), Refusal> {
        match self.guest {
            Guest::Computer(_) => return Err(Refusal::ComputerSeat),
            Guest::Person(player) => self.unseated[Seat::Two] = Some(player.device),
            Guest::SameDevice => self.unseated[Seat::Two] = Some(self.host.device),
            Guest::Open => {}
        }
        self.guest = Guest::Open;
        self.helpers = PerSeat::default();
        Ok(())
    }

    /// Gives the seats of `token`'s owner to `player`.
    pub(super) fn resume(&mut self, token: Token, player: Player) -> Result<(), Refusal> {
        let seat = self.seat_of(token).ok_or(Refusal::SpentToken)?;
        self.unseated[seat] = self.player(seat).map(|former| former.device);
        match (seat, self.guest) {
            (Seat::Two, _) => self.seat_guest(player),
            (Seat::One, Guest::Person(guest)) => {
                self.host = player;
                self.seat_guest(guest);
            }
            (Seat::One, _) => self.host = player,
        }
        Ok(())
    }

    /// A device with both seats has one token, the host's.
    fn seat_guest(&mut self, player: Player) {
        self.guest = if player.device == self.host.device {
            Guest::SameDevice
        } else {
            Guest::Person(player)
        };
    }
}
