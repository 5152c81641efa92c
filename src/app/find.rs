//! Finding the way: "Join with a code", and paths that lead nowhere as they stand.

use std::sync::Arc;

use super::form::Fault;
use super::{Form, Problem, Reply, links};
use crate::game::room::{Code, Room, Token};
use crate::view::{FindRoomPage, Viewer, Wants};

/// An installed app has no address bar, so a private link can only be pasted here.
pub fn read(query: &Form) -> Result<(Code, Option<Token>), Problem> {
    links::find(query.hint("code").ok_or(Fault::NoCode.in_field("code"))?)
}

pub fn reply(
    viewer: Viewer,
    query: &Form,
    found: Result<(Arc<Room>, Option<Token>), Problem>,
) -> Reply {
    match found {
        Ok((room, token)) => {
            Reply::redirect(match token.filter(|&token| room.seats().seat_of(token).is_some()) {
                Some(token) => viewer.urls.resume(room.code(), token),
                None => viewer.urls.room(room.code()),
            })
        }
        Err(problem) => {
            let typed = query.hint("code").unwrap_or_default();
            let complaint = problem.sentence(viewer.language);
            Reply::problem_on(&FindRoomPage { viewer, typed, complaint }, viewer, problem)
        }
    }
}

/// For a GET that no route takes.
pub fn stray(viewer: Viewer, path: &str, query: Option<&str>) -> Reply {
    let segments: Vec<_> =
        path.strip_prefix(&viewer.urls.base).unwrap_or(path).split('/').collect();
    match (links::mended_path(viewer.urls, path), segments.as_slice()) {
        (Some(mended), _) if viewer.wants == Wants::Page => {
            Reply::redirect(mended + &query.map(|query| format!("?{query}")).unwrap_or_default())
        }
        (_, ["", "r"]) => Reply::problem(viewer, Problem::Incomplete, None),
        (_, ["", "r", code, start]) if "resume".starts_with(start) => {
            Reply::problem(viewer, Problem::Incomplete, links::code(code).ok())
        }
        _ => Reply::problem(viewer, Problem::NoSuchPage, None),
    }
}
