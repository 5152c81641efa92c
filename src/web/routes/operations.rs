//! What the host's monitoring asks.

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;

use crate::web::App;
use crate::web::visit::Visit;

pub async fn health(visit: Visit) -> (StatusCode, &'static str) {
    if visit.app.hub.can_save() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "rooms cannot be saved\n")
    }
}

pub async fn metrics(visit: Visit) -> impl IntoResponse {
    let App { hub, metrics, streams, .. } = &*visit.app;
    metrics.rooms.set(hub.room_count().try_into().unwrap_or(i64::MAX));
    metrics.rooms_in_memory.set(hub.rooms_in_memory().try_into().unwrap_or(i64::MAX));
    metrics.streams.set(streams.open().try_into().unwrap_or(i64::MAX));
    let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(CONTENT_TYPE, media_type)], metrics.encode().map_err(|_| StatusCode::INTERNAL_SERVER_ERROR))
}
