//! The lobby, the list of a device's games, and the cookies.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Device, Folder, Match, Server, printed};

fn entry(path: &str, kind: &str, state: &str) -> Value {
    json!({ "code": path.rsplit('/').next(), "kind": kind, "state": state })
}

#[tokio::test]
async fn a_device_is_listed_in_what_it_has_a_place_in_with_a_disk_or_without() {
    let folder = Folder::new();
    for server in [Server::new(), Server::saving(&folder.data, &[])] {
        let game = Match::new(&server, &[("target", "1")]).await;
        let Match { host, guest, room } = &game;
        let tournament = host.post("/tournaments", &[]).await.header("location").to_owned();
        guest.post(&format!("{tournament}/join"), &[]).await.room();
        let waiting = entry(&tournament, "tournament", "waiting");
        assert_eq!(host.room("/games").await, json!([entry(room, "room", "your-move"), waiting]));

        host.post(&format!("{tournament}/join"), &[]).await.room();
        host.post(&format!("{tournament}/start"), &[]).await.room();
        game.play("14253").await;
        let lists = [host.room("/games").await, guest.room("/games").await];
        let mut states = lists.each_ref().map(|list| list[0]["state"].as_str().unwrap());
        states.sort_unstable();
        assert_eq!(states, ["waiting", "your-move"], "in the tournament");
        assert_eq!(lists[1][1], entry(room, "room", "finished"));

        guest.act(room, "release", &[]).await.room();
        host.post(&format!("{tournament}/delete"), &[]).await.room();
        assert_eq!(guest.room("/games").await, json!([]));
    }
}

#[tokio::test]
async fn the_list_outlasts_a_backup_and_a_room_stays_off_the_lobby() {
    let folder = Folder::new();
    let server = Server::saving(&folder.data, &[]);
    let phone = server.device().await;
    let [hidden, shown] = [phone.create(&[]).await, phone.create(&[]).await];
    assert_eq!(phone.submit(&format!("{hidden}/forget"), &[]).await.header("location"), "/");
    printed(folder.command("backup", &folder.beside("backup")));

    let restored = Folder::new();
    printed(restored.command("restore", &folder.beside("backup")));
    let server = Server::saving(&restored.data, &[]);
    let phone = phone.at(&server);
    let both = json!([entry(&shown, "room", "your-move"), entry(&hidden, "room", "waiting")]);
    assert_eq!(phone.room("/games").await, both);
    let lobby = phone.page("/").await.text;
    assert!(lobby.contains(&shown) && !lobby.contains(&hidden));
}

#[tokio::test]
async fn a_page_sets_again_the_cookies_that_a_script_may_have_written_and_deletes_retired_ones() {
    let server = Server::new();
    let request = Device::new(&server.url).request(Method::GET, "/rules");
    let page =
        Answer::to(request.header("cookie", "ttt_progress=vanish=9; ttt_language=de; ttt_rooms=x"))
            .await;
    let set: Vec<_> =
        page.headers.get_all("set-cookie").iter().map(|line| line.to_str().unwrap()).collect();
    assert!(set[0].contains("vanish=9") && set[1].starts_with("ttt_language=de"), "{set:?}");
    assert!(set[2].starts_with("ttt_rooms=; Path=/; Max-Age=0"), "{set:?}");
}

#[tokio::test]
async fn a_room_that_cannot_be_read_is_not_left_out_in_silence() {
    let folder = Folder::new();
    let server = Server::saving(&folder.data, &[]);
    let phone = server.device().await;
    phone.create(&[]).await;
    drop(server);
    let database = rusqlite::Connection::open(folder.database()).unwrap();
    database.execute("UPDATE rooms SET record = x'ff'", []).unwrap();
    drop(database);
    let server = Server::saving(&folder.data, &[]);
    for path in ["/", "/games"] {
        assert!(phone.at(&server).page(path).await.text.contains("could not read"));
    }
}

#[tokio::test]
async fn the_largest_cookies_leave_a_response_under_4_kb_of_headers() {
    let server = Server::new();
    let long_round = format!("vanish-{}123", "1234569".repeat(8));
    let name = "%F0%9F%90%B1".repeat(40);
    let cookie = format!(
        "ttt_progress=days={}&ultimate-days={}&goes={}&record=1.{}&lessons=8191&mistakes={}; ttt_language=zh-Hant; ttt_choices=name1={name}&name2={name}&person=otter.off.{name}; ttt_rooms=x; ttt_tournaments=x",
        ["9000h"; 400].join("."),
        ["9000h"; 400].join("."),
        ["4000000000-2461400-answer-practice"; 10].join("."),
        (1..=10)
            .map(|step| format!("ultimate-{step}-9999-9999-9999"))
            .collect::<Vec<_>>()
            .join("."),
        [&*long_round; 20].join("."),
    );
    for (method, path) in [
        (Method::GET, "/"),
        (Method::POST, "/rooms"),
        (Method::POST, "/puzzle/classic/1425"),
        (Method::GET, "/puzzle/random?variant=ultimate&in=11"),
    ] {
        let fields =
            [("name1", "🐱".repeat(24)), ("name2", "🐶".repeat(24)), ("square", "3".into())];
        let request = Device::new(&server.url).request(method, path).form(&fields);
        let answer = Answer::to(request.header("cookie", &cookie)).await;
        let lines =
            answer.headers.iter().map(|(name, value)| name.as_str().len() + value.len() + 4);
        let bytes: usize = lines.sum();
        assert!((1500..3900).contains(&bytes), "{path}: {bytes}");
    }
}
