//! The lobby, and the form that starts a room.

use std::sync::Arc;

use http::StatusCode;

use super::form::FieldError;
use super::{Content, Form, Memo, Problem, Reply, choices, memory};
use crate::game::room::{Code, Device, Role, Room, Setup};
use crate::game::rules::Square;
use crate::game::series::Seat;
use crate::view::{self, Choices, Complaint, Format, LobbyPage, Shape, Snapshot, Viewer, Wants};

/// `last_choices` and `rooms` are what the device remembers.
pub fn show(viewer: Viewer, last_choices: &Form, rooms: Vec<Arc<Room>>) -> Reply {
    let (choices, _) = choices::read(last_choices);
    Reply::page(&page(viewer, choices, rooms)).introducing(viewer)
}

/// Takes a room off this device's list. The room and the seat stay as they are.
pub fn forget(viewer: Viewer, code: Code) -> Reply {
    Reply { memos: vec![Memo::Forget(code)], ..Reply::redirect(viewer.urls.page("/")) }
}

/// A request for a new room.
pub struct NewRoom {
    choices: Choices,
    first_move: Option<Square>,
    /// The lobby's board stood lower than the room's will.
    is_shifted: bool,
    error: Option<FieldError>,
}

impl NewRoom {
    pub fn read(form: &Form) -> Self {
        let (choices, error) = choices::read(form);
        let square = form.optional_square();
        Self {
            choices,
            first_move: square.unwrap_or_default(),
            is_shifted: form.hint("shifted").is_some(),
            error: error.or(square.err()),
        }
    }

    pub fn setup(&self) -> Result<Setup, Problem> {
        self.error.map_or_else(
            || Ok(choices::setup(&self.choices, self.first_move)),
            |error| Err(error.into()),
        )
    }

    /// `host` is the viewer's device, or a new one if they came without.
    pub fn made(self, viewer: Viewer, host: Device, snapshot: &Snapshot) -> Reply {
        let (viewer, code) = (Viewer { device: Some(host), ..viewer }, snapshot.room.code());
        let query = if self.is_shifted && self.first_move.is_some() { "?shifted=1" } else { "" };
        let mut reply = Reply::redirect(viewer.urls.room(code) + query).seating(viewer, code);
        match viewer.wants {
            Wants::Page => reply.memos.push(Memo::Choices(choices::encode(&self.choices))),
            Wants::Data(Format::Html) => {}
            Wants::Data(Format::Json) => {
                reply.status = StatusCode::CREATED;
                reply.content = Content::Json(view::room_data(viewer, snapshot, Shape::Json));
            }
        }
        reply
    }

    /// The lobby again, with what was typed still in it.
    pub fn failed(self, viewer: Viewer, problem: Problem, rooms: Vec<Arc<Room>>) -> Reply {
        let seat = match problem {
            Problem::BadField(FieldError { field: "name1", .. }) => Some(Seat::One),
            Problem::BadField(FieldError { field: "name2", .. }) => Some(Seat::Two),
            _ => None,
        };
        let page = LobbyPage {
            complaint: Some(Complaint { sentence: problem.sentence(viewer.language), seat }),
            ..page(viewer, self.choices, rooms)
        };
        Reply::problem_on(&page, viewer, problem).introducing(viewer)
    }
}

fn page(viewer: Viewer, choices: Choices, mut rooms: Vec<Arc<Room>>) -> LobbyPage {
    rooms.retain(|room| memory::is_unfinished(viewer, room));
    // Those that wait for this player come first, and those that wait for another last.
    rooms.sort_by_key(|room| match (viewer.role(room), room.series().current.turn()) {
        (Role::Only(seat), Some(turn)) if seat == turn => 0,
        (Role::Only(_), Some(_)) => 2,
        _ => 1,
    });
    LobbyPage { viewer, choices, complaint: None, unfinished: rooms }
}
