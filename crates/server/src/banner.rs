//! What the server prints as it starts.

use std::{net::Ipv4Addr, path::Path};

use anyhow::Result;
use qrcodegen::{QrCode, QrCodeEcc};

/// The light border that the standard asks for.
const MARGIN: i32 = 4;
/// A code must be dark on light, whatever the terminal's own colours are.
const WHITE_ON_BLACK: &str = "\x1b[97;40m";
const OWN_COLOURS: &str = "\x1b[0m";

/// `network` holds this computer's addresses, the likeliest first, if the server listens on them.
pub fn banner(port: u16, network: Option<Vec<Ipv4Addr>>, data: &Path) -> Result<String> {
    let mut text = format!("Bagh-Chal is at http://127.0.0.1:{port}/\n");
    match network {
        Some(addresses) => text += &network_lines(&addresses, port)?,
        None => text += "Only this computer can open it. Start with --host to let others play.\n",
    }
    text += &format!("To run a club, open http://127.0.0.1:{port}/club.html on this computer.\n");
    text += &format!("Live games are kept in {}\n", data.display());
    text += "Ctrl+C stops the server.\n";
    Ok(text)
}

fn network_lines(addresses: &[Ipv4Addr], port: u16) -> Result<String> {
    let urls: Vec<String> =
        addresses.iter().map(|address| format!("http://{address}:{port}/")).collect();
    let Some((likeliest, others)) = urls.split_first() else {
        return Ok("This computer is on no network, so no other device can reach it yet.\n".into());
    };
    let mut text = format!("On your network: {likeliest}\n\n{}\n", qr_code(likeliest)?);
    for url in others {
        text += &format!("On another of this computer's networks: {url}\n");
    }
    text +=
        "To invite a friend from this computer, use the network's address: the link repeats it.\n";
    Ok(text)
}

/// Each character draws the light part of two squares, one above the other.
fn qr_code(url: &str) -> Result<String> {
    let code = QrCode::encode_text(url, QrCodeEcc::Medium)?;
    let span = -MARGIN..code.size() + MARGIN;
    let mut text = String::new();
    for y in span.clone().step_by(2) {
        text += WHITE_ON_BLACK;
        for x in span.clone() {
            text.push(match (code.get_module(x, y), code.get_module(x, y + 1)) {
                (false, false) => '█',
                (false, true) => '▀',
                (true, false) => '▄',
                (true, true) => ' ',
            });
        }
        text += OWN_COLOURS;
        text.push('\n');
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_is_for_the_address_that_a_phone_is_likeliest_to_reach() {
        let addresses = vec![Ipv4Addr::new(192, 168, 1, 5), Ipv4Addr::new(172, 17, 0, 1)];
        let text = banner(8080, Some(addresses), Path::new("data")).unwrap();
        let url = "http://192.168.1.5:8080/";
        assert!(
            text.contains(&format!("On your network: {url}\n\n{}", qr_code(url).unwrap())),
            "{text}"
        );
        assert!(text.contains("networks: http://172.17.0.1:8080/"), "{text}");
        // The top of the first finder pattern, inside the margin.
        assert!(text.contains(&format!("{WHITE_ON_BLACK}████ ▄▄▄▄▄ █")), "{text}");
    }

    #[test]
    fn a_computer_on_no_network_is_told_so() {
        let text = banner(8080, Some(Vec::new()), Path::new("data")).unwrap();
        assert!(text.contains("on no network") && !text.contains('█'), "{text}");
    }
}
