//! Claiming the data folder at start-up, and copying its database.

use std::error::Error;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::database::Database;
use super::schema::{self, MIGRATIONS, SchemaError};

const DATABASE_FILE: &str = "rooms.sqlite";
const LOCK_FILE: &str = "lock";
/// How long a save waits for some other program that is writing to the file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "cannot write to --data-dir {0}: {1}. Give this user write access to the folder and its \
         files (chown) on a disk with free space, choose another folder, or run with --ephemeral"
    )]
    Unwritable(PathBuf, Box<dyn Error + Send + Sync>),
    #[error(
        "--data-dir {0} is in use by another tictactoe. Stop that one, or choose another folder"
    )]
    InUse(PathBuf),
    #[error("cannot use {0} in --data-dir, and left it untouched: {1}")]
    Unusable(PathBuf, SchemaError),
    #[error("cannot start the thread that saves rooms: {0}")]
    Thread(io::Error),
    #[error(
        "cannot back up {0} to {1}: {2}. The first must exist (see --data-dir), and the second must not"
    )]
    Backup(PathBuf, String, rusqlite::Error),
}

/// The database, locked, checked and migrated, and the number of rooms in it.
pub fn open(folder: &Path) -> Result<(Database, u64), OpenError> {
    let path = folder.join(DATABASE_FILE);
    let lock = lock(folder)?;
    // SQLite would create the file readable by everyone, and it holds the players' keys.
    private_file(&path).map_err(|error| unwritable(folder, error))?;
    let has_log = folder.join(format!("{DATABASE_FILE}-wal")).exists();
    let connection = Connection::open(&path).map_err(|error| unwritable(folder, error))?;

    let format = inspect(&connection, has_log).map_err(|error| OpenError::Unusable(path, error))?;
    let database = Database { connection, lock };
    let rooms = prepare(&database, format).map_err(|error| unwritable(folder, error))?;
    Ok((database, rooms))
}

/// Writes a consistent copy of the database, whether or not a server is using it.
pub fn back_up(folder: &Path, target: &str) -> Result<(), OpenError> {
    let path = folder.join(DATABASE_FILE);
    let copy = |connection: Connection| {
        // VACUUM INTO accepts an empty file, and reports any other trouble with the target.
        private_file(Path::new(target)).ok();
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        connection.execute("VACUUM INTO ?", [target]).map(drop)
    };
    Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)
        .and_then(copy)
        .map_err(|error| OpenError::Backup(path, target.to_owned(), error))
}

fn unwritable(folder: &Path, error: impl Error + Send + Sync + 'static) -> OpenError {
    OpenError::Unwritable(folder.to_owned(), error.into())
}

fn lock(folder: &Path) -> Result<File, OpenError> {
    let file = fs::create_dir_all(folder)
        .and_then(|()| private_file(&folder.join(LOCK_FILE)))
        .map_err(|error| unwritable(folder, error))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(unwritable(folder, error)),
    }
}

fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)
}

fn inspect(connection: &Connection, has_log: bool) -> Result<usize, SchemaError> {
    // Closing would fold a leftover log into a file that we may be about to refuse.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    let format = schema::inspect(connection, MIGRATIONS)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    Ok(format)
}

fn prepare(database: &Database, format: usize) -> rusqlite::Result<u64> {
    database.connection.busy_timeout(BUSY_TIMEOUT)?;
    // FULL: a commit survives a power cut. MEMORY: a scratch image has no folder for temporary
    // files. Secure delete: an expired room's names do not linger in free pages.
    database.connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON;",
    )?;
    schema::migrate(&database.connection, format, MIGRATIONS)?;
    database.try_writing()?;
    database.room_count()
}
