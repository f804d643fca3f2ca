use std::net::Ipv4Addr;

use baghchal_server::{Limits, Server, Site, listen};
use tempfile::TempDir;

pub const MODULE: &str = "page-0123456789abcdef.wasm";
pub const DATA: &str = "master-0123456789abcdef.bin";
pub const PAGE: &str = r#"<meta charset=utf-8><meta content="connect-src 'self'">
<meta name="master-files" content="a"><meta property="og:image" content="preview.jpg">"#;

pub fn site() -> Site {
    Site::new(&[
        ("index.html", PAGE.as_bytes()),
        ("club.html", PAGE.as_bytes()),
        ("index.html.br", b"stale"),
        ("index.html.gz", b"stale"),
        ("service-worker.js", b"script"),
        (DATA, b"0123456789"),
        (MODULE, b"module"),
        ("page-0123456789abcdef.wasm.br", b"module in br"),
        ("page-0123456789abcdef.wasm.gz", b"module in gzip"),
    ])
}

/// A server inside the test's own process, which ends with the test.
pub struct Running {
    pub port: u16,
    _data: TempDir,
}

pub async fn start(adjust: impl FnOnce(&mut Limits)) -> Running {
    let mut limits = Limits::default();
    adjust(&mut limits);
    let data = tempfile::tempdir().unwrap();
    let listener = listen(Ipv4Addr::LOCALHOST, Some(0)).await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(Server::open(site(), data.path(), limits).unwrap().run(listener));
    Running { port, _data: data }
}
