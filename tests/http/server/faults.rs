//! Each write and each sync fails in turn, by strace's injection. Then: what was said, and what is left?

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::io::AsyncReadExt;

use crate::support::{Answer, Folder, PATIENCE, Server, codes_in, command, eventually, under};

const WRITES: &str = "pwrite64:error=ENOSPC";
const SYNCS: &str = "fsync:error=EIO";
const MOST_CALLS: usize = 400;

/// `inner`, with a fault at its `nth` such call, and with `+` at every later one.
fn failing(fault: &str, nth: &str, trace: &Path, inner: &Command) -> Command {
    let call = format!("--trace={}", fault.split(':').next().unwrap());
    let inject = format!("--inject={fault}:when={nth}");
    // With -D the process that we start is the server itself, so our signals reach it.
    under(&["strace", "-Dfqq", "-o", trace.to_str().unwrap(), &call, &inject], inner)
}

fn was_reached(trace: &Path) -> bool {
    let trace = fs::read_to_string(trace).unwrap();
    ["INJECTED", "SIGKILL", "SIGTERM"].iter().any(|sign| trace.contains(sign))
}

#[test]
fn a_backup_or_a_restore_is_whole_or_absent() {
    let source = Folder::with_rooms(60);
    let codes = codes_in(&source.database());
    let trace = source.beside("trace");
    for (task, fault) in ["backup", "restore"].into_iter().flat_map(|task| {
        [WRITES, SYNCS, "pwrite64:signal=KILL", "pwrite64:signal=TERM"].map(|fault| (task, fault))
    }) {
        let calls = (1..MOST_CALLS).find(|nth| {
            let target = Folder::new();
            fs::create_dir(&target.data).unwrap();
            let inner = match task {
                "backup" => source.command(task, &target.database()),
                _ => target.command(task, &source.database()),
            };
            let output = failing(fault, &nth.to_string(), &trace, &inner).output().unwrap();
            let told = format!("{task} {fault} {nth}: {}", String::from_utf8_lossy(&output.stderr));
            assert_eq!(target.database().exists(), output.status.success(), "{told}");
            if output.status.success() {
                assert_eq!(codes_in(&target.database()), codes, "{told}");
            } else if !fault.ends_with("KILL") {
                assert!(
                    ["disk is full", "Check the disk", "interrupted"]
                        .iter()
                        .any(|cause| told.contains(cause)),
                    "{told}"
                );
                assert!(
                    fs::read_dir(&target.data)
                        .unwrap()
                        .all(|left| left.unwrap().file_name() == "lock"),
                    "{told}"
                );
            }
            output.status.success() && !was_reached(&trace)
        });
        assert!(calls > Some(2), "{task} {fault}");
    }
}

fn is_accepted(answer: &Answer, server: &Server) -> bool {
    let is_refused = answer.status == 503 && server.log().contains("cannot save rooms");
    assert!(answer.status < 300 || is_refused, "{answer:?}");
    !is_refused
}

/// One life of a server: it migrates, saves a room and a move, sweeps, and checkpoints as it stops.
/// Gives whether the fault was reached.
async fn live_with(fault: &str, nth: &str) -> bool {
    let folder = Folder::with_rooms(4).with_half_kept();
    let trace = folder.beside("trace");
    let case = format!("{fault} {nth}");
    let mut inner = command(&["--listen", "127.0.0.1:0", "--room-ttl", "2s", "--data-dir"]);
    let mut acknowledged = None;
    let mut were_swept = false;
    let told = match Server::try_start(&mut failing(fault, nth, &trace, inner.arg(&folder.data))) {
        Err(refusal) => refusal,
        Ok(mut server) => {
            let has_swept = || {
                ["had expired", "cannot delete"].iter().any(|words| server.log().contains(words))
            };
            eventually("a sweep", async || has_swept()).await;
            let phone = server.device().await;
            let made = phone.post("/rooms", &[("square", "5")]).await;
            let mut moves = json!([5]);
            if is_accepted(&made, &server) {
                let path = format!("{}/move", made.header("location"));
                if is_accepted(
                    &phone.post(&path, &[("version", "2"), ("square", "1")]).await,
                    &server,
                ) {
                    moves = json!([5, 1]);
                }
                acknowledged = Some((phone, made.header("location").to_owned(), moves));
            }
            assert!(server.terminate(PATIENCE).await.success(), "{case}");
            were_swept = server.log().contains("deleted");
            server.log()
        }
    };
    assert!(!told.contains("damaged") && !told.contains("panic"), "{case}: {told}");

    let server = Server::saving(&folder.data, &["--room-ttl", "1000years"]);
    assert_eq!(server.health().await, 200, "{case}");
    assert!(
        were_swept || codes_in(&folder.database()).len() >= 4 || told.contains("cannot delete"),
        "{case}: {told}"
    );
    if let Some((phone, room, moves)) = acknowledged {
        assert_eq!(phone.at(&server).room(&room).await["round"]["moves"], moves, "{case}");
    }
    codes_in(&folder.database());
    fs::read_to_string(trace).unwrap().contains("INJECTED")
}

/// A life is mostly waiting, so several are lived at once.
async fn fail_each_in_turn(fault: &str, lasting: &str) {
    const AT_ONCE: usize = 4;
    for first in (1..MOST_CALLS).step_by(AT_ONCE) {
        let live = |nth| async move { live_with(fault, &format!("{nth}{lasting}")).await };
        if join_all((first..first + AT_ONCE).map(live)).await.contains(&false) {
            return assert!(first > AT_ONCE);
        }
    }
    panic!("the calls never ended");
}

#[tokio::test]
async fn a_server_loses_nothing_when_any_one_write_fails() {
    fail_each_in_turn(WRITES, "").await;
}

#[tokio::test]
async fn a_server_loses_nothing_when_writes_fail_from_any_one_on() {
    fail_each_in_turn(WRITES, "+").await;
}

#[tokio::test]
async fn a_server_loses_nothing_when_any_sync_fails() {
    fail_each_in_turn(SYNCS, "").await;
}

/// Gives the running server a fault in its syncs, until the tracer is dropped.
async fn inject(server: &Server, fault: &str) -> tokio::process::Child {
    let mut strace = tokio::process::Command::new("strace");
    strace.args(["-f", "-o", "/dev/null", "--trace=fsync", &format!("--inject={fault}")]);
    strace.arg(format!("--attach={}", server.pid())).stderr(Stdio::piped()).kill_on_drop(true);
    let mut tracer = strace.spawn().unwrap();
    // It says when it is attached.
    tracer.stderr.as_mut().unwrap().read_u8().await.unwrap();
    tracer
}

#[tokio::test]
async fn a_move_whose_sync_fails_or_hangs_is_called_uncertain_and_is_undone_once_saving_works() {
    for (fault, cause) in
        [(SYNCS, "Check the disk"), ("fsync:delay_enter=600s", "has not answered")]
    {
        let folder = Folder::new();
        let server = Server::saving(&folder.data, &[]);
        let phone = server.device().await;
        let room = phone.create(&[]).await;
        phone.play(&room, "1425").await;

        let tracer = inject(&server, fault).await;
        let first = phone.tap(&room, '3').await;
        let second = phone.tap(&room, '9').await;
        assert_eq!([first.refusal(), second.refusal()], ["503 unavailable"; 2]);
        assert_eq!(
            [&first.json()["uncertain"], &second.json()["uncertain"]],
            [&json!(true), &Value::Null]
        );
        assert!(server.health().await == 503 && server.log().contains(cause), "{}", server.log());

        drop(tracer);
        eventually("saving works", async || phone.post("/rooms", &[]).await.status == 201).await;
        assert_eq!(server.health().await, 200);
        drop(server);
        let server = Server::saving(&folder.data, &[]);
        assert_eq!(
            phone.at(&server).room(&room).await["round"]["moves"],
            json!([1, 4, 2, 5]),
            "{fault}"
        );
    }
}

#[tokio::test]
async fn a_lobbys_rooms_are_loaded_together_on_a_slow_disk() {
    let folder = Folder::new();
    let server = Server::saving(&folder.data, &[]);
    let phone = server.device().await;
    for _ in 0..30 {
        phone.submit("/rooms", &[]).await;
    }
    drop(server);
    let server = Server::saving(&folder.data, &["--metrics-listen", "127.0.0.1:0"]);
    let phone = phone.at(&server);
    let crowd = server.device().await;
    let _tracer = inject(&server, "fsync:delay_enter=50ms").await;
    let play = async |_| {
        for _ in 0..200 {
            crowd.create(&[]).await;
        }
    };
    let visit = async {
        eventually("the disk is busy", async || server.metric("commit_seconds_count").await > 1)
            .await;
        let before = server.metric("commit_seconds_count").await;
        assert_eq!(phone.page("/").await.text.matches("/forget").count(), 30);
        server.metric("commit_seconds_count").await - before
    };
    tokio::select! {
        commits = visit => assert!(commits < 20, "it waited behind {commits} commits"),
        _ = join_all((0..4).map(play)) => panic!("the lobby never came"),
    }
}
