//! Tic-tac-toe for one phone, two devices or the computer.
//!
//! The product's interface is its command line and its HTTP routes, so the modules are private.
//! `docs/architecture.md` is the map of them.

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "no host calls the core")
)]

mod app;
mod game;
#[cfg(not(target_family = "wasm"))]
mod server;
mod text;
mod view;

#[cfg(not(target_family = "wasm"))]
pub use server::run;
