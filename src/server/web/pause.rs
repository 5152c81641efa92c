//! A page without the script cannot tell a repeated press from a new one. So the page that a press
//! asks for waits, and the second tap lands where the first did, on a form that is now out of date.

use std::time::Duration;

use axum::http::header::{ACCEPT, CONTENT_TYPE, SET_COOKIE};
use axum::http::{HeaderValue, Method, Request};
use axum::response::Response;
use tokio::time::{Instant, sleep_until};

use super::cookies;
use super::visit::Visit;
use crate::app::Form;
use crate::app::room::Poll;

/// As long as `presses.js` guards a press.
const DOUBLE_TAP: Duration = Duration::from_millis(400);

/// What a request for a page is owed.
pub enum Pause {
    None,
    /// A link waits before its page is drawn, so that a countdown on it is right.
    Before(Instant),
    /// A post is acted on at once.
    After(Instant),
    /// The script did the guarding. The next page has to show afresh that it runs.
    Scripted,
}

impl Pause {
    pub fn of<B>(visit: &Visit, request: &Request<B>) -> Self {
        if !names_html(request.headers().get(ACCEPT)) {
            return Self::None;
        }
        let query = || Form::parse(request.uri().query().unwrap_or_default().as_bytes());
        if visit.is_scripted {
            Self::Scripted
        } else if !visit.viewer().is_plain_press() || matches!(Poll::read(&query()), Ok(Some(_))) {
            Self::None
        } else if request.method() == Method::POST {
            Self::After(Instant::now() + DOUBLE_TAP)
        } else {
            Self::Before(Instant::now() + DOUBLE_TAP)
        }
    }

    pub async fn around(self, visit: &Visit, answer: impl Future<Output = Response>) -> Response {
        if let Self::Before(end) = self {
            sleep_until(end).await;
        }
        let mut response = answer.await;
        // A redirect goes at once with its cookies, and the page that it leads to has its own turn.
        match self {
            _ if !names_html(response.headers().get(CONTENT_TYPE)) => {}
            Self::After(end) => sleep_until(end).await,
            Self::Scripted => {
                if let Ok(cookie) = HeaderValue::try_from(cookies::forget_script(visit)) {
                    response.headers_mut().append(SET_COOKIE, cookie);
                }
            }
            Self::None | Self::Before(_) => {}
        }
        response
    }
}

fn names_html(header: Option<&HeaderValue>) -> bool {
    header.is_some_and(|media| media.as_bytes().starts_with(b"text/html"))
}
