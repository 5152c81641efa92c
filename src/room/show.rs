//! Reading a room, by its link or by a player's private one.

use std::time::Duration;

use http::StatusCode;

use super::notice::Notice;
use super::page::RoomPage;
use super::problems::ALREADY_RESUMED;
use super::resume::ResumePage;
use super::state::{Refusal, Room, TAKEBACK_WINDOW};
use super::{Expiry, Snapshot, data_reply};
use crate::page::{Form, Problem, Reply, Viewer, Wants, links};

const LONG_POLL: Duration = Duration::from_secs(25);

/// A request to wait until the room is past a version.
#[derive(Clone, Copy)]
pub struct Poll {
    pub after: u64,
    pub patience: Duration,
    /// The poll only watches for a take-back. If nothing changes, the page that asked stays as it is.
    is_brief: bool,
}

impl Poll {
    pub fn read(query: &Form) -> Result<Option<Self>, Problem> {
        let is_brief = query.hint("briefly").is_some();
        // The page starts a brief poll a second after it loads, when that much of the window has gone.
        let patience = if is_brief {
            TAKEBACK_WINDOW.saturating_sub(Duration::from_secs(1))
        } else {
            LONG_POLL
        };
        Ok(query.number("after")?.map(|after| Self { after, patience, is_brief }))
    }
}

pub fn show(viewer: Viewer, snapshot: &Snapshot, expiry: Expiry, query: &Form) -> Reply {
    let poll = Poll::read(query).ok().flatten();
    let room = &*snapshot.room;
    let reply = if let Wants::Data(format) = viewer.wants {
        data_reply(viewer, snapshot, format)
    } else if let Some(game) = snapshot.readers_game.filter(|_| poll.is_some()) {
        Reply::redirect(viewer.urls.room(game))
    } else if poll.is_some_and(|poll| poll.is_brief && poll.after == room.version()) {
        Reply { status: StatusCode::NO_CONTENT, ..Reply::default() }
    } else {
        let notice = query.hint("notice").and_then(|word| word.parse::<Notice>().ok());
        let is_from_a_board =
            viewer.came_from.is_some_and(|path| path.is_empty() || path.starts_with("r/"));
        let mut page = RoomPage::new(viewer, snapshot, expiry);
        page.fragment.typed_name = query.hint("name").unwrap_or_default();
        // Saying which board to play in is of more use than saying that the tapped board was wrong.
        let is_wrong_board = matches!(notice, Some(Notice::Refused(Refusal::WrongBoard)));
        let direction = page.fragment.where_to_play().filter(|_| is_wrong_board);
        Reply::page(&RoomPage {
            notice: direction.or(notice.map(|notice| notice.sentence(viewer.language))),
            is_link_to_a_move: query.hint("move").is_some(),
            is_paused: query.hint("paused").is_some(),
            // The lobby and every room set the cookie, so a browser that comes from them without it has refused it.
            cookies_are_blocked: viewer.device.is_none() && is_from_a_board,
            ..page
        })
    };
    reply.introducing(viewer)
}

/// Asks before moving the seat, since chat apps fetch links to preview them.
pub fn ask_to_resume(viewer: Viewer, snapshot: &Snapshot, token: &str) -> Reply {
    let room = &*snapshot.room;
    let live =
        links::token(token).map(|token| token.and_then(|it| Some((it, room.seats().seat_of(it)?))));
    let reply = match (live, viewer.wants) {
        (Err(problem), _) => Reply::problem(viewer, problem, Some(room.code())),
        (Ok(None), _) => spent_link(viewer, room),
        (Ok(Some((token, seat))), Wants::Page) => {
            Reply::page(&ResumePage { viewer, room, seat, token })
        }
        (Ok(Some(_)), Wants::Data(format)) => data_reply(viewer, snapshot, format),
    };
    reply.introducing(viewer)
}

pub(super) fn spent_link(viewer: Viewer, room: &Room) -> Reply {
    let problem = if room.role(viewer.device).is_seated() {
        ALREADY_RESUMED
    } else {
        Refusal::SpentToken.into()
    };
    Reply::problem(viewer, problem, Some(room.code()))
}
