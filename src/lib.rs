//! Tic-tac-toe for one phone, two devices or the computer.
//!
//! The product's interface is its command line and its HTTP routes, so the modules are private.
//! `docs/architecture.md` is the map of them.

mod app;
mod clock;
mod config;
mod game;
mod hub;
mod limits;
mod metrics;
mod server;
mod store;
mod text;
mod view;
mod web;

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use crate::config::{Config, Task};

/// Does what this process's arguments and environment ask for.
#[must_use]
pub fn run() -> ExitCode {
    match perform(&Config::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            writeln!(std::io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
    }
}

fn perform(config: &Config) -> Result<(), Box<dyn Error>> {
    match &config.task {
        None => server::serve(config)?,
        Some(Task::Healthcheck) => server::check_health(config.listen()?)?,
        Some(Task::Backup { file }) => store::back_up(&config.data_dir, file)?,
    }
    Ok(())
}
