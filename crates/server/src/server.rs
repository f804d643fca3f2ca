//! The one port: WebSockets go to the relay, and all other requests to the files.

use std::{io, net::Ipv4Addr, ops::RangeInclusive, path::Path, sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};
use baghchal_site::page::{self, OWN_RELAY};
use http_body_util::Either;
use hyper::{
    Request, Response, StatusCode, body::Incoming, header, server::conn::http1, service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    sync::Semaphore,
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tower_http::services::fs::ServeFileSystemResponseBody;

use crate::{files::Files, limits::Limits, network::network_addresses, relay::Relay, site::Site};

const USUAL_PORTS: RangeInclusive<u16> = 8080..=8179;
/// A connection that asks for nothing for this long makes room for another.
const IDLE: Duration = Duration::from_secs(30);
/// Nor can one that stops reading keep its place. Master's data takes this long at 2 kB a second.
const LONGEST_VISIT: Duration = Duration::from_secs(60 * 60);
const BUSY: &str = "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nConnection: close\r\n\
    Content-Type: text/plain\r\nCache-Control: no-store\r\n\r\nThis server has too many connections.\n";
const NOT_A_SOCKET: &str =
    "This is the game's Nostr relay. A proxy must pass WebSockets on to it.\n";
/// Where the club's page on this computer asks what address to put into its QR codes.
const NETWORK_ADDRESS: &str = "/network-address";

type Body = Either<ServeFileSystemResponseBody, String>;

/// Takes the port, or without one the first that is free from 8080.
pub async fn listen(interface: Ipv4Addr, port: Option<u16>) -> Result<TcpListener> {
    if let Some(port) = port {
        return match TcpListener::bind((interface, port)).await {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
                bail!("port {port} is in use by another program; name another, or leave out --port")
            }
            outcome => outcome.with_context(|| format!("cannot listen on port {port}")),
        };
    }
    for port in USUAL_PORTS {
        if let Ok(listener) = TcpListener::bind((interface, port)).await {
            return Ok(listener);
        }
    }
    bail!(
        "no port from {} to {} is free; name one with --port",
        USUAL_PORTS.start(),
        USUAL_PORTS.end()
    )
}

pub struct Server {
    files: Files,
    relay: Arc<Relay>,
    places: Semaphore,
}

impl Server {
    /// `data` is the folder for the relay's events.
    pub fn open(mut site: Site, data: &Path, limits: Limits) -> Result<Self> {
        let relay = Arc::new(Relay::open(data, limits)?);
        if !site.is_empty() {
            site.edit_pages(page::name_own_relay)?;
        }
        Ok(Self { files: Files::new(site), relay, places: Semaphore::new(limits.file_connections) })
    }

    /// Never returns.
    pub async fn run(self, listener: TcpListener) {
        tokio::spawn(Arc::clone(&self.relay).keep_tidy());
        let server = Arc::new(self);
        let address = listener.local_addr().ok();
        let open_port = address.filter(|own| own.ip().is_unspecified()).map(|own| own.port());
        loop {
            match listener.accept().await {
                Ok((stream, caller)) => {
                    // Nobody elsewhere needs to learn of this computer's other networks.
                    let port_to_tell = if caller.ip().is_loopback() { open_port } else { None };
                    tokio::spawn(Arc::clone(&server).attend(stream, port_to_tell));
                }
                // The system is out of open files, or the caller has already left.
                Err(_) => sleep(Duration::from_millis(50)).await,
            }
        }
    }

    async fn attend(self: Arc<Self>, stream: TcpStream, port_to_tell: Option<u16>) {
        let Ok(_place) = self.places.try_acquire() else {
            _ = timeout(Duration::from_secs(1), turn_away(stream)).await;
            return;
        };
        // A move is a small message, which must not wait for more to send with it.
        _ = stream.set_nodelay(true);
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE)
            .serve_connection(
                TokioIo::new(stream),
                service_fn(|request| self.answer(request, port_to_tell)),
            )
            .with_upgrades();
        // A connection that breaks concerns only its caller.
        _ = timeout(LONGEST_VISIT, connection).await;
    }

    async fn answer(
        &self,
        request: Request<Incoming>,
        port_to_tell: Option<u16>,
    ) -> hyper::http::Result<Response<Body>> {
        // Other Nostr programs are often given a relay's address without a path.
        if let Ok(agreement) = create_response_with_body(&request, String::new) {
            let relay = Arc::clone(&self.relay);
            tokio::spawn(async move {
                if let Ok(stream) = hyper::upgrade::on(request).await {
                    relay.attend(TokioIo::new(stream)).await;
                }
            });
            return Ok(agreement.map(Either::Right));
        }
        if request.uri().path().strip_prefix('/') == Some(OWN_RELAY) {
            let response = Response::builder()
                .status(StatusCode::UPGRADE_REQUIRED)
                .header(header::UPGRADE, "websocket")
                .header(header::CONTENT_TYPE, "text/plain");
            return response.body(Either::Right(NOT_A_SOCKET.into()));
        }
        if request.uri().path() == NETWORK_ADDRESS {
            let response = Response::builder()
                .header(header::CONTENT_TYPE, "text/plain")
                .header(header::CACHE_CONTROL, "no-store");
            return response
                .body(Either::Right(port_to_tell.map(network_urls).unwrap_or_default()));
        }
        Ok(self.files.answer(request).await.map(Either::Left))
    }
}

/// One a line. They are looked up each time, since a hotspot may be turned on after the start.
fn network_urls(port: u16) -> String {
    let addresses = network_addresses().unwrap_or_default();
    addresses.iter().map(|address| format!("http://{address}:{port}/\n")).collect()
}

async fn turn_away(mut stream: TcpStream) -> io::Result<u64> {
    stream.write_all(BUSY.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and could lose the answer.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}
