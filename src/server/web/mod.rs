//! HTTP: requests in, pages, JSON and events out.

mod assets;
mod client;
mod cookies;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod handlers;
mod hints;
mod picture;
mod qr;
mod rates;
mod renderings;
mod request;
mod send;
mod site;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

pub use qr::QUIET_ZONE;
pub use site::Site;

use self::rates::Rates;
use self::renderings::Renderings;
use crate::page::{Origin, Urls};
use crate::server::config::Config;
use crate::server::hub::Hub;
use crate::server::limits::{Proxies, Streams};
use crate::server::metrics::Metrics;
use crate::text::Language;

/// What every request shares.
pub struct App {
    pub hub: Arc<Hub>,
    /// Cancelled at shutdown, which ends streams and long polls.
    pub stopping: CancellationToken,
    metrics: Metrics,
    urls: Urls,
    renderings: Renderings,
    public_origin: Option<Origin>,
    default_language: Language,
    proxies: Proxies,
    rates: Rates,
    /// Event streams and long polls.
    streams: Arc<Streams>,
    /// Advice for the log, on how the operator can allow more streams.
    how_to_raise_streams: &'static str,
}

impl App {
    pub fn new(
        config: &Config,
        hub: Arc<Hub>,
        streams: Arc<Streams>,
        how_to_raise_streams: &'static str,
        stopping: CancellationToken,
        metrics: Metrics,
    ) -> Arc<Self> {
        Arc::new(Self {
            hub,
            stopping,
            metrics,
            urls: Urls {
                base: config.public_url.as_ref().map(|url| url.base.clone()).unwrap_or_default(),
                assets_hash: assets::hash().into(),
                scripts: assets::script_names(),
                footer: config.footer(),
            },
            renderings: Renderings::new(),
            public_origin: config.public_url.as_ref().map(|url| url.origin.clone()),
            default_language: config.default_language,
            proxies: Proxies(config.trusted_proxies()),
            rates: Rates::new(config.rate_limit),
            streams,
            how_to_raise_streams,
        })
    }
}
