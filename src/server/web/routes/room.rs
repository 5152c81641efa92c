//! A room: its page, its long poll, its QR code and the posts that change it.

use std::sync::Arc;
use std::time::Duration;

use axum::http::header::{CONTENT_TYPE, REFERER};
use axum::response::{IntoResponse, Response};

use crate::app::{Action, Post, Problem, room};
use crate::game::room::Command;
use crate::server::hub::LiveRoom;
use crate::server::web::call::{Answer, Call};
use crate::server::web::qr;
use crate::server::web::visit::Visit;

const LONG_POLL: Duration = Duration::from_secs(25);

pub async fn show(call: Call) -> Answer {
    let (visit, live) = (&call.visit, call.room().await?);
    if let Some(version) = room::awaited_version(&call.form)? {
        wait_for_change(visit, &live, version).await?;
    }
    let referrer = call.headers.get(REFERER).and_then(|value| value.to_str().ok());
    Ok(call.send(room::show(
        visit.viewer(),
        live.snapshot(),
        visit.keeping(),
        &call.form,
        referrer,
    )))
}

pub async fn qr_code(call: Call) -> Answer {
    let (viewer, code) = (call.visit.viewer(), call.room().await?.snapshot().room.code());
    let svg = qr::svg(viewer.absolute(viewer.urls.room(code))).ok_or(Problem::LinkTooLong)?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], svg).into_response())
}

pub async fn ask_to_resume(call: Call) -> Answer {
    let snapshot = call.room().await?.snapshot();
    Ok(call.send(room::ask_to_resume(call.visit.viewer(), &snapshot, call.segment("token")?)))
}

pub async fn resume(call: Call) -> Answer {
    let live = call.room().await?;
    Ok(change(&call, &live, Post::resume(call.visit.viewer(), call.segment("token")?)).await)
}

pub async fn act(call: Call, action: Action) -> Answer {
    // Before the room, so that waiting for it costs a take-back nothing.
    let (viewer, live) = (call.visit.viewer(), call.room().await?);
    let post = Post::read(viewer, action, &call.form, &live.snapshot().room);
    Ok(change(&call, &live, post).await)
}

async fn change(call: &Call, live: &Arc<LiveRoom>, post: Post<'_>) -> Response {
    let app = &call.visit.app;
    let applied = async {
        app.hub.check_pace(live)?;
        let (device, command) = post.order(&live.snapshot().room)?;
        let is_move =
            matches!(command, Command::Move { .. } | Command::Join { first_move: Some(_), .. });
        let snapshot = app.hub.apply(live, device, command).await?;
        app.metrics.moves.inc_by(is_move.into());
        Ok(snapshot)
    };
    let (snapshot, problem) = match applied.await {
        Ok(snapshot) => (snapshot, None),
        Err(problem) => (live.snapshot(), Some(problem)),
    };
    call.send(post.reply(&snapshot, problem, call.visit.keeping()))
}

/// Returns once the room is past `version`, the poll's time is up, or the server is stopping.
async fn wait_for_change(visit: &Visit, live: &Arc<LiveRoom>, version: u64) -> Result<(), Problem> {
    let _slot = visit.app.streams.take(Some(visit.address))?;
    let mut follower = live.follow(visit.device);
    let change = async {
        while follower.next().await.ok_or(Problem::NoSuchRoom)?.room.version() <= version {}
        Ok(())
    };
    let waited =
        visit.app.stopping.run_until_cancelled(tokio::time::timeout(LONG_POLL, change)).await;
    waited.and_then(Result::ok).unwrap_or(Ok(()))
}
