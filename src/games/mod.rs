//! Your games: every room and tournament in which a device has a place.

mod game;
mod list;
#[cfg(test)]
pub mod tests;

use std::cmp::Reverse;

use askama::Template;
use serde::Serialize;

pub use game::{Game, ListedTournament, State};
pub use list::List;

use crate::common::Code;
use crate::page::{Form, Problem, Reply, Route, Viewer, Wants, links};
use crate::puzzle::Progress;
use crate::room::state::copy;
use crate::text::Message;

/// A backend gathers the games. They are kept in the order in which they are listed.
pub struct Games<'a> {
    pub viewer: Viewer<'a>,
    pub all: Vec<Game>,
}

#[derive(Template)]
#[template(path = "games/page.html")]
struct GamesPage<'a> {
    viewer: Viewer<'a>,
    games: &'a Games<'a>,
    warning: Option<Message<'a>>,
}

#[derive(Serialize)]
struct GameJson {
    code: Code,
    kind: &'static str,
    state: State,
}

impl<'a> Games<'a> {
    /// Where it is the viewer's move, the games in which a person is waiting come first.
    pub fn new(viewer: Viewer<'a>, mut all: Vec<Game>) -> Self {
        all.sort_by_key(|game| {
            let state = game.state(viewer.device);
            (state, state == State::YourMove && game.is_local(), Reverse(game.changed_at()))
        });
        Self { viewer, all }
    }

    /// `problem` says why some games may be missing.
    pub fn show(&self, problem: Option<Problem>) -> Reply {
        let viewer = self.viewer;
        let json = |game: &Game| GameJson {
            code: game.code(),
            kind: if matches!(game, Game::Room(_)) { "room" } else { "tournament" },
            state: game.state(viewer.device),
        };
        match (viewer.wants, problem) {
            (Wants::JSON, Some(problem)) => Reply::problem(viewer, problem, None),
            (Wants::JSON, None) => Reply::json(&self.all.iter().map(json).collect::<Vec<_>>()),
            _ => {
                let warning = problem.map(|problem| problem.sentence(viewer.language));
                Reply::page(&GamesPage { viewer, games: self, warning })
            }
        }
    }

    /// Leads to a game in which it is the viewer's move, other than the one that they are leaving, or else to the list.
    pub fn next(&self, query: &Form) -> Reply {
        let left = query.hint("from").and_then(|code| links::code(code).ok());
        let next = self.in_state(State::YourMove).find(|game| Some(game.code()) != left);
        let urls = self.viewer.urls;
        Reply::redirect(next.map_or_else(|| urls.to(Route::Games), |game| game.path(urls)))
    }

    pub fn in_state(&self, state: State) -> impl Iterator<Item = &Game> {
        self.all.iter().filter(move |game| game.state(self.viewer.device) == state)
    }

    /// The number for the app's icon. It counts the server's games, as the JSON does.
    pub fn badge(&self) -> usize {
        self.in_state(State::YourMove).filter(|game| !game.code().is_on_device()).count()
    }

    /// What the lobby lists. A tournament may need its player at any moment.
    pub fn pressing(&self) -> List<'_> {
        let tournaments =
            self.in_state(State::Waiting).filter(|it| matches!(it, Game::Tournament(_)));
        List::removable(self.viewer, tournaments.chain(self.in_state(State::YourMove)))
    }

    /// Copies of the server's rooms, for the device to keep and play offline.
    pub fn copies(&self) -> String {
        let copy = |game: &Game| match game {
            Game::Room(room) if game.is_local() && !room.code().is_on_device() => {
                Some(copy::write(room, room.role(self.viewer.device)))
            }
            _ => None,
        };
        self.in_state(State::YourMove).filter_map(copy).collect::<Vec<_>>().join(" ")
    }
}

impl<'a> GamesPage<'a> {
    /// The lists that have something in them, each with its heading.
    fn lists(&self) -> impl Iterator<Item = (Message<'a>, List<'a>)> {
        let t = self.viewer.language;
        let headings = [
            (t.listed_your_move(), State::YourMove),
            (t.games_waiting(), State::Waiting),
            (t.games_finished(), State::Finished),
        ];
        let list = |state| List::new(self.viewer, self.games.in_state(state));
        let lists = headings.map(|(heading, state)| (heading, list(state)));
        lists.into_iter().filter(|(_, list)| !list.is_empty())
    }
}
