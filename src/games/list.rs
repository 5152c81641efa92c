//! Some games as a list of links, each with its board, its players and how it stands.

use std::time::UNIX_EPOCH;

use askama::Template;

use super::{Game, ListedTournament, State};
use crate::page::{Route, TournamentRoute, Viewer};
use crate::room::state::{Role, Room};
use crate::rules::Variant;
use crate::rules::series::Seat;
use crate::text::Message;
use crate::tournament::state::Pin;

#[derive(Template)]
#[template(path = "games/list.html")]
pub struct List<'a> {
    viewer: Viewer<'a>,
    games: Vec<&'a Game>,
    /// Whether the server's rooms can be taken off it. The device's own matches can always be deleted.
    can_hide: bool,
}

impl<'a> List<'a> {
    pub(super) fn new(viewer: Viewer<'a>, games: impl Iterator<Item = &'a Game>) -> Self {
        Self { viewer, games: games.collect(), can_hide: false }
    }

    pub(super) fn removable(viewer: Viewer<'a>, games: impl Iterator<Item = &'a Game>) -> Self {
        Self { can_hide: true, ..Self::new(viewer, games) }
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    fn room_status<'r>(&self, room: &'r Room) -> Message<'r> {
        let t = self.viewer.language;
        let current = &room.series().current;
        let players = room.seats().who_with(t, room.former_guest_in(current));
        let status = match (current.turn(), room.series().winner()) {
            (Some(seat), _) if room.role(self.viewer.device) == Role::Only(seat) => {
                t.listed_your_move()
            }
            (Some(Seat::Two), _) if room.seats().is_open() => t.listed_waiting(),
            (Some(seat), _) => t.title_turn_of(players[seat]),
            (None, Some(seat)) => t.verdict_won(players[seat]),
            (None, None) => t.title_round_over(),
        };
        if room.code().is_on_device() { t.listed_on_device(status) } else { status }
    }

    fn tournament_status(&self, tournament: &ListedTournament) -> Message<'a> {
        let t = self.viewer.language;
        match (tournament.state, tournament.result) {
            (_, Some((points, rank, players))) => t.your_place(points, rank, players),
            (State::Finished, None) => t.tournament_listed_over(),
            (State::YourMove, None) => t.listed_your_move(),
            (State::Waiting, None) => t.tournament_listed(),
        }
    }

    /// `None` for a device's match from before it kept the date.
    fn ago(&self, game: &Game) -> Option<Message<'a>> {
        let t = self.viewer.language;
        let changed_at = Some(game.changed_at()).filter(|&date| date > UNIX_EPOCH)?;
        let minutes =
            self.viewer.date.duration_since(changed_at).unwrap_or_default().as_secs() / 60;
        Some(match minutes {
            0 => t.just_now(),
            1..60 => t.minutes_ago(minutes),
            60..1440 => t.hours_ago(minutes / 60),
            _ => t.days_ago(minutes / 1440),
        })
    }

    /// Of the latest round that is over, or of a finished tournament's games.
    fn review_url(&self, game: &Game) -> Option<String> {
        let urls = self.viewer.urls;
        match game {
            Game::Room(room) => {
                let series = room.series();
                let over = Some(&series.current).filter(|played| played.is_over());
                Some(room.review_url(urls, over.or(series.previous_round())?))
            }
            Game::Tournament(it) => (it.state == State::Finished)
                .then(|| urls.in_tournament(it.code, TournamentRoute::Discuss)),
        }
    }
}
