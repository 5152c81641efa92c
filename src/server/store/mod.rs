//! Rooms on disk: one SQLite file, and one thread that talks to it.

mod database;
mod open;
mod schema;
#[cfg(test)]
mod tests;
mod worker;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::SystemTime;

use tokio::sync::oneshot;

pub use open::{OpenError, back_up};

use self::database::Row;
use self::worker::{Job, Reply, Worker};
use crate::game::room::{Code, Retention, Room};
use crate::server::metrics::Metrics;

/// The cause is logged where it happens. A player can do nothing with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreError;

pub struct Store {
    jobs: mpsc::Sender<Job>,
    healthy: Arc<AtomicBool>,
    rooms_at_start: u64,
}

impl Store {
    pub fn open(folder: &Path, metrics: &Metrics) -> Result<Self, OpenError> {
        let (database, rooms_at_start) = open::open(folder)?;
        let healthy = Arc::new(AtomicBool::new(true));
        let worker = Worker::new(database, Arc::clone(&healthy), metrics.commit_seconds.clone());
        let (jobs, queue) = mpsc::channel();
        let thread = std::thread::Builder::new().name("store".into());
        thread.spawn(move || worker.run(&queue)).map_err(OpenError::Thread)?;
        Ok(Self { jobs, healthy, rooms_at_start })
    }

    pub fn rooms_at_start(&self) -> u64 {
        self.rooms_at_start
    }

    /// False from a failed commit until the next good one.
    pub fn is_healthy(&self) -> bool {
        self.healthy.load(Ordering::Relaxed)
    }

    /// Returns once the room is safely on disk.
    pub async fn save(&self, room: &Room) -> Result<(), StoreError> {
        let row = Row::of(room).map_err(|error| {
            tracing::error!(%error, "cannot encode a room");
            StoreError
        })?;
        self.ask(|reply| Job::Save(row, reply)).await
    }

    pub async fn load(&self, code: Code) -> Result<Option<Room>, StoreError> {
        let Some(row) = self.ask(|reply| Job::Load(code, reply)).await? else { return Ok(None) };
        row.into_room().map(Some).map_err(|error| {
            tracing::error!(room = %code, %error, "cannot read a stored room");
            StoreError
        })
    }

    /// Deletes a few expired rooms and says how many, so that saves never wait long behind it.
    pub async fn delete_some_expired(
        &self,
        retention: Retention,
        now: SystemTime,
    ) -> Result<u64, StoreError> {
        self.ask(|reply| Job::DeleteExpired(retention, now, reply)).await
    }

    /// Finishes the queued work, folds the log into the database file and frees the folder.
    pub async fn close(&self) {
        self.ask(Job::Close).await.ok();
    }

    async fn ask<T>(&self, job: impl FnOnce(Reply<T>) -> Job) -> Result<T, StoreError> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| StoreError)?;
        answer.await.map_err(|_| StoreError)?
    }
}
