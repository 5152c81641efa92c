//! Deleting expired rooms, a few at a time, so that saves never wait long behind it.

use std::time::SystemTime;

use rusqlite::{Connection, params};

use super::Trouble;
use super::database::Database;
use super::row::{Row, unix_milliseconds};
use super::scan::Scan;
use crate::game::room::{Code, Retention};

/// For each of the two lifetimes.
const DELETED_AT_ONCE: u32 = 100;

/// One sweep, from its first step to its last.
pub struct Sweep {
    retention: Retention,
    now: SystemTime,
    /// The index cannot be relied on to lead past damage to the rooms, so after any, all are read.
    scan: Option<Scan>,
    pub deleted: u64,
    /// The damage that was met, if any.
    pub damage: Option<Trouble>,
    pub is_done: bool,
}

impl Sweep {
    pub fn new(retention: Retention, now: SystemTime) -> Self {
        Self { retention, now, scan: None, deleted: 0, damage: None, is_done: false }
    }

    pub fn step(&mut self, database: &mut Database) -> Result<(), Trouble> {
        let codes = match self.next_codes(&database.connection) {
            Ok(Some(codes)) => codes,
            Ok(None) => {
                self.is_done = true;
                return Ok(());
            }
            Err(Trouble::Damaged(_)) if database.mend_index() => return Ok(()),
            Err(trouble) if self.scan.is_none() => return self.get_past(trouble),
            Err(trouble) => return Err(trouble),
        };
        let outcomes =
            database.write_each(&codes, &|connection, &code| Row::delete(connection, code));
        if outcomes.first() == Some(&Err(Trouble::Full))
            && database.is_wedged()
            && self.takes_every_room(&database.connection)?
        {
            let rooms = Row::count(&database.connection)?;
            database.start_afresh()?;
            self.deleted += rooms;
            return Ok(());
        }
        self.deleted += outcomes.iter().flatten().count() as u64;
        for (code, outcome) in codes.into_iter().zip(outcomes) {
            if let Err(trouble) = outcome {
                self.get_past(trouble)?;
                database.write_each(&[code], &blank);
            }
        }
        Ok(())
    }

    fn cutoff(&self, played: bool) -> i64 {
        self.now.checked_sub(self.retention.lifetime(played)).map_or(0, unix_milliseconds)
    }

    fn takes_every_room(&self, connection: &Connection) -> rusqlite::Result<bool> {
        let sql = "SELECT NOT EXISTS (SELECT 1 FROM rooms WHERE changed_at >= iif(played, ?, ?))";
        connection.query_row(sql, [self.cutoff(true), self.cutoff(false)], |row| row.get(0))
    }

    fn get_past(&mut self, trouble: Trouble) -> Result<(), Trouble> {
        if !trouble.is_damage() {
            return Err(trouble);
        }
        self.scan.get_or_insert_default();
        self.damage = Some(trouble);
        Ok(())
    }

    fn next_codes(&mut self, connection: &Connection) -> Result<Option<Vec<Code>>, Trouble> {
        let (if_played, if_not) = (self.cutoff(true), self.cutoff(false));
        let cutoff = |played| if played { if_played } else { if_not };
        if let Some(scan) = &mut self.scan {
            let expired = |row: Row| (row.changed_at < cutoff(row.played)).then_some(row.code);
            return Ok(scan
                .next(connection)?
                .map(|rows| rows.into_iter().filter_map(expired).collect()));
        }
        let mut select = connection
            .prepare_cached("SELECT code FROM rooms WHERE played = ? AND changed_at < ? LIMIT ?")?;
        let mut codes = Vec::new();
        for played in [false, true] {
            let values = params![played, cutoff(played), DELETED_AT_ONCE];
            for code in select.query_map(values, Row::code)? {
                codes.push(code?);
            }
        }
        Ok(Some(codes).filter(|codes| !codes.is_empty()))
    }
}

/// A row next to a damaged page may be impossible to delete, but its names need not stay.
fn blank(connection: &Connection, code: &Code) -> rusqlite::Result<()> {
    let sql = "UPDATE rooms SET record = zeroblob(length(record)) WHERE code = ?";
    connection.execute(sql, [code.as_str()]).map(drop)
}
