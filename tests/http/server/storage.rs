//! The data folder: its format, its faults and expiry.

use std::fs;
use std::path::Path;

use reqwest::Method;
use rusqlite::Connection;
use serde_json::Value;

use crate::support::{
    Answer, Device, FORMAT_1, Folder, Server, codes_in, command, eventually, failed_start, printed,
};

const FOR_EVER: [&str; 2] = ["--room-ttl", "1000years"];

/// Each room of the fixture, as each of its devices saw it when it was written.
fn fixture_views() -> Vec<Value> {
    serde_json::from_str(include_str!("../../fixtures/format-1.json")).unwrap()
}

fn path_of(view: &Value) -> String {
    let section = if view["room"]["pin"].is_null() { "r" } else { "t" };
    format!("/{section}/{}", view["room"]["code"].as_str().unwrap())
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
    assert_opens_whole(Folder::holding(FORMAT_1), fixture_views()).await;
}

#[tokio::test]
async fn the_later_formats_open_whole() {
    for format in [2, 3, 4, 5, 6] {
        let fixture = format!("tests/fixtures/format-{format}");
        let folder = Folder::holding(&fs::read(format!("{fixture}.sqlite")).unwrap());
        let views = fs::read_to_string(format!("{fixture}.json")).unwrap();
        assert_opens_whole(folder, serde_json::from_str(&views).unwrap()).await;
    }
}

#[tokio::test]
async fn a_tournament_of_format_4_keeps_its_games_once_it_has_changed() {
    let folder = Folder::holding(&fs::read("tests/fixtures/format-4.sqlite").unwrap());
    let views: Vec<Value> =
        serde_json::from_str(include_str!("../../fixtures/format-4.json")).unwrap();
    let view = views.iter().find(|view| view["room"]["you"]["organiser"] == true).unwrap();
    let mut lists = Vec::new();
    for action in ["lock", "unlock", "lock"] {
        let server = Server::saving(&folder.data, &FOR_EVER);
        let device = Device::new(&server.url);
        lists.push(device.room(&format!("{}/games", path_of(view))).await);
        let post = device.request(Method::POST, &format!("{}/{action}", path_of(view)));
        let post = post.header("cookie", view["cookie"].as_str().unwrap());
        Answer::to(post.header("accept", "application/json")).await.room();
    }
    assert!(lists[0][0]["moves"].is_array() && lists[0] == lists[2], "{lists:?}");
}

async fn assert_opens_whole(folder: Folder, views: Vec<Value>) {
    let server = Server::saving(&folder.data, &FOR_EVER);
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

        let list = Device::new(&server.url).json_request(Method::GET, "/games");
        let list = Answer::to(list.header("cookie", view["cookie"].as_str().unwrap())).await.text;
        let you = &room["you"];
        let is_member =
            you["organiser"] == true || you["player"].is_u64() && you["status"] != "removed";
        let has_place = is_member || you[0].is_u64() && room["tournament"].is_null();
        assert_eq!(list.contains(room["code"].as_str().unwrap()), has_place, "{view}");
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
        let folder = Folder::holding(FORMAT_1);
        let file = folder.database();
        Connection::open(&file).unwrap().execute_batch(sql).unwrap();
        let mut bytes = fs::read(&file).unwrap();
        bytes[overwritten].fill(b'?');
        fs::write(&file, &bytes).unwrap();

        let refusal = refusal_to_use(&folder.data).await;
        assert!(refusal.contains(message) && refusal.contains("backup"), "{refusal}");
        assert!(fs::read(&file).unwrap() == bytes, "changed after: {refusal}");
    }
}

#[tokio::test]
async fn one_unreadable_room_is_an_apology_and_leaves_the_others_alone() {
    let folder = Folder::holding(FORMAT_1);
    let file = folder.database();
    let views = fixture_views();
    let broken = &views[0];
    let sound = views.last().unwrap();
    let spoil = "UPDATE rooms SET record = x'00ff' WHERE code = ?";
    Connection::open(&file).unwrap().execute(spoil, [broken["room"]["code"].as_str()]).unwrap();

    let server = Server::saving(&folder.data, &FOR_EVER);
    let phone = server.device().await;
    assert_eq!(phone.get(&path_of(broken)).await.refusal(), "503 unavailable");
    assert_eq!(phone.room(&path_of(sound)).await["version"], sound["room"]["version"]);
    assert_eq!(phone.page("/healthz").await.status, 200);
}

#[tokio::test]
async fn a_folder_that_is_unwritable_or_in_use_fails_with_the_cure() {
    let folder = Folder::holding(FORMAT_1);
    let file = folder.database();
    // No permission bit stops root, but nobody can make a folder inside a file.
    let refusal = refusal_to_use(&file.join("data")).await;
    assert!(refusal.contains("--data-dir") && refusal.contains("chown"), "{refusal}");

    let _first = Server::saving(&folder.data, &[]);
    assert!(
        refusal_to_use(&folder.data).await.contains("in use by another tictactoe. Stop that one")
    );
}

#[tokio::test]
async fn an_expired_room_is_gone_from_the_site_and_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let server =
        Server::saving(folder.path(), &["--room-ttl", "3s", "--metrics-listen", "127.0.0.1:0"]);
    let phone = server.device().await;
    let room = phone.create(&[("name1", "Zebedee")]).await;
    assert!(phone.page(&room).await.text.contains("kept for 3 seconds after its last change"));

    eventually("the room is deleted", async || server.metric("rooms").await == 0).await;
    assert_eq!(phone.get(&room).await.refusal(), "404 not-found");
    server.logs("deleted 1 room that had expired").await;
    let has_name =
        |file: fs::DirEntry| fs::read(file.path()).unwrap().windows(7).any(|it| it == b"Zebedee");
    let is_erased = async || !fs::read_dir(folder.path()).unwrap().flatten().any(has_name);
    eventually("the name is in no file", is_erased).await;
}

#[tokio::test]
async fn another_programs_lock_is_named_and_not_called_damage() {
    let folder = Folder::holding(FORMAT_1);
    let file = folder.database();
    let other = Connection::open(&file).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let refusal = refusal_to_use(&folder.data).await;
    assert!(
        refusal.contains("another program has the database locked") && !refusal.contains("damaged"),
        "{refusal}"
    );
}

#[tokio::test]
async fn a_folder_that_is_deleted_or_replaced_is_noticed_with_nobody_playing() {
    for script in [
        "rm -r data",
        "rm data/rooms.sqlite-wal",
        "cp -r data copy && rm -r data && mv copy data",
        "cp backup data/rooms.sqlite",
        "cp earlier data/rooms.sqlite",
        "rm data/lock",
    ] {
        let folder = Folder::new();
        Server::saving(&folder.data, &[]).terminate(crate::support::PATIENCE).await;
        fs::copy(folder.database(), folder.beside("earlier")).unwrap();
        let server = Server::saving(&folder.data, &[]);
        let phone = server.device().await;
        let room = phone.create(&[]).await;
        printed(folder.command("backup", &folder.beside("backup")));
        let shell = std::process::Command::new("sh")
            .args(["-c", script])
            .current_dir(folder.beside(""))
            .status();
        assert!(shell.unwrap().success());

        server.logs("was deleted or replaced while the server ran").await;
        assert_eq!(server.health().await, 503, "{script}");
        assert_eq!(phone.tap(&room, '5').await.refusal(), "503 unavailable");
    }
}

#[tokio::test]
async fn a_move_straight_after_the_folder_goes_is_refused_and_never_appears() {
    let folder = Folder::new();
    let server = Server::saving(&folder.data, &[]);
    let phone = server.device().await;
    let room = phone.create(&[]).await;
    fs::rename(&folder.data, folder.beside("away")).unwrap();
    let refused = phone.tap(&room, '5').await;
    assert_eq!((refused.status, &refused.json()["uncertain"]), (503, &Value::Null));
    fs::rename(folder.beside("away"), &folder.data).unwrap();
    eventually("health returns", async || server.health().await == 200).await;
    drop(server);
    let server = Server::saving(&folder.data, &[]);
    assert_eq!(phone.at(&server).tap(&room, '1').await.room()["round"]["board"], "X........");
}

#[tokio::test]
async fn the_log_shrinks_after_a_long_reader() {
    let folder = Folder::new();
    let server = Server::saving(&folder.data, &["--rate-limit", "0"]);
    let phone = server.device().await;
    let reader = Connection::open(folder.database()).unwrap();
    reader.execute_batch("BEGIN; SELECT count(*) FROM rooms").unwrap();
    let log_size = || fs::metadata(folder.data.join("rooms.sqlite-wal")).unwrap().len();
    for _ in 0..600 {
        phone.create(&[]).await;
    }
    assert!(log_size() > 6 << 20);
    drop(reader);
    eventually("the log shrinks", async || log_size() <= 5 << 20).await;
}

#[tokio::test]
async fn a_clock_that_leaps_a_month_costs_no_room() {
    let folder = Folder::new();
    let offset = folder.beside("offset");
    fs::write(&offset, "+0").unwrap();
    let mut ask = std::process::Command::new("faketime");
    ask.args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"]);
    let mut start = command(&["--listen", "127.0.0.1:0", "--room-ttl", "20s", "--data-dir"]);
    start
        .arg(&folder.data)
        .env("LD_PRELOAD", printed(ask).trim())
        .env("FAKETIME_TIMESTAMP_FILE", &offset);
    let mut server =
        Server::start(start.envs([("FAKETIME_NO_CACHE", "1"), ("DONT_FAKE_MONOTONIC", "1")]));
    let phone = server.device().await;
    let room = phone.create(&[]).await;

    fs::write(folder.beside("next"), "+31d").unwrap();
    fs::rename(folder.beside("next"), &offset).unwrap();
    // Nobody asks for the room, so it is a sweep that notices.
    server.logs("the clock jumped 744.0 hours").await;
    phone.room(&room).await;
    server.terminate(crate::support::PATIENCE).await;
    assert_eq!(codes_in(&folder.database()).len(), 1);
}
