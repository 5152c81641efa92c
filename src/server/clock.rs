//! The monotonic clock. It is Tokio's, so that tests can stop it and move it by hand.

use std::sync::LazyLock;
use std::time::Instant;

use crate::game::room::Moment;

pub fn instant() -> Instant {
    tokio::time::Instant::now().into_std()
}

/// The same clock, as the game reads it.
pub fn now() -> Moment {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let start = *START;
    Moment(instant().saturating_duration_since(start))
}
