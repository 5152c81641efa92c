//! The native host: it gives the core a clock, randomness, a disk and the network.

mod banner;
mod clock;
mod config;
mod healthcheck;
mod hub;
mod limits;
mod metrics;
mod net;
mod process;
mod serve;
mod store;
mod web;

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use self::config::{Config, Task};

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
        None => serve::serve(config)?,
        Some(Task::Healthcheck) => healthcheck::check_health(config.listen()?)?,
        Some(Task::Backup { file }) => store::back_up(&config.data_dir, file)?,
    }
    Ok(())
}
