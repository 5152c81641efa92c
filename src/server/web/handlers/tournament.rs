//! A tournament: its pages, its long poll, its files and the posts that change it.

use std::sync::Arc;

use super::tournament_feed;
use crate::page::{
    Problem, Reply, Route, TournamentAction, TournamentRoute, Wants, links, with_query,
};
use crate::room::Poll;
use crate::server::hub::{HubError, LiveTournament, TournamentSubscription};
use crate::server::web::client::Client;
use crate::server::web::request::{Answer, Request};
use crate::server::web::{cookies, qr};
use crate::tournament::problems::as_tournament;
use crate::tournament::state::{Command, Tournament};
use crate::tournament::{
    self, Layout, TournamentPost, TournamentSnapshot, TournamentView, typed_pin,
};

pub fn view<'a>(client: &'a Client, snapshot: &'a TournamentSnapshot) -> TournamentView<'a> {
    TournamentView { viewer: client.viewer(), snapshot }
}

/// The tournament that the path names.
pub async fn find(request: &Request) -> Result<Arc<LiveTournament>, Problem> {
    let code = links::code(request.segment("code")?).map_err(as_tournament)?;
    let live = request.client.app.hub.find_tournament(code).await;
    live.map_err(|error| as_tournament(error.into()))
}

/// Subscribing makes a player present, so it is only for answers that lead them to their game.
pub async fn subscribe(request: &Request) -> Result<TournamentSubscription, Problem> {
    Ok(find(request).await?.subscribe(request.client.device))
}

pub async fn ask_for_settings(request: Request) -> Answer {
    Ok(request.send(tournament::ask_for_settings(request.client.viewer(), &request.form, None)))
}

pub async fn create(request: Request) -> Answer {
    let client = &request.client;
    let organiser = client.device.unwrap_or_else(cookies::new_device);
    let made = async {
        client.app.rates.new_room(client.address)?;
        let settings = tournament::settings(&request.form)?;
        let new =
            client.app.hub.create_tournament(move |it| Tournament::new(organiser, settings, it));
        Ok(new.await?.snapshot())
    };
    let reply = match made.await {
        Ok(snapshot) => view(client, &snapshot).made(organiser),
        Err(problem) => tournament::ask_for_settings(client.viewer(), &request.form, Some(problem)),
    };
    Ok(request.send(reply))
}

/// `layout` is `None` for the tournament's own link, which suits itself to its reader.
pub async fn show(request: Request, layout: Option<Layout>) -> Answer {
    let client = &request.client;
    let typed = request.segment("code")?;
    // People who see a pin and a link on the screen may type the pin into the link, in place of the code.
    if client.wants == Wants::Page && links::code(typed).is_err() && typed_pin(typed).is_some() {
        let search = with_query(client.app.urls.to(Route::FindRoom), [("code", typed)]);
        return Ok(request.send(Reply::redirect(search)));
    }
    let subscription = subscribe(&request).await?;
    if let Some(poll) = Poll::read(&request.form)? {
        tournament_feed::poll(&request, poll, layout.unwrap_or(Layout::Phone)).await?;
    }
    let snapshot = subscription.live.snapshot();
    let view = view(client, &snapshot);
    Ok(request.send(view.show(layout.unwrap_or(view.usual_layout()), &request.form)))
}

pub async fn show_players(request: Request) -> Answer {
    let snapshot = find(&request).await?.snapshot();
    Ok(request.send(view(&request.client, &snapshot).show_players(&request.form)?))
}

pub async fn qr_code(request: Request) -> Answer {
    let code = find(&request).await?.snapshot().tournament.code();
    let viewer = request.client.viewer();
    qr::answer(viewer.absolute(viewer.urls.in_tournament(code, TournamentRoute::Show)))
}

pub async fn controls_qr_code(request: Request) -> Answer {
    let snapshot = find(&request).await?.snapshot();
    let viewer = request.client.viewer();
    let tournament = view(&request.client, &snapshot).organised()?;
    qr::answer(
        viewer.absolute(viewer.urls.controls(tournament.code(), tournament.organiser().token)),
    )
}

pub async fn ask_to_resume(request: Request) -> Answer {
    let snapshot = find(&request).await?.snapshot();
    Ok(request.send(view(&request.client, &snapshot).ask_to_resume(request.segment("token")?)?))
}

pub async fn resume(request: Request) -> Answer {
    let post = TournamentPost::resume(request.segment("token")?, &request.form);
    change(&request, &subscribe(&request).await?, post).await
}

pub async fn act(request: Request, action: TournamentAction) -> Answer {
    let subscription = find(&request)
        .await?
        .subscribe(request.client.device.filter(|_| !action.is_about_a_player()));
    let post = TournamentPost::read(
        request.client.language,
        action,
        &request.form,
        &subscription.live.snapshot().tournament,
    );
    change(&request, &subscription, post).await
}

pub async fn delete(request: Request) -> Answer {
    let live = find(&request).await?;
    let snapshot = live.snapshot();
    let view = view(&request.client, &snapshot);
    view.organised()?;
    request
        .client
        .app
        .hub
        .delete_tournament(&live)
        .await
        .map_err(|error| as_tournament(error.into()))?;
    Ok(request.send(view.deleted()))
}

async fn change(
    request: &Request,
    subscription: &TournamentSubscription,
    post: TournamentPost<'_>,
) -> Answer {
    let client = &request.client;
    let live = &subscription.live;
    let hub = &client.app.hub;
    let rates = &client.app.rates;
    let applied = async {
        rates.tournament_post(client)?;
        match post.order(client.viewer())? {
            (device, Command::RunAgain(_)) => {
                let allowed = live.snapshot().tournament.may_run_again(device);
                allowed.map_err(HubError::RefusedInTournament)?;
                rates.new_room(client.address)?;
                Ok(hub.run_again(live).await?)
            }
            (device, command) => {
                if live.snapshot().tournament.admits_to_another_game(device, &command) {
                    rates.game_request(client)?;
                }
                hub.advance(live, Some((device, command))).await?;
                Ok(Arc::clone(live))
            }
        }
    };
    let (snapshot, problem) = match applied.await {
        Ok(shown) => (shown.snapshot(), None),
        Err(problem) => (live.snapshot(), Some(problem)),
    };
    Ok(request.send(post.reply(view(client, &snapshot), problem)))
}
