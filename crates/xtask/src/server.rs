//! A static file server for trying the game, which compresses and serves ranges as a real host would.

use std::{
    net::{Ipv4Addr, TcpListener},
    ops::RangeInclusive,
    path::Path,
};

use anyhow::{Context, Result};
use axum::{
    Router,
    http::{HeaderValue, StatusCode, Uri, header},
    middleware,
    response::Response,
};
use tower_http::{
    compression::{CompressionLayer, DefaultPredicate, Predicate, predicate::NotForContentType},
    services::ServeDir,
};

use crate::release::has_hash;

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

    println!("\nBagh-Chal is at http://127.0.0.1:{port}/");
    if audience == Audience::Network {
        let addresses = if_addrs::get_if_addrs()?.into_iter().map(|interface| interface.ip());
        for address in addresses.filter(|address| address.is_ipv4() && !address.is_loopback()) {
            println!("On your network: http://{address}:{port}/");
        }
    }
    println!("Ctrl+C stops the server.");

    listener.set_nonblocking(true)?;
    Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, site(folder)).await?)
}

fn site(folder: &Path) -> Router {
    // Master's data is sent as it is, so that a download that was cut can ask for the rest.
    let compressible = DefaultPredicate::new().and(NotForContentType::const_new("application/octet-stream"));
    Router::new()
        .fallback_service(ServeDir::new(folder))
        .layer(middleware::map_response(set_caching))
        .layer(CompressionLayer::new().compress_when(compressible))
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
    use std::fs;

    use axum::{
        body::{Body, to_bytes},
        http::Request,
    };
    use tower::ServiceExt;

    use super::*;

    const DATA: &str = "/master-0123456789abcdef.bin";
    const MODULE: &str = "/page-0123456789abcdef.wasm";

    /// Asks a site whose files each hold the bytes 0 to 255, and which has a file named `outside` beside it.
    async fn get(path: &str, range: Option<&str>) -> Response<Vec<u8>> {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("dist");
        fs::create_dir(&folder).unwrap();
        for name in ["index.html", &DATA[1..], &MODULE[1..], "../outside"] {
            fs::write(folder.join(name), Vec::from_iter(0..=u8::MAX)).unwrap();
        }
        let mut request = Request::get(path).header(header::ACCEPT_ENCODING, "gzip");
        if let Some(range) = range {
            request = request.header(header::RANGE, range);
        }
        let (head, body) = site(&folder).oneshot(request.body(Body::empty()).unwrap()).await.unwrap().into_parts();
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
