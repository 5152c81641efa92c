//! A row of the `rooms` table, and the SQL for one. A tournament is a row too, so backups and expiry cover it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, params};

use super::places::{Changes, Place};
use crate::common::{Code, Device};
use crate::room::state::Room;
use crate::room::state::record::{self, Unreadable};
use crate::rules::series::Seat;
use crate::tournament::state::record::GameRecords;
use crate::tournament::state::{self, Pin, Tournament};

/// What a row holds.
pub enum Stored {
    Room(Box<Room>),
    Tournament(Box<Tournament>),
}

impl Stored {
    /// For a file that has none of its places yet.
    pub fn places(&self) -> Changes {
        match self {
            Self::Room(room) => room.places(None),
            Self::Tournament(tournament) => tournament.places(None),
        }
    }
}

pub trait Storable: Sync {
    fn place(&self) -> Place;
    /// The devices that have a place in it.
    fn devices(&self) -> Vec<Device>;
    fn places(&self, stored: Option<&Self>) -> Changes {
        Changes::between(&stored.map(Self::devices).unwrap_or_default(), &self.devices())
    }
    /// `stored` is what the file holds of it now, which need not be written again.
    fn row(&self, stored: Option<&Self>) -> postcard::Result<Row>;
    /// A tournament saves itself, and its new rooms, while all of its other changes queue behind. So those must not wait for a group.
    fn is_urgent(&self) -> bool;
}

impl Storable for Room {
    fn place(&self) -> Place {
        Place { code: self.code(), is_tournament: false }
    }

    /// A tournament is listed in place of its games.
    fn devices(&self) -> Vec<Device> {
        let players = Seat::BOTH.into_iter().filter_map(|seat| self.seats().player(seat));
        players.filter(|_| self.tournament().is_none()).map(|player| player.device).collect()
    }

    fn is_urgent(&self) -> bool {
        self.tournament().is_some() && self.version() == 1
    }

    fn row(&self, stored: Option<&Self>) -> postcard::Result<Row> {
        let played = self.was_played();
        let changed_at = unix_milliseconds(self.changed_at());
        let record = record::encode(self)?;
        let places = self.places(stored);
        Ok(Row { code: self.code(), played, changed_at, record, games: GameRecords::new(), places })
    }
}

impl Storable for Tournament {
    fn place(&self) -> Place {
        Place { code: self.code(), is_tournament: true }
    }

    fn devices(&self) -> Vec<Device> {
        let people = self.players().filter(|it| it.level().is_none());
        people.map(|it| it.device).chain([self.organiser().device]).collect()
    }

    fn is_urgent(&self) -> bool {
        true
    }

    fn row(&self, stored: Option<&Self>) -> postcard::Result<Row> {
        let changed_at = unix_milliseconds(self.changed_at());
        let record = state::record::encode(self)?;
        let games = state::record::encode_games(self, stored)?;
        Ok(Row {
            code: self.code(),
            played: true,
            changed_at,
            record,
            games,
            places: self.places(stored),
        })
    }
}

#[derive(Clone)]
pub struct Row {
    pub code: Code,
    pub played: bool,
    pub changed_at: i64,
    pub record: Vec<u8>,
    /// For a tournament, rows of the table `games`.
    pub games: GameRecords,
    pub places: Changes,
}

impl Row {
    pub const COLUMNS: &str = "code, played, changed_at, record";

    pub fn open(&self) -> Result<Stored, Unreadable> {
        let since_epoch = Duration::from_millis(self.changed_at.try_into().unwrap_or(0));
        let changed_at =
            UNIX_EPOCH.checked_add(since_epoch).ok_or(Unreadable::Impossible("date"))?;
        let bytes = &*self.record;
        let code = self.code;
        Ok(if state::record::is_tournament(bytes) {
            Stored::Tournament(state::record::decode(bytes, &self.games, code, changed_at)?.into())
        } else {
            Stored::Room(record::decode(bytes, code, self.played, changed_at)?.into())
        })
    }

    /// From a selection of [`COLUMNS`](Self::COLUMNS).
    pub fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        Ok(Self {
            code: Self::code(row)?,
            played: row.get(1)?,
            changed_at: row.get(2)?,
            record: row.get(3)?,
            games: GameRecords::new(),
            places: Changes::default(),
        })
    }

    /// From a selection's first column.
    pub fn code(row: &rusqlite::Row) -> rusqlite::Result<Code> {
        Ok(Code::parse(row.get_ref(0)?.as_str()?).ok_or(FromSqlError::InvalidType)?)
    }

    pub fn load(connection: &Connection, code: Code) -> rusqlite::Result<Option<Self>> {
        let sql = format!("SELECT {} FROM rooms WHERE code = ?", Self::COLUMNS);
        let mut row =
            connection.prepare_cached(&sql)?.query_row([code.as_str()], Self::read).optional()?;
        row.as_mut().map(|row| row.load_games(connection)).transpose()?;
        Ok(row)
    }

    pub fn load_games(&mut self, connection: &Connection) -> rusqlite::Result<()> {
        if state::record::is_tournament(&self.record) {
            let mut select = connection
                .prepare_cached("SELECT number, record FROM games WHERE tournament = ?")?;
            let read = |game: &rusqlite::Row| Ok((game.get::<_, u32>(0)? as usize, game.get(1)?));
            self.games = select.query_map([self.code.as_str()], read)?.collect::<Result<_, _>>()?;
        }
        Ok(())
    }

    /// The code of the tournament that has this pin.
    pub fn find_by_pin(connection: &Connection, pin: &Pin) -> rusqlite::Result<Option<Code>> {
        let sql =
            format!("SELECT {} FROM rooms WHERE code > ?1 AND code < ?1 || '~'", Self::COLUMNS);
        let mut select = connection.prepare_cached(&sql)?;
        let rows: Vec<_> =
            select.query_map([pin.as_str()], Self::read)?.collect::<Result<_, _>>()?;
        Ok(rows.iter().find(|row| state::record::is_tournament(&row.record)).map(|row| row.code))
    }

    pub fn save(&self, connection: &Connection) -> rusqlite::Result<()> {
        // An upsert would copy each page first, so that it could undo itself. The transaction can undo it already.
        const UPDATE: &str =
            "UPDATE OR FAIL rooms SET played = ?2, changed_at = ?3, record = ?4 WHERE code = ?1";
        const INSERT: &str =
            "INSERT OR FAIL INTO rooms (code, played, changed_at, record) VALUES (?1, ?2, ?3, ?4)";
        let values = params![self.code.as_str(), self.played, self.changed_at, self.record];
        if connection.prepare_cached(UPDATE)?.execute(values)? == 0 {
            connection.prepare_cached(INSERT)?.execute(values)?;
        }
        for (&number, record) in &self.games {
            let values =
                params![self.code.as_str(), u32::try_from(number).unwrap_or(u32::MAX), record];
            connection
                .prepare_cached("INSERT OR REPLACE INTO games VALUES (?1, ?2, ?3)")?
                .execute(values)?;
        }
        self.places.save(connection, self.code, self.changed_at)
    }

    /// A row that is not there is an error: only a damaged index would name one.
    pub fn delete(connection: &Connection, code: Code) -> rusqlite::Result<()> {
        match connection
            .prepare_cached("DELETE FROM rooms WHERE code = ?")?
            .execute([code.as_str()])?
        {
            0 => Err(rusqlite::Error::QueryReturnedNoRows),
            _ => Ok(()),
        }
    }

    /// The number of rows, by the counter in the `status` table.
    pub fn count(connection: &Connection) -> rusqlite::Result<u64> {
        let count: i64 = connection.query_row("SELECT rooms FROM status", [], |row| row.get(0))?;
        Ok(count.try_into().unwrap_or(0))
    }
}

pub fn unix_milliseconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_millis().try_into().unwrap_or(i64::MAX))
}
