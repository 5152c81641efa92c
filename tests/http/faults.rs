//! Each write and each sync fails in turn, by strace's injection. Then: what was said, and what is left?

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::support::{Folder, PATIENCE, Server, codes_in, command, eventually, under};

const WRITES: &str = "pwrite64:error=ENOSPC";
const SYNCS: &str = "fsync:error=EIO";
const MOST_CALLS: usize = 400;

/// `inner`, with a fault at its `nth` such call, and with `+` at every later one.
fn failing(fault: &str, nth: &str, trace: &Path, inner: &Command) -> Command {
    let (call, inject) = (
        format!("--trace={}", fault.split(':').next().unwrap()),
        format!("--inject={fault}:when={nth}"),
    );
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
    let (codes, trace) = (codes_in(&source.database()), source.beside("trace"));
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

/// One life of a server: it migrates, saves a room and a move, sweeps, and checkpoints as it stops.
/// Gives whether the fault was reached.
async fn live_with(fault: &str, nth: &str) -> bool {
    let folder = Folder::with_rooms(2);
    let (trace, case) = (folder.beside("trace"), format!("{fault} {nth}"));
    let mut inner = command(&["--listen", "127.0.0.1:0", "--room-ttl", "1s", "--data-dir"]);
    let (mut acknowledged, mut were_swept) = (None, false);
    let told = match Server::try_start(&mut failing(fault, nth, &trace, inner.arg(&folder.data))) {
        Err(refusal) => refusal,
        Ok(mut server) => {
            let has_swept = || {
                ["had expired", "cannot delete"].iter().any(|words| server.log().contains(words))
            };
            eventually("a sweep", async || has_swept()).await;
            let phone = server.device().await;
            let answer = phone.post("/rooms", &[("square", "5")]).await;
            assert!(matches!(answer.status, 201 | 503), "{case}");
            assert!(answer.status == 201 || server.log().contains("cannot save rooms"), "{case}");
            assert!(server.terminate(PATIENCE).await.success(), "{case}");
            were_swept = server.log().contains("deleted");
            acknowledged = (answer.status == 201).then(|| (phone, answer.json()));
            server.log()
        }
    };
    assert!(!told.contains("damaged") && !told.contains("panic"), "{case}: {told}");

    let server = Server::saving(&folder.data, &["--room-ttl", "1000years"]);
    assert_eq!(server.health().await, 200, "{case}");
    assert!(
        were_swept || codes_in(&folder.database()).len() >= 2 || told.contains("cannot delete"),
        "{case}: {told}"
    );
    if let Some((phone, room)) = acknowledged {
        let path = format!("/r/{}", room["code"].as_str().unwrap());
        assert_eq!(phone.at(&server).room(&path).await["round"]["moves"], json!([5]), "{case}");
    }
    codes_in(&folder.database());
    fs::read_to_string(trace).unwrap().contains("INJECTED")
}

async fn fail_each_in_turn(fault: &str, lasting: &str) {
    for nth in 1..MOST_CALLS {
        if !live_with(fault, &format!("{nth}{lasting}")).await {
            return assert!(nth > 5);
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
