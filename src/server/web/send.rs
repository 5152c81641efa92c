//! A reply as HTTP, and the server's own failures as problems.

use std::time::Duration;

use axum::Extension;
use axum::body::Body;
use axum::http::HeaderValue;
use axum::http::header::{RETRY_AFTER, SET_COOKIE};
use axum::response::{IntoResponse, Response};

use super::client::Client;
use super::cookies;
use crate::page::{Failure, Problem, Reply};
use crate::server::hub::HubError;
use crate::server::limits::Exceeded;
use crate::{room, tournament};

pub fn reply(client: &Client, reply: Reply) -> Response {
    let viewer = client.viewer();
    let problem = reply.problem;
    let cookies = cookies::set(viewer, &reply.cookies);
    let mut response = reply.into_response(viewer).map(Body::from);
    let headers = response.headers_mut();
    for cookie in cookies.into_iter().filter_map(|cookie| HeaderValue::try_from(cookie).ok()) {
        headers.append(SET_COOKIE, cookie);
    }
    if let Some(problem) = problem {
        client.app.metrics.count_refusal(problem.status_and_code().1);
    }
    if let Some(Problem::RateLimited(wait)) = problem {
        let whole_seconds = wait.as_secs() + u64::from(wait.subsec_nanos() > 0);
        headers.insert(RETRY_AFTER, whole_seconds.into());
    }
    response
}

pub fn problem(client: &Client, problem: Problem) -> Response {
    reply(client, Reply::problem(client.viewer(), problem, None))
}

/// Only a marker. The route turns it into a page, since that takes the reader's language.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status_and_code().0, Extension(self)).into_response()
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
            HubError::Refused(refusal) => refusal.into(),
            HubError::RefusedInTournament(refusal) => refusal.into(),
            HubError::NotFound => Self::NoSuchRoom,
            HubError::TooFast(wait) => Self::RateLimited(wait),
            HubError::Full => Self::Full,
            HubError::Busy => Self::Busy,
            HubError::CannotSave => Self::CannotSave,
            HubError::SaveUncertain => Self::SaveUncertain,
            HubError::CannotLoad => Self::CannotLoad,
        }
    }
}

impl From<HubError> for Failure<room::state::Refusal> {
    fn from(error: HubError) -> Self {
        match error {
            HubError::Refused(refusal) => Self::Refused(refusal),
            _ => Self::Other(error.into()),
        }
    }
}

impl From<HubError> for Failure<tournament::state::Refusal> {
    fn from(error: HubError) -> Self {
        match error {
            HubError::RefusedInTournament(refusal) => Self::Refused(refusal),
            _ => Self::Other(error.into()),
        }
    }
}
