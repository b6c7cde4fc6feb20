//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::{Mask, QrCode, QrCodeEcc, QrSegment, Version};

/// The most bytes that a QR code holds.
pub const MAX_BYTES: usize = 2953;
/// The blank border that scanners need, in modules.
const BORDER: i32 = 4;
/// Past this length, trying all eight masks for the most even pattern would stall the page.
const MOST_BYTES_FOR_BEST_MASK: usize = 500;

pub struct Qr {
    /// The width and height in modules, with the border.
    pub size: i32,
    /// An SVG path that fills the dark modules.
    pub path: String,
}

impl Qr {
    /// None past [`MAX_BYTES`].
    pub fn new(link: &str) -> Option<Self> {
        let segments = [QrSegment::make_bytes(link.as_bytes())];
        let mask = (link.len() > MOST_BYTES_FOR_BEST_MASK).then(|| Mask::new(0));
        let (least, most) = (Version::MIN, Version::MAX);
        let code =
            QrCode::encode_segments_advanced(&segments, QrCodeEcc::Low, least, most, mask, true);
        let code = code.ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            let mut x = 0;
            while x < code.size() {
                let run = (x..).take_while(|&x| code.get_module(x, y)).count() as i32;
                if run > 0 {
                    _ = write!(path, "M{} {}h{run}v1h-{run}z", x + BORDER, y + BORDER);
                }
                x += run + 1;
            }
        }
        let size = code.size() + 2 * BORDER;
        Some(Self { size, path })
    }
}
