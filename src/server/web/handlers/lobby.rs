//! The lobby: starting a room, and finding one.

use std::sync::Arc;

use futures_util::TryFutureExt;

use super::games;
use crate::common::Token;
use crate::lobby::{self, Found, Lobby, LobbyData, NewRoom, Sought, find};
use crate::page::{Problem, Reply};
use crate::room::state::Command;
use crate::server::clock;
use crate::server::hub::HubError;
use crate::server::web::cookies;
use crate::server::web::request::{Answer, Request};
use crate::tournament::problems::NO_SUCH_PIN;

pub async fn show(request: Request) -> Answer {
    let (lobby, problem) = gather(&request).await;
    Ok(request.send(lobby.show(&request.form, problem)))
}

async fn gather(request: &Request) -> (Lobby<'_>, Option<Problem>) {
    let (games, problem) = games::gather(request).await;
    (Lobby { games, today: clock::today() }, problem)
}

pub async fn data(request: Request) -> Answer {
    let (games, None) = games::gather(&request).await else { return Err(Problem::CannotLoad) };
    Ok(request.send(Reply::json(&LobbyData::of(games))))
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
    Ok(request.send(reply))
}

pub async fn find_room(request: Request) -> Answer {
    let found = search(&request).await;
    Ok(request.send(find::reply(request.client.viewer(), &request.form, found)))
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

/// A room that has expired is off the list already.
pub async fn forget(request: Request) -> Answer {
    let client = &request.client;
    match (request.room().await, client.device) {
        (Ok(live), Some(device)) => {
            client.app.hub.apply(&live, device, Command::Forget, None).await?;
        }
        (Ok(_) | Err(Problem::NoSuchRoom), _) => {}
        (Err(problem), _) => return Err(problem),
    }
    Ok(request.send(lobby::forgotten(client.viewer())))
}
