//! What a tournament adds to the page of one of its games.

use askama::Template;

use super::TournamentSnapshot;
use super::state::{Clock, Standing};
use crate::common::{Code, Device};
use crate::page::{TournamentAction, TournamentRoute};
use crate::room::state::{Role, Room};
use crate::room::{Panel, RoomFragment};
use crate::rules::series::{PerSeat, Seat, Stop};
use crate::text::Message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GamePanel {
    /// `standings` and `player_count` are set once the game's result is counted.
    standings: PerSeat<Option<Standing>>,
    player_count: usize,
    /// In an all-play-all, once the game's result is counted.
    games_left: PerSeat<Option<usize>>,
    computers: PerSeat<bool>,
    organiser: Option<Device>,
    clock: Option<Clock>,
    is_paused: bool,
    is_pairing_over: bool,
    /// The rerun of this game's tournament.
    successor: Option<Code>,
}

#[derive(Template)]
#[template(path = "tournament/game-panel.html")]
struct Cards<'a> {
    panel: &'a GamePanel,
    game: &'a RoomFragment<'a>,
    tournament: Code,
}

impl Cards<'_> {
    fn pause_action(&self) -> TournamentAction {
        if self.panel.is_paused { TournamentAction::Unpause } else { TournamentAction::Pause }
    }
}

#[derive(Template)]
#[template(path = "tournament/game-clock.html")]
struct GameClock<'a> {
    clock: Clock,
    game: &'a RoomFragment<'a>,
}

impl GamePanel {
    pub fn new(snapshot: &TournamentSnapshot, room: &Room) -> Self {
        let tournament = &snapshot.tournament;
        let is_counted = room.series().current.is_over()
            && tournament.open_games().all(|(_, game)| game.room != room.code());
        let ids = room.seats().numbers;
        let counted = |seat| ids[seat].filter(|_| is_counted);
        Self {
            standings: PerSeat::from_fn(|seat| snapshot.standing_of(counted(seat)?)),
            games_left: PerSeat::from_fn(|seat| tournament.games_left(counted(seat)?)),
            computers: PerSeat::from_fn(|seat| {
                ids[seat].is_some_and(|id| tournament.is_computer(id))
            }),
            organiser: Some(tournament.organiser().device),
            clock: tournament.clock(),
            is_paused: tournament.is_paused(),
            player_count: if is_counted { snapshot.standings.len() } else { 0 },
            is_pairing_over: tournament.is_over(),
            successor: tournament.successor(),
        }
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.computers[seat]
    }

    fn own_games_left(&self, game: &RoomFragment) -> Option<usize> {
        let Role::Only(seat) = game.role else { return None };
        self.games_left[seat].filter(|&left| left > 0)
    }

    /// Watchers share one rendering, so only a player's may depend on their device.
    fn is_for_organiser(&self, game: &RoomFragment) -> bool {
        game.role.is_seated() && game.viewer.device == self.organiser
    }

    fn own_standing(&self, game: &RoomFragment) -> Option<Standing> {
        let Role::Only(seat) = game.role else { return None };
        self.standings[seat]
    }

    /// A player who has been let back in has a place in the standings again.
    fn was_removed(&self, game: &RoomFragment) -> bool {
        matches!(game.current.stop, Some(Stop::Forfeit(seat)) if game.is_you(seat))
            && self.own_standing(game).is_none()
    }
}

impl Panel for GamePanel {
    fn cards(&self, game: &RoomFragment) -> askama::Result<String> {
        let Some(tournament) = game.room.tournament() else { return Ok(String::new()) };
        Cards { panel: self, game, tournament }.render()
    }

    fn clock(&self, game: &RoomFragment) -> askama::Result<String> {
        self.clock.map_or(Ok(String::new()), |clock| GameClock { clock, game }.render())
    }

    fn is_paused(&self) -> bool {
        self.is_paused
    }

    fn warning<'a>(&self, game: &RoomFragment<'a>) -> Option<Message<'a>> {
        let t = game.t;
        match game.current.stop? {
            Stop::TooSlow(seat) => Some(t.hint_claimed(game.who(seat))),
            Stop::Forfeit(_) if self.was_removed(game) => Some(t.refused_removed()),
            Stop::Forfeit(seat) if game.is_you(seat) => None,
            Stop::Forfeit(seat) => Some(t.hint_forfeit(game.who(seat))),
            Stop::Void => Some(t.hint_void()),
            Stop::Resigned(_) => None,
        }
    }

    /// A player is taken along when the tournament is run again.
    fn destination(&self, game: &RoomFragment) -> Option<String> {
        let next = self.successor.filter(|_| game.role.is_seated())?;
        Some(game.viewer.urls.in_tournament(next, TournamentRoute::Show))
    }

    /// A phone that locks while it waits would miss its next turn or its next game.
    fn keeps_screen_awake(&self, game: &RoomFragment) -> bool {
        !(game.current.is_over() && self.is_pairing_over)
    }
}
