//! The accept loop. `axum::serve` has no timeouts and no cap on connections, so this is our own.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::connection;
use crate::server::limits::Cap;
use crate::server::web::{Peer, Site};

/// Connections over the cap that get one answer: a move is made, and anything else is refused.
/// Beyond these, they are just closed.
const OVERFLOW_CONNECTIONS: usize = 16;

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    #[cfg(unix)]
    socket.set_reuse_address(true)?;
    // Accepted sockets inherit these. The first drops a peer that has vanished or stopped reading;
    // the second keeps the kernel from queueing old snapshots for a slow one.
    #[cfg(target_os = "linux")]
    {
        socket.set_tcp_user_timeout(Some(Duration::from_secs(45))).ok();
        socket.set_tcp_notsent_lowat(16 * 1024).ok();
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(4096)?;
    TcpListener::from_std(socket.into())
}

#[derive(Clone)]
pub struct Acceptor {
    stopping: CancellationToken,
    connections: TaskTracker,
}

impl Acceptor {
    pub fn new(stopping: CancellationToken) -> Self {
        Self { stopping, connections: TaskTracker::new() }
    }

    pub fn start(&self, listener: TcpListener, site: Arc<Site>, cap: Arc<Cap>) {
        let accepting = self.clone().accept(listener, site, cap);
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(accepting));
    }

    /// Returns when every connection has ended.
    pub async fn drained(&self) {
        self.connections.close();
        self.connections.wait().await;
    }

    async fn accept(self, listener: TcpListener, site: Arc<Site>, cap: Arc<Cap>) {
        let overflow = Cap::new(OVERFLOW_CONNECTIONS, None);
        loop {
            let (socket, remote) = match listener.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    // Such errors are mostly a lack of files or memory, and repeat at once.
                    tokio::time::sleep(Duration::from_millis(100)).await;
                    continue;
                }
            };
            socket.set_nodelay(true).ok();
            let ip = remote.ip();
            // A proxy carries everyone. Its clients are limited by their streams instead.
            let address = (!site.trusts(ip)).then(|| ip.into());
            let (slot, over) = match cap.take(address) {
                Ok(slot) => (Ok(slot), None),
                Err(exceeded) => (overflow.take(None), Some(exceeded)),
            };
            let Ok(slot) = slot else { continue };
            let served = connection::serve(
                socket,
                Peer { ip, over },
                Arc::clone(&site),
                self.stopping.clone(),
            );
            self.connections.spawn(served.map(|()| drop(slot)));
        }
    }
}
