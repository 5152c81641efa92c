//! A room: its page, its long poll, its QR code and the posts that change it.

use std::sync::Arc;

use super::room_feed;
use crate::page::protocol::Tab;
use crate::page::{Action, Failure, Wants};
use crate::room::state::Command;
use crate::room::{self, Poll, Post};
use crate::server::hub::{LiveRoom, TournamentSubscription};
use crate::server::web::qr;
use crate::server::web::request::{Answer, Request};

pub async fn show(request: Request) -> Answer {
    if let Some(poll) = Poll::read(&request.form)? {
        room_feed::poll(&request, poll).await?;
    }
    let (live, tournament) = request.room_and_tournament().await?;
    let client = &request.client;
    let viewer = client.viewer();
    if viewer.wants != Wants::JSON {
        live.note_page(viewer.device, (viewer.wants == Wants::Page).then_some(viewer.now));
    }
    let snapshot =
        tournament.iter().fold(live.snapshot(), |snapshot, tournament| tournament.lead(snapshot));
    Ok(request.send(room::show(viewer, &snapshot, client.expiry(), &request.form)))
}

pub async fn qr_code(request: Request) -> Answer {
    let viewer = request.client.viewer();
    let code = request.room().await?.snapshot().room.code();
    qr::answer(viewer.absolute(viewer.urls.room(code)))
}

pub async fn ask_to_resume(request: Request) -> Answer {
    let snapshot = request.room().await?.snapshot();
    Ok(request.send(room::ask_to_resume(
        request.client.viewer(),
        &snapshot,
        request.segment("token")?,
    )))
}

pub async fn resume(request: Request) -> Answer {
    let live = request.room().await?;
    change(
        &request,
        &live,
        None,
        Post::resume(request.client.viewer(), request.segment("token")?, &request.form),
    )
    .await
}

pub async fn act(request: Request, action: Action) -> Answer {
    // The viewer's time is read first, so that waiting for the room does not use up the time for a take-back.
    let viewer = request.client.viewer();
    let (live, tournament) = request.room_and_tournament().await?;
    let post = Post::read(viewer, action, &request.form, &live.snapshot().room);
    change(&request, &live, tournament, post).await
}

pub async fn hand_back(request: Request) -> Answer {
    request.client.app.rates.long_task(&request.client)?;
    let live = request.room().await?;
    change(&request, &live, None, Post::hand_back(request.client.viewer(), &request.form)).await
}

pub async fn claim(request: Request) -> Answer {
    let (live, tournament) = request.room_and_tournament().await?;
    let post = Post::claim(request.client.viewer(), &live.snapshot(), &request.form);
    change(&request, &live, tournament, post).await
}

async fn change(
    request: &Request,
    live: &Arc<LiveRoom>,
    tournament: Option<TournamentSubscription>,
    post: Post<'_>,
) -> Answer {
    let app = &request.client.app;
    // A page without a script has no stream, and its player is there all the same.
    let _presence =
        (request.client.wants == Wants::Page).then(|| live.subscribe(request.client.device));
    let before = live.snapshot();
    let applied = async {
        app.hub.check_pace(live, request.client.device)?;
        let (device, command) = post.order(&before.room)?;
        before.check_unpaused(device, &command).map_err(Failure::Refused)?;
        let is_move =
            matches!(command, Command::Move { .. } | Command::Join { first_move: Some(_), .. });
        let snapshot = app.hub.apply(live, device, command, Tab::read(&request.form)).await?;
        app.metrics.moves.inc_by(is_move.into());
        Ok(match &tournament {
            Some(tournament) => app.hub.report_game(&tournament.live, live).await,
            None => snapshot,
        })
    };
    let (snapshot, problem) = match applied.await {
        Ok(snapshot) => (snapshot, None),
        Err(problem) => (live.snapshot(), Some(problem)),
    };
    Ok(request.send(post.reply(Some(&before), &snapshot, problem, request.client.expiry())))
}
