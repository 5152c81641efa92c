//! The table that says which rooms and tournaments a device has a place in.

use rusqlite::{Connection, params};

use super::row::Row;
use super::scan::Scan;
use super::{StorageError, schema};
use crate::common::{Code, Device};
use crate::tournament::state::record::is_tournament;

/// How many of the places that a device took last are looked at. It bounds the work for a program that makes many rooms.
pub const MOST_SEARCHED: u16 = 1000;
/// How many of those are listed, by their last change.
const MOST_LISTED: u16 = 300;

#[derive(Clone, Copy)]
pub struct Place {
    pub code: Code,
    pub is_tournament: bool,
}

/// How the devices of one room or tournament have changed.
#[derive(Clone, Default)]
pub struct Changes {
    pub taken: Vec<Device>,
    left: Vec<Device>,
}

impl Changes {
    pub fn between(before: &[Device], after: &[Device]) -> Self {
        if before == after {
            return Self::default();
        }
        let only_in = |one: &[Device], other: &[Device]| {
            one.iter().copied().filter(|device| !other.contains(device)).collect()
        };
        Self { taken: only_in(after, before), left: only_in(before, after) }
    }

    pub fn save(&self, connection: &Connection, code: Code, date: i64) -> rusqlite::Result<()> {
        for device in &self.left {
            connection
                .prepare_cached("DELETE FROM places WHERE code = ? AND device = ?")?
                .execute(params![code.as_str(), device.0.as_bytes()])?;
        }
        for device in &self.taken {
            connection
                .prepare_cached("INSERT OR IGNORE INTO places VALUES (?, ?, ?)")?
                .execute(params![code.as_str(), device.0.as_bytes(), date])?;
        }
        Ok(())
    }
}

pub fn of(connection: &Connection, device: Device) -> rusqlite::Result<Vec<Place>> {
    let mut select = connection.prepare_cached(
        "SELECT code, substr(record, 1, 1) FROM rooms
         JOIN (SELECT code FROM places WHERE device = ? ORDER BY since DESC LIMIT ?) USING (code)
         ORDER BY changed_at DESC LIMIT ?",
    )?;
    let read = |row: &rusqlite::Row| {
        let start: Vec<u8> = row.get(1)?;
        Ok(Place { code: Row::code(row)?, is_tournament: is_tournament(&start) })
    };
    select.query_map(params![device.0.as_bytes(), MOST_SEARCHED, MOST_LISTED], read)?.collect()
}

/// The places in every readable row of a file whose `format` has no such table, each with its row's code and date.
pub fn missing_from(
    connection: &Connection,
    format: usize,
) -> Result<Vec<(Changes, Code, i64)>, StorageError> {
    let mut found = Vec::new();
    let mut scan = Scan::default();
    while (1..schema::WITH_PLACES).contains(&format)
        && let Some(rows) = scan.next(connection)?
    {
        for mut row in rows {
            if format < schema::WITH_GAMES || row.load_games(connection).is_ok() {
                found.extend(row.open().map(|it| (it.places(), row.code, row.changed_at)));
            }
        }
    }
    Ok(found)
}
