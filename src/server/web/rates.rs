//! How much one device, and one address, may ask for.
//!
//! A class shares an address. So a device has only a tenth of its address's allowance, and is stopped while the
//! others still have plenty. The address's own limit is for programs that pose as many devices.

use std::hash::Hash;
use std::sync::OnceLock;
use std::time::Duration;

use super::client::Client;
use crate::page::Problem;
use crate::server::clock;
use crate::server::limits::{Address, Buckets, Rate};
use crate::server::logging::warn_now_and_then;
use crate::tournament::state::Pin;

const SHARES: u32 = 10;
/// A game takes two requests, so this also bounds the rooms that an address can make through tournaments.
const GAME_REQUESTS_FOR_A_ROOM: u32 = 50;

pub struct Rates {
    new_rooms: Limit,
    long_tasks: SharedLimit,
    tournament_posts: Limit,
    game_requests: SharedLimit,
    wrong_pins: SharedLimit,
}

impl Rates {
    /// Zero rooms an hour turns every limit off.
    pub fn new(rooms_an_hour: u32) -> Self {
        let limit = |interval, burst| Limit {
            rate: (rooms_an_hour > 0).then(|| Rate::new(interval, burst)),
            buckets: OnceLock::new(),
        };
        let shared = |interval, burst| SharedLimit {
            address: limit(interval, burst),
            device: limit(interval * SHARES, burst / SHARES),
        };
        let hourly = |count: u32| Duration::from_hours(1) / count.max(1);
        let game_requests = rooms_an_hour.saturating_mul(GAME_REQUESTS_FOR_A_ROOM);
        Self {
            new_rooms: limit(hourly(rooms_an_hour), rooms_an_hour),
            long_tasks: shared(Duration::from_millis(20), 2000),
            tournament_posts: limit(Duration::from_millis(100), 2000),
            game_requests: shared(hourly(game_requests), game_requests),
            wrong_pins: shared(Duration::from_secs(5), 200),
        }
    }

    pub fn new_room(&self, address: Address) -> Result<(), Problem> {
        self.new_rooms.spend(address).inspect_err(|_| {
            warn_now_and_then!(
                "one address is at its limit on new rooms. If it is a crowd, raise --rate-limit"
            );
        })
    }

    /// Charges for the search in a review of Ultimate, for going through a tournament's games, for a picture, or for a match that a device hands back after playing offline.
    pub fn long_task(&self, client: &Client) -> Result<(), Problem> {
        self.long_tasks.spend(client)
    }

    pub fn tournament_post(&self, client: &Client) -> Result<(), Problem> {
        self.tournament_posts.spend((client.address, client.device))
    }

    /// Charges for a post that lets a player into another game of a tournament.
    pub fn game_request(&self, client: &Client) -> Result<(), Problem> {
        self.game_requests.spend(client).inspect_err(|_| {
            warn_now_and_then!(
                "a device or an address is at its limit on tournament games. If it is a crowd, raise --rate-limit"
            );
        })
    }

    /// Runs the `search` for a pin, and charges for it unless it succeeds.
    pub async fn guess_pin<T>(
        &self,
        client: &Client,
        pin: &Pin,
        search: impl Future<Output = Result<T, Problem>>,
    ) -> Result<T, Problem> {
        let SharedLimit { address, device } = &self.wrong_pins;
        // Someone who is about to join may have no cookie yet, and is then known only by what they typed.
        let guesser = (client.address, client.device.ok_or(pin.as_str()));
        device.check(guesser)?;
        // Paid in advance, or many guesses at once would all be let through.
        address.spend(client.address)?;
        let found = search.await;
        if found.is_ok() {
            address.refund(client.address);
        } else {
            device.spend(guesser).ok();
        }
        found
    }
}

struct SharedLimit {
    address: Limit,
    device: Limit,
}

impl SharedLimit {
    fn spend(&self, client: &Client) -> Result<(), Problem> {
        self.address.check(client.address)?;
        self.device.spend((client.address, client.device))?;
        self.address.spend(client.address)
    }
}

/// A server where nobody comes near a limit needs no buckets for it.
struct Limit {
    rate: Option<Rate>,
    buckets: OnceLock<Buckets>,
}

impl Limit {
    fn check(&self, key: impl Hash) -> Result<(), Problem> {
        let Some(buckets) = self.buckets.get() else { return Ok(()) };
        buckets.check(key, clock::instant()).map_err(Problem::RateLimited)
    }

    fn spend(&self, key: impl Hash) -> Result<(), Problem> {
        let Some(rate) = self.rate else { return Ok(()) };
        let buckets = self.buckets.get_or_init(|| Buckets::new(rate));
        buckets.spend(key, clock::instant()).map_err(Problem::RateLimited)
    }

    fn refund(&self, key: impl Hash) {
        if let Some(buckets) = self.buckets.get() {
            buckets.refund(key);
        }
    }
}
