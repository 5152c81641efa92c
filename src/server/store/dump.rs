//! Dumping a database's rooms into a new file, which is whole, verified and synced, or absent.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, OpenFlags};
use tempfile::TempPath;

use super::database::keep_log_on_close;
use super::row::Row;
use super::scan::Scan;
use super::schema::{self, MIGRATIONS};
use super::{Rooms, StorageError};

#[derive(Debug, thiserror::Error)]
pub enum DumpError {
    #[error("cannot read {0}: {1}")]
    Unopened(PathBuf, std::io::Error),
    #[error("cannot read {0}: {1}")]
    Reading(PathBuf, StorageError),
    #[error("{0} is damaged: {1}. To keep the rooms that can be read, add --salvage")]
    Damaged(PathBuf, String),
    #[error(
        "{0} is damaged, or is no database ({1}). If it is compressed, unpack it; if it was cut short, add --salvage"
    )]
    Unrecognised(PathBuf, String),
    #[error("{0} is empty: it holds no rooms")]
    Empty(PathBuf),
    #[error("cannot write in {0}: {1}")]
    Writing(PathBuf, StorageError),
    #[error("it was interrupted")]
    Interrupted,
}

/// What a dump holds.
pub struct RoomCounts {
    pub rooms: u64,
    /// `None` where the file's own count is lost too.
    pub lost: Option<u64>,
    /// How many of `rooms` were copied unchanged although the server could not open them.
    pub garbled: u64,
}

/// A database as it was at one moment, whether or not a server is using it.
pub struct Source {
    connection: Connection,
    path: PathBuf,
    format: usize,
    /// Whether to make do with what can be read.
    salvages: bool,
}

impl Source {
    pub fn open(path: &Path, salvages: bool) -> Result<Self, DumpError> {
        // Opened here first, since SQLite would not say why the file cannot be opened.
        let size = File::open(path).and_then(|file| file.metadata());
        let size = size.map_err(|error| DumpError::Unopened(path.to_owned(), error))?;
        if size.is_dir() {
            return Err(DumpError::Unopened(
                path.to_owned(),
                std::io::ErrorKind::IsADirectory.into(),
            ));
        }
        let has_log = Path::new(&OsString::from_iter([path.as_os_str(), "-wal".as_ref()])).exists();
        let opened = begin(path, "mode=rw", has_log, salvages).or_else(|error| match error {
            // The log's index cannot be made. So no server is using the file, and nothing need be locked.
            StorageError::Unwritable(_) | StorageError::Full | StorageError::Other(_)
                if !is_shared(path) =>
            {
                let options = if has_log { "mode=ro&vfs=unix-none" } else { "immutable=1" };
                begin(path, options, has_log, salvages)
            }
            error => Err(error),
        });
        let refusal = |error| match error {
            StorageError::Damaged(what) => DumpError::Unrecognised(path.to_owned(), what),
            error => DumpError::Reading(path.to_owned(), error),
        };
        match opened.map_err(refusal)? {
            (_, 0) => Err(DumpError::Empty(path.to_owned())),
            (connection, format) => {
                Ok(Self { connection, path: path.to_owned(), format, salvages })
            }
        }
    }

    pub fn room_count(&self) -> Result<u64, DumpError> {
        Row::count(&self.connection)
            .map_err(|error| DumpError::Reading(self.path.clone(), error.into()))
    }

    /// Reads every page.
    pub fn verify(&self) -> Result<(), DumpError> {
        self.tolerating(check_integrity(&self.connection))
    }

    /// Damage is no error in a salvage.
    fn tolerating(&self, outcome: Result<(), StorageError>) -> Result<(), DumpError> {
        match outcome {
            Err(StorageError::Damaged(_)) if self.salvages => Ok(()),
            Err(StorageError::Damaged(what)) => Err(DumpError::Damaged(self.path.clone(), what)),
            outcome => outcome.map_err(|error| DumpError::Reading(self.path.clone(), error)),
        }
    }

    /// The dump has a temporary name in `folder`, and is deleted unless the caller gives it a lasting name.
    pub fn dump_into(
        &self,
        folder: &Path,
        is_stopping: &dyn Fn() -> bool,
    ) -> Result<(TempPath, RoomCounts), DumpError> {
        let writing =
            |error: StorageError| DumpError::Writing(folder.to_owned(), error.diagnosed_in(folder));
        let mut draft = Draft::new(folder, self.format).map_err(writing)?;
        let mut scan = Scan::default();
        let mut rooms = 0;
        let mut garbled = 0;
        let reading = |error| DumpError::Reading(self.path.clone(), error);
        while let Some(mut rows) = scan.next(&self.connection).map_err(reading)? {
            if is_stopping() {
                return Err(DumpError::Interrupted);
            }
            for row in rows.iter_mut().filter(|_| self.format >= schema::WITH_GAMES) {
                self.tolerating(row.load_games(&self.connection).map_err(StorageError::from))?;
            }
            for row in &mut rows {
                match row.open() {
                    Ok(stored) if self.format >= schema::WITH_PLACES => {
                        row.places = stored.places();
                    }
                    opened => garbled += u64::from(opened.is_err()),
                }
            }
            draft.add(&rows).map_err(writing)?;
            rooms += rows.len() as u64;
        }

        let lost = self.room_count().ok().map(|counted| counted.saturating_sub(rooms));
        if lost != Some(0) && !self.salvages {
            let what = lost.map_or("its count of rooms".into(), |lost| Rooms(lost).to_string());
            return Err(DumpError::Damaged(self.path.clone(), format!("{what} cannot be read")));
        }
        Ok((draft.finish(rooms).map_err(writing)?, RoomCounts { rooms, lost, garbled }))
    }
}

/// Whether a server may have the database open.
fn is_shared(path: &Path) -> bool {
    let lock = File::open(path.with_file_name(super::folder::LOCK));
    path.ends_with(super::folder::DATABASE)
        && lock.is_ok_and(|lock| lock.try_lock_shared().is_err())
}

/// A connection inside a transaction, and the file's format.
fn begin(
    path: &Path,
    options: &str,
    has_log: bool,
    salvages: bool,
) -> Result<(Connection, usize), StorageError> {
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(format!("file:{path}?{options}"), flags)?;
    keep_log_on_close(&connection, has_log)?;
    if options.contains("unix-none") {
        // This keeps the log's index in memory.
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    }
    // With this, SQLite reads what there is of a file that was cut short.
    connection.pragma_update(None, "writable_schema", salvages)?;
    connection.execute_batch("PRAGMA query_only = ON; PRAGMA temp_store = MEMORY; BEGIN")?;
    let format = schema::inspect(&connection, MIGRATIONS)?;
    Ok((connection, format))
}

fn check_integrity(connection: &Connection) -> Result<(), StorageError> {
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(StorageError::Damaged(verdict.lines().last().unwrap_or_default().into()))
    }
}

/// A dump that is being written. The connection must close before the file is deleted.
struct Draft {
    connection: Connection,
    path: TempPath,
}

impl Draft {
    /// The draft keeps its source's format, so that the version that wrote the source can restore it.
    fn new(folder: &Path, format: usize) -> Result<Self, StorageError> {
        let path = tempfile::Builder::new()
            .prefix(".tictactoe-")
            .suffix(".partial")
            .tempfile_in(folder)?
            .into_temp_path();
        let connection = Connection::open(&path)?;
        connection.execute_batch(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY",
        )?;
        schema::migrate(&connection, 0, MIGRATIONS.get(..format).unwrap_or(MIGRATIONS))?;
        connection.execute_batch("BEGIN")?;
        Ok(Self { connection, path })
    }

    fn add(&mut self, rows: &[Row]) -> Result<(), StorageError> {
        Ok(rows.iter().try_for_each(|row| row.save(&self.connection))?)
    }

    fn finish(self, rooms: u64) -> Result<TempPath, StorageError> {
        self.connection.execute_batch("COMMIT")?;
        self.connection.close().map_err(|(_, error)| error)?;
        File::options().write(true).open(&self.path)?.sync_all()?;

        let written = Connection::open_with_flags(&self.path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        check_integrity(&written)?;
        if Row::count(&written)? != rooms {
            return Err(StorageError::Other("the copy lacks some rooms".into()));
        }
        Ok(self.path)
    }
}
