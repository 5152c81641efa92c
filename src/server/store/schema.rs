//! The stored format and the way from each version of it to the next.

use rusqlite::Connection;

use super::StorageError;

/// "TTT1" in the file's header marks it as ours.
const APPLICATION_ID: i32 = 0x5454_5431;

/// Entry `n` takes format `n` to `n + 1`. Append only: a released entry never changes, not even
/// its spacing, because a file's schema is checked against the text that these produce.
pub const MIGRATIONS: &[&str] = &[
    include_str!("format-1.sql"),
    // The same tables, but records may be of a kind that format 1's servers cannot read.
    "",
    // Likewise: the computer's level may be `tough`.
    "",
    // Likewise: a round's variant may be `ultimate`, a room's record is of version 3, and a row may be a tournament.
    "",
    include_str!("format-5.sql"),
    // A room's record is now of version 4, too.
    include_str!("format-6.sql"),
];
/// The first format that has the table of games.
pub const WITH_GAMES: usize = 5;
/// Likewise, the table of places.
pub const WITH_PLACES: usize = 6;

/// The format of a sound file, 0 for an empty one. Writes nothing.
pub fn inspect(connection: &Connection, migrations: &[&str]) -> Result<usize, StorageError> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let application = pragma("application_id")?;
    let format = pragma("user_version")?;
    let format = usize::try_from(format)
        .ok()
        .filter(|&format| application == if format == 0 { 0 } else { APPLICATION_ID })
        .ok_or_else(|| StorageError::Foreign("its header is another program's".into()))?;

    let model = Connection::open_in_memory()?;
    migrate(&model, 0, migrations.get(..format).ok_or(StorageError::Newer(format))?)?;
    if definitions(connection)? != definitions(&model)? {
        return Err(StorageError::Foreign(format!("its tables are not those of format {format}")));
    }
    Ok(format)
}

/// Brings a file from `format` to the newest, wholly or not at all.
pub fn migrate(
    connection: &Connection,
    format: usize,
    migrations: &[&str],
) -> rusqlite::Result<()> {
    migrate_and(connection, format, migrations, |_| Ok(()))
}

/// `fill` does what SQL cannot, in the same commit.
pub fn migrate_and(
    connection: &Connection,
    format: usize,
    migrations: &[&str],
    fill: impl FnOnce(&Connection) -> rusqlite::Result<()>,
) -> rusqlite::Result<()> {
    let transaction = connection.unchecked_transaction()?;
    for (migration, reached) in migrations.iter().zip(1..).skip(format) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update::<i32>(None, "user_version", reached)?;
    }
    fill(&transaction)?;
    transaction.commit()
}

fn definitions(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    // A checkout with Windows line ends must read the same files.
    let mut select = connection.prepare(
        "SELECT replace(sql, char(13), '') FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%' ORDER BY name",
    )?;
    select.query_map([], |row| row.get(0))?.collect()
}
