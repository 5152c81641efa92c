//! Starting, running and stopping the server.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::net::{self, Acceptor, Admission};
use super::process::{self, ConnectionLimits};
use super::{banner, clock};
use crate::common::Retention;
use crate::room::duration_in_words;
use crate::server::config::{BadFolder, BadPort, Config};
use crate::server::hub::{Hub, Policy, Pool};
use crate::server::limits::{Cap, Rate, Streams};
use crate::server::metrics::Metrics;
use crate::server::store::{OpenError, Store};
use crate::server::web::{App, Site};
use crate::text::Language;

/// How long requests under way get to finish at shutdown, and then the store.
const DRAIN_TIME: Duration = Duration::from_secs(1);
const METRICS_CONNECTIONS: usize = 8;

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Port(#[from] BadPort),
    #[error(transparent)]
    Folder(#[from] BadFolder),
    #[error(transparent)]
    Store(#[from] OpenError),
    #[error("cannot listen on {1}: {2}. Choose another address with {0}")]
    Listen(&'static str, SocketAddr, io::Error),
    #[error("invalid value for --public-url: {0}")]
    PublicUrl(#[from] tower_http::csrf::ConfigError),
    #[error("cannot start: {0}")]
    System(#[from] io::Error),
}

/// Serves until SIGTERM or SIGINT.
pub fn serve(config: &Config) -> Result<(), StartError> {
    process::runtime()?.block_on(run(config))
}

async fn run(config: &Config) -> Result<(), StartError> {
    let stop_signal = process::stop_signal()?;
    let limits = ConnectionLimits::new(config.max_connections);
    let listener = listen("--listen", config.listen()?)?;
    let metrics_listener =
        config.metrics_listen.map(|address| listen("--metrics-listen", address)).transpose()?;
    let app = build_app(config, limits)?;
    let hub = Arc::clone(&app.hub);
    let stopping = app.stopping.clone();
    hub.delay_a_mass_expiry(SystemTime::now() + sweep_interval(&hub)).await;

    let acceptor = Acceptor::new(stopping.clone());
    if let Some(listener) = metrics_listener {
        tracing::info!("metrics on http://{}/metrics", listener.local_addr()?);
        acceptor.start(
            listener,
            Site::metrics(&app),
            Admission::new(Cap::new(METRICS_CONNECTIONS, None), "That is on the metrics port"),
        );
    }
    let address = listener.local_addr()?;
    let connections = Cap::new(limits.most, config.is_limited().then(|| limits.per_address()));
    acceptor.start(listener, Site::game(&app)?, Admission::new(connections, limits.how_to_raise));
    banner::print(address, config.public_url.as_ref());

    tokio::select! {
        () = stop_signal => tracing::info!("stopping"),
        () = keep_sweeping(&hub) => {}
    }
    stopping.cancel();
    tracing::info!("{}", hub.usage.line(clock::today()));
    // Every answered change is on disk already, so cutting either wait short loses nothing.
    tokio::time::timeout(DRAIN_TIME, acceptor.drained()).await.ok();
    tokio::time::timeout(DRAIN_TIME, hub.close()).await.ok();
    Ok(())
}

pub fn build_app(config: &Config, limits: ConnectionLimits) -> Result<Arc<App>, StartError> {
    let metrics = Metrics::new();
    let store = if config.ephemeral {
        tracing::info!("rooms are kept in memory only, and will be lost at the next stop");
        None
    } else {
        Some(Store::open(&config.data_dir()?, &metrics)?)
    };
    let lifetime = duration_in_words(Language::ENGLISH, config.room_ttl).plain();
    tracing::info!("a room is deleted {lifetime} after its last change (--room-ttl)");
    if config.max_rooms() == 0 {
        tracing::warn!(
            "--max-rooms is 0, so every new room will be refused. It does not mean no limit"
        );
    }
    let policy = Policy {
        retention: Retention(config.room_ttl),
        max_rooms: config.max_rooms(),
        pace: config.is_limited().then(|| Rate::new(Duration::from_millis(100), 200)),
    };
    let stopping = CancellationToken::new();
    let per_address = config.is_limited().then(|| limits.streams_per_address());
    let streams = Streams::new(limits.streams(), per_address, stopping.clone());
    Ok(App::new(
        config,
        Hub::new(policy, store, Pool::new(metrics.hurried_searches.clone()), metrics.usage.clone()),
        streams,
        limits.how_to_raise,
        stopping,
        metrics,
    ))
}

fn listen(flag: &'static str, address: SocketAddr) -> Result<TcpListener, StartError> {
    net::bind(address).map_err(|error| StartError::Listen(flag, address, error))
}

fn sweep_interval(hub: &Hub) -> Duration {
    (hub.policy.retention.0 / 4).min(Duration::from_secs(30))
}

async fn keep_sweeping(hub: &Hub) {
    loop {
        // The allocator returns memory only while it is being called, and a server may be quiet for days.
        mimalloc::collect(true);
        tokio::time::sleep(sweep_interval(hub)).await;
        hub.sweep(SystemTime::now()).await;
        if let Some(line) = hub.usage.daily_line(clock::today()) {
            tracing::info!("{line}");
        }
    }
}
