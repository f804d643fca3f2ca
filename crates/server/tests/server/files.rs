use baghchal_site::compress;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::{DATA, MODULE, Running, start};

struct Answer {
    head: String,
    body: Vec<u8>,
}

impl Answer {
    fn status(&self) -> &str {
        &self.head[9..12]
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

async fn get(server: &Running, path: &str, headers: &[&str]) -> Answer {
    let mut stream = TcpStream::connect(("127.0.0.1", server.port)).await.unwrap();
    let headers = [headers, &["Connection: close"]].concat().join("\r\n");
    stream
        .write_all(format!("GET /{path} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes())
        .await
        .unwrap();
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).await.unwrap();
    let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
    Answer { head: String::from_utf8(bytes[..end].into()).unwrap(), body: bytes[end + 4..].into() }
}

#[tokio::test]
async fn the_page_names_its_relay_alike_however_it_is_reached() {
    let server = start(|_| ()).await;
    let page = get(&server, "", &["Host: 127.0.0.1"]).await.body;
    assert!(str::from_utf8(&page).unwrap().contains(r#"<meta name="relays" content="relay">"#));
    let proxied = ["Host: school.example", "X-Forwarded-Host: \"><b>", "X-Forwarded-Proto: https"];
    assert_eq!(get(&server, "index.html?from=home", &proxied).await.body, page);
    assert_eq!(get(&server, "relay", &proxied).await.status(), "426");

    let [(_, brotli), (_, gzip)] = compress::copies(&page).unwrap();
    assert_eq!(get(&server, "", &["Accept-Encoding: br"]).await.body, brotli);
    assert_eq!(get(&server, "", &["Accept-Encoding: gzip"]).await.body, gzip);
}

#[tokio::test]
async fn code_comes_as_the_best_copy_that_the_browser_can_read() {
    let server = start(|_| ()).await;
    for (accepted, encoding, body) in [
        ("gzip, deflate, br", Some("br"), "module in br"),
        ("gzip, br;q=0", Some("gzip"), "module in gzip"),
        ("identity", None, "module"),
    ] {
        let answer = get(&server, MODULE, &[&format!("Accept-Encoding: {accepted}")]).await;
        assert_eq!(answer.body, body.as_bytes());
        assert_eq!(answer.header("content-encoding"), encoding);
        assert_eq!(answer.header("content-type"), Some("application/wasm"));
        assert_eq!(answer.header("vary"), Some("accept-encoding"));
    }
}

#[tokio::test]
async fn only_a_file_that_is_named_after_its_content_is_kept_for_ever() {
    let server = start(|_| ()).await;
    for (path, status, caching) in [
        ("", "200", "no-cache"),
        ("service-worker.js", "200", "no-cache"),
        (MODULE, "200", "max-age=31536000, immutable"),
        ("gone-0123456789abcdef.wasm", "404", "no-cache"),
        ("../Cargo.toml", "404", "no-cache"),
    ] {
        let answer = get(&server, path, &[]).await;
        assert_eq!(answer.status(), status, "{path}");
        assert_eq!(answer.header("cache-control"), Some(caching), "{path}");
    }
    let page = get(&server, "", &[]).await;
    let condition = format!("If-None-Match: {}", page.header("etag").unwrap());
    assert_eq!(get(&server, "", &[&condition]).await.status(), "304");
}

#[tokio::test]
async fn masters_data_comes_as_it_is_whole_or_from_any_byte() {
    let server = start(|_| ()).await;
    assert_eq!(get(&server, DATA, &["Accept-Encoding: gzip, br"]).await.body, b"0123456789");
    let rest = get(&server, DATA, &["Accept-Encoding: gzip, br", "Range: bytes=4-"]).await;
    assert_eq!(rest.status(), "206");
    assert_eq!(rest.header("content-range"), Some("bytes 4-9/10"));
    assert_eq!(rest.body, b"456789");
    assert_eq!(get(&server, DATA, &["Range: bytes=10-"]).await.status(), "416");
}

#[tokio::test]
async fn a_connection_too_many_is_told_to_come_back() {
    let server = start(|limits| limits.file_connections = 1).await;
    let _first = TcpStream::connect(("127.0.0.1", server.port)).await.unwrap();
    let answer = get(&server, "", &[]).await;
    assert_eq!(answer.status(), "503");
    assert_eq!(answer.body, b"This server has too many connections.\n");
}

#[tokio::test]
async fn the_clubs_page_has_the_relay_too_and_a_server_on_loopback_names_no_network() {
    let server = start(|_| {}).await;
    let club = String::from_utf8(get(&server, "club.html", &[]).await.body).unwrap();
    assert!(club.contains(r#"<meta name="relays" content="relay">"#), "{club}");
    let answer = get(&server, "network-address", &[]).await;
    assert_eq!((answer.status(), &answer.body[..]), ("200", &[][..]));
}
