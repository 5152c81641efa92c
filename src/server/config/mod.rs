//! The command line, and the variables that stand in for it.

mod public_url;

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::BoolishValueParser;
use clap::{Parser, Subcommand};
use ipnet::IpNet;

pub use public_url::PublicUrl;

const DEFAULT_PORT: u16 = 8080;

/// Tic-tac-toe for one phone, two devices or the computer. With no command, it serves.
#[derive(Debug, Parser)]
#[command(version)]
pub struct Config {
    #[command(subcommand)]
    pub task: Option<Task>,

    /// Address to serve on; port 0 picks a free one [default: 0.0.0.0:8080, or the port in PORT]
    #[arg(long, env = "TICTACTOE_LISTEN", value_name = "ADDR", global = true, value_parser = socket_address)]
    listen: Option<SocketAddr>,

    /// Where rooms are saved; created if missing
    #[arg(
        long,
        env = "TICTACTOE_DATA_DIR",
        value_name = "DIR",
        global = true,
        default_value = "data"
    )]
    pub data_dir: PathBuf,

    /// Keep rooms in memory only, and write nothing
    #[arg(long, env = "TICTACTOE_EPHEMERAL", value_parser = BoolishValueParser::new())]
    pub ephemeral: bool,

    /// The address in invite links; with a path, the site is served under it [default: from each request]
    #[arg(long, env = "TICTACTOE_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<PublicUrl>,

    /// A proxy whose X-Forwarded-* headers count; repeat it, or separate several with commas
    #[arg(long, env = "TICTACTOE_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,

    /// How long a room is kept after its last change, such as 90s or 12h
    #[arg(long, env = "TICTACTOE_ROOM_TTL", value_name = "DURATION", default_value = "30d", value_parser = lifetime)]
    pub room_ttl: Duration,

    /// Past this many rooms, new ones are refused [default: 1000000; 100000 if ephemeral]
    #[arg(long, env = "TICTACTOE_MAX_ROOMS", value_name = "N")]
    max_rooms: Option<u64>,

    /// Past this many connections, new ones are refused [default: from the open-files limit]
    #[arg(long, env = "TICTACTOE_MAX_CONNECTIONS", value_name = "N")]
    pub max_connections: Option<std::num::NonZeroUsize>,

    /// New rooms an hour per address; 0 turns off all limits per address and per room
    #[arg(long, env = "TICTACTOE_RATE_LIMIT", value_name = "N", default_value_t = 600)]
    pub rate_limit: u32,

    /// Serve Prometheus metrics at /metrics on this address
    #[arg(long, env = "TICTACTOE_METRICS_LISTEN", value_name = "ADDR", value_parser = socket_address)]
    pub metrics_listen: Option<SocketAddr>,
}

#[derive(Debug, Subcommand)]
pub enum Task {
    /// Exit 0 if the server at the configured address is healthy
    Healthcheck,
    /// Copy the saved rooms to a new file, even while the server runs
    Backup { file: String },
}

#[derive(Debug, thiserror::Error)]
#[error("invalid value {0:?} for PORT: expected a number from 0 to 65535")]
pub struct BadPort(String);

impl Config {
    pub fn listen(&self) -> Result<SocketAddr, BadPort> {
        if let Some(address) = self.listen {
            return Ok(address);
        }
        let port = match std::env::var("PORT") {
            Ok(text) if !text.is_empty() => text.trim().parse().map_err(|_| BadPort(text))?,
            _ => DEFAULT_PORT,
        };
        Ok((Ipv4Addr::UNSPECIFIED, port).into())
    }

    pub fn max_rooms(&self) -> u64 {
        self.max_rooms.unwrap_or(if self.ephemeral { 100_000 } else { 1_000_000 })
    }

    /// Whether the limits per address and per room apply.
    pub fn is_limited(&self) -> bool {
        self.rate_limit > 0
    }
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    let resolved =
        text.trim().to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    resolved.ok_or("expected an address and a port, such as 0.0.0.0:8080 or [::1]:8080")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "expected an address or a network, such as 127.0.0.1 or 172.16.0.0/12")
}

fn lifetime(text: &str) -> Result<Duration, &'static str> {
    let duration = humantime::parse_duration(text).ok().filter(|duration| duration.as_secs() > 0);
    duration.ok_or("expected a second or more, with its unit, such as 90s, 12h or 30d")
}
