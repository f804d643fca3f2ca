use baghchal_live::Invitation;
use qrcodegen::{QrCode, QrCodeEcc};

/// The light border that the standard asks for.
const MARGIN: i32 = 4;

/// The code is left out for an address of thousands of characters, which none can hold.
pub fn with_code(link: String) -> Invitation {
    let Ok(code) = QrCode::encode_text(&link, QrCodeEcc::Low) else {
        return Invitation { link, ..Default::default() };
    };
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = squares.filter(|&(x, y)| code.get_module(x, y));
    let qr_path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    Invitation { link, qr_path, qr_size: (code.size() + 2 * MARGIN) as u32 }
}
