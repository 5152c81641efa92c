//! The answer to a request, whole, for a backend to send.

use askama::Template;
use http::header::{CONTENT_TYPE, LOCATION};
use http::{HeaderName, HeaderValue, Response, StatusCode};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use super::problem_page::ProblemPage;
use super::{CookieUpdate, Format, Problem, Viewer, Wants, headers};
use crate::common::Code;

const NOTICE: HeaderName = HeaderName::from_static("x-notice");
const HTML: HeaderValue = HeaderValue::from_static("text/html; charset=utf-8");
const JSON: HeaderValue = HeaderValue::from_static("application/json");

#[derive(Default)]
pub struct Reply {
    pub status: StatusCode,
    pub content: Content,
    pub location: Option<String>,
    /// A sentence for the page's script to show with the room.
    pub notice: Option<String>,
    /// What went wrong, even where a person is only shown the room.
    pub problem: Option<Problem>,
    /// What the device is to keep.
    pub cookies: Vec<CookieUpdate>,
    /// For the server's count.
    pub solves_a_puzzle: bool,
}

#[derive(Default)]
pub enum Content {
    #[default]
    Nothing,
    Page(String),
    Json(String),
    /// The part of a page that changes, for that page's script.
    Fragment(String),
}

#[derive(Serialize)]
struct ProblemJson {
    error: &'static str,
    message: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    uncertain: bool,
}

impl Reply {
    pub fn page(page: &impl Template) -> Self {
        Self::rendered(page.render().map(Content::Page))
    }

    /// For the service worker, which reads the body and ignores its media type.
    pub fn text(text: String) -> Self {
        Self::of(Content::Page(text))
    }

    pub fn json(value: &impl Serialize) -> Self {
        Self::rendered(serde_json::to_string(value).map(Content::Json))
    }

    /// A room or a tournament without its page.
    pub fn data(format: Format, text: Result<String, Problem>) -> Self {
        Self::rendered(text.map(if format == Format::Json {
            Content::Json
        } else {
            Content::Fragment
        }))
    }

    /// A failure to render gets no page, since that could fail in the same way.
    fn rendered<E>(content: Result<Content, E>) -> Self {
        let problem = Problem::CannotRender;
        let failed = |_| Self {
            status: problem.status_and_code().0,
            problem: Some(problem),
            ..Self::default()
        };
        content.map_or_else(failed, Self::of)
    }

    /// `room` is where the problem's page leads back to.
    pub fn problem(viewer: Viewer, problem: Problem, room: Option<Code>) -> Self {
        let (heading, sentence) = problem.heading_and_sentence(viewer.language);
        let page = ProblemPage { viewer, heading, sentence, room, way_on: problem.way_on() };
        Self::problem_on(&page, viewer, problem)
    }

    /// Builds the whole response except for the cookies, which each backend keeps in its own way.
    pub fn into_response(self, viewer: Viewer) -> Response<String> {
        let (media_type, body) = match self.content {
            Content::Nothing => (None, String::new()),
            Content::Page(html) | Content::Fragment(html) => (Some(HTML), html),
            Content::Json(json) => (Some(JSON), json),
        };
        let mut response = Response::new(body);
        *response.status_mut() = self.status;

        let headers = response.headers_mut();
        headers.reserve(headers::USUAL_COUNT);
        // Public JSON is the same for everyone.
        if media_type.as_ref().is_some_and(|media| *media == HTML || viewer.wants != Wants::JSON) {
            headers.extend(headers::in_language(viewer.language));
        }
        headers.extend(media_type.map(|value| (CONTENT_TYPE, value)));
        // A header cannot carry text beyond ASCII as it is.
        let notice =
            self.notice.map(|words| utf8_percent_encode(&words, NON_ALPHANUMERIC).to_string());
        let build = (self.status.as_u16() >= 400).then(|| viewer.urls.assets_hash.clone());
        for (name, value) in [(LOCATION, self.location), (NOTICE, notice), (headers::BUILD, build)]
        {
            headers.extend(value.and_then(|value| Some((name, value.try_into().ok()?))));
        }
        response
    }

    /// A browser gets `page`, which tells of the problem. Other clients get JSON.
    pub fn problem_on(page: &impl Template, viewer: Viewer, problem: Problem) -> Self {
        let (status, code) = problem.status_and_code();
        let uncertain = problem == Problem::SaveUncertain;
        let told = |message| Self::json(&ProblemJson { error: code, message, uncertain });
        let reply = match viewer.wants {
            Wants::Page => Self::page(page),
            Wants::Data(Format::Html) => told(problem.sentence(viewer.language).plain()),
            Wants::Data(Format::Json) => told(problem.for_programs()),
        };
        Self { problem: Some(problem), ..reply.with_status(status) }
    }

    /// A reply that could not be rendered stays a 500.
    pub fn with_status(self, status: StatusCode) -> Self {
        if self.status.is_server_error() { self } else { Self { status, ..self } }
    }

    fn of(content: Content) -> Self {
        Self { content, ..Self::default() }
    }

    pub fn redirect(location: String) -> Self {
        Self { status: StatusCode::SEE_OTHER, location: Some(location), ..Self::default() }
    }

    /// Gives the browser an id if it sent none. Requests from the page's script are left out: that browser
    /// has an id already, even when it fails to send it, and a new id would cost the player their seat.
    pub fn introducing(mut self, viewer: Viewer) -> Self {
        let is_new = viewer.device.is_none() && viewer.wants != Wants::Data(Format::Html);
        self.cookies.extend(is_new.then_some(CookieUpdate::NewDevice));
        self
    }

    pub fn with_cookies(mut self, cookies: impl IntoIterator<Item = CookieUpdate>) -> Self {
        self.cookies.extend(cookies);
        self
    }
}
