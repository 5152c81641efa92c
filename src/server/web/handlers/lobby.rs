//! The lobby: starting a room, and finding one.

use std::sync::Arc;
use std::time::SystemTime;

use futures_util::TryFutureExt;
use futures_util::future::join_all;

use crate::common::Token;
use crate::lobby::{self, Found, Lobby, NewRoom, Sought, find};
use crate::page::{Problem, links};
use crate::server::clock;
use crate::server::hub::{HubError, LiveTournament};
use crate::server::web::cookies;
use crate::server::web::request::{Answer, Request};
use crate::tournament::problems::NO_SUCH_PIN;

pub async fn show(request: Request) -> Answer {
    let (lobby, is_whole) = gather(&request).await;
    request.send(lobby.show(&request.form, (!is_whole).then_some(Problem::CannotLoad))).await
}

/// The lobby, and whether all of its rooms could be read.
async fn gather(request: &Request) -> (Lobby<'_>, bool) {
    let (rooms, is_whole) = request.listed_rooms().await;
    let viewer = request.client.viewer();
    let hub = &request.client.app.hub;
    let codes = cookies::tournaments(&request.headers).into_iter();
    let found = join_all(codes.map(|code| hub.find_tournament(code))).await.into_iter().flatten();
    let listed = |live: Arc<LiveTournament>| {
        lobby::listed(viewer, &live.snapshot().tournament, SystemTime::now())
    };
    let tournaments = found.filter_map(listed).collect();
    (Lobby { viewer, today: clock::today(), rooms, tournaments }, is_whole)
}

pub async fn data(request: Request) -> Answer {
    let (lobby, true) = gather(&request).await else { return Err(Problem::CannotLoad) };
    request.send(lobby::data(lobby)).await
}

pub async fn create(request: Request) -> Answer {
    let client = &request.client;
    let new_room = NewRoom::read(request.client.viewer(), &request.form);
    let host = client.device.unwrap_or_else(cookies::new_device);
    let made = async {
        client.app.rates.new_room(client.address)?;
        let setup = new_room.setup.clone()?;
        let has_move = setup.first_move.is_some();
        let snapshot = client.app.hub.create(host, setup).await?.snapshot();
        client.app.metrics.moves.inc_by(has_move.into());
        Ok(snapshot)
    };
    let reply = match made.await {
        Ok(snapshot) => new_room.made(client.viewer(), host, &snapshot),
        Err(problem) => new_room.failed(gather(&request).await.0, problem),
    };
    request.send(reply).await
}

pub async fn find_room(request: Request) -> Answer {
    let found = search(&request).await;
    request.send(find::reply(request.client.viewer(), &request.form, found)).await
}

async fn search(request: &Request) -> Result<(Found, Option<Token>), Problem> {
    let app = &request.client.app;
    let (tournament, token) = match find::read(&request.form)? {
        Sought::Code(code, token) => match app.hub.find(code).await {
            Err(HubError::NotFound) => (app.hub.find_tournament(code).await?, token),
            room => return Ok((Found::Room(Arc::clone(&room?.snapshot().room)), token)),
        },
        Sought::Pin(pin) => {
            let search =
                app.hub.find_by_pin(&pin, request.client.device).map_err(|error| match error {
                    HubError::NotFound => NO_SUCH_PIN,
                    error => error.into(),
                });
            (app.rates.guess_pin(&request.client, &pin, search).await?, None)
        }
    };
    Ok((Found::Tournament(Arc::clone(&tournament.snapshot().tournament)), token))
}

pub async fn forget(request: Request) -> Answer {
    request
        .send(lobby::forget(request.client.viewer(), links::code(request.segment("code")?)?))
        .await
}
