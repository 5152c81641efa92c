//! The native backend: it gives the core a clock, randomness, a disk and the network.

mod banner;
mod clock;
mod config;
mod healthcheck;
mod hub;
mod limits;
mod logging;
mod metrics;
mod net;
mod process;
mod serve;
mod store;
mod usage;
mod web;

use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

#[cfg(fuzzing)]
pub use self::web::fuzz::fuzz;

use self::config::{Config, Task, TransferOptions};
use self::store::{Transfer, TransferError};

/// Does what this process's arguments and environment ask for.
#[must_use]
pub fn run() -> ExitCode {
    logging::start();
    match perform(&Config::read()) {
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
        Some(Task::Backup(options)) => transfer(config, options, "back up", store::back_up)?,
        Some(Task::Restore(options)) => transfer(config, options, "restore", store::restore)?,
    }
    Ok(())
}

fn transfer(
    config: &Config,
    options: &TransferOptions,
    verb: &str,
    work: fn(Transfer) -> Result<String, TransferError>,
) -> Result<(), Box<dyn Error>> {
    let data_dir = &config.data_dir()?;
    let file = &std::path::absolute(&options.file)?;
    let outcome = process::until_stopped(|is_stopping| {
        work(Transfer { data_dir, file, salvages: options.salvage, is_stopping })
    })?;
    let report = outcome.map_err(|error| format!("cannot {verb}: {error}"))?;
    writeln!(std::io::stdout(), "{report}").ok();
    Ok(())
}
