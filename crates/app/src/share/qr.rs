//! A link as a QR code.

use std::fmt::Write;
use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

/// The white margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub struct Qr {
    /// Black on white in either theme, as some scanners read nothing else.
    pub svg: Rc<str>,
    /// The modules along a side, margins included.
    pub side: i32,
}

impl Qr {
    /// The code, unless the link is too long for one.
    pub fn new(link: &str) -> Option<Self> {
        let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
        let side = code.size() + 2 * QUIET_ZONE;
        let mut svg = format!(
            r##"<svg viewBox="0 0 {side} {side}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0H{side}V{side}H0"/><path fill="#000" d=""##
        );
        for (x, y) in (0..side * side).map(|module| (module % side, module / side)) {
            if code.get_module(x - QUIET_ZONE, y - QUIET_ZONE) {
                let _ = write!(svg, "M{x} {y}h1v1h-1z");
            }
        }
        Some(Self { svg: (svg + r#""/></svg>"#).into(), side })
    }
}
