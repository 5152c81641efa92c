//! A room at one moment, as its readers get it.

use std::sync::Arc;

use super::panel::Panel;
use super::state::{Command, Patience, Refusal, Role, Room};
use crate::common::{Code, Device, Moment};
use crate::page::protocol::Tab;
use crate::rules::series::{PerSeat, Seat};

#[derive(Clone)]
pub struct Snapshot {
    pub room: Arc<Room>,
    /// Whether each seat's holder has the room open.
    pub present: PerSeat<bool>,
    /// When each player was last sent a page that has not gone on to follow the room, and so has no script.
    pub scriptless_page_at: PerSeat<Option<Moment>>,
    /// When it was taken, in microseconds of the calendar clock, kept rising. It orders snapshots
    /// where versions cannot: presence changes within a version, and a restored backup takes versions back.
    pub stamp: u64,
    /// The tab whose post made this snapshot.
    pub author: Option<Tab>,
    /// How the player to move stands with the deadline, in a room that has one.
    pub patience: Patience,
    pub panel: Option<Arc<dyn Panel>>,
    /// The room in which the reader is expected, if it is another. Only the copy for that reader has it.
    pub readers_game: Option<Code>,
}

impl Snapshot {
    pub fn new(room: Room, present: PerSeat<bool>, stamp: u64) -> Self {
        Self {
            room: Arc::new(room),
            present,
            scriptless_page_at: PerSeat::default(),
            stamp,
            author: None,
            patience: Patience::Plenty,
            panel: None,
            readers_game: None,
        }
    }

    /// A copy for one reader, whose own game is in this other room.
    pub fn leading_to(&self, game: Code) -> Self {
        Self { readers_game: Some(game), ..self.clone() }
    }

    /// Whether its `patience` or its panel has changed, which no version marks.
    pub fn has_news_since(&self, earlier: &Self) -> bool {
        let address = |it: &Self| it.panel.as_ref().map(|panel| Arc::as_ptr(panel).addr());
        self.patience != earlier.patience || address(self) != address(earlier)
    }

    /// Whether it differs from `earlier` only by a move that leaves the round going, with nobody away.
    /// The cards and the scores then stay as they were.
    pub fn is_an_ordinary_move_after(&self, earlier: &Self) -> bool {
        let is_calm = |it: &Self| it.present == PerSeat([true; 2]) && it.readers_game.is_none();
        self.room.version().checked_sub(1) == Some(earlier.room.version())
            && self.room.versions().match_changed == self.room.version()
            && self.room.versions().round_began == earlier.room.versions().round_began
            && self.room.last_move().is_some()
            && !self.room.series().current.is_over()
            && self.room.seats() == earlier.room.seats()
            && is_calm(self)
            && is_calm(earlier)
            && !self.has_news_since(earlier)
    }

    /// Whether its tournament has stopped the game for now.
    pub fn is_paused(&self) -> bool {
        self.panel.as_ref().is_some_and(|panel| panel.is_paused())
            && !self.room.series().current.is_over()
    }

    /// The one refusal that the room cannot give by itself.
    pub fn check_unpaused(&self, device: Device, command: &Command) -> Result<(), Refusal> {
        let is_play = matches!(
            command,
            Command::Move { .. }
                | Command::Undo { .. }
                | Command::Resign { .. }
                | Command::Claim { .. }
        );
        let is_held = self.is_paused() && is_play && self.room.role(Some(device)).is_seated();
        if is_held { Err(Refusal::Paused) } else { Ok(()) }
    }

    /// The seat from which someone in this role may claim the win.
    pub fn claimable_by(&self, role: Role) -> Option<Seat> {
        let mover = self.room.series().current.turn()?;
        (role == Role::Only(mover.other()) && self.patience >= Patience::Spent).then_some(mover)
    }
}
