//! The lobby: starting a room, and finding one.

use std::sync::Arc;

use axum::http::header::LOCATION;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use uuid::fmt::Hyphenated;

use super::resume;
use crate::game::room::{Code, Device, Room};
use crate::view::Snapshot;
use crate::view::Wants;
use crate::view::{self, Choices, FindRoomPage, Format, LobbyPage, Viewer};
use crate::web::choices;
use crate::web::cookies;
use crate::web::form::{FieldError, Form};
use crate::web::problem::Problem;
use crate::web::visit::Visit;

pub async fn show(visit: Visit, headers: HeaderMap) -> Response {
    let (choices, _) = choices::read(&cookies::choices(&headers));
    let unfinished = unfinished_rooms(&visit, &headers).await;
    cookies::introduce(
        LobbyPage {
            viewer: visit.viewer(),
            choices: &choices,
            complaint: None,
            wrong_field: None,
            unfinished: &unfinished,
        }
        .into_response(),
        &visit,
    )
}

pub async fn create(visit: Visit, headers: HeaderMap, form: Form) -> Response {
    let (choices, error) = choices::read(&form);
    let wrong_field = error.as_ref().map(|error| error.field);
    let host = visit.device.unwrap_or_else(cookies::new_device);
    let snapshot = match open_room(&visit, host, &choices, error).await {
        Ok(snapshot) => snapshot,
        Err(problem) => {
            let complaint = Some(problem.sentence(visit.viewer().language));
            let unfinished = unfinished_rooms(&visit, &headers).await;
            let page = problem.on_page(LobbyPage {
                viewer: visit.viewer(),
                choices: &choices,
                complaint,
                wrong_field,
                unfinished: &unfinished,
            });
            return cookies::introduce(page, &visit);
        }
    };

    let room = &snapshot.room;
    let location = visit.urls().room(room.code());
    let mut response = if visit.wants == Wants::JSON {
        let json = view::room_data(
            Viewer { device: Some(host), ..visit.viewer() },
            &snapshot,
            Format::Json,
        );
        (
            StatusCode::CREATED,
            [(LOCATION, &*location), (axum::http::header::CONTENT_TYPE, "application/json")],
            json,
        )
            .into_response()
    } else {
        Redirect::to(&location).into_response()
    };
    cookies::remember_seat(&mut response, &visit, host, room.code(), &cookies::rooms(&headers));
    if visit.wants == Wants::Page {
        cookies::remember_choices(&mut response, &visit, &choices::encode(&choices));
    }
    response
}

pub async fn find_room(visit: Visit, uri: Uri) -> Response {
    let query = Form::from_query(&uri);
    let typed = query.hint("code").unwrap_or_default();
    let problem = match Code::find(typed) {
        Some(code) => match visit.app.hub.find(code).await {
            Ok(live) => {
                return Redirect::to(&way_in(&visit, &live.snapshot().room, typed)).into_response();
            }
            Err(error) => error.into(),
        },
        None if typed.is_empty() => crate::web::form::Fault::NoCode.in_field("code").into(),
        None => Problem::NoSuchRoom,
    };
    let complaint = problem.sentence(visit.viewer().language);
    problem.on_page(FindRoomPage { viewer: visit.viewer(), typed, complaint })
}

/// An installed app has no address bar, so a private link can only be pasted here.
fn way_in(visit: &Visit, room: &Room, typed: &str) -> String {
    let token = typed.split_once("/resume/").and_then(|(_, rest)| rest.get(..Hyphenated::LENGTH));
    match token.and_then(|token| resume::live_token(room, token)) {
        Some((token, _)) => visit.urls().resume(room.code(), token),
        None => visit.urls().room(room.code()),
    }
}

async fn open_room(
    visit: &Visit,
    host: Device,
    choices: &Choices,
    error: Option<FieldError>,
) -> Result<Arc<Snapshot>, Problem> {
    if let Some(rates) = &visit.app.new_rooms {
        rates.spend(visit.address, crate::clock::instant()).map_err(Problem::RateLimited)?;
    }
    error.map_or(Ok(()), Err)?;
    Ok(visit.app.hub.create(host, choices::setup(choices)).await?.snapshot())
}

/// The list of rooms is the device's own. The server keeps no index from devices to rooms.
async fn unfinished_rooms(visit: &Visit, headers: &HeaderMap) -> Vec<Arc<Room>> {
    let mut rooms = Vec::new();
    for code in cookies::rooms(headers) {
        if let Ok(live) = visit.app.hub.find(code).await {
            rooms.push(Arc::clone(&live.snapshot().room));
        }
    }
    rooms.retain(|room| visit.role(room).is_seated() && room.series().winner().is_none());
    rooms
}
