use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use tempfile::NamedTempFile;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use super::{Device, PATIENCE, eventually};

/// The binary, with no settings from the environment and none of the project's files nearby.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.args(arguments).env_clear().current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

/// `inner`, started by another program that takes it as its last arguments.
pub fn under(wrapper: &[&str], inner: &Command) -> Command {
    let mut command = Command::new(wrapper[0]);
    command.args(&wrapper[1..]).arg(inner.get_program()).args(inner.get_args());
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    command
}

/// What a command that must succeed prints.
pub fn printed(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// What a start that must fail prints.
pub async fn failed_start(command: Command) -> String {
    let run = tokio::process::Command::from(command).kill_on_drop(true).output();
    let output = tokio::time::timeout(PATIENCE, run).await.unwrap().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{message}");
    message
}

/// Killed with SIGKILL on drop.
pub struct Server {
    child: Child,
    log: NamedTempFile,
    pub address: SocketAddr,
    pub url: String,
}

impl Server {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::start(command(&["--listen", "127.0.0.1:0", "--ephemeral"]).args(flags))
    }

    pub fn saving(folder: &Path, flags: &[&str]) -> Self {
        Self::start(command(&["--listen", "127.0.0.1:0", "--data-dir"]).arg(folder).args(flags))
    }

    pub fn start(command: &mut Command) -> Self {
        Self::try_start(command).unwrap_or_else(|log| panic!("did not start: {log}"))
    }

    pub fn try_start(command: &mut Command) -> Result<Self, String> {
        let log = NamedTempFile::new().unwrap();
        let mut child =
            command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let Some(address) = line.trim().strip_prefix("listening on http://") else {
            child.wait().unwrap();
            return Err(std::fs::read_to_string(log.path()).unwrap());
        };
        Ok(Self { child, log, address: address.parse().unwrap(), url: format!("http://{address}") })
    }

    pub fn pid(&self) -> i32 {
        self.child.id().try_into().unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    pub async fn logs(&self, words: &str) {
        eventually(words, async || self.log().contains(words)).await;
    }

    pub async fn health(&self) -> u16 {
        Device::new(&self.url).page("/healthz").await.status
    }

    /// A browser that has been to the lobby, and so has its cookie.
    pub async fn device(&self) -> Device {
        let device = Device::new(&self.url);
        device.page("/").await;
        device
    }

    /// Needs `--metrics-listen`.
    pub async fn metric(&self, name: &str) -> u64 {
        let log = self.log();
        let url = log.split_whitespace().find(|word| word.ends_with("/metrics")).unwrap();
        let text = Device::new(url).page("").await.text;
        let value = text.lines().find_map(|line| line.strip_prefix(&format!("tictactoe_{name} ")));
        value.unwrap_or_else(|| panic!("no {name} in {text}")).parse().unwrap()
    }

    /// A bare connection from `127.0.0.<host>`.
    pub async fn connect_from(&self, host: u8) -> TcpStream {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, host], 0).into()).unwrap();
        socket.connect(self.address).await.unwrap()
    }

    /// Sends bytes that no client library would, and returns the answer's status.
    pub async fn status_of(stream: &mut TcpStream, request: &[u8]) -> u16 {
        stream.write_all(request).await.unwrap();
        let mut answer = vec![0; 16 * 1024];
        let length =
            tokio::time::timeout(PATIENCE, stream.read(&mut answer)).await.unwrap().unwrap();
        assert!(length >= 12, "no answer to {}", request.escape_ascii());
        String::from_utf8_lossy(&answer[9..12]).parse().unwrap()
    }

    /// Sends SIGTERM, and waits no longer than `limit` for the exit.
    pub async fn terminate(&mut self, limit: Duration) -> ExitStatus {
        Command::new("sh").args(["-c", &format!("kill -TERM {}", self.pid())]).status().unwrap();
        let exit = async {
            loop {
                match self.child.try_wait().unwrap() {
                    Some(status) => return status,
                    None => tokio::time::sleep(Duration::from_millis(10)).await,
                }
            }
        };
        tokio::time::timeout(limit, exit).await.unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
