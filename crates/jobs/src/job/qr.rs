//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

/// The white margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// Answers [`Output::Qr`](crate::Output::Qr), once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Qr {
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Code {
    pub svg: String,
    /// The modules across it, its margin included.
    pub side: u16,
}

impl Qr {
    /// The code, unless the link is too long for one. It is black on white in either theme, as some scanners
    /// read nothing else.
    pub fn run(self) -> Option<Code> {
        let code = QrCode::encode_binary(self.link.as_bytes(), QrCodeEcc::Low).ok()?;
        let side = code.size() + 2 * QUIET_ZONE;
        let mut svg = format!(
            r##"<svg viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0H{side}V{side}H0"/><path fill="#000" d=""##
        );
        for (x, y) in (0..side * side).map(|module| (module % side, module / side)) {
            if code.get_module(x - QUIET_ZONE, y - QUIET_ZONE) {
                let _ = write!(svg, "M{x} {y}h1v1h-1z");
            }
        }
        Some(Code { svg: svg + r#""/></svg>"#, side: side as u16 })
    }
}
