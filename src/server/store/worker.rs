//! The store's thread. Saves that arrive during one commit share the next.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};

use prometheus_client::metrics::histogram::Histogram;
use tokio::sync::oneshot;

use super::StoreError;
use super::database::{Database, Row};
use crate::game::room::{Code, Retention};

/// While saving fails, a trial write this often finds out when it works again.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// Bounds how long the first save of a group waits for the last.
const LARGEST_GROUP: usize = 1024;

pub type Reply<T> = oneshot::Sender<Result<T, StoreError>>;

pub enum Job {
    Save(Row, Reply<()>),
    Load(Code, Reply<Option<Row>>),
    DeleteExpired(Retention, SystemTime, Reply<u64>),
    Close(Reply<()>),
}

pub struct Worker {
    database: Database,
    healthy: Arc<AtomicBool>,
    commit_seconds: Histogram,
    unsaved: Vec<(Row, Reply<()>)>,
}

impl Worker {
    pub fn new(database: Database, healthy: Arc<AtomicBool>, commit_seconds: Histogram) -> Self {
        Self { database, healthy, commit_seconds, unsaved: Vec::new() }
    }

    pub fn run(mut self, queue: &Receiver<Job>) {
        while let Some(first) = self.wait_for_job(queue) {
            for job in std::iter::once(first).chain(queue.try_iter()).take(LARGEST_GROUP) {
                match job {
                    Job::Save(row, reply) => self.unsaved.push((row, reply)),
                    Job::Load(code, reply) => {
                        answer(reply, "load a room", self.database.load(code));
                    }
                    Job::DeleteExpired(retention, now, reply) => {
                        // A move made just in time must land before its room is judged.
                        self.commit();
                        answer(
                            reply,
                            "delete expired rooms",
                            self.database.delete_some_expired(retention, now),
                        );
                    }
                    Job::Close(reply) => {
                        self.commit();
                        return answer(reply, "close the database", self.database.close());
                    }
                }
            }
            self.commit();
        }
    }

    fn wait_for_job(&self, queue: &Receiver<Job>) -> Option<Job> {
        while !self.healthy.load(Ordering::Relaxed) {
            match queue.recv_timeout(RETRY_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => self.note_health(&self.database.try_writing()),
                job => return job.ok(),
            }
        }
        queue.recv().ok()
    }

    fn commit(&mut self) {
        if self.unsaved.is_empty() {
            return;
        }
        let start = Instant::now();
        let outcome = self.database.save_all(self.unsaved.iter().map(|(row, _)| row));
        self.commit_seconds.observe(start.elapsed().as_secs_f64());
        self.note_health(&outcome);
        let outcome = outcome.map_err(|_| StoreError);
        for (_, reply) in self.unsaved.drain(..) {
            reply.send(outcome).ok();
        }
    }

    /// Logs only the changes, so that a full disk is not filled further by its own reports.
    fn note_health(&self, outcome: &rusqlite::Result<()>) {
        match (self.healthy.swap(outcome.is_ok(), Ordering::Relaxed), outcome) {
            (true, Err(error)) => {
                tracing::error!(%error, "cannot save rooms; check the data folder's disk");
            }
            (false, Ok(())) => tracing::info!("saving rooms works again"),
            _ => {}
        }
    }
}

fn answer<T>(reply: Reply<T>, task: &str, outcome: rusqlite::Result<T>) {
    if let Err(error) = &outcome {
        tracing::error!(%error, "cannot {task}");
    }
    reply.send(outcome.map_err(|_| StoreError)).ok();
}
