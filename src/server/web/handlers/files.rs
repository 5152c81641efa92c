//! Styles, scripts, images, and the files that browsers and crawlers ask for.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, VARY,
};
use axum::response::IntoResponse;

use crate::page::headers::{BUILD, in_language};
use crate::page::{self, Problem, ReviewSource, links};
use crate::server::web::assets::{self, Encoding};
use crate::server::web::client::Client;
use crate::server::web::request::{Answer, Request};
use crate::server::web::{App, picture};

const FOR_GOOD: &str = "public, max-age=31536000, immutable";
/// Only the worker may run WebAssembly.
const WORKER_POLICY: &str = "default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'";

pub async fn asset(
    path: Result<Path<(String, String)>, PathRejection>,
    request_headers: HeaderMap,
) -> Answer {
    let Path((hash, name)) = path.map_err(|_| Problem::NoSuchPage)?;
    let asset = assets::find(&name).ok_or(Problem::NoSuchPage)?;
    // Old previews in a chat still point at an old hash. They get today's file, but must not cache it for good.
    let caching = if hash == assets::hash() { FOR_GOOD } else { "no-cache" };
    let headers = [
        (CONTENT_TYPE, asset.media_type),
        (CACHE_CONTROL, caching),
        (VARY, "accept-encoding"),
        (BUILD, assets::hash()),
    ];
    let compressed = accepted_encoding(&request_headers)
        .and_then(|encoding| Some((encoding.into_str(), asset.compressed(encoding)?)));
    Ok(match compressed {
        Some((encoding, bytes)) => (headers, [(CONTENT_ENCODING, encoding)], bytes).into_response(),
        None => (headers, &*asset.bytes).into_response(),
    })
}

/// Its address holds the whole position, so it never changes and tells nothing of a room.
pub async fn picture(request: Request) -> Answer {
    let field = |name| request.form.hint(name).unwrap_or_default();
    let round = links::round(field("variant"), field("moves"))?;
    let opener = ReviewSource::read(&request.form).opener;
    let is_stopped = !field("stopped").is_empty();
    let app = &request.client.app;
    app.rates.long_task(&request.client)?;
    let png = app.hub.pool.at_leisure(move || picture::png(&round, opener, is_stopped)).await?;
    let headers = [(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, FOR_GOOD)];
    Ok((headers, png.ok_or(Problem::CannotRender)?).into_response())
}

/// The service worker's address never changes, and must be at the top of the site to control every page.
pub async fn worker(State(app): State<Arc<App>>) -> impl IntoResponse {
    let headers = [
        (CONTENT_TYPE, "text/javascript; charset=utf-8"),
        (CACHE_CONTROL, "no-cache"),
        (CONTENT_SECURITY_POLICY, WORKER_POLICY),
    ];
    (headers, assets::worker(&app.urls))
}

/// Browsers ask for a favicon wherever no page names an icon. They all take a PNG.
pub async fn favicon() -> Answer {
    let icon = assets::find("icon-192.png").ok_or(Problem::NoSuchPage)?;
    Ok(([(CONTENT_TYPE, icon.media_type), (CACHE_CONTROL, "max-age=86400")], &*icon.bytes)
        .into_response())
}

pub async fn manifest(client: Client) -> impl IntoResponse {
    let headers = [(CONTENT_TYPE, "application/manifest+json"), (CACHE_CONTROL, "max-age=3600")];
    (headers, in_language(client.language), page::manifest(client.viewer()))
}

/// Rooms are left out: some chat apps obey this file, and would show no preview.
pub async fn robots(State(app): State<Arc<App>>) -> impl IntoResponse {
    let reviews = app.urls.reviews();
    format!("User-agent: *\nDisallow: {reviews}\n")
}

fn accepted_encoding(headers: &HeaderMap) -> Option<Encoding> {
    let header = headers.get(ACCEPT_ENCODING)?.to_str().ok()?;
    Encoding::BEST_FIRST.into_iter().find(|ours| {
        page::weighted(header)
            .any(|(name, weight)| name.eq_ignore_ascii_case(ours.into_str()) && weight > 0.0)
    })
}
