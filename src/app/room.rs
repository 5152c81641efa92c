//! Reading a room, by its link or by a player's private one.

use std::sync::Arc;

use super::{Content, Form, Problem, Reply, links};
use crate::game::room::{Refusal, Room};
use crate::view::{Format, Keeping, ResumePage, RoomPage, Snapshot, Viewer, Wants};

/// The version that a long poll waits to see passed.
pub fn awaited_version(query: &Form) -> Result<Option<u64>, Problem> {
    Ok(query.number("after")?)
}

pub fn event_format(viewer: Viewer, query: &Form) -> Result<Format, Problem> {
    let accepted = if viewer.wants == Wants::JSON { Format::Json } else { Format::Html };
    Ok(query.choice("format")?.unwrap_or(accepted))
}

pub fn show(
    viewer: Viewer,
    snapshot: Arc<Snapshot>,
    keeping: Keeping,
    query: &Form,
    referrer: Option<&str>,
) -> Reply {
    let reply = if let Wants::Data(format) = viewer.wants {
        Reply::of(Content::Room(snapshot, format))
    } else {
        let refusal = query.hint("notice").and_then(|word| word.parse().ok());
        Reply::page(&RoomPage {
            notice: refusal.map(|refusal| Problem::Refused(refusal).sentence(viewer.language)),
            is_paused: query.hint("paused").is_some(),
            cookies_are_blocked: viewer.device.is_none() && is_ours(viewer, referrer),
            ..RoomPage::new(viewer, &snapshot, keeping)
        })
    };
    reply.introducing(viewer)
}

/// Only asks, since chat apps fetch links to preview them.
pub fn ask_to_resume(viewer: Viewer, snapshot: &Arc<Snapshot>, token: &str) -> Reply {
    let room = &*snapshot.room;
    let live =
        links::token(token).map(|token| room.seats().seat_of(token).map(|seat| (token, seat)));
    let reply = match (live, viewer.wants) {
        (Err(Problem::Incomplete), _) => {
            Reply::problem(viewer, Problem::Incomplete, Some(room.code()))
        }
        (Err(_) | Ok(None), _) => spent_link(viewer, room),
        (Ok(Some((token, seat))), Wants::Page) => {
            Reply::page(&ResumePage { viewer, room, seat, token })
        }
        (Ok(Some(_)), Wants::Data(format)) => {
            Reply::of(Content::Room(Arc::clone(snapshot), format))
        }
    };
    reply.introducing(viewer)
}

/// The second half of a double tap lands here, though the first has worked.
pub(super) fn spent_link(viewer: Viewer, room: &Room) -> Reply {
    let problem = if viewer.role(room).is_seated() {
        Problem::AlreadyResumed
    } else {
        Problem::Refused(Refusal::SpentToken)
    };
    Reply::problem(viewer, problem, Some(room.code()))
}

/// The lobby and every room set the cookie, so a browser that comes from one without it dropped it.
fn is_ours(viewer: Viewer, referrer: Option<&str>) -> bool {
    let lobby = viewer.absolute(viewer.urls.page("/"));
    let path = referrer.and_then(|referrer| referrer.strip_prefix(&lobby));
    path.is_some_and(|path| path.is_empty() || path.starts_with("r/"))
}
