use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::{Server, command, printed, under};

/// A small disk, in a mount namespace of its own, so that it needs no privilege and cannot be left mounted.
pub struct Volume {
    holder: Child,
    mount_point: TempDir,
}

impl Volume {
    pub fn of(size: &str) -> Self {
        let mount_point = tempfile::tempdir().unwrap();
        let script =
            format!("mount -t tmpfs -o size={size} volume \"$0\" && echo mounted && read -r _");
        let mut holder = Command::new("unshare")
            .args(["--map-root-user", "--mount", "sh", "-c", &script])
            .arg(mount_point.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(holder.stdout.take().unwrap()).read_line(&mut line).unwrap();
        assert_eq!(line, "mounted\n", "these tests need user namespaces");
        Self { holder, mount_point }
    }

    /// The binary, with the volume as its data folder.
    pub fn command(&self, arguments: &[&str]) -> Command {
        self.enter(
            command(arguments)
                .args(["--listen", "127.0.0.1:0", "--data-dir"])
                .arg(self.mount_point.path()),
        )
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        Server::start(self.command(flags).args(["--rate-limit", "0"]))
    }

    /// Runs a script inside the volume.
    pub fn shell(&self, script: &str) -> String {
        let script = format!("cd \"$0\" && {script}");
        printed(self.enter(Command::new("sh").args(["-c", &script]).arg(self.mount_point.path())))
    }

    /// A file of the volume, as this process can reach it. SQLite cannot, since it follows links.
    pub fn path_of(&self, name: &str) -> PathBuf {
        format!("/proc/{}/root{}/{name}", self.holder.id(), self.mount_point.path().display())
            .into()
    }

    /// Holds a read open until it is killed.
    pub fn start_reader(&self) -> Child {
        let mut sqlite = Command::new("sqlite3");
        let mut reader = self
            .enter(sqlite.arg(self.mount_point.path().join("rooms.sqlite")))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        writeln!(reader.stdin.as_ref().unwrap(), "BEGIN; SELECT count(*) FROM rooms;").unwrap();
        BufReader::new(reader.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        reader
    }

    pub fn fill_leaving(&self, bytes: u32) {
        self.shell(&format!("cat /dev/zero >>junk; truncate -s -{bytes} junk"));
    }

    fn enter(&self, inner: &Command) -> Command {
        let holder = self.holder.id().to_string();
        under(
            &["nsenter", "--user", "--mount", "--preserve-credentials", "--target", &holder],
            inner,
        )
    }
}

impl Drop for Volume {
    fn drop(&mut self) {
        self.holder.kill().ok();
        self.holder.wait().ok();
    }
}
