//! A static file server for trying the game, which compresses and serves ranges as a real host would.

use std::{
    fs,
    net::{Ipv4Addr, TcpListener},
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use axum::{
    Router,
    extract::State,
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header, uri::Authority},
    middleware,
    response::{Html, Response},
    routing::get,
};
use tower_http::{
    compression::{CompressionLayer, DefaultPredicate, Predicate, predicate::NotForContentType},
    services::ServeDir,
};

use crate::{
    relays::{self, Embedded},
    release::has_hash,
};

const PORTS: RangeInclusive<u16> = 8080..=8099;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    ThisComputer,
    Network,
}

#[tokio::main(flavor = "current_thread")]
pub async fn serve(folder: &Path, audience: Audience) -> Result<()> {
    let interface = match audience {
        Audience::ThisComputer => Ipv4Addr::LOCALHOST,
        Audience::Network => Ipv4Addr::UNSPECIFIED,
    };
    let listener = PORTS
        .into_iter()
        .find_map(|port| TcpListener::bind((interface, port)).ok())
        .with_context(|| format!("no port is free in {PORTS:?}"))?;
    let port = listener.local_addr()?.port();

    let relay = Embedded::start(interface).inspect_err(|error| eprintln!("warning: no live play: {error:#}")).ok();
    let relay_port = relay.as_ref().map(|relay| relay.port);

    println!("\nBagh-Chal is at http://127.0.0.1:{port}/");
    if audience == Audience::Network {
        let addresses = if_addrs::get_if_addrs()?.into_iter().map(|interface| interface.ip());
        for address in addresses.filter(|address| address.is_ipv4() && !address.is_loopback()) {
            println!("On your network: http://{address}:{port}/");
        }
    }
    if let Some(port) = relay_port {
        println!("Its relay for live play is on port {port}.");
    }
    println!("Ctrl+C stops the server.");

    listener.set_nonblocking(true)?;
    Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, site(folder, relay_port)).await?)
}

fn site(folder: &Path, relay_port: Option<u16>) -> Router {
    // Master's data is sent as it is, so that a download that was cut can ask for the rest.
    let compressible = DefaultPredicate::new().and(NotForContentType::const_new("application/octet-stream"));
    Router::new()
        .route("/", get(page))
        .route("/index.html", get(page))
        .with_state((folder.join("index.html"), relay_port))
        .fallback_service(ServeDir::new(folder))
        .layer(middleware::map_response(set_caching))
        .layer(CompressionLayer::new().compress_when(compressible))
}

/// The page names the relay by the host that the browser asked for, which differs between this computer and a phone.
async fn page(
    State((file, relay_port)): State<(PathBuf, Option<u16>)>,
    headers: HeaderMap,
) -> Result<Html<String>, StatusCode> {
    let page = fs::read_to_string(file).map_err(|_| StatusCode::NOT_FOUND)?;
    let site = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let relay = site.zip(relay_port).map(|(site, port)| format!("ws://{}:{port}", site.host()));
    // A host that a policy cannot name gets the game without live play.
    Ok(Html(relays::name_in(&page, relay.as_deref().as_slice()).unwrap_or(page)))
}

/// On plain HTTP a phone has no offline store, and would otherwise fetch Master's data again and again.
async fn set_caching(uri: Uri, mut response: Response) -> Response {
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching = if is_found && has_hash(uri.path()) { "max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    response
}

#[cfg(test)]
mod tests {
    use axum::{
        body::{Body, to_bytes},
        http::Request,
    };
    use tower::ServiceExt;

    use super::*;

    const DATA: &str = "/master-0123456789abcdef.bin";
    const MODULE: &str = "/page-0123456789abcdef.wasm";

    /// Asks a site whose files but the page each hold the bytes 0 to 255, and which has a file named `outside` beside it.
    async fn get(path: &str, range: Option<&str>) -> Response<Vec<u8>> {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("dist");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("index.html"), format!("<meta charset=utf-8>{}", crate::html::CONNECT_SOURCES)).unwrap();
        for name in [&DATA[1..], &MODULE[1..], "../outside"] {
            fs::write(folder.join(name), Vec::from_iter(0..=u8::MAX)).unwrap();
        }
        let encoding = if path == "/" { "identity" } else { "gzip" };
        let mut request =
            Request::get(path).header(header::ACCEPT_ENCODING, encoding).header(header::HOST, "laptop:8080");
        if let Some(range) = range {
            request = request.header(header::RANGE, range);
        }
        let (head, body) =
            site(&folder, Some(7447)).oneshot(request.body(Body::empty()).unwrap()).await.unwrap().into_parts();
        Response::from_parts(head, to_bytes(body, usize::MAX).await.unwrap().into())
    }

    #[tokio::test]
    async fn only_a_file_that_is_named_after_its_content_is_kept_for_ever() {
        for (path, status, caching) in [
            ("/?from=home", 200, "no-cache"),
            (MODULE, 200, "max-age=31536000, immutable"),
            ("/gone-0123456789abcdef.wasm", 404, "no-cache"),
        ] {
            let response = get(path, None).await;
            assert_eq!(response.status(), status, "{path}");
            assert_eq!(response.headers()[header::CACHE_CONTROL], caching, "{path}");
        }
    }

    #[tokio::test]
    async fn the_page_names_the_relay_by_the_host_that_was_asked_for() {
        let page = String::from_utf8(get("/", None).await.into_body()).unwrap();
        assert!(page.ends_with(r#"content="ws://laptop:7447">connect-src 'self' ws://laptop:7447"#), "{page}");
    }

    #[tokio::test]
    async fn code_is_compressed() {
        let response = get(MODULE, None).await;
        assert_eq!(response.headers()[header::CONTENT_TYPE], "application/wasm");
        assert_eq!(response.headers()[header::CONTENT_ENCODING], "gzip");
    }

    #[tokio::test]
    async fn masters_data_comes_as_it_is_whole_or_from_any_byte() {
        assert_eq!(get(DATA, None).await.body(), &Vec::from_iter(0..=u8::MAX));
        let rest = get(DATA, Some("bytes=100-")).await;
        assert_eq!(rest.status(), StatusCode::PARTIAL_CONTENT);
        assert_eq!(rest.headers()[header::CONTENT_RANGE], "bytes 100-255/256");
        assert_eq!(rest.body(), &Vec::from_iter(100..=u8::MAX));
    }

    #[tokio::test]
    async fn serves_only_files_inside_the_folder() {
        for path in ["/../outside", "/%2e%2e/outside", "/..%2foutside"] {
            assert_eq!(get(path, None).await.status(), StatusCode::NOT_FOUND, "{path}");
        }
    }
}
