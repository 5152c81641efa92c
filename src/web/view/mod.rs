//! The game as pages and programs are shown it.

mod board;
pub mod examples;
mod json;
mod live;
mod narration;
mod review;
mod room_page;

use bytes::Bytes;

pub use board::Board;
pub use json::{ReviewJson, RoomJson};
pub use review::ReviewPage;
pub use room_page::RoomPage;

use self::live::Live;
use super::visit::Visit;
use crate::hub::Snapshot;
use crate::room::Role;

/// The live part of the room page as this device sees it, on one line.
pub fn room_html(visit: &Visit, snapshot: &Snapshot) -> Bytes {
    let render = || Live::new(visit, snapshot).on_one_line().into();
    match visit.role(&snapshot.room) {
        Role::Watcher => snapshot.watchers_html.get_or_init(render).clone(),
        _ => render(),
    }
}

/// The room's public JSON as this device sees it, on one line.
pub fn room_json(visit: &Visit, snapshot: &Snapshot) -> Bytes {
    let role = visit.role(&snapshot.room);
    let render = || {
        serde_json::to_vec(&RoomJson::new(snapshot, role, visit.urls())).unwrap_or_default().into()
    };
    if role.is_seated() { render() } else { snapshot.watchers_json.get_or_init(render).clone() }
}

/// "1 draw", "2 draws".
fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}
