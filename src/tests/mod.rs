mod imports;
mod site;
mod words;

use std::sync::Arc;
use std::time::Duration;

pub use site::NAMES;

use crate::common::Retention;
use crate::games::{Game, Games};
use crate::lobby;
use crate::page::{Content, Form, Reply, Viewer};
use crate::puzzle::Day;
use crate::review::{self, Assessments};
use crate::room::Expiry;
use crate::room::state::Room;
use crate::rules::AnyRound;

pub const A_MONTH: Expiry =
    Expiry { retention: Retention(Duration::from_hours(720)), until_restart: false };

pub fn form(encoded: &str) -> Form {
    Form::parse(encoded.as_bytes())
}

pub const TODAY: Day = Day(2_461_400);

pub fn lobby_of(viewer: Viewer, rooms: Vec<Arc<Room>>) -> lobby::Lobby {
    lobby::Lobby {
        games: Games::new(viewer, rooms.into_iter().map(Game::Room).collect()),
        today: TODAY,
    }
}

/// Does as a backend does.
pub fn review_of(viewer: Viewer, shown: AnyRound, query: &Form, room: Option<&Room>) -> Reply {
    let asked = review::Review::read(viewer, shown, query);
    let assessments = Assessments::gather(|known| asked.wanted(room, known));
    asked.show(room, &assessments)
}

pub fn body(reply: Reply) -> String {
    match reply.content {
        Content::Nothing => String::new(),
        Content::Page(text) | Content::Json(text) | Content::Fragment(text) => text,
    }
}
