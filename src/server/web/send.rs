//! A reply as HTTP, and the server's own troubles as problems.

use std::time::Duration;

use axum::body::Body;
use axum::http::header::{CONTENT_TYPE, LOCATION, RETRY_AFTER, SET_COOKIE};
use axum::http::{HeaderName, HeaderValue};
use axum::response::Response;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::cookies;
use super::visit::Visit;
use crate::app::{Content, Problem, Reply, RoomList};
use crate::server::hub::HubError;
use crate::server::limits::Exceeded;
use crate::view::{Format, Shape};

const NOTICE: HeaderName = HeaderName::from_static("x-notice");

/// `rooms` is the device's list, for a memo that changes it.
pub fn reply(visit: &Visit, rooms: &RoomList, reply: Reply) -> Response {
    let Reply { status, content, location, notice, problem, memos } = reply;
    let (format, body) = match content {
        Content::Nothing => (None, Body::empty()),
        Content::Page(html) => (Some(Format::Html), html.into()),
        Content::Json(json) => (Some(Format::Json), json.into()),
        Content::Room(snapshot, shape) => {
            let format = if shape == Shape::Json { Format::Json } else { Format::Html };
            (Some(format), visit.app.renderings.room_data(visit.viewer(), &snapshot, shape).into())
        }
    };
    let mut response = Response::new(body);
    *response.status_mut() = status;

    let headers = response.headers_mut();
    headers.extend(format.map(|format| (CONTENT_TYPE, media_type(format))));
    // A header cannot carry text beyond ASCII as it is.
    let notice = notice.map(|words| utf8_percent_encode(&words, NON_ALPHANUMERIC).to_string());
    let cookies = memos.iter().map(|memo| (SET_COOKIE, Some(cookies::keep(visit, rooms, memo))));
    for (name, value) in [(LOCATION, location), (NOTICE, notice)].into_iter().chain(cookies) {
        if let Some(Ok(value)) = value.map(HeaderValue::try_from) {
            headers.append(name, value);
        }
    }
    if let Some(problem) = problem {
        visit.app.metrics.count_refusal(problem.status_and_code().1);
    }
    if let Some(Problem::RateLimited(wait)) = problem {
        let whole_seconds = wait.as_secs() + u64::from(wait.subsec_nanos() > 0);
        headers.insert(RETRY_AFTER, whole_seconds.into());
    }
    response
}

pub fn problem(visit: &Visit, problem: Problem) -> Response {
    reply(visit, &RoomList::default(), Reply::problem(visit.viewer(), problem, None))
}

fn media_type(format: Format) -> HeaderValue {
    match format {
        Format::Html => const { HeaderValue::from_static("text/html; charset=utf-8") },
        Format::Json => const { HeaderValue::from_static("application/json") },
    }
}

impl From<Exceeded> for Problem {
    fn from(exceeded: Exceeded) -> Self {
        match exceeded {
            Exceeded::Total => Self::Busy,
            Exceeded::ForAddress => Self::RateLimited(Duration::from_secs(5)),
        }
    }
}

impl From<HubError> for Problem {
    fn from(error: HubError) -> Self {
        match error {
            HubError::Refused(refusal) => Self::Refused(refusal),
            HubError::NotFound => Self::NoSuchRoom,
            HubError::TooFast(wait) => Self::RateLimited(wait),
            HubError::Full => Self::Full,
            HubError::CannotSave => Self::CannotSave,
            HubError::CannotLoad => Self::CannotLoad,
        }
    }
}
