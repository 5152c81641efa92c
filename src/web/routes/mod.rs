//! The table of routes. Each file beside this one handles a group of them.

mod actions;
mod events;
mod files;
mod guides;
mod lobby;
mod operations;
mod resume;
mod review;
mod room;

use axum::Router;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::response::Redirect;
use axum::routing::{MethodRouter, get, post};
use serde::de::DeserializeOwned;
use tower_http::compression::CompressionLayer;

use super::problem::Problem;
use crate::view::Urls;

pub fn game(urls: &Urls) -> Router {
    // Moves and events go uncompressed: they are small, and must be quick.
    let compressed = |route: MethodRouter| route.layer(CompressionLayer::new());
    let table = [
        ("/", compressed(get(lobby::show))),
        ("/rooms", post(lobby::create)),
        ("/join", get(lobby::find_room)),
        ("/r/{code}", compressed(get(room::show))),
        ("/r/{code}/", compressed(get(room::show))),
        ("/r/{code}/qr.svg", compressed(get(room::qr_code))),
        ("/r/{code}/events", get(events::stream)),
        ("/r/{code}/move", post(actions::place)),
        ("/r/{code}/undo", post(actions::undo)),
        ("/r/{code}/next", post(actions::next)),
        ("/r/{code}/rematch", post(actions::rematch)),
        ("/r/{code}/join", post(actions::join)),
        ("/r/{code}/release", post(actions::release)),
        ("/r/{code}/resume/{token}", get(resume::ask).post(resume::confirm)),
        ("/review/{variant}", compressed(get(review::show))),
        ("/review/{variant}/", compressed(get(review::show))),
        ("/review/{variant}/{moves}", compressed(get(review::show))),
        ("/rules", compressed(get(guides::rules))),
        ("/strategy", compressed(get(guides::strategy))),
        ("/assets/{hash}/{name}", compressed(get(files::asset))),
        ("/manifest.webmanifest", get(files::manifest)),
        ("/robots.txt", get(files::robots)),
        ("/healthz", get(operations::health)),
    ];
    let mut router = table
        .into_iter()
        .fold(Router::new(), |router, (path, route)| router.route(&urls.page(path), route));
    if urls.scope() != "/" {
        let to_lobby = get(Redirect::to(&urls.page("/")));
        router = router.route(urls.scope(), to_lobby).route("/healthz", get(operations::health));
    }
    finish(router)
}

pub fn metrics() -> Router {
    finish(Router::new().route("/metrics", get(operations::metrics)))
}

fn finish(router: Router) -> Router {
    router
        .fallback(async || Problem::NoSuchPage)
        .method_not_allowed_fallback(async || Problem::WrongMethod)
        // Builds each route's service now. Otherwise axum does it again for every request.
        .with_state(())
}

/// [`Path`], with our own page for a path that is not text.
struct Segments<T>(T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Segments<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let Path(segments) =
            Path::from_request_parts(parts, state).await.map_err(|_| Problem::NoSuchPage)?;
        Ok(Self(segments))
    }
}
