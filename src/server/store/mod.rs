//! Rooms on disk: one SQLite file, and one thread that talks to it.

mod backup;
mod database;
mod dump;
mod error;
mod expiry;
mod folder;
mod health;
mod mounts;
mod open;
mod pace;
mod places;
mod row;
mod saves;
mod scan;
mod schema;
mod space;
#[cfg(test)]
mod tests;
mod worker;

use std::fmt;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::SystemTime;

use tokio::sync::oneshot;

pub use backup::{Transfer, TransferError, back_up, restore, rooms_in};
pub use open::OpenError;
pub use places::{MOST_SEARCHED, Place};
pub use row::{Storable, Stored};

use self::error::StorageError;
use self::expiry::Expired;
use self::health::{Health, PATIENCE};
use self::open::Opened;
use self::saves::Saves;
use self::worker::{Job, Responder, Worker};
use crate::common::{Code, Device, Retention};
use crate::server::metrics::Metrics;
use crate::tournament::state::Pin;

/// The cause is logged where it happens. A player can do nothing with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobError {
    /// Nothing was changed.
    Failed,
    /// The job may have been done, or may be done yet.
    Uncertain,
}

impl From<StorageError> for JobError {
    fn from(error: StorageError) -> Self {
        if matches!(error, StorageError::Unconfirmed(_)) { Self::Uncertain } else { Self::Failed }
    }
}

/// A number of rooms, in words.
#[derive(Debug)]
pub struct Rooms(pub u64);

impl fmt::Display for Rooms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} room{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

pub struct Store {
    jobs: mpsc::Sender<Job>,
    saves: Saves,
    health: Arc<Health>,
    rooms_at_start: u64,
    was_full_at_start: bool,
}

impl Store {
    pub fn open(folder: &Path, metrics: &Metrics) -> Result<Self, OpenError> {
        let folder = folder.to_owned();
        let commit_seconds = metrics.commit_seconds.clone();
        let health = Arc::new(Health::default());
        let (jobs, queue) = mpsc::channel();
        let (report, opening) = mpsc::channel();
        let shared_health = Arc::clone(&health);
        let work = move || match open::open(&folder) {
            Ok(Opened { database, rooms, health }) => {
                let mut worker = Worker::new(database, shared_health, commit_seconds);
                let is_full = health == Err(StorageError::Full);
                worker.note_health(health);
                report.send(Ok((rooms, is_full))).ok();
                worker.run(&queue);
            }
            Err(error) => drop(report.send(Err(error))),
        };
        std::thread::Builder::new().name("store".into()).spawn(work).map_err(OpenError::Thread)?;
        let (rooms_at_start, was_full_at_start) =
            opening.recv().map_err(|error| OpenError::Thread(std::io::Error::other(error)))??;
        Ok(Self { jobs, saves: Saves::default(), health, rooms_at_start, was_full_at_start })
    }

    pub fn rooms_at_start(&self) -> u64 {
        self.rooms_at_start
    }

    pub fn was_full_at_start(&self) -> bool {
        self.was_full_at_start
    }

    /// False from a failed commit until a trial write succeeds, and while the disk does not answer.
    pub fn is_healthy(&self) -> bool {
        self.health.is_good()
    }

    /// Returns once the room is safely on disk. It must be awaited to its end.
    ///
    /// A save that is uncertain is undone as soon as the disk allows. `before` is the room as it was, if it existed.
    pub async fn save<S: Storable>(&self, room: &S, before: Option<&S>) -> Result<(), JobError> {
        let encode = |room: &S, stored| {
            room.row(stored).map_err(|error| {
                tracing::error!(%error, "cannot encode a room");
                JobError::Failed
            })
        };
        let row = encode(room, before)?;
        let code = row.code;
        let outcome = self
            .saves
            .join(row, before.is_none(), room.is_urgent(), |rows| {
                self.ask(|responder| Job::Save(rows, responder))
            })
            .await;
        if outcome == Err(JobError::Uncertain)
            && let Ok(row) = before.map(|before| encode(before, None)).transpose()
        {
            self.jobs.send(Job::Revert(code, row)).ok();
        }
        outcome
    }

    pub async fn load(&self, code: Code) -> Result<Option<Stored>, JobError> {
        let Some(row) = self.ask(|responder| Job::Load(code, responder)).await? else {
            return Ok(None);
        };
        row.open().map(Some).map_err(|error| {
            tracing::error!(room = %code, %error, "cannot read a stored room");
            JobError::Failed
        })
    }

    pub async fn find_by_pin(&self, pin: Pin) -> Result<Option<Code>, JobError> {
        self.ask(|responder| Job::FindByPin(pin, responder)).await
    }

    pub async fn places_of(&self, device: Device) -> Result<Vec<Place>, JobError> {
        self.ask(|responder| Job::FindPlaces(device, responder)).await
    }

    /// Deletes all of them or none, and says how many there were.
    pub async fn delete(&self, codes: Vec<Code>) -> Result<u64, JobError> {
        self.ask(|responder| Job::Delete(codes, responder)).await
    }

    /// Says how many it deleted. Saves go on meanwhile.
    pub async fn delete_expired(&self, retention: Retention, date: SystemTime) -> u64 {
        let expired = Expired { retention, date };
        let mut deleted = 0;
        while let Ok(some @ 1..) =
            self.ask(|responder| Job::DeleteSomeExpired(expired, responder)).await
        {
            deleted += some;
        }
        deleted
    }

    pub async fn count_expired(&self, retention: Retention, date: SystemTime) -> u64 {
        self.ask(|responder| Job::CountExpired(Expired { retention, date }, responder))
            .await
            .unwrap_or(0)
    }

    /// Finishes the queued work, folds the log into the database file and frees the folder.
    pub async fn close(&self) {
        self.ask(Job::Close).await.ok();
    }

    async fn ask<T>(&self, job: impl FnOnce(Responder<T>) -> Job) -> Result<T, JobError> {
        if self.health.is_stalled() {
            return Err(JobError::Failed);
        }
        let (responder, answer) = oneshot::channel();
        self.jobs.send(job(responder)).map_err(|_| JobError::Failed)?;
        let answer = tokio::time::timeout(PATIENCE, answer).await;
        let answer = answer.inspect_err(|_| self.health.report_stall()).ok().and_then(Result::ok);
        answer.unwrap_or(Err(JobError::Uncertain))
    }
}
