//! The running server's database, and the one way in which it is written to.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::config::DbConfig;
use rusqlite::ffi::{SQLITE_FULL, SQLITE_IOERR_WRITE};
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};

use super::folder::{self, DATABASE, LOG, Watch};
use super::row::{Row, unix_milliseconds};
use super::schema::{self, MIGRATIONS};
use super::{StorageError, places, space};
use crate::common::Code;

/// How long a save waits for some other program that is writing to the file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
/// A trial write has two rows of this size. Each is larger than any room and most tournaments,
/// so the saves that follow a trial have space too.
const TRIAL_BYTES: usize = 32 * 1024;

/// The fields are in the order in which they must be closed.
pub struct Database {
    pub connection: Connection,
    watch: Watch,
    _lock: File,
    folder: PathBuf,
    is_tight: bool,
    /// Rooms have been deleted, and the files keep their old pages until the log is emptied.
    has_remains: bool,
}

impl Database {
    /// Checks the file and migrates it. `lock` is the claim on its folder.
    pub fn open(folder: &Path, lock: File) -> Result<Self, StorageError> {
        folder::set_orphaned_log_aside(folder)?;
        let file = folder::private_file(&folder.join(DATABASE))?;
        let has_log = folder.join(LOG).exists();
        let connection = Connection::open(folder.join(DATABASE))?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        // Closing would fold a leftover log into a file that we may be about to refuse.
        keep_log_on_close(&connection, has_log)?;
        let format = schema::inspect(&connection, MIGRATIONS)?;
        keep_log_on_close(&connection, false)?;

        // FULL, and on macOS fullfsync: a commit survives a power cut. MEMORY: a scratch image has
        // no folder for temporary files. Secure delete: an expired room's names do not linger.
        connection.execute_batch(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL;
             PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;",
        )?;
        let is_tight = space::fit(&connection, folder)?;
        // Read first, since a transaction that meets a damaged page can write no more.
        let missing = places::missing_from(&connection, format)?;
        schema::migrate_and(&connection, format, MIGRATIONS, |connection| {
            missing
                .iter()
                .try_for_each(|(places, code, date)| places.save(connection, *code, *date))
        })?;
        // Whatever makes this fail will fail the first trial write too, and be reported then.
        Watch::mark(&connection).ok();
        // The first read makes the log.
        Row::count(&connection)?;
        folder::sync(folder).ok();
        let mut watch = Watch::new(folder, file);
        watch.check()?;
        // A leftover log may be from a server that was killed just after a deletion.
        let has_remains = has_log;
        Ok(Self {
            connection,
            watch,
            _lock: lock,
            folder: folder.to_owned(),
            is_tight,
            has_remains,
        })
    }

    /// Makes a change for each item, in as few commits as will go. Where a group meets a damaged
    /// page or is too large for the disk, its halves are tried, so one item cannot sink the rest.
    pub fn write_each<T>(
        &mut self,
        items: &[T],
        change: &impl Fn(&Connection, &T) -> rusqlite::Result<()>,
    ) -> Vec<Result<(), StorageError>> {
        if items.is_empty() {
            return Vec::new();
        }
        let all =
            |connection: &Connection| items.iter().try_for_each(|item| change(connection, item));
        match self.write(all) {
            Err(StorageError::Damaged(_) | StorageError::Full) if items.len() > 1 => {
                let (first, second) = items.split_at(items.len() / 2);
                let mut outcomes = self.write_each(first, change);
                if outcomes.last() == Some(&Err(StorageError::Full)) {
                    outcomes.resize(items.len(), Err(StorageError::Full));
                } else {
                    outcomes.extend(self.write_each(second, change));
                }
                outcomes
            }
            outcome => vec![outcome; items.len()],
        }
    }

    pub fn delete(&mut self, codes: &[Code]) -> Vec<Result<(), StorageError>> {
        let outcomes = self.write_each(codes, &|connection, &code| Row::delete(connection, code));
        self.has_remains |= outcomes.iter().any(Result::is_ok);
        outcomes
    }

    /// In one commit. Says how many of the rows there were.
    pub fn delete_together(&mut self, codes: &[Code]) -> Result<u64, StorageError> {
        let before = Row::count(&self.connection)?;
        self.write(|connection| {
            codes.iter().try_for_each(|&code| Row::delete(connection, code).optional().map(drop))
        })?;
        self.has_remains = true;
        Ok(before.saturating_sub(Row::count(&self.connection).unwrap_or(before)))
    }

    /// Only a real write tells whether saving works. This one leaves nothing behind.
    pub fn try_writing(&mut self) -> Result<(), StorageError> {
        let rows = [false, true].map(|played| Row {
            code: Code::random(&mut rand::rng()),
            played,
            changed_at: unix_milliseconds(SystemTime::now()),
            record: vec![1; TRIAL_BYTES],
            games: BTreeMap::new(),
            places: places::Changes::default(),
        });
        self.write(|connection| {
            rows.iter().try_for_each(|row| row.save(connection))?;
            rows.iter().try_for_each(|row| Row::delete(connection, row.code))
        })
    }

    /// Called twice a second: checks that the files are in place, fits their limits to the free space,
    /// and empties the log if need be.
    pub fn tend(&mut self) -> Result<(), StorageError> {
        self.watch.check()?;
        self.is_tight = space::fit(&self.connection, &self.folder)?;
        if self.has_remains || space::log_is_swollen(&self.folder, self.is_tight) {
            // A backup may be reading the log, and no move should wait for it.
            self.connection.busy_timeout(Duration::ZERO)?;
            let is_blocked =
                self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
            self.has_remains &= is_blocked.unwrap_or(true);
            self.connection.busy_timeout(BUSY_TIMEOUT)?;
        }
        Ok(())
    }

    /// Folds the log into the database file, unless the files have been deleted or replaced.
    pub fn close(mut self) -> Result<(), StorageError> {
        keep_log_on_close(&self.connection, self.watch.check().is_err())?;
        self.connection.close().map_err(|(_, error)| error.into())
    }

    pub fn write(
        &mut self,
        change: impl Fn(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), StorageError> {
        if self.is_tight { self.tend() } else { self.watch.check() }?;
        let outcome = match self.commit(&change) {
            Err(StorageError::Full) => {
                // An emptied log is written again from its start, in space that it has already.
                self.connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)").ok();
                self.tend().and_then(|()| self.commit(&change))
            }
            outcome => outcome,
        };
        // Checked after the write too, so that nothing is acknowledged that went into a deleted file.
        let outcome = outcome.and_then(|()| self.watch.check().map_err(StorageError::unconfirmed));
        outcome.map_err(|error| error.diagnosed_in(&self.folder))
    }

    fn commit(
        &mut self,
        change: impl Fn(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), StorageError> {
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        change(&transaction)?;
        if self.is_tight {
            space::claim(&transaction, &self.watch.database)?;
        }
        // A commit that was not written whole has no effect. A commit that was written but not synced may last.
        transaction.commit().map_err(|error| match error.sqlite_extended_error_code() {
            Some(SQLITE_FULL | SQLITE_IOERR_WRITE) => error.into(),
            _ => StorageError::from(error).unconfirmed(),
        })
    }
}

pub fn keep_log_on_close(connection: &Connection, is_kept: bool) -> rusqlite::Result<()> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, is_kept).map(drop)
}
