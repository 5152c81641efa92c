//! Who is asking, from where, and for what kind of answer.

use std::net::IpAddr;
use std::ops::Deref;
use std::sync::Arc;
use std::time::SystemTime;

use axum::extract::FromRequestParts;
use axum::http::header::{ACCEPT, ACCEPT_LANGUAGE, HOST, REFERER};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method};

use super::{App, cookies};
use crate::common::Device;
use crate::page::{Origin, Problem, Urls, Viewer, Wants};
use crate::room::Expiry;
use crate::room::state::Room;
use crate::server::clock;
use crate::server::limits::{Address, Exceeded, StreamPermit};
use crate::server::logging::{warn_now_and_then, warn_once};
use crate::text::Language;

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");
const FORWARDED_HOST: HeaderName = HeaderName::from_static("x-forwarded-host");
const FORWARDED_PROTO: HeaderName = HeaderName::from_static("x-forwarded-proto");

#[derive(Clone)]
pub struct Client(Arc<Details>);

pub struct Details {
    pub app: Arc<App>,
    /// `None` where no cookie came with the request.
    pub device: Option<Device>,
    pub wants: Wants,
    pub origin: Origin,
    pub address: Address,
    pub language: Language,
    came_from: Option<String>,
    way_back: String,
    choices: String,
    progress: String,
}

impl Client {
    /// Also puts a trusted proxy's forwarded host in `Host`, where the cross-site check looks.
    pub fn read(app: &Arc<App>, peer: IpAddr, request: &mut Parts) -> Self {
        let Parts { method, uri, headers, .. } = request;
        let mut https = false;
        if app.proxies.trusts(peer) {
            https = first_value(headers, &FORWARDED_PROTO)
                .is_some_and(|proto| proto.eq_ignore_ascii_case("https"));
            if let Some(Ok(host)) = first_value(headers, &FORWARDED_HOST).map(HeaderValue::from_str)
            {
                headers.insert(HOST, host);
            }
        } else if [FORWARDED_FOR, FORWARDED_HOST, FORWARDED_PROTO]
            .iter()
            .any(|name| headers.contains_key(name))
        {
            warn_once!(
                "ignoring X-Forwarded-* headers from {peer}. If it is your proxy, set --trusted-proxy"
            );
        }

        let hops = headers
            .get_all(FORWARDED_FOR)
            .iter()
            .flat_map(|line| line.as_bytes().split(|&b| b == b','));
        let requested_origin = || Origin::new(https, first_value(headers, &HOST)?);
        let origin =
            app.public_origin.clone().or_else(requested_origin).unwrap_or_else(Origin::localhost);
        let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
        let wants = Wants::accepting(text(ACCEPT).unwrap_or_default());
        // A stream keeps its client for hours, and has no use for `came_from` or `way_back`.
        let is_stream = uri.path().ends_with("/events");
        let is_page = wants == Wants::Page && !is_stream;
        let referrer = text(REFERER).filter(|_| is_page);
        let came_from = referrer.and_then(|link| app.urls.path_of(&origin, link));
        let path = app.urls.within(uri.path()).filter(|_| is_page);
        let way_back =
            |path| Urls::way_back(*method == Method::POST, path, uri.query().unwrap_or_default());
        Self(Arc::new(Details {
            language: cookies::language(headers).unwrap_or_else(|| accepted_language(app, headers)),
            way_back: path.map(way_back).unwrap_or_default(),
            came_from: came_from.map(str::to_owned),
            app: Arc::clone(app),
            choices: cookies::choices(headers),
            progress: if is_stream { String::new() } else { cookies::progress(headers) },
            device: cookies::device(headers),
            wants,
            origin,
            address: app.proxies.client(peer, hops),
        }))
    }

    /// The client as the core sees it, at this moment.
    pub fn viewer(&self) -> Viewer<'_> {
        let urls = &self.app.urls;
        let now = clock::now();
        Viewer {
            language: self.language,
            urls,
            origin: &self.origin,
            device: self.device,
            wants: self.wants,
            came_from: self.came_from.as_deref(),
            way_back: &self.way_back,
            now,
            date: SystemTime::now(),
            choices: &self.choices,
            progress: &self.progress,
            is_offline: false,
        }
    }

    /// A permit for a stream or a long poll.
    pub fn stream_permit(&self, is_player: bool) -> Result<StreamPermit, Exceeded> {
        let streams = &self.app.streams;
        let permit = if is_player {
            streams.for_player(self.address)
        } else {
            streams.for_watcher(self.address)
        };
        let how_to_raise = self.app.how_to_raise_streams;
        permit.inspect_err(|exceeded| match exceeded {
            Exceeded::Total => {
                warn_now_and_then!("at the limit on streams, so refusing some. {how_to_raise}");
            }
            Exceeded::ForAddress => {
                warn_now_and_then!(
                    "one address is at its limit on streams, and may be a crowd. {how_to_raise}"
                );
            }
        })
    }

    pub fn is_seated_in(&self, room: &Room) -> bool {
        room.role(self.device).is_seated()
    }

    pub fn expiry(&self) -> Expiry {
        let hub = &self.app.hub;
        Expiry { retention: hub.policy.retention, until_restart: hub.is_ephemeral() }
    }
}

/// [`Site`](super::Site) reads it before the route is matched.
impl<S: Sync> FromRequestParts<S> for Client {
    type Rejection = Problem;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Problem> {
        request.extensions.get().cloned().ok_or(Problem::CannotRender)
    }
}

impl Deref for Client {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

/// `Accept-Language` may come in several lines, and one odd byte must not spoil the rest.
fn accepted_language(app: &App, headers: &HeaderMap) -> Language {
    let lines = headers.get_all(ACCEPT_LANGUAGE).iter();
    let lines: Vec<_> = lines.map(|line| String::from_utf8_lossy(line.as_bytes())).collect();
    Language::accepting(&lines.join(","), app.default_language)
}

fn first_value<'a>(headers: &'a HeaderMap, name: &HeaderName) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()?.split(',').next().map(str::trim)
}
