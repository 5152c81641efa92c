//! The game as pages and programs are shown it.

mod board;
pub mod examples;
mod fragment;
mod json;
mod narration;
mod renderings;
mod review;
mod room_page;

use bytes::Bytes;

pub use board::Board;
pub use json::{ReviewJson, RoomJson};
pub use renderings::Renderings;
pub use review::ReviewPage;
pub use room_page::RoomPage;

use self::fragment::RoomFragment;
use self::renderings::Viewpoint;
use super::visit::Visit;
use crate::hub::Snapshot;

/// The live part of the room page as this device sees it, on one line.
pub fn room_html(visit: &Visit, snapshot: &Snapshot) -> Bytes {
    shared(visit, snapshot, false, || RoomFragment::new(visit, snapshot).on_one_line().into())
}

/// The room's public JSON as this device sees it, on one line.
pub fn room_json(visit: &Visit, snapshot: &Snapshot) -> Bytes {
    let role = visit.role(&snapshot.room);
    let render = || {
        serde_json::to_vec(&RoomJson::new(snapshot, role, visit.urls())).unwrap_or_default().into()
    };
    // A player's `ms_left` is exact, so theirs cannot be kept even for a moment.
    if role.is_seated() { render() } else { shared(visit, snapshot, true, render) }
}

fn shared(
    visit: &Visit,
    snapshot: &Snapshot,
    is_json: bool,
    render: impl FnOnce() -> Bytes,
) -> Bytes {
    let role = visit.role(&snapshot.room);
    let origin = role.is_seated().then(|| visit.origin.clone());
    let viewpoint =
        Viewpoint { code: snapshot.room.code(), stamp: snapshot.stamp, role, is_json, origin };
    visit.app.renderings.get_or_render(viewpoint, crate::clock::now(), render)
}

/// "1 draw", "2 draws".
fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    [count.to_string().as_str(), " ", noun, if count == 1 { "" } else { "s" }].concat()
}
