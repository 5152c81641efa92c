//! The list of a device's games.

use crate::games::Games;
use crate::page::Problem;
use crate::server::web::request::{Answer, Request};

/// With the reason why some may be missing.
pub async fn gather(request: &Request) -> (Games<'_>, Option<Problem>) {
    let client = &request.client;
    let (games, is_whole) = match client.device {
        Some(device) => client.app.hub.games_of(device).await,
        None => (Vec::new(), true),
    };
    (Games::new(client.viewer(), games), (!is_whole).then_some(Problem::CannotLoad))
}

pub async fn show(request: Request) -> Answer {
    let (games, problem) = gather(&request).await;
    Ok(request.send(games.show(problem)))
}

pub async fn next(request: Request) -> Answer {
    Ok(request.send(gather(&request).await.0.next(&request.form)))
}
