//! A database with a bad page: the rest of it is not held hostage.

use std::fs;

use rusqlite::Connection;

use crate::support::{Folder, PATIENCE, Server, codes_in, eventually, failed_start, printed};

const ROOMS: usize = 1500;
const EXPIRING: &[&str] = &["--room-ttl", "2s", "--metrics-listen", "127.0.0.1:0"];

#[tokio::test]
async fn salvage_keeps_every_readable_room_and_counts_the_rest() {
    for parts in [&[0.5][..], &[0.0], &[1.0], &[0.8, 0.5, 0.2]] {
        let folder = Folder::with_rooms(ROOMS);
        let sound = fs::read(folder.database()).unwrap();
        let (mut damaged, mut lost) = (sound.clone(), 0);
        for (tree, part) in parts.iter().map(|&part| ("rooms", part)).chain([("rooms_by_age", 0.5)])
        {
            fs::write(folder.database(), &sound).unwrap();
            let entries = folder.zero_a_page_of(tree, part);
            lost += if tree == "rooms" { entries } else { 0 };
            for (byte, now) in damaged.iter_mut().zip(fs::read(folder.database()).unwrap()) {
                *byte &= now;
            }
        }
        fs::write(folder.database(), damaged).unwrap();

        let file = folder.beside("backup");
        let refusal = failed_start(folder.command("backup", &file)).await;
        assert!(
            refusal.contains(&format!("{lost} rooms cannot be read"))
                && refusal.contains("--salvage"),
            "{refusal}"
        );
        assert!(!file.exists());
        assert!(
            printed(folder.command("backup --salvage", &file))
                .contains(&format!("\nlost {lost} rooms"))
        );
        assert_eq!(codes_in(&file).len(), ROOMS - lost);
    }
}

#[test]
fn a_backup_that_was_cut_short_can_be_salvaged() {
    let (source, target) = (Folder::with_rooms(ROOMS), Folder::new());
    printed(source.command("backup", &source.beside("backup")));
    let whole = fs::read(source.beside("backup")).unwrap();
    fs::write(source.beside("backup"), &whole[..whole.len() - 5 * 4096]).unwrap();
    let told = printed(target.command("restore --salvage", &source.beside("backup")));
    let kept = codes_in(&target.database()).len();
    assert!(kept > ROOMS / 2 && told.contains(&format!("lost {} rooms", ROOMS - kept)), "{told}");
}

#[test]
fn a_record_that_cannot_be_opened_is_copied_and_told_of() {
    let folder = Folder::with_rooms(3);
    let spoil = "UPDATE rooms SET record = x'00ff' WHERE code = (SELECT min(code) FROM rooms)";
    Connection::open(folder.database()).unwrap().execute_batch(spoil).unwrap();
    let told = printed(folder.command("backup", &folder.beside("backup")));
    assert!(
        told.starts_with("backed up 3 rooms") && told.ends_with("unable to open 1 room\n"),
        "{told}"
    );
}

#[tokio::test]
async fn the_readable_rooms_still_expire() {
    let folder = Folder::with_rooms(ROOMS);
    let entries = folder.zero_a_page_of("rooms", 0.5);
    let mut server = Server::saving(&folder.data, EXPIRING);
    server.logs("that had expired").await;
    assert!(server.log().contains("--salvage"));
    // SQLite cannot empty the pages that are the bad one's neighbours.
    let left = usize::try_from(server.metric("rooms").await).unwrap();
    assert!((entries..entries * 4).contains(&left), "{left} left, {entries} damaged");
    server.terminate(PATIENCE).await;

    printed(folder.command("backup --salvage", &folder.beside("rest")));
    let named = "SELECT count(*) FROM rooms WHERE record != zeroblob(length(record))";
    let rest = Connection::open(folder.beside("rest")).unwrap();
    // Nor can it rewrite the one row that points to that page.
    assert!(rest.query_row(named, [], |row| row.get::<_, u8>(0)).unwrap() <= 1);
}

#[tokio::test]
async fn a_damaged_index_is_rebuilt_and_costs_nothing() {
    for part in [None, Some(0.0), Some(0.5), Some(1.0)] {
        let folder = Folder::with_rooms(ROOMS);
        match part {
            Some(part) => drop(folder.zero_a_page_of("rooms_by_age", part)),
            None => folder.zero_the_root_of("rooms_by_age"),
        }
        let mut server = Server::saving(&folder.data, EXPIRING);
        server.logs("that had expired").await;
        assert_eq!(server.log().matches("is now rebuilt").count(), 1);
        assert!(!server.log().contains("--salvage"));
        assert_eq!(server.metric("rooms").await, 0);
        server.terminate(PATIENCE).await;

        let again = Server::saving(&folder.data, &[]);
        assert_eq!(again.device().await.post("/rooms", &[]).await.status, 201);
        assert!(printed(folder.command("backup", &folder.beside("rest"))).contains("1 room"));
    }
}

#[tokio::test]
async fn a_damaged_index_is_rebuilt_as_soon_as_a_save_meets_it() {
    let folder = Folder::with_rooms(ROOMS);
    folder.zero_a_page_of("rooms_by_age", 1.0);
    let server = Server::saving(&folder.data, &["--room-ttl", "1000years"]);
    let phone = server.device().await;
    assert_eq!(phone.post("/rooms", &[("square", "5")]).await.status, 201);
}

#[tokio::test]
async fn rooms_on_sound_pages_play_on_whichever_page_is_bad() {
    for part in [0.0, 0.5, 1.0] {
        let folder = Folder::with_rooms(ROOMS);
        folder.zero_a_page_of("rooms", part);
        let server = Server::saving(&folder.data, &["--room-ttl", "1000years"]);
        let (phone, mut made) = (server.device().await, 0);
        for _ in 0..100 {
            made += u32::from(phone.post("/rooms", &[]).await.status == 201);
        }
        assert!(made > 75, "{made}");
        eventually("it is healthy", async || server.health().await == 200).await;
    }
}
