//! A player's private link, which moves their seats to another device.

use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use uuid::Uuid;

use super::actions::Post;
use super::{Segments, room};
use crate::game::room::{Command, Refusal, Room, Token};
use crate::game::series::Seat;
use crate::view::ResumePage;
use crate::view::Wants;
use crate::web::cookies;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

/// Only asks, since chat apps fetch links to preview them.
pub async fn ask(
    visit: Visit,
    Segments((code, token)): Segments<(String, String)>,
) -> Result<Response, Problem> {
    let snapshot = room::find(&visit, &code).await?.snapshot();
    let room = &snapshot.room;
    let response = match live_token(room, &token) {
        None => spent(&visit, room),
        Some((token, seat)) if visit.wants == Wants::Page => {
            ResumePage { viewer: visit.viewer(), room, seat, token }.into_response()
        }
        Some(_) => room::as_data(&visit, &snapshot),
    };
    Ok(cookies::introduce(response, &visit))
}

pub async fn confirm(
    visit: Visit,
    Segments((_, token)): Segments<(String, String)>,
    headers: HeaderMap,
    post: Post,
) -> Response {
    let room = &post.snapshot().room;
    match live_token(room, &token) {
        Some((token, _)) => post.take_seat(Command::Resume { token }, &headers).await,
        None => spent(&visit, room),
    }
}

/// The second half of a double tap lands here, though the first has worked.
fn spent(visit: &Visit, room: &Room) -> Response {
    let problem = if visit.role(room).is_seated() {
        Problem::AlreadyResumed
    } else {
        Problem::Refused(Refusal::SpentToken)
    };
    problem.in_room(room.code())
}

pub fn live_token(room: &Room, text: &str) -> Option<(Token, Seat)> {
    let token = Token(Uuid::try_parse(text).ok()?);
    Some((token, room.seats().seat_of(token)?))
}
