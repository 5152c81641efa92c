//! What a device can ask of a room, and why a room may say no.

use strum::{EnumString, IntoStaticStr};

use super::{Moment, Name, Token};
use crate::game::rules::{Square, Variant};

/// `version` is the room's version on the form that was posted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move {
        version: u64,
        square: Square,
    },
    /// Judged by when it was `received`, so that waiting for the room costs the player nothing.
    Undo {
        version: u64,
        received: Moment,
    },
    Next {
        version: u64,
        variant: Option<Variant>,
    },
    Rematch {
        version: u64,
        variant: Option<Variant>,
    },
    Join {
        name: Option<Name>,
    },
    Release {
        version: u64,
    },
    Resume {
        token: Token,
    },
}

/// The sentences are short enough for one line above the board on the narrowest phone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Refusal {
    #[error("That private link no longer works.")]
    #[strum(serialize = "not-found")]
    SpentToken,
    #[error("You have no seat in this room.")]
    NotSeated,
    #[error("The game had moved on. Look again.")]
    Stale,
    #[error("This round is over.")]
    RoundOver,
    #[error("It is not your move yet.")]
    NotYourTurn,
    #[error("That square is taken.")]
    Occupied,
    #[error("Too late to take that move back.")]
    TooLate,
    #[error("You have no move to take back.")]
    NothingToUndo,
    #[error("This round is not over yet.")]
    RoundNotOver,
    #[error("The match is over. Start a rematch.")]
    MatchOver,
    #[error("The match is not over yet.")]
    MatchNotOver,
    #[error("Both seats are taken. You can watch.")]
    RoomFull,
    #[error("The computer keeps its seat.")]
    ComputerSeat,
}
