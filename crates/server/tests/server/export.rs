use std::fs;

use baghchal_server::export;
use baghchal_site::compress;

use crate::support::{DATA, PAGE, site};

#[test]
fn the_page_and_its_copies_name_the_relays_and_the_address() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("www/game");
    let relays = ["wss://a.example".into(), "wss://b.example/nostr".into()];
    let count = export(site(), &folder, &relays, Some("https://example.org/game")).unwrap();
    assert_eq!(count, folder.read_dir().unwrap().count());
    assert_eq!(fs::read(folder.join(DATA)).unwrap(), b"0123456789");

    let page = fs::read_to_string(folder.join("index.html")).unwrap();
    assert!(
        page.contains(r#"<meta name="relays" content="wss://a.example wss://b.example/nostr">"#)
    );
    assert!(page.contains("connect-src 'self' wss://a.example wss://b.example/nostr"));
    assert!(page.contains(r#"content="https://example.org/game/preview.jpg""#));
    for (extension, copy) in compress::copies(page.as_bytes()).unwrap() {
        assert_eq!(fs::read(folder.join(format!("index.html.{extension}"))).unwrap(), copy);
    }
}

#[test]
fn an_earlier_export_is_replaced_and_other_files_stay() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    export(site(), folder, &["wss://a.example".into()], None).unwrap();
    export(site(), folder, &[], None).unwrap();
    assert_eq!(fs::read_to_string(folder.join("index.html")).unwrap(), PAGE);
    assert_eq!(fs::read_to_string(folder.join("notes.txt")).unwrap(), "mine");
}

#[test]
fn nothing_is_written_if_another_sites_file_is_in_the_way() {
    for name in ["index.html", "service-worker.js"] {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join(name), "mine").unwrap();
        let problem = export(site(), folder, &[], None).unwrap_err().to_string();
        assert!(problem.contains(&format!("{name} is not the game's")), "{problem}");
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), "mine");
        assert_eq!(folder.read_dir().unwrap().count(), 1);
    }
}

#[test]
fn nothing_is_written_with_a_wrong_address() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("www");
    let problem = export(site(), &folder, &["https://a".into()], None).unwrap_err().to_string();
    assert!(problem.contains("not the address of a relay"), "{problem}");
    let problem = export(site(), &folder, &[], Some("example.org")).unwrap_err().to_string();
    assert!(problem.contains("not the address of a folder"), "{problem}");
    assert!(!folder.exists());
}
