//! The lobby, and the form that starts a room.

use std::sync::Arc;

use http::StatusCode;

use super::form::FieldError;
use super::{Content, Form, Memo, Problem, Reply, choices};
use crate::game::room::{Device, Room, Setup};
use crate::game::rules::Square;
use crate::view::{self, Choices, Format, LobbyPage, Snapshot, Viewer, Wants};

/// `last_choices` and `rooms` are what the device remembers.
pub fn show(viewer: Viewer, last_choices: &Form, rooms: Vec<Arc<Room>>) -> Reply {
    let (choices, _) = choices::read(last_choices);
    Reply::page(&page(viewer, choices, rooms)).introducing(viewer)
}

/// A request for a new room.
pub struct NewRoom {
    choices: Choices,
    first_move: Option<Square>,
    error: Option<FieldError>,
}

impl NewRoom {
    pub fn read(form: &Form) -> Self {
        let (choices, error) = choices::read(form);
        let square = form.optional_square();
        Self { choices, first_move: square.unwrap_or_default(), error: error.or(square.err()) }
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
        let mut reply = Reply::redirect(viewer.urls.room(code)).seating(viewer, code);
        match viewer.wants {
            Wants::Page => reply.memos.push(Memo::Choices(choices::encode(&self.choices))),
            Wants::Data(Format::Html) => {}
            Wants::Data(Format::Json) => {
                reply.status = StatusCode::CREATED;
                reply.content = Content::Json(view::room_data(viewer, snapshot, Format::Json));
            }
        }
        reply
    }

    /// The lobby again, with what was typed still in it.
    pub fn failed(self, viewer: Viewer, problem: Problem, rooms: Vec<Arc<Room>>) -> Reply {
        let page = LobbyPage {
            complaint: Some(problem.sentence(viewer.language)),
            wrong_field: self.error.map(|error| error.field),
            ..page(viewer, self.choices, rooms)
        };
        Reply::problem_on(&page, viewer, problem).introducing(viewer)
    }
}

fn page(viewer: Viewer, choices: Choices, mut rooms: Vec<Arc<Room>>) -> LobbyPage {
    rooms.retain(|room| viewer.role(room).is_seated() && room.series().winner().is_none());
    LobbyPage { viewer, choices, complaint: None, wrong_field: None, unfinished: rooms }
}
