use std::time::{Duration, UNIX_EPOCH};

use proptest::prelude::*;
use proptest::sample::Index;
use rusqlite::Connection;

use super::schema::{MIGRATIONS, SchemaError, inspect, migrate};
use super::*;
use crate::game::room::tests::{any_room, new_room, seeded};
use crate::game::room::{Guest, LastMove};

fn decode(bytes: &[u8], like: &Room) -> Option<Room> {
    record::decode(bytes, like.code, like.played, like.changed_at).ok()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_room_comes_back_whole_but_for_its_monotonic_time(mut room in any_room()) {
        let loaded = Row::of(&room).unwrap().into_room().unwrap();
        room.last_move = room.last_move.map(|last| LastMove { at: None, ..last });
        prop_assert_eq!(loaded, room);
    }

    #[test]
    fn any_bytes_give_an_error_or_a_room_that_saves_again(
        room in any_room(),
        noise in prop::collection::vec(any::<u8>(), 0..400),
        edits in prop::collection::vec(any::<(Index, u8)>(), 1..40),
    ) {
        let sound = record::encode(&room).unwrap();
        let mut samples = vec![noise];
        for (index, byte) in edits {
            prop_assert_eq!(decode(&sound[..index.index(sound.len())], &room), None);
            let mut edited = sound.clone();
            *index.get_mut(&mut edited) = byte;
            samples.push(edited);
        }
        for read in samples.iter().filter_map(|bytes| decode(bytes, &room)) {
            prop_assert!(read.series.tally().draws >= read.series.banked.draws);
            prop_assert_eq!(decode(&record::encode(&read).unwrap(), &room), Some(read));
        }
    }
}

#[test]
fn a_later_format_migrates_this_one_wholly_or_not_at_all() {
    let file = Connection::open_in_memory().unwrap();
    migrate(&file, 0, MIGRATIONS).unwrap();
    file.execute_batch("INSERT INTO rooms VALUES ('A', 1, 0, x'00')").unwrap();
    let today = MIGRATIONS.len();
    let later = [MIGRATIONS, &["ALTER TABLE rooms ADD note TEXT"]].concat();

    assert!(migrate(&file, today, &[&later[..], &["NONSENSE"]].concat()).is_err());
    assert_eq!(inspect(&file, &later).unwrap(), today);

    migrate(&file, today, &later).unwrap();
    assert_eq!(inspect(&file, &later).unwrap(), today + 1);
    assert_eq!(
        file.query_row("SELECT code FROM rooms WHERE note IS NULL", [], |row| row.get(0)),
        Ok("A".to_owned())
    );
    assert!(matches!(inspect(&file, MIGRATIONS), Err(SchemaError::Newer(_))));
}

#[tokio::test]
async fn expired_rooms_are_deleted_and_counted_out() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path(), &Metrics::new()).unwrap();
    let day = |number: u64| UNIX_EPOCH + Duration::from_hours(24 * number);
    let mut kept = Vec::new();
    for (played, changed_on, stays) in
        [(true, 69, false), (true, 71, true), (false, 98, false), (false, 100, true)]
    {
        let room = Room { played, changed_at: day(changed_on), ..new_room(Guest::SameDevice) };
        store.save(&room).await.unwrap();
        kept.push((room.code, stays));
    }

    let month = Retention(Duration::from_hours(30 * 24));
    assert_eq!(store.delete_some_expired(month, day(100)).await, Ok(2));
    for (code, stays) in kept {
        assert_eq!(store.load(code).await.unwrap().is_some(), stays);
    }
    store.close().await;
    assert_eq!(Store::open(folder.path(), &Metrics::new()).unwrap().rooms_at_start(), 2);
}
