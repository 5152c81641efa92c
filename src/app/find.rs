//! "Join with a code".

use uuid::fmt::Hyphenated;

use super::form::Fault;
use super::{Form, Problem, Reply};
use crate::game::room::{Code, Room, Token};
use crate::view::{FindRoomPage, Viewer};

pub fn code(query: &Form) -> Result<Code, Problem> {
    let typed = query.hint("code").ok_or(Fault::NoCode.in_field("code"))?;
    Code::find(typed).ok_or(Problem::NoSuchRoom)
}

pub fn reply(viewer: Viewer, query: &Form, found: Result<&Room, Problem>) -> Reply {
    let typed = query.hint("code").unwrap_or_default();
    match found {
        Ok(room) => Reply::redirect(match private_token(room, typed) {
            Some(token) => viewer.urls.resume(room.code(), token),
            None => viewer.urls.room(room.code()),
        }),
        Err(problem) => {
            let complaint = problem.sentence(viewer.language);
            Reply::problem_on(&FindRoomPage { viewer, typed, complaint }, viewer, problem)
        }
    }
}

/// An installed app has no address bar, so a private link can only be pasted here.
fn private_token(room: &Room, typed: &str) -> Option<Token> {
    let token = Token::parse(typed.split_once("/resume/")?.1.get(..Hyphenated::LENGTH)?)?;
    room.seats().seat_of(token).and(Some(token))
}
