//! Reading a room: its page, its long poll and its QR code.

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use axum::http::header::{CONTENT_TYPE, REFERER};
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Response};

use super::Segments;
use crate::game::room::Code;
use crate::hub::LiveRoom;
use crate::view::Snapshot;
use crate::view::Wants;
use crate::view::{Format, RoomPage};
use crate::web::cookies;
use crate::web::form::Form;
use crate::web::problem::Problem;
use crate::web::visit::Visit;

const LONG_POLL: Duration = Duration::from_secs(25);

pub async fn find(visit: &Visit, code: &str) -> Result<Arc<LiveRoom>, Problem> {
    let code = Code::parse(code).ok_or(Problem::NoSuchRoom)?;
    Ok(visit.app.hub.find(code).await?)
}

pub async fn show(
    visit: Visit,
    Segments(code): Segments<String>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let live = find(&visit, &code).await?;
    let query = Form::from_query(&uri);
    if let Some(version) = query.number("after")? {
        wait_for_change(&visit, &live, version).await?;
    }

    let snapshot = live.snapshot();
    let response = match visit.wants {
        Wants::Page => RoomPage {
            notice: query
                .hint("notice")
                .and_then(|code| code.parse().ok())
                .map(|refusal| Problem::Refused(refusal).sentence(visit.viewer().language)),
            is_paused: query.hint("paused").is_some(),
            cookies_are_blocked: visit.device.is_none() && comes_from_our_pages(&visit, &headers),
            ..RoomPage::new(visit.viewer(), &snapshot, visit.keeping())
        }
        .into_response(),
        Wants::Data(_) => as_data(&visit, &snapshot),
    };
    Ok(cookies::introduce(response, &visit))
}

/// The room for a program or for the page's script, whichever is asking.
pub fn as_data(visit: &Visit, snapshot: &Snapshot) -> Response {
    if visit.wants == Wants::JSON {
        (
            [(CONTENT_TYPE, "application/json")],
            visit.app.renderings.room_data(visit.viewer(), snapshot, Format::Json),
        )
            .into_response()
    } else {
        axum::response::Html(visit.app.renderings.room_data(visit.viewer(), snapshot, Format::Html))
            .into_response()
    }
}

pub async fn qr_code(visit: Visit, Segments(code): Segments<String>) -> Result<Response, Problem> {
    const QUIET_ZONE: usize = 4;
    let code = find(&visit, &code).await?.snapshot().room.code();
    let qr = fast_qr::QRBuilder::new(visit.absolute(visit.urls().room(code)))
        .ecl(fast_qr::ECL::M)
        .build()
        .map_err(|_| Problem::LinkTooLong)?;

    let mut path = String::new();
    for (index, _) in
        qr.data.iter().take(qr.size * qr.size).enumerate().filter(|(_, module)| module.value())
    {
        write!(path, "M{} {}h1v1h-1z", index % qr.size + QUIET_ZONE, index / qr.size + QUIET_ZONE)
            .ok();
    }
    let side = qr.size + 2 * QUIET_ZONE;
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h{side}v{side}H0z"/><path d="{path}"/></svg>"##
    );
    Ok(([(CONTENT_TYPE, "image/svg+xml")], svg).into_response())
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

/// The lobby and every room set the cookie, so a browser that comes from one without it dropped it.
fn comes_from_our_pages(visit: &Visit, headers: &HeaderMap) -> bool {
    let lobby = visit.absolute(visit.urls().page("/"));
    let referrer = headers.get(REFERER).and_then(|value| value.to_str().ok()?.strip_prefix(&lobby));
    referrer.is_some_and(|path| path.is_empty() || path.starts_with("r/"))
}
