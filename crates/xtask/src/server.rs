//! A static file server for trying the game, which compresses as a real host would.

use std::{
    fs,
    io::Write,
    net::Ipv4Addr,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use tiny_http::{Header, Request, Response, Server};

use crate::bundle;

const PORTS: RangeInclusive<u16> = 8080..=8099;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    ThisComputer,
    Network,
}

pub fn serve(folder: &Path, audience: Audience) -> Result<()> {
    let interface = match audience {
        Audience::ThisComputer => Ipv4Addr::LOCALHOST,
        Audience::Network => Ipv4Addr::UNSPECIFIED,
    };
    let (port, server) = PORTS
        .into_iter()
        .find_map(|port| Some((port, Server::http((interface, port)).ok()?)))
        .with_context(|| format!("no port is free in {PORTS:?}"))?;

    println!("\nBagh-Chal is at http://127.0.0.1:{port}/");
    if audience == Audience::Network {
        let addresses = if_addrs::get_if_addrs()?.into_iter().map(|interface| interface.ip());
        for address in addresses.filter(|address| address.is_ipv4() && !address.is_loopback()) {
            println!("On your network: http://{address}:{port}/");
        }
    }
    println!("Ctrl+C stops the server.");

    std::thread::scope(|scope| {
        for request in server.incoming_requests() {
            // A reply fails when the browser has gone away, which harms no other request.
            scope.spawn(|| reply(folder, request).ok());
        }
    });
    Ok(())
}

fn reply(folder: &Path, request: Request) -> std::io::Result<()> {
    let file = file_for(request.url()).map(|file| folder.join(file));
    let Some((mut body, file)) = file.and_then(|file| Some((fs::read(&file).ok()?, file))) else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let media_type = media_type(&file);
    // On plain HTTP a phone has no offline store, and would otherwise fetch Master's data again and again.
    let is_lasting = file.file_name().is_some_and(|name| bundle::has_hash(&name.to_string_lossy()));
    let caching = if is_lasting { "max-age=31536000, immutable" } else { "no-cache" };
    let mut headers = vec![("Content-Type", media_type), ("Cache-Control", caching)];
    let accepts_gzip = request
        .headers()
        .iter()
        .any(|header| header.field.equiv("Accept-Encoding") && header.value.as_str().contains("gzip"));
    if accepts_gzip && media_type != BINARY {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&body)?;
        body = encoder.finish()?;
        headers.push(("Content-Encoding", "gzip"));
    }
    let mut response = Response::from_data(body);
    for (name, value) in headers {
        response.add_header(Header::from_bytes(name, value).expect("the headers are ASCII"));
    }
    request.respond(response)
}

/// The file that an address names. `dist/` is flat, so anything but a plain name is refused.
fn file_for(url: &str) -> Option<PathBuf> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    match name {
        "" => Some("index.html".into()),
        _ => (plain && !name.starts_with('.')).then(|| name.into()),
    }
}

const BINARY: &str = "application/octet-stream";

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        Some("json" | "webmanifest") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("tsv" | "txt") => "text/plain; charset=utf-8",
        _ => BINARY,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn serves_only_files_inside_the_folder() {
        assert_eq!(file_for("/?from=home"), Some("index.html".into()));
        assert_eq!(file_for("/a-1_bg.wasm"), Some("a-1_bg.wasm".into()));
        for url in ["/..", "/../Cargo.toml", "//Cargo.toml", "/%2e%2e/x", "/a\\..\\b", "/C:x"] {
            assert_eq!(file_for(url), None, "{url}");
        }
    }
}
