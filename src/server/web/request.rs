//! A request as its handler gets it, with its body read whole.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, RawPathParams};
use axum::http::header::{CONTENT_TYPE, SET_COOKIE};
use axum::http::{HeaderMap, Method};
use axum::response::{AppendHeaders, IntoResponse, Response};
use http_body_util::{BodyExt, LengthLimitError, Limited};

use super::client::Client;
use super::{cookies, send};
use crate::page::{Content, Form, Problem, Reply, links};
use crate::server::hub::{LiveRoom, TournamentSubscription};

const BODY_LIMIT: usize = 8 * 1024;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// A problem is answered with its own page.
pub type Answer = Result<Response, Problem>;

pub struct Request {
    pub client: Client,
    pub headers: HeaderMap,
    /// The body of a post, or the query of anything else.
    pub form: Form,
    /// `None` where the path is not text, as when a link is cut in the middle of a character.
    segments: Option<RawPathParams>,
}

impl<S: Sync> FromRequest<S> for Request {
    type Rejection = Problem;

    async fn from_request(request: http::Request<Body>, state: &S) -> Result<Self, Problem> {
        let (mut head, body) = request.into_parts();
        let client = Client::from_request_parts(&mut head, state).await?;
        let form = if head.method == Method::POST {
            let content_type = head.headers.get(CONTENT_TYPE).map(AsRef::as_ref);
            Form::from_body(content_type, &read_body(body).await?)
        } else {
            Form::parse(head.uri.query().unwrap_or_default().as_bytes())
        };
        let segments = RawPathParams::from_request_parts(&mut head, &()).await.ok();
        Ok(Self { client, headers: head.headers, form, segments })
    }
}

impl Request {
    /// Empty where this route has no segment of that name.
    pub fn segment(&self, wanted: &str) -> Result<&str, Problem> {
        let mut segments = self.segments.as_ref().ok_or(Problem::Incomplete)?.iter();
        Ok(segments.find(|(name, _)| *name == wanted).map_or("", |(_, text)| text))
    }

    /// The room that the path names. If it is a tournament's game, the device is present there while the subscription lasts.
    pub async fn room_and_tournament(
        &self,
    ) -> Result<(Arc<LiveRoom>, Option<TournamentSubscription>), Problem> {
        let live = self.room().await?;
        let subscription =
            self.client.app.hub.subscribe_to_tournament_of(&live, self.client.device).await;
        Ok((live, subscription))
    }

    pub async fn room(&self) -> Result<Arc<LiveRoom>, Problem> {
        let code = links::code(self.segment("code")?)?;
        if code.is_on_device() {
            return Err(Problem::NotOnDevice);
        }
        Ok(self.client.app.hub.find(code).await?)
    }

    pub fn send(&self, mut reply: Reply) -> Response {
        // A long poll's cookies may be out of date by the time that it is answered.
        if !matches!(reply.content, Content::Page(_)) || self.form.hint("after").is_some() {
            return send::reply(&self.client, reply);
        }
        let viewer = self.client.viewer();
        cookies::renew(viewer, &self.headers, &mut reply.cookies);
        let deletions = cookies::deletions(viewer, &self.headers).map(|it| (SET_COOKIE, it));
        (AppendHeaders(deletions), send::reply(&self.client, reply)).into_response()
    }
}

async fn read_body(body: Body) -> Result<bytes::Bytes, Problem> {
    if body.size_hint().lower() > BODY_LIMIT as u64 {
        return Err(Problem::TooLarge);
    }
    match tokio::time::timeout(BODY_TIMEOUT, Limited::new(body, BODY_LIMIT).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Problem::TooLarge),
        Ok(Err(_)) => Err(Problem::CutOff),
        Err(_) => Err(Problem::TooSlow),
    }
}
