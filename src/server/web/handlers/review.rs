//! The review, whose searches run on the pool.

use crate::page::{ReviewSource, links};
use crate::review::Review;
use crate::server::web::request::{Answer, Request};

pub async fn show(request: Request) -> Answer {
    let viewer = request.client.viewer();
    let shown = links::round(request.segment("variant")?, request.segment("moves")?)?;
    let asked = Review::read(viewer, shown, &request.form);
    let app = &request.client.app;
    let snapshot = match ReviewSource::read(&request.form).room {
        Some(code) => app.hub.find(code).await.ok().map(|live| live.snapshot()),
        None => None,
    };
    let room = snapshot.as_ref().map(|snapshot| &*snapshot.room);
    let wanted = |known: &_| asked.wanted(room, known);
    let assessments = app.hub.pool.review(wanted, || app.rates.long_task(&request.client)).await?;
    Ok(request.send(asked.show(room, &assessments)))
}
