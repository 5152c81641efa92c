//! What the server counts, in Prometheus's terms.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::usage::Usage;

/// Clones share their counts.
#[derive(Clone)]
pub struct Metrics {
    pub rooms: Gauge,
    pub rooms_in_memory: Gauge,
    pub streams: Gauge,
    pub moves: Counter,
    pub hurried_searches: Counter,
    pub commit_seconds: Histogram,
    pub usage: Usage,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            rooms: Gauge::default(),
            rooms_in_memory: Gauge::default(),
            streams: Gauge::default(),
            moves: Counter::default(),
            hurried_searches: Counter::default(),
            commit_seconds: Histogram::new(exponential_buckets(0.000_25, 2.0, 14)),
            usage: Usage::new(),
            refusals: Family::default(),
        }
    }

    pub fn count_refusal(&self, code: &'static str) {
        self.refusals.get_or_create(&[("code", code)]).inc();
    }

    /// The current values in the OpenMetrics text format.
    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let Self {
            rooms,
            rooms_in_memory,
            streams,
            moves,
            hurried_searches,
            commit_seconds,
            usage,
            refusals,
        } = self.clone();
        let mut registry = Registry::with_prefix("tictactoe");
        registry.register("rooms", "Rooms that exist", rooms);
        registry.register("rooms_in_memory", "Rooms held in memory", rooms_in_memory);
        registry.register("streams", "Open event streams and long polls", streams);
        registry.register("moves", "Moves made by people", moves);
        registry.register("hurried_searches", "Searches cut short for others", hurried_searches);
        registry.register("refusals", "Refused requests, by error code", refusals);
        registry.register("commit_seconds", "Time to commit one group of changes", commit_seconds);
        usage.register(&mut registry);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)?;
        Ok(text)
    }
}
