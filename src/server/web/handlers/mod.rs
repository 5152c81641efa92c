//! The server's handler for each route. A handler only fetches, locks, saves and sends: its feature decides.

mod feed;
mod files;
mod games;
mod lesson;
mod lobby;
mod operations;
mod review;
mod room;
mod room_feed;
mod stateless;
mod tournament;
mod tournament_feed;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::handler::Handler;
use axum::http::{Method, Uri};
use axum::response::{Redirect, Response};
use axum::routing::{MethodFilter, MethodRouter, get, on};
use tower_http::compression::CompressionLayer;

use super::client::Client;
use super::{App, hints, send};
use crate::lobby::find;
use crate::page::{Format, Problem, Route, ServerRoute, TABLE, TournamentRoute, Wants, headers};
use crate::tournament::Layout;

type Routing = MethodRouter<Arc<App>>;

/// `None` for the routes that only the device's service worker answers.
fn handler(row: Row) -> Option<Routing> {
    Some(match row.route {
        Route::Lobby => row.serve(lobby::show),
        Route::NewRoom => row.serve(lobby::create),
        Route::FindRoom => row.serve(lobby::find_room),
        Route::Games => row.serve(games::show),
        Route::NextGame => row.serve(games::next),
        Route::Forget => row.serve(lobby::forget),
        Route::Room => row.serve(room::show),
        Route::Act(action) => row.serve(move |request| room::act(request, action)),
        Route::AskToResume => row.serve(room::ask_to_resume),
        Route::Resume => row.serve(room::resume),
        Route::Claim => row.serve(room::claim),
        Route::Review => row.serve(review::show),
        Route::Stateless(route) => row.serve(move |request| stateless::answer(request, route)),
        Route::Tournament(route) => match route {
            TournamentRoute::New => row.serve(tournament::ask_for_settings),
            TournamentRoute::Create => row.serve(tournament::create),
            TournamentRoute::Show => row.serve(|request| tournament::show(request, None)),
            TournamentRoute::Screen => row.serve(|it| tournament::show(it, Some(Layout::Screen))),
            TournamentRoute::Players => row.serve(tournament::show_players),
            TournamentRoute::Games => row.serve(lesson::list_games),
            TournamentRoute::Replay => row.serve(lesson::replay),
            TournamentRoute::Discuss => row.serve(lesson::discuss),
            TournamentRoute::Act(action) => row.serve(move |it| tournament::act(it, action)),
            TournamentRoute::Delete => row.serve(tournament::delete),
            TournamentRoute::AskToResume => row.serve(tournament::ask_to_resume),
            TournamentRoute::Resume => row.serve(tournament::resume),
        },
        Route::Server(route) => match route {
            ServerRoute::LobbyData => row.serve(lobby::data),
            ServerRoute::HandBack => row.serve(room::hand_back),
            ServerRoute::Events => row.serve(room_feed::stream),
            ServerRoute::QrCode => row.serve(room::qr_code),
            ServerRoute::TournamentEvents => {
                row.serve(|it| tournament_feed::stream(it, Layout::Phone))
            }
            ServerRoute::ScreenEvents => {
                row.serve(|it| tournament_feed::stream(it, Layout::Screen))
            }
            ServerRoute::TournamentQrCode => row.serve(tournament::qr_code),
            ServerRoute::ControlsQrCode => row.serve(tournament::controls_qr_code),
            ServerRoute::Workbook => row.serve(lesson::workbook),
            ServerRoute::ResultsCsv => row.serve(lesson::results_csv),
            ServerRoute::Picture => row.serve(files::picture),
            ServerRoute::Asset => row.serve(files::asset),
            ServerRoute::Worker => row.serve(files::worker),
            ServerRoute::Manifest => row.serve(files::manifest),
            ServerRoute::Favicon => row.serve(files::favicon),
            ServerRoute::Robots => row.serve(files::robots),
            ServerRoute::Health => row.serve(operations::health),
        },
        Route::Device(_) => return None,
    })
}

pub fn game(app: &Arc<App>) -> Router {
    let urls = &app.urls;
    let mut router = Router::new();
    for &(ref method, path, route) in TABLE {
        let filter = if method == Method::GET { MethodFilter::GET } else { MethodFilter::POST };
        let Some(mut handler) = handler(Row { filter, route }) else { continue };
        // Moves and events go uncompressed: they are small, and must be quick.
        if method == Method::GET && !path.ends_with("/events") {
            handler = handler.layer(CompressionLayer::new());
        }
        if route.is_also_at_root() && !urls.base.is_empty() {
            router = router.route(path, handler.clone());
        }
        router = router.route(&urls.on_site(path), handler);
    }
    let is_taken =
        TABLE.iter().any(|&(_, path, route)| route.is_also_at_root() && path == urls.base);
    if !urls.base.is_empty() && !is_taken {
        router = router.route(&urls.base, get(Redirect::to(&urls.to(Route::Lobby))));
    }
    finish(router, app)
}

pub fn metrics(app: &Arc<App>) -> Router {
    finish(Router::new().route("/metrics", get(operations::metrics)), app)
}

fn finish(router: Router<Arc<App>>, app: &Arc<App>) -> Router {
    router
        .fallback(async |client: Client, method: Method, uri: Uri| {
            hints::check_unknown_path(&client.app.urls, &method, uri.path());
            protected(stray(&client, &method, &uri))
        })
        .method_not_allowed_fallback(async |client| {
            protected(send::problem(&client, Problem::WrongMethod))
        })
        .with_state(Arc::clone(app))
}

/// Adds a page's security headers to an answer that no route gave.
pub fn protected(mut response: Response) -> Response {
    headers::protect_page(response.headers_mut(), false);
    response
}

/// For a path that names no page, whether or not it has the shape of a route.
fn stray(client: &Client, method: &Method, uri: &Uri) -> Response {
    if matches!(*method, Method::GET | Method::HEAD) {
        send::reply(client, find::stray(client.viewer(), uri.path(), uri.query()))
    } else {
        send::problem(client, Problem::NoSuchPage)
    }
}

/// A row of the table of routes. One for GET takes HEAD too.
#[derive(Clone, Copy)]
struct Row {
    filter: MethodFilter,
    route: Route,
}

impl Row {
    /// `handler` is an ordinary axum handler. If it or an extractor gives a [`Problem`], that gets its page here.
    fn serve<Extractors: 'static>(self, handler: impl Handler<Extractors, Arc<App>>) -> Routing {
        on(self.filter, move |State(app), client: Client, request: Request| async move {
            let method = request.method().clone();
            let uri = request.uri().clone();
            let mut response = handler.call(request, app).await;
            match response.extensions_mut().remove() {
                Some(Problem::NoSuchPage) => response = stray(&client, &method, &uri),
                Some(problem) => response = send::problem(&client, problem),
                None => {}
            }
            // Only our script reads the answer to its tap, and a page's headers would be a quarter of it.
            if !matches!((self.route, client.wants), (Route::Act(_), Wants::Data(Format::Html))) {
                headers::protect_page(response.headers_mut(), self.route.is_indexed());
            }
            response
        })
    }
}
