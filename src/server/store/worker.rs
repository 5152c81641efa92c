//! The store's thread. Saves that arrive during one commit share the next.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use prometheus_client::metrics::histogram::Histogram;
use rusqlite::OptionalExtension;
use tokio::sync::oneshot;

use super::database::Database;
use super::expiry::Expired;
use super::health::Health;
use super::places::{self, Place};
use super::row::Row;
use super::{JobError, StorageError};
use crate::common::{Code, Device};
use crate::server::logging::warn_now_and_then;
use crate::tournament::state::Pin;

/// How often the files are looked at, and while saving fails, how often it is tried again.
const TENDING_INTERVAL: Duration = Duration::from_millis(500);
/// In jobs. It bounds how long the first save of a group waits for the last.
const LARGEST_GROUP: usize = 1024;

pub type Responder<T> = oneshot::Sender<Result<T, JobError>>;
/// One for each row of a save, in order.
pub type Outcomes = Vec<Result<(), JobError>>;

pub enum Job {
    Save(Vec<Row>, Responder<Outcomes>),
    Load(Code, Responder<Option<Row>>),
    FindByPin(Pin, Responder<Option<Code>>),
    FindPlaces(Device, Responder<Vec<Place>>),
    /// Puts a room's row back as it was, or deletes it if there was none.
    Revert(Code, Option<Row>),
    /// Answers with how many of the rows there were.
    Delete(Vec<Code>, Responder<u64>),
    CountExpired(Expired, Responder<u64>),
    /// Answers with how many it deleted.
    DeleteSomeExpired(Expired, Responder<u64>),
    Close(Responder<()>),
}

pub struct Worker {
    database: Database,
    /// Why saving fails, while it does.
    failure: Option<StorageError>,
    health: Arc<Health>,
    commit_seconds: Histogram,
    /// The reverts that have yet to be written.
    reverts: HashMap<Code, Option<Row>>,
    unsaved: Vec<(Vec<Row>, Responder<Outcomes>)>,
    tended_at: Instant,
}

impl Worker {
    pub fn new(database: Database, health: Arc<Health>, commit_seconds: Histogram) -> Self {
        let reverts = HashMap::new();
        let unsaved = Vec::new();
        let tended_at = Instant::now();
        Self { database, failure: None, health, commit_seconds, reverts, unsaved, tended_at }
    }

    pub fn run(mut self, queue: &Receiver<Job>) {
        while let Some(first) = self.wait_for_job(queue) {
            for job in std::iter::once(first).chain(queue.try_iter()).take(LARGEST_GROUP) {
                match job {
                    Job::Save(rows, responder) => self.unsaved.push((rows, responder)),
                    Job::Load(code, responder) => {
                        responder.send(self.load(code)).ok();
                    }
                    Job::FindByPin(pin, responder) => {
                        let found = Row::find_by_pin(&self.database.connection, &pin);
                        responder
                            .send(found.map_err(|error| report("find a pin", &error.into())))
                            .ok();
                    }
                    Job::FindPlaces(device, responder) => {
                        let found = places::of(&self.database.connection, device);
                        let failed =
                            |error: rusqlite::Error| report("list a player's games", &error.into());
                        responder.send(found.map_err(failed)).ok();
                    }
                    Job::Revert(code, row) => {
                        // The save that this revert undoes may still be waiting.
                        self.commit();
                        self.reverts.insert(code, row);
                        self.tend();
                    }
                    Job::Delete(codes, responder) => {
                        self.commit();
                        responder.send(self.delete(&codes)).ok();
                    }
                    Job::CountExpired(expired, responder) => {
                        // Whatever stops this will stop the sweep too, and be logged then.
                        responder
                            .send(Ok(expired.count(&self.database.connection).unwrap_or(0)))
                            .ok();
                    }
                    Job::DeleteSomeExpired(expired, responder) => {
                        // A move made just in time must land before its room is judged.
                        self.commit();
                        responder.send(Ok(self.delete_some(expired))).ok();
                    }
                    Job::Close(responder) => {
                        self.commit();
                        self.tend();
                        let closed = self.database.close();
                        responder
                            .send(closed.map_err(|error| report("close the database", &error)))
                            .ok();
                        return;
                    }
                }
            }
            self.commit();
        }
    }

    /// Logs only changes of health, so that a full disk is not filled further by reports about it.
    pub fn note_health(&mut self, outcome: Result<(), StorageError>) {
        let error = outcome.err().map(StorageError::into_cause);
        match &error {
            _ if error == self.failure => {}
            Some(error) => tracing::error!("cannot save rooms: {}", with_remedy(error)),
            None => tracing::info!("saving rooms works again"),
        }
        self.health.report(error.is_some());
        self.failure = error;
    }

    fn wait_for_job(&mut self, queue: &Receiver<Job>) -> Option<Job> {
        loop {
            if self.tended_at.elapsed() >= TENDING_INTERVAL {
                self.tend();
            }
            match queue.recv_timeout(TENDING_INTERVAL.saturating_sub(self.tended_at.elapsed())) {
                Err(RecvTimeoutError::Timeout) => {}
                job => return job.ok(),
            }
        }
    }

    fn tend(&mut self) {
        let tended = self.database.tend().and_then(|()| self.recover());
        self.note_health(tended);
        self.tended_at = Instant::now();
    }

    /// Does what must succeed before saving can be said to work again.
    fn recover(&mut self) -> Result<(), StorageError> {
        // One small save that happens to fit would not show that the next will.
        if self.failure.is_some() {
            self.database.try_writing()?;
        }
        if !self.reverts.is_empty() {
            self.database.write(|connection| {
                self.reverts.iter().try_for_each(|(&code, row)| match row {
                    Some(row) => row.save(connection),
                    None => Row::delete(connection, code).optional().map(drop),
                })
            })?;
            self.reverts.clear();
        }
        Ok(())
    }

    fn load(&self, code: Code) -> Result<Option<Row>, JobError> {
        match self.reverts.get(&code) {
            Some(row) => Ok(row.clone()),
            None => Row::load(&self.database.connection, code)
                .map_err(|error| report("load a room", &error.into())),
        }
    }

    fn commit(&mut self) {
        if self.unsaved.is_empty() {
            return;
        }
        let start = Instant::now();
        let unsaved = std::mem::take(&mut self.unsaved);
        let rows: Vec<_> = unsaved.iter().flat_map(|(rows, _)| rows).collect();
        let outcomes = match self.recover() {
            // The trial write may have met a damaged page that these rooms do not use.
            Ok(()) | Err(StorageError::Damaged(_)) => {
                self.database.write_each(&rows, &|connection, row| row.save(connection))
            }
            Err(error) => vec![Err(error.into_cause()); rows.len()],
        };
        for (row, _) in rows.iter().zip(&outcomes).filter(|(_, outcome)| outcome.is_ok()) {
            self.reverts.remove(&row.code);
        }
        self.commit_seconds.observe(start.elapsed().as_secs_f64());
        self.note_health(outcomes.iter().cloned().collect());
        let mut outcomes = outcomes.into_iter().map(|outcome| outcome.map_err(JobError::from));
        for (rows, responder) in unsaved {
            responder.send(Ok(outcomes.by_ref().take(rows.len()).collect())).ok();
        }
    }

    fn delete(&mut self, codes: &[Code]) -> Result<u64, JobError> {
        let deleted = self.database.delete_together(codes);
        let count = deleted.inspect_err(|error| {
            tracing::error!("cannot delete a tournament: {}", with_remedy(error));
        })?;
        self.reverts.retain(|code, _| !codes.contains(code));
        // This empties the log, so that the names are gone from every file by the time of the answer.
        self.tend();
        Ok(count)
    }

    fn delete_some(&mut self, expired: Expired) -> u64 {
        let outcomes = match expired.some_codes(&self.database.connection) {
            Ok(codes) => self.database.delete(&codes),
            Err(error) => vec![Err(error.into())],
        };
        if let Some(error) = outcomes.iter().find_map(|outcome| outcome.as_ref().err()) {
            warn_now_and_then!("cannot delete expired rooms: {}", with_remedy(error));
        }
        outcomes.iter().flatten().count() as u64
    }
}

fn report(task: &str, error: &StorageError) -> JobError {
    tracing::error!("cannot {task}: {}", with_remedy(error));
    JobError::Failed
}

fn with_remedy(error: &StorageError) -> String {
    let salvage = ". Save the readable rooms with `tictactoe backup --salvage --data-dir DIR FILE`, and restore that";
    format!("{error}{}", if error.is_damage() { salvage } else { "" })
}
