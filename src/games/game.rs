//! One entry of a device's list: a room or a tournament, and how it stands for that device.

use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::common::{Code, Device};
use crate::page::{TournamentRoute, Urls};
use crate::room::state::Room;
use crate::rules::Variant;
use crate::tournament::TournamentSnapshot;
use crate::tournament::state::{self, Status};

/// In the order in which they are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    YourMove,
    Waiting,
    Finished,
}

#[derive(Clone)]
pub enum Game {
    Room(Arc<Room>),
    Tournament(ListedTournament),
}

/// All that the list shows of a tournament. The server sends it to a device that draws the list itself.
#[derive(Clone, Serialize, Deserialize)]
pub struct ListedTournament {
    pub code: Code,
    pub variant: Variant,
    pub state: State,
    pub changed_at: SystemTime,
    /// Once it is over, the player's points, their rank and the number of players.
    pub result: Option<(u32, usize, usize)>,
}

impl ListedTournament {
    /// `None` unless the device organises it or plays in it. `in_play` is the room of its unfinished game.
    pub fn of(
        snapshot: &TournamentSnapshot,
        device: Device,
        in_play: Option<&Room>,
    ) -> Option<Self> {
        let tournament = &snapshot.tournament;
        let player = tournament.entrant_on(Some(device)).filter(|it| it.status != Status::Removed);
        let state = match in_play.map(|room| state_of(room, Some(device))) {
            _ if tournament.state() == state::State::Finished => State::Finished,
            Some(State::YourMove) if !tournament.is_paused() => State::YourMove,
            _ => State::Waiting,
        };
        let standing = player.and_then(|it| snapshot.standing_of(it.id));
        (player.is_some() || tournament.is_organiser(Some(device))).then(|| Self {
            code: tournament.code(),
            variant: tournament.settings().variant,
            state,
            changed_at: tournament.changed_at(),
            result: (standing.filter(|_| state == State::Finished))
                .map(|it| (it.points(), it.rank, snapshot.standings.len())),
        })
    }
}

impl Game {
    pub fn code(&self) -> Code {
        match self {
            Self::Room(room) => room.code(),
            Self::Tournament(tournament) => tournament.code,
        }
    }

    pub fn path(&self, urls: &Urls) -> String {
        match self {
            Self::Room(room) => urls.room(room.code()),
            Self::Tournament(it) => urls.in_tournament(it.code, TournamentRoute::Show),
        }
    }

    pub fn changed_at(&self) -> SystemTime {
        match self {
            Self::Room(room) => room.changed_at(),
            Self::Tournament(tournament) => tournament.changed_at,
        }
    }

    pub fn state(&self, device: Option<Device>) -> State {
        match self {
            Self::Room(room) => state_of(room, device),
            Self::Tournament(tournament) => tournament.state,
        }
    }

    /// Whether nobody on another device takes part.
    pub fn is_local(&self) -> bool {
        matches!(self, Self::Room(room) if room.seats().is_one_device())
    }
}

/// Between two rounds it is both players' move, since either may start the next.
fn state_of(room: &Room, device: Option<Device>) -> State {
    let role = room.role(device);
    match room.series().current.turn() {
        _ if room.series().winner().is_some() => State::Finished,
        _ if room.is_hidden_from(role) => State::Waiting,
        Some(seat) if !role.holds(seat) => State::Waiting,
        _ => State::YourMove,
    }
}
