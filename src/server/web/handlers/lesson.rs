//! A tournament's games and results. Whatever goes through all of its games runs on the pool, since there may be thousands.

use std::sync::Arc;

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;

use super::tournament::{find, view};
use crate::page::Problem;
use crate::server::web::request::{Answer, Request};
use crate::text::Language;
use crate::tournament::lesson::{self, Figures, Replay};
use crate::tournament::{TournamentSnapshot, results};

pub async fn list_games(request: Request) -> Answer {
    let snapshot = find(&request).await?.snapshot();
    let client = request.client.clone();
    let form = request.form.trimmed();
    let list = move || lesson::list_games(client.viewer(), &snapshot.tournament, &form);
    Ok(request.send(at_leisure(&request, list).await??))
}

pub async fn discuss(request: Request) -> Answer {
    let snapshot = find(&request).await?.snapshot();
    let tournament = Arc::clone(&snapshot.tournament);
    let figures = at_leisure(&request, move || Figures::of(&tournament)).await?;
    Ok(request.send(lesson::discuss(request.client.viewer(), &snapshot.tournament, &figures)))
}

pub async fn replay(request: Request) -> Answer {
    let snapshot = find(&request).await?.snapshot();
    let client = &request.client;
    let query = request.form.trimmed();
    let replay =
        Replay::read(client.viewer(), &snapshot.tournament, request.segment("number")?, &query)?;
    let wanted = |known: &_| replay.wanted(known);
    let assessments =
        client.app.hub.pool.review(wanted, || client.app.rates.long_task(client)).await?;
    Ok(request.send(replay.show(&assessments)))
}

pub async fn workbook(request: Request) -> Answer {
    let media_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    download(&request, "xlsx", media_type, results::workbook).await
}

pub async fn results_csv(request: Request) -> Answer {
    download(&request, "csv", "text/csv; charset=utf-8", results::csv).await
}

async fn download<E: 'static>(
    request: &Request,
    extension: &str,
    media_type: &str,
    write: fn(Language, &TournamentSnapshot) -> Result<Vec<u8>, E>,
) -> Answer {
    let snapshot = find(request).await?.snapshot();
    let pin = view(&request.client, &snapshot).organised()?.pin();
    let language = request.client.language;
    let file = at_leisure(request, move || write(language, &snapshot).ok())
        .await?
        .ok_or(Problem::CannotLoad)?;
    let name = format!("attachment; filename=\"tournament-{}.{extension}\"", pin.as_str());
    Ok(([(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, &name)], file).into_response())
}

async fn at_leisure<T: Send + 'static>(
    request: &Request,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Problem> {
    let app = &request.client.app;
    app.rates.long_task(&request.client)?;
    Ok(app.hub.pool.at_leisure(work).await?)
}
