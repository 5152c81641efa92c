//! The real binary, on a loopback port. One test binary keeps linking short.

#![expect(
    clippy::unwrap_used,
    clippy::indexing_slicing,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod bad_input;
mod durability;
mod events;
mod fuzz;
mod limits;
mod links;
mod pages;
mod play;
mod proxies;
mod review;
mod seats;
mod startup;
mod storage;
mod support;
