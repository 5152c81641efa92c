//! Browsers behind a proxy: a stream of their own each, and shared connections for the rest.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use hyper::body::Incoming;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper::{Method, Request, Response};
use hyper_util::rt::TokioIo;
use parking_lot::Mutex;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;

use crate::Result;

const POOL_SIZE: usize = 64;
/// What the page's script asks for.
const FRAGMENT: &str = "text/x-room";
const BROWSER_HEADERS: [(&str, &str); 6] = [
    (
        "user-agent",
        "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Mobile Safari/537.36",
    ),
    ("accept-encoding", "gzip, deflate, br, zstd"),
    ("accept-language", "en-GB,en;q=0.9"),
    ("sec-fetch-dest", "empty"),
    ("sec-fetch-mode", "cors"),
    ("sec-fetch-site", "same-origin"),
];

type Connection = SendRequest<Full<Bytes>>;

#[derive(Clone)]
pub struct Site(Arc<Pool>);

struct Pool {
    address: SocketAddr,
    places: Semaphore,
    idle: Mutex<Vec<Connection>>,
    browsers: AtomicU32,
}

impl Site {
    pub fn new(address: SocketAddr) -> Self {
        let places = Semaphore::new(POOL_SIZE);
        Self(Arc::new(Pool {
            address,
            places,
            idle: Mutex::default(),
            browsers: AtomicU32::new(0),
        }))
    }

    /// The same server, over connections that nobody else waits for.
    pub fn apart(&self) -> Self {
        let site = Self::new(self.0.address);
        site.0.browsers.store(self.0.browsers.fetch_add(1, Ordering::Relaxed), Ordering::Relaxed);
        site
    }

    pub fn new_browser(&self) -> Browser {
        // Only ever named in X-Forwarded-For. The range is the one set aside for benchmarks.
        let number = self.0.browsers.fetch_add(1, Ordering::Relaxed) % (1 << 17);
        let address =
            Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + number).to_string();
        Browser {
            site: self.clone(),
            address,
            tab: number,
            received: Arc::default(),
            cookies: format!("ttt_device={}", uuid::Uuid::new_v4()),
        }
    }

    /// Beside 16,000 streams, the kernel takes milliseconds to find a free port. A connection
    /// made during play would stall the generator, and count as the server's latency.
    pub async fn fill_pool(&self) -> Result {
        while self.0.idle.lock().len() < POOL_SIZE {
            let connection = self.connect().await?;
            self.0.idle.lock().push(connection);
        }
        Ok(())
    }

    async fn connect(&self) -> Result<Connection> {
        let stream = TcpStream::connect(self.0.address).await?;
        stream.set_nodelay(true)?;
        let (sender, connection) = handshake(TokioIo::new(stream)).await?;
        tokio::spawn(connection);
        Ok(sender)
    }

    async fn send(&self, request: Request<Full<Bytes>>) -> Result<Response<Bytes>> {
        let _place = self.0.places.acquire().await?;
        let idle = self.0.idle.lock().pop().filter(|connection| !connection.is_closed());
        let mut connection = match idle {
            Some(connection) => connection,
            None => self.connect().await?,
        };
        connection.ready().await?;
        let (head, body) = connection.send_request(request).await?.into_parts();
        let body = body.collect().await?.to_bytes();
        self.0.idle.lock().push(connection);
        if head.status.as_u16() >= 400 || head.headers.contains_key("x-notice") {
            return Err(format!("refused: {head:?} {}", String::from_utf8_lossy(&body)).into());
        }
        Ok(Response::from_parts(head, body))
    }
}

pub struct Browser {
    site: Site,
    address: String,
    tab: u32,
    received: Arc<AtomicU32>,
    cookies: String,
}

impl Browser {
    /// Submits the lobby's form, keeps the cookies that come back, and returns the room's path.
    pub async fn create_room(&mut self, form: &str) -> Result<String> {
        let answer = self
            .site
            .send(self.request(Method::POST, "/rooms", "text/html", form.to_owned())?)
            .await?;
        let cookies = answer.headers().get_all("set-cookie").iter();
        let pairs: Vec<_> =
            cookies.filter_map(|cookie| cookie.to_str().ok()?.split(';').next()).collect();
        self.cookies = pairs.join("; ");
        Ok(answer.headers().get("location").ok_or("no location")?.to_str()?.to_owned())
    }

    /// Posts a form that loads a page.
    pub async fn submit(&self, path: &str, form: &str) -> Result {
        self.site.send(self.request(Method::POST, path, "text/html", form.into())?).await.map(drop)
    }

    /// Posts as the page's script does, and returns the answer.
    pub async fn post(&self, room: &str, action: &str, form: String) -> Result<String> {
        let form = format!("{form}&tab={}", self.tab);
        let request = self.request(Method::POST, &format!("{room}/{action}"), FRAGMENT, form)?;
        let answer = self.site.send(request).await?;
        let headers = answer.headers().iter().map(|(name, it)| name.as_str().len() + it.len() + 4);
        let size = headers.sum::<usize>() + answer.body().len();
        self.received.fetch_add(size.try_into()?, Ordering::Relaxed);
        Ok(str::from_utf8(answer.body())?.into())
    }

    /// The bytes of its events, and of the answers to its script's posts.
    pub fn received(&self) -> u32 {
        self.received.load(Ordering::Relaxed)
    }

    pub async fn text(&self, path: &str) -> Result<String> {
        let mut request = self.request(Method::GET, path, "text/plain", String::new())?;
        request.headers_mut().remove("accept-encoding");
        Ok(str::from_utf8(self.site.send(request).await?.body())?.into())
    }

    /// Asks as a program does: a post if there is a form, and else a get.
    pub async fn json(&self, path: &str, form: Option<String>) -> Result<serde_json::Value> {
        let method = if form.is_some() { Method::POST } else { Method::GET };
        let mut request =
            self.request(method, path, "application/json", form.unwrap_or_default())?;
        request.headers_mut().remove("accept-encoding");
        Ok(serde_json::from_slice(self.site.send(request).await?.body())?)
    }

    /// The same device, at a restarted server.
    pub fn at(self, site: &Site) -> Self {
        Self { site: site.clone(), ..self }
    }

    pub async fn follow(&self, room: &str) -> Result<Events> {
        let request = self.request(
            Method::GET,
            &format!("{room}/events?tab={}", self.tab),
            "text/event-stream",
            String::new(),
        )?;
        let answer = self.site.connect().await?.send_request(request).await?;
        if answer.status() != 200 {
            return Err(format!("stream refused: {}", answer.status()).into());
        }
        let received = Arc::clone(&self.received);
        Ok(Events { body: answer.into_body(), unread: Vec::new(), received })
    }

    fn request(
        &self,
        method: Method,
        path: &str,
        accept: &str,
        form: String,
    ) -> Result<Request<Full<Bytes>>> {
        let own = [
            ("host", "example.com"),
            ("origin", "https://example.com"),
            ("referer", &format!("https://example.com{path}")),
            ("accept", accept),
            ("content-type", "application/x-www-form-urlencoded;charset=UTF-8"),
            ("cookie", &self.cookies),
            ("x-forwarded-for", &self.address),
        ];
        let headers = own.into_iter().chain(BROWSER_HEADERS);
        let request =
            headers.fold(Request::builder(), |request, (name, value)| request.header(name, value));
        Ok(request.method(method).uri(path).body(form.into())?)
    }
}

pub struct Events {
    body: Incoming,
    unread: Vec<u8>,
    received: Arc<AtomicU32>,
}

impl Events {
    /// Reads on to the first event of this version or a later one, and returns it.
    pub async fn reach(&mut self, version: u64) -> Result<String> {
        loop {
            // Events end in a blank line, and the newest whole one is all that matters.
            let frame = self.body.frame().await.ok_or("the stream ended")??;
            self.unread.extend_from_slice(frame.data_ref().map_or(&[], Bytes::as_ref));
            if !self.unread.ends_with(b"\n\n") {
                continue;
            }
            let events = String::from_utf8(std::mem::take(&mut self.unread))?;
            self.received.fetch_add(events.len().try_into()?, Ordering::Relaxed);
            let mut id = None;
            let mut html = String::new();
            for event in events.split("\n\n") {
                let field = |name| event.lines().filter_map(move |line| line.strip_prefix(name));
                if let Some(number) = field("id: ").next() {
                    id = Some(number.parse()?);
                    html = field("data: ").collect::<Vec<_>>().join("\n");
                }
            }
            if id >= Some(version) {
                return Ok(html);
            }
        }
    }
}
