//! Every way a request can fail, and how each is told to a person or a program.

use std::time::Duration;

use crate::view::ProblemPage;
use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{ALLOW, RETRY_AFTER};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::form::FieldError;
use super::visit::Visit;
use crate::game::room::{Code, Refusal};
use crate::hub::HubError;
use crate::limits::Exceeded;
use crate::view::Wants;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Problem {
    #[error("That form came from another site, so it was ignored.")]
    CrossSite,
    #[error("That was more than a form here can hold.")]
    TooLarge,
    #[error("The form took too long to arrive. Try again.")]
    TooSlow,
    #[error("Too much at once. Try again in a moment.")]
    RateLimited(Duration),
    #[error("There is no room with that code. It may be mistyped, or the room may have expired.")]
    NoSuchRoom,
    #[error("There is no page at this address.")]
    NoSuchPage,
    #[error("This address does not take that kind of request.")]
    WrongMethod,
    #[error("That private link has been used, and this device has a seat already.")]
    AlreadyResumed,
    #[error(transparent)]
    BadField(#[from] FieldError),
    #[error("{0}")]
    BadRequest(String),
    #[error(
        "A seat needs a cookie, and this browser sent none. Allow cookies here, or use another browser."
    )]
    NoCookie,
    #[error("{0}")]
    Refused(Refusal),
    #[error("{0}")]
    Unavailable(&'static str),
}

impl Problem {
    /// The status, the public error code, and the heading of its page.
    fn facts(&self) -> (StatusCode, &'static str, &'static str) {
        match self {
            Self::CrossSite => (StatusCode::FORBIDDEN, "cross-site", "Not from here"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too-large", "Too much to send"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "bad-request", "That took too long"),
            Self::RateLimited(_) => (StatusCode::TOO_MANY_REQUESTS, "rate-limited", "Not so fast"),
            Self::NoSuchRoom => (StatusCode::NOT_FOUND, "not-found", "No such room"),
            Self::NoSuchPage => (StatusCode::NOT_FOUND, "not-found", "Nothing here"),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "bad-request", "Nothing here"),
            Self::AlreadyResumed => (StatusCode::NOT_FOUND, "not-found", "You are seated"),
            Self::BadField(_) | Self::BadRequest(_) => {
                (StatusCode::BAD_REQUEST, "bad-request", "That did not work")
            }
            Self::NoCookie => (StatusCode::BAD_REQUEST, "no-cookie", "Cookies are blocked"),
            Self::Refused(refusal) => {
                let status = match refusal {
                    Refusal::SpentToken => StatusCode::NOT_FOUND,
                    Refusal::NotSeated => StatusCode::FORBIDDEN,
                    _ => StatusCode::CONFLICT,
                };
                (status, refusal.into(), "That did not work")
            }
            Self::Unavailable(_) => {
                (StatusCode::SERVICE_UNAVAILABLE, "unavailable", "Sorry, not right now")
            }
        }
    }

    /// A program is told a field's name, which would mean nothing to a person.
    pub fn sentence(&self, wants: Wants) -> String {
        match self {
            Self::BadField(error) if wants != Wants::JSON => error.for_people(),
            _ => self.to_string(),
        }
    }

    /// Its page will lead back to this room.
    pub fn in_room(self, code: Code) -> Response {
        Report { problem: self, room: Some(code), is_shown: false }.attach_to(())
    }

    /// A browser gets `page`, the form with what was typed in it, under this problem's status.
    pub fn on_page(self, page: impl IntoResponse) -> Response {
        let status = self.facts().0;
        self.shown_by((status, page))
    }

    /// A browser gets `answer` as it is. Other clients still get the problem.
    pub fn shown_by(self, answer: impl IntoResponse) -> Response {
        Report { problem: self, room: None, is_shown: true }.attach_to(answer)
    }
}

impl From<Exceeded> for Problem {
    fn from(exceeded: Exceeded) -> Self {
        match exceeded {
            Exceeded::Total => Self::Unavailable("The server is very busy. Try again in a moment."),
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
            HubError::Full => {
                Self::Unavailable("The server has no space for a new room. Try again later.")
            }
            HubError::CannotSave => {
                Self::Unavailable("The server cannot save right now, so nothing changed.")
            }
            HubError::CannotLoad => {
                Self::Unavailable("The server could not read this room. Try again later.")
            }
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        Report { problem: self, room: None, is_shown: false }.attach_to(())
    }
}

/// Travels with a response to [`explain`], which knows what the client wants.
#[derive(Clone)]
struct Report {
    problem: Problem,
    room: Option<Code>,
    is_shown: bool,
}

impl Report {
    fn attach_to(self, answer: impl IntoResponse) -> Response {
        let mut response = answer.into_response();
        response.extensions_mut().insert(self);
        response
    }
}

/// Counts the problem that a response carries, if any, and gives it its body.
pub fn explain(mut response: Response, visit: &Visit) -> Response {
    let Some(Report { problem, room, is_shown }) = response.extensions_mut().remove() else {
        return response;
    };
    let (status, code, heading) = problem.facts();
    visit.app.metrics.count_refusal(code);

    let allowed_methods = response.headers_mut().remove(ALLOW);
    let mut response = match (visit.viewer().wants, &problem) {
        (Wants::Page, _) | (Wants::Data(crate::view::Format::Html), Problem::Refused(_))
            if is_shown =>
        {
            response
        }
        (Wants::Page, _) => (
            status,
            ProblemPage {
                viewer: visit.viewer(),
                heading,
                sentence: problem.to_string(),
                room,
                asks_for_code: matches!(problem, Problem::NoSuchRoom),
            },
        )
            .into_response(),
        _ => (status, Json(json!({ "error": code, "message": problem.sentence(visit.wants) })))
            .into_response(),
    };
    response.headers_mut().extend(allowed_methods.map(|methods| (ALLOW, methods)));
    if let Problem::RateLimited(wait) = problem {
        let whole_seconds = wait.as_secs() + u64::from(wait.subsec_nanos() > 0);
        response.headers_mut().insert(RETRY_AFTER, whole_seconds.into());
    }
    response
}
