//! The data folder: its format, its faults, expiry and backups.

use std::fs;
use std::path::{Path, PathBuf};

use reqwest::Method;
use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Answer, Device, Server, command, eventually, failed_start};

const FOR_EVER: [&str; 2] = ["--room-ttl", "1000years"];

/// A folder with a copy of the committed format 1 file, and the copy's path.
fn fixture() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rooms.sqlite");
    fs::write(&file, include_bytes!("../fixtures/format-1.sqlite")).unwrap();
    (folder, file)
}

/// Each room of the fixture, as each of its devices saw it when it was written.
fn fixture_views() -> Vec<Value> {
    serde_json::from_str(include_str!("../fixtures/format-1.json")).unwrap()
}

fn path_of(view: &Value) -> String {
    format!("/r/{}", view["room"]["code"].as_str().unwrap())
}

/// Later versions may add fields to the JSON, but must keep these.
fn includes(found: &Value, expected: &Value) -> bool {
    match (found, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, value)| includes(&found[name], value))
        }
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| includes(a, b))
        }
        _ => found == expected,
    }
}

async fn refusal_to_use(folder: &Path) -> String {
    failed_start(command(&["--listen", "127.0.0.1:0", "--data-dir", folder.to_str().unwrap()]))
        .await
}

#[tokio::test]
async fn format_1_opens_whole() {
    assert_opens_whole(fixture().0, fixture_views()).await;
}

#[tokio::test]
async fn format_2_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rooms.sqlite"), include_bytes!("../fixtures/format-2.sqlite"))
        .unwrap();
    assert_opens_whole(
        folder,
        serde_json::from_str(include_str!("../fixtures/format-2.json")).unwrap(),
    )
    .await;
}

async fn assert_opens_whole(folder: TempDir, views: Vec<Value>) {
    let server = Server::saving(folder.path(), &FOR_EVER);
    for view in views {
        let get = |accept| {
            let request = Device::new(&server.url).request(Method::GET, &path_of(&view));
            Answer::to(
                request.header("cookie", view["cookie"].as_str().unwrap()).header("accept", accept),
            )
        };
        let room = get("application/json").await.room();
        assert!(includes(&room, &view["room"]), "{room}\n{view}");
        assert!(get("text/html").await.text.contains(view["page"].as_str().unwrap()), "{view}");
    }
}

#[tokio::test]
async fn a_newer_foreign_or_damaged_file_stops_the_start_untouched() {
    for (sql, overwritten, message) in [
        ("PRAGMA user_version = 99", 0..0, "newer tictactoe"),
        ("PRAGMA application_id = 7", 0..0, "not a tictactoe database"),
        ("PRAGMA user_version = 0; PRAGMA application_id = 0", 0..0, "tables are not"),
        ("DROP TABLE rooms", 0..0, "tables are not"),
        ("ALTER TABLE rooms RENAME record TO other", 0..0, "tables are not"),
        ("", 0..16, "damaged"),
        ("", 100..4096, "damaged"),
    ] {
        let (folder, file) = fixture();
        Connection::open(&file).unwrap().execute_batch(sql).unwrap();
        let mut bytes = fs::read(&file).unwrap();
        bytes[overwritten].fill(b'?');
        fs::write(&file, &bytes).unwrap();

        let refusal = refusal_to_use(folder.path()).await;
        assert!(refusal.contains(message) && refusal.contains("backup"), "{refusal}");
        assert!(fs::read(&file).unwrap() == bytes, "changed after: {refusal}");
    }
}

#[tokio::test]
async fn one_unreadable_room_is_an_apology_and_leaves_the_others_alone() {
    let (folder, file) = fixture();
    let views = fixture_views();
    let (broken, sound) = (&views[0], views.last().unwrap());
    let spoil = "UPDATE rooms SET record = x'00ff' WHERE code = ?";
    Connection::open(&file).unwrap().execute(spoil, [broken["room"]["code"].as_str()]).unwrap();

    let server = Server::saving(folder.path(), &FOR_EVER);
    let phone = server.device().await;
    assert_eq!(phone.get(&path_of(broken)).await.refusal(), "503 unavailable");
    assert_eq!(phone.room(&path_of(sound)).await["version"], sound["room"]["version"]);
    assert_eq!(phone.page("/healthz").await.status, 200);
}

#[tokio::test]
async fn a_folder_that_is_unwritable_or_in_use_fails_with_the_cure() {
    let (folder, file) = fixture();
    // No permission bit stops root, but nobody can make a folder inside a file.
    let refusal = refusal_to_use(&file.join("data")).await;
    assert!(refusal.contains("--data-dir") && refusal.contains("chown"), "{refusal}");

    let _first = Server::saving(folder.path(), &[]);
    assert!(
        refusal_to_use(folder.path()).await.contains("in use by another tictactoe. Stop that one")
    );
}

#[tokio::test]
async fn an_expired_room_is_gone_from_the_site_and_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let mut server =
        Server::saving(folder.path(), &["--room-ttl", "3s", "--metrics-listen", "127.0.0.1:0"]);
    let phone = server.device().await;
    let room = phone.create(&[("name1", "Zebedee")]).await;
    assert!(phone.page(&room).await.text.contains("kept for 3 seconds after its last change"));

    eventually("the room is deleted", async || server.metric("rooms").await == 0).await;
    assert_eq!(phone.get(&room).await.refusal(), "404 not-found");
    server.terminate(crate::support::PATIENCE).await;
    assert!(
        !String::from_utf8_lossy(&fs::read(folder.path().join("rooms.sqlite")).unwrap())
            .contains("Zebedee")
    );
}

#[tokio::test]
async fn a_backup_taken_during_play_restores() {
    let (live, restored) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = Server::saving(live.path(), &[]);
    let phone = server.device().await;
    let room = phone.create(&[("takeback", "untimed")]).await;
    let at_backup = phone.play(&room, "519").await;
    let back_up = || {
        let mut command = command(&["backup"]);
        command.arg(restored.path().join("rooms.sqlite")).env("TICTACTOE_DATA_DIR", live.path());
        command
    };
    assert!(back_up().status().unwrap().success());
    phone.play(&room, "3").await;
    assert!(failed_start(back_up()).await.contains("cannot back up"), "it never overwrites");

    let server = Server::saving(restored.path(), &[]);
    assert_eq!(phone.at(&server).room(&room).await, at_backup);
}
