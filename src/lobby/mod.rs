//! The lobby, and the form that starts a room.

pub mod find;
mod page;
#[cfg(test)]
mod tests;

use std::time::SystemTime;

use http::StatusCode;
use serde::{Deserialize, Serialize};

pub use find::{Found, Sought};

use self::page::{Complaint, LobbyPage};
use crate::common::{Device, Name};
use crate::games::{Game, Games, ListedTournament};
use crate::page::{
    CookieUpdate, Fault, FieldError, Form, Format, Problem, Reply, Route, Viewer, Wants,
};
use crate::puzzle::Day;
use crate::room::choices::{self, Choices, Opponent};
use crate::room::state::{Room, Setup, copy};
use crate::room::{Snapshot, data_reply};
use crate::rules::AnyRound;
use crate::rules::series::Seat;

/// What a backend gathers for the lobby.
pub struct Lobby<'a> {
    pub games: Games<'a>,
    pub today: Day,
}

impl<'a> Lobby<'a> {
    /// A `query` presets the form. A `problem`, such as rooms that could not be read, is shown above the form.
    pub fn show(self, query: &Form, problem: Option<Problem>) -> Reply {
        let viewer = self.games.viewer;
        let (choices, error) = choices::preset(viewer, query);
        Reply::page(&self.page(choices, problem.or(error.map(Problem::from)))).introducing(viewer)
    }

    fn page(self, choices: Choices, problem: Option<Problem>) -> LobbyPage<'a> {
        let Self { games, today } = self;
        let viewer = games.viewer;
        let complaint = problem.map(|problem| Complaint {
            sentence: problem.sentence(viewer.language),
            seat: match problem {
                Problem::BadField(FieldError { field: "name1", .. }) => Some(Seat::One),
                Problem::BadField(FieldError { field: "name2", .. }) => Some(Seat::Two),
                _ => None,
            },
        });
        LobbyPage { viewer, today, choices, complaint, games }
    }
}

/// What the server draws its lobby and its list of games from. A device draws them again from this, with its own matches too.
#[derive(Serialize, Deserialize)]
pub struct LobbyData {
    pub language: String,
    pub choices: String,
    pub progress: String,
    rooms: Vec<(String, SystemTime)>,
    pub tournaments: Vec<ListedTournament>,
}

impl LobbyData {
    pub fn of(Games { viewer, all }: Games) -> Self {
        let mut rooms = Vec::new();
        let mut tournaments = Vec::new();
        for game in all {
            match game {
                Game::Room(room) => {
                    rooms.push((copy::write(&room, room.role(viewer.device)), room.changed_at()));
                }
                Game::Tournament(tournament) => tournaments.push(tournament),
            }
        }
        let [language, choices, progress] =
            [viewer.language.tag(), viewer.choices, viewer.progress].map(String::from);
        Self { language, choices, progress, rooms, tournaments }
    }

    /// `None` where a later build wrote a copy that this build cannot read.
    pub fn rooms(&self) -> Option<Vec<Room>> {
        self.rooms.iter().map(|(text, date)| Some(copy::read(text)?.with_date(*date))).collect()
    }
}

/// Where a player goes once they have taken a room off a list.
pub fn forgotten(viewer: Viewer) -> Reply {
    let is_from_games = viewer.came_from == viewer.urls.within(&viewer.urls.to(Route::Games));
    Reply::redirect(viewer.urls.to(if is_from_games { Route::Games } else { Route::Lobby }))
}

/// A request for a new room.
pub struct NewRoom {
    choices: Choices,
    /// The lobby's script will fetch the room itself, and could not read a redirect.
    is_staying: bool,
    pub setup: Result<Setup, Problem>,
}

impl NewRoom {
    pub fn read(viewer: Viewer, form: &Form) -> Self {
        let (choices, error) = choices::read(viewer, form);
        let setup = error.map_or_else(|| setup(viewer, &choices, form), |error| Err(error.into()));
        Self { choices, is_staying: form.hint("stay").is_some(), setup }
    }

    /// `host` is the viewer's device, or a new id if the viewer had none.
    pub fn made(self, viewer: Viewer, host: Device, snapshot: &Snapshot) -> Reply {
        let viewer = Viewer { device: Some(host), ..viewer };
        let code = snapshot.room.code();
        let mut reply = Reply::redirect(viewer.urls.room(code));
        reply.cookies.push(CookieUpdate::Device(host));
        if self.is_staying || viewer.wants == Wants::JSON {
            reply.status = StatusCode::CREATED;
        }
        match viewer.wants {
            // These choices came from a review's form and not from the player, so they are not remembered.
            Wants::Page if self.setup.is_ok_and(|setup| setup.from.is_some()) => {}
            Wants::Page => {
                reply
                    .cookies
                    .push(CookieUpdate::Choices(choices::after_starting(viewer, self.choices)));
            }
            Wants::Data(Format::Html) => {}
            Wants::Data(Format::Json) => {
                let data = data_reply(viewer, snapshot, Format::Json).with_status(reply.status);
                return Reply { location: reply.location, cookies: reply.cookies, ..data };
            }
        }
        reply
    }

    /// The lobby again, with what was typed still in it.
    pub fn failed(self, lobby: Lobby, problem: Problem) -> Reply {
        let viewer = lobby.games.viewer;
        Reply::problem_on(&lobby.page(self.choices, Some(problem)), viewer, problem)
            .introducing(viewer)
    }
}

fn setup(viewer: Viewer, choices: &Choices, form: &Form) -> Result<Setup, Problem> {
    let first_move = form.optional_square(choices.variant)?;
    let from = from(choices, form)?;
    let mut setup = Setup { from, first_move, ..choices::setup(choices) };
    // A tap on the lobby's board starts the match, even where the first move is not the host's.
    if setup.first_move.take_if(|_| setup.first == Seat::Two).is_some()
        && viewer.wants == Wants::JSON
    {
        return Err(Fault::Illegal.in_field("square").into());
    }
    if let Some(round) = &setup.from {
        if setup.first_move.is_some_and(|square| !round.is_legal(square)) {
            return Err(Fault::Illegal.in_field("square").into());
        }
        // A review's form has no field for the name.
        if viewer.wants == Wants::Page && setup.names[Seat::One].is_none() {
            let remembered = choices::remembered(viewer);
            setup.names[Seat::One] = Name::cleaned(remembered.name(Seat::One));
            setup.preferences[Seat::One] = remembered.preferences(Seat::One);
        }
    }
    Ok(setup)
}

fn from(choices: &Choices, form: &Form) -> Result<Option<AnyRound>, Problem> {
    let Some(digits) = form.text("from")? else { return Ok(None) };
    if choices.opponent != Opponent::Computer {
        return Err(Fault::NeedsComputer.in_field("from").into());
    }
    match AnyRound::from_digits(choices.variant, digits).map_err(Problem::BadMoves)? {
        round if round.is_over() => Err(Fault::Finished.in_field("from").into()),
        round => Ok(Some(round)),
    }
}
