//! The lobby, and the form that starts a room.

pub mod find;
mod match_list;
mod page;
mod room_list;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use http::StatusCode;
use serde::{Deserialize, Serialize};

pub use find::{Found, Sought};
pub use room_list::RoomList;

use self::match_list::MatchList;
use self::page::{Complaint, ListedTournament, LobbyPage};
use crate::common::{Code, Device, Name};
use crate::page::{
    CookieUpdate, Fault, FieldError, Form, Format, Problem, Reply, Route, TournamentRoute, Viewer,
    Wants,
};
use crate::puzzle::Day;
use crate::room::choices::{self, Choices, Opponent};
use crate::room::state::{Room, Setup, copy};
use crate::room::{Snapshot, data_reply, listing};
use crate::rules::AnyRound;
use crate::rules::series::Seat;
use crate::tournament::state::{State, Status, Tournament};

const RESULTS_LISTED_FOR: Duration = Duration::from_hours(12);

/// What a backend gathers for the lobby.
pub struct Lobby<'a> {
    pub viewer: Viewer<'a>,
    pub today: Day,
    /// The rooms that the device has played in.
    pub rooms: Vec<Arc<Room>>,
    pub tournaments: Vec<ListedTournament>,
}

impl<'a> Lobby<'a> {
    /// A `query` presets the form. A `problem`, such as rooms that could not be read, is shown above the form.
    pub fn show(self, query: &Form, problem: Option<Problem>) -> Reply {
        let viewer = self.viewer;
        let (choices, error) = choices::preset(self.viewer, query);
        Reply::page(&self.page(choices, problem.or(error.map(Problem::from)))).introducing(viewer)
    }

    fn page(self, choices: Choices, problem: Option<Problem>) -> LobbyPage<'a> {
        let Self { viewer, today, rooms, tournaments } = self;
        let complaint = problem.map(|problem| Complaint {
            sentence: problem.sentence(viewer.language),
            seat: match problem {
                Problem::BadField(FieldError { field: "name1", .. }) => Some(Seat::One),
                Problem::BadField(FieldError { field: "name2", .. }) => Some(Seat::Two),
                _ => None,
            },
        });
        let unfinished = MatchList::new(viewer, rooms);
        LobbyPage { viewer, today, choices, complaint, unfinished, tournaments }
    }
}

/// What the server draws its lobby from. A device draws it again from this, with its own matches in the list.
#[derive(Serialize, Deserialize)]
pub struct LobbyData {
    pub language: String,
    pub choices: String,
    pub progress: String,
    pub copies: Vec<String>,
    pub tournaments: Vec<ListedTournament>,
}

pub fn data(Lobby { viewer, rooms, tournaments, .. }: Lobby) -> Reply {
    Reply::json(&LobbyData {
        language: viewer.language.tag().into(),
        choices: viewer.choices.into(),
        progress: viewer.progress.into(),
        copies: rooms.iter().map(|room| copy::write(room, room.role(viewer.device))).collect(),
        tournaments,
    })
}

/// How the lobby lists a tournament, while the viewer has a reason to go back to it.
pub fn listed(
    viewer: Viewer,
    tournament: &Tournament,
    date: SystemTime,
) -> Option<ListedTournament> {
    let is_finished = tournament.state() == State::Finished;
    let age = date.duration_since(tournament.changed_at()).unwrap_or_default();
    let plays = tournament.entrant_on(viewer.device).is_some_and(|it| it.status != Status::Removed);
    let is_of_interest = !is_finished || age < RESULTS_LISTED_FOR;
    (is_of_interest && (plays || tournament.is_organiser(viewer.device))).then(|| {
        ListedTournament {
            path: viewer.urls.in_tournament(tournament.code(), TournamentRoute::Show),
            pin: tournament.pin().as_str().into(),
            is_finished,
        }
    })
}

/// Takes a room off this device's list. The room and the seat stay as they are.
pub fn forget(viewer: Viewer, code: Code) -> Reply {
    Reply {
        cookies: vec![CookieUpdate::Forget(code)],
        ..Reply::redirect(viewer.urls.to(Route::Lobby))
    }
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
        let mut reply =
            Reply::redirect(viewer.urls.room(code)).with_cookies(listing(viewer, &snapshot.room));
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
        let viewer = lobby.viewer;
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
