//! What a device can ask of a room, and why a room may say no.

use strum::{EnumString, IntoStaticStr};

use super::{Journal, Preferences};
use crate::common::{Moment, Name, Piece, Token};
use crate::rules::series::Seat;
use crate::rules::{Difficulty, Move, Variant};

/// `version` is the room's version on the form that was posted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move {
        version: u64,
        square: Move,
    },
    /// Judged by when it was `received`, so that waiting for the room costs the player nothing.
    Undo {
        version: u64,
        received: Moment,
    },
    Resign {
        version: u64,
    },
    Next {
        version: u64,
        variant: Option<Variant>,
    },
    /// `difficulty` counts only against the computer.
    Rematch {
        version: u64,
        variant: Option<Variant>,
        difficulty: Option<Difficulty>,
    },
    /// `first_move` is a version and a square, for a guest who joins by tapping the board.
    Join {
        name: Option<Name>,
        preferences: Preferences,
        /// Whether they are the person who last had the seat, if they were asked.
        is_returning: Option<bool>,
        first_move: Option<(u64, Move)>,
    },
    /// `None` goes back to the seat's default name.
    Rename {
        seat: Seat,
        name: Option<Name>,
        /// Given where the device knows the name.
        preferences: Option<Preferences>,
    },
    /// `None` goes back to X and O.
    PickPiece {
        seat: Seat,
        piece: Option<Piece>,
    },
    SwitchHelper {
        seat: Seat,
        is_on: bool,
    },
    Release {
        version: u64,
    },
    Resume {
        token: Token,
    },
    /// Takes the room off this device's lobby.
    Forget,
    HandBack(Journal),
    /// `is_due` is whether the opponent's time had run out by the backend's clock, at that version.
    Claim {
        version: u64,
        is_due: bool,
    },
}

impl Command {
    pub fn takes_a_seat(&self) -> bool {
        matches!(self, Self::Join { .. } | Self::Resume { .. })
    }

    /// A tournament decides who sits where, under what name, and for how many rounds.
    pub(super) fn suits_a_tournament(&self) -> bool {
        !self.takes_a_seat()
            && !matches!(
                self,
                Self::Release { .. }
                    | Self::Rename { .. }
                    | Self::Next { .. }
                    | Self::Rematch { .. }
                    | Self::HandBack(_)
            )
    }
}

/// Each variant's name in kebab case is its public error code, except that `SpentToken` gives `not-found`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Refusal {
    SpentToken,
    NotSeated,
    Stale,
    RoundOver,
    NotYourTurn,
    Occupied,
    WrongBoard,
    TooLate,
    NothingToUndo,
    RoundNotOver,
    MatchOver,
    MatchNotOver,
    RoomFull,
    ComputerSeat,
    PieceTaken,
    TwoDevices,
    TournamentGame,
    TooEarly,
    NoClock,
    Paused,
}
