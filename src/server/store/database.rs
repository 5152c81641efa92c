//! The SQL for reading, writing and deleting rooms.

use std::fs::File;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};

use crate::game::room::record::{self, Unreadable};
use crate::game::room::{Code, Retention, Room};

/// For each of the two lifetimes, in one transaction.
const DELETED_AT_ONCE: u32 = 100;

/// A row of the `rooms` table.
pub struct Row {
    code: Code,
    played: bool,
    changed_at: i64,
    record: Vec<u8>,
}

impl Row {
    pub fn of(room: &Room) -> postcard::Result<Self> {
        let changed_at = unix_milliseconds(room.changed_at());
        Ok(Self {
            code: room.code(),
            played: room.was_played(),
            changed_at,
            record: record::encode(room)?,
        })
    }

    pub fn into_room(self) -> Result<Room, Unreadable> {
        let since_epoch = Duration::from_millis(self.changed_at.try_into().unwrap_or(0));
        let changed_at =
            UNIX_EPOCH.checked_add(since_epoch).ok_or(Unreadable::Impossible("date"))?;
        record::decode(&self.record, self.code, self.played, changed_at)
    }
}

pub struct Database {
    pub connection: Connection,
    /// Held for as long as the connection: it keeps a second server out of the folder.
    pub lock: File,
}

impl Database {
    pub fn load(&self, code: Code) -> rusqlite::Result<Option<Row>> {
        let mut select = self
            .connection
            .prepare_cached("SELECT played, changed_at, record FROM rooms WHERE code = ?")?;
        let read = |row: &rusqlite::Row| {
            Ok(Row { code, played: row.get(0)?, changed_at: row.get(1)?, record: row.get(2)? })
        };
        select.query_row([code.as_str()], read).optional()
    }

    pub fn save_all<'a>(&self, rows: impl Iterator<Item = &'a Row>) -> rusqlite::Result<()> {
        let transaction = self.begin()?;
        let mut upsert = self.connection.prepare_cached(
            "INSERT INTO rooms (code, played, changed_at, record) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT (code) DO UPDATE SET played = ?2, changed_at = ?3, record = ?4",
        )?;
        for row in rows {
            upsert.execute(params![row.code.as_str(), row.played, row.changed_at, row.record])?;
        }
        transaction.commit()
    }

    pub fn delete_some_expired(
        &self,
        retention: Retention,
        now: SystemTime,
    ) -> rusqlite::Result<u64> {
        let transaction = self.begin()?;
        let mut delete = self.connection.prepare_cached(
            "DELETE FROM rooms WHERE code IN
             (SELECT code FROM rooms WHERE played = ? AND changed_at < ? LIMIT ?)",
        )?;
        let mut deleted = 0;
        for played in [false, true] {
            let cutoff = now.checked_sub(retention.lifetime(played)).map_or(0, unix_milliseconds);
            deleted += delete.execute(params![played, cutoff, DELETED_AT_ONCE])? as u64;
        }
        transaction.commit()?;
        Ok(deleted)
    }

    pub fn room_count(&self) -> rusqlite::Result<u64> {
        let count: i64 =
            self.connection.query_row("SELECT rooms FROM status", [], |row| row.get(0))?;
        Ok(count.try_into().unwrap_or(0))
    }

    /// SQLite opens an unwritable file without complaint, so only a real write tells.
    pub fn try_writing(&self) -> rusqlite::Result<()> {
        self.connection.execute_batch("UPDATE status SET trial_writes = trial_writes + 1")
    }

    pub fn close(self) -> rusqlite::Result<()> {
        let closed = self.connection.close().map_err(|(_, error)| error);
        drop(self.lock);
        closed
    }

    fn begin(&self) -> rusqlite::Result<Transaction<'_>> {
        Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)
    }
}

fn unix_milliseconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_millis().try_into().unwrap_or(i64::MAX))
}
