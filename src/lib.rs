//! Tic-tac-toe for one phone, two devices or the computer.
//!
//! The product's interface is its command line and its HTTP routes, so the modules are private.
//! `docs/architecture.md` is the map of them.

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "some of the core is only for the server")
)]

mod common;
mod games;
mod guides;
mod lobby;
mod offline;
mod page;
mod puzzle;
mod review;
mod room;
mod rules;
#[cfg(not(target_family = "wasm"))]
mod server;
mod stateless;
#[cfg(test)]
mod tests;
mod text;
mod tournament;

#[cfg(fuzzing)]
pub use server::fuzz;
#[cfg(not(target_family = "wasm"))]
pub use server::run;
