//! Styles, scripts, images, and the files that browsers and crawlers ask for.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;

use super::Segments;
use crate::web::assets;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

pub async fn asset(
    Segments((hash, name)): Segments<(String, String)>,
) -> Result<impl IntoResponse, Problem> {
    let asset = assets::find(&name).ok_or(Problem::NoSuchPage)?;
    // Old previews in a chat still point at an old hash. They get today's file, but not to keep.
    let caching =
        if hash == assets::hash() { "public, max-age=31536000, immutable" } else { "no-cache" };
    Ok(([(CONTENT_TYPE, asset.media_type), (CACHE_CONTROL, caching)], &*asset.bytes))
}

pub async fn manifest(visit: Visit) -> impl IntoResponse {
    (
        [(CONTENT_TYPE, "application/manifest+json"), (CACHE_CONTROL, "max-age=3600")],
        crate::view::manifest(visit.viewer()),
    )
}

/// Rooms are left out: some chat apps obey this file, and would show no preview.
pub async fn robots(visit: Visit) -> String {
    format!("User-agent: *\nDisallow: {}\n", visit.urls().page("/review/"))
}
