//! Styles, scripts, images, and the files that browsers and crawlers ask for.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;

use crate::app::Problem;
use crate::server::web::assets;
use crate::server::web::call::{Answer, Call};
use crate::view;

const FOR_GOOD: &str = "public, max-age=31536000, immutable";

pub async fn asset(call: Call) -> Answer {
    let asset = assets::find(call.segment("name")?).ok_or(Problem::NoSuchPage)?;
    // Old previews in a chat still point at an old hash. They get today's file, but not to keep.
    let caching = if call.segment("hash")? == assets::hash() { FOR_GOOD } else { "no-cache" };
    Ok(([(CONTENT_TYPE, asset.media_type), (CACHE_CONTROL, caching)], &*asset.bytes)
        .into_response())
}

pub async fn manifest(call: Call) -> Answer {
    let headers = [(CONTENT_TYPE, "application/manifest+json"), (CACHE_CONTROL, "max-age=3600")];
    Ok((headers, view::manifest(call.visit.viewer())).into_response())
}

/// Rooms are left out: some chat apps obey this file, and would show no preview.
pub async fn robots(call: Call) -> Answer {
    let reviews = call.visit.app.urls.page("/review/");
    Ok(format!("User-agent: *\nDisallow: {reviews}\n").into_response())
}
