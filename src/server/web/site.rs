//! What happens to every request before and after its route.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::http::{Method, Request};
use axum::response::Response;
use hyper::body::Incoming;
use tower::{Layer, ServiceExt};
use tower_http::csrf::{ConfigError, Csrf, CsrfLayer, ProtectionError};

use super::visit::Visit;
use super::{App, routes, send};
use crate::app::{Problem, headers};
use crate::server::limits::Exceeded;

/// The other end of a connection.
#[derive(Clone, Copy, Debug)]
pub struct Peer {
    pub ip: IpAddr,
    /// Set where the connection was accepted over a cap, for one request.
    pub over: Option<Exceeded>,
}

pub struct Site {
    app: Arc<App>,
    routes: Csrf<Router>,
}

impl Site {
    pub fn game(app: &Arc<App>) -> Result<Arc<Self>, ConfigError> {
        // A proxy may rewrite Host, and then only the public origin shows a post to be our own.
        let csrf = match &app.public_origin {
            Some(origin) => CsrfLayer::new().add_trusted_origin(origin.as_str())?,
            None => CsrfLayer::new(),
        };
        Ok(Arc::new(Self { app: Arc::clone(app), routes: csrf.layer(routes::game(&app.urls)) }))
    }

    pub fn metrics(app: &Arc<App>) -> Arc<Self> {
        Arc::new(Self { app: Arc::clone(app), routes: CsrfLayer::new().layer(routes::metrics()) })
    }

    pub fn trusts(&self, ip: IpAddr) -> bool {
        self.app.proxies.trusts(ip)
    }

    pub async fn answer(&self, peer: Peer, mut request: Request<Incoming>) -> Response {
        let visit = Visit::read(&self.app, peer.ip, request.headers_mut());
        let is_indexed = self.app.urls.is_indexed(request.uri().path());
        request.extensions_mut().insert(visit.clone());

        // Even a connection that is over a cap may carry one move, so that games in play go on.
        let is_play =
            request.method() == Method::POST && self.app.urls.is_in_a_room(request.uri().path());
        let routed = match peer.over.filter(|_| !is_play) {
            Some(exceeded) => Err(exceeded.into()),
            None => self.route(request).await,
        };
        let mut response = routed.unwrap_or_else(|problem| send::problem(&visit, problem));
        headers::protect(response.headers_mut(), is_indexed);
        response
    }

    async fn route(&self, request: Request<Incoming>) -> Result<Response, Problem> {
        let Ok(response) = self.routes.clone().oneshot(request.map(Body::new)).await;
        match response.extensions().get::<ProtectionError>() {
            Some(_) => Err(Problem::CrossSite),
            None => Ok(response),
        }
    }
}
