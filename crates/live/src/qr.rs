use qrcodegen::QrCodeEcc;
use serde::{Deserialize, Serialize};

/// The light border that the standard asks for.
const MARGIN: i32 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    /// The dark squares, as an SVG path to fill.
    pub path: String,
    /// The side of the code's `viewBox`, with its light margin.
    pub size: u32,
}

impl QrCode {
    /// It is empty for an address of thousands of characters, which no code can hold.
    pub fn of(link: &str) -> Self {
        let Ok(code) = qrcodegen::QrCode::encode_text(link, QrCodeEcc::Low) else {
            return Self::default();
        };
        let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = squares.filter(|&(x, y)| code.get_module(x, y));
        let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
        Self { path, size: (code.size() + 2 * MARGIN) as u32 }
    }
}
