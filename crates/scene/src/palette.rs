//! Colours by their role, and what each role is in a theme.

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Color {
    /// The ground of the board.
    Paper,
    /// Clues, bridges and the frame.
    Ink,
    /// Shaded cells.
    Sea,
    /// The grid.
    Grid,
    /// What needs no more attention, and small notes.
    Faint,
    /// Marks that are only being tried.
    Pencil,
    /// What is new or chosen.
    Accent,
    /// A highlighter pen, to be used with some transparency.
    Glow,
    /// What is wrong.
    Error,
    /// One of a few hues that tell groups apart. The numbers wrap around.
    Tint(u8),
}

/// A CSS colour for every [`Color`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    roles: [&'static str; 9],
}

const TINTS: [&str; 8] = ["#2f9be0", "#f08c1a", "#35b04a", "#a35fe0", "#14c4bd", "#ee5fa5", "#cfc400", "#8a6a4a"];

impl Palette {
    /// Ink on warm paper.
    pub const LIGHT: Self = Self {
        roles: ["#fffdf8", "#1f2630", "#2b3a4d", "#c9c3b4", "#736f66", "#5f7690", "#0b6a86", "#f0b429", "#c0301b"],
    };
    /// Pale ink on a night ground.
    pub const DARK: Self = Self {
        roles: ["#1c2129", "#ece7db", "#7e97b3", "#3d4552", "#939aa6", "#a9b8ca", "#6cc7e0", "#ffd35c", "#ff8a75"],
    };
    /// Black on white, for printers and files.
    pub const PRINT: Self = Self {
        roles: ["#ffffff", "#000000", "#30343a", "#a8a8a8", "#6b6b6b", "#6b7785", "#0b6a86", "#f0b429", "#c0301b"],
    };

    /// The colour of a role, as `#rrggbb`.
    pub fn css(&self, color: Color) -> &'static str {
        let [paper, ink, sea, grid, faint, pencil, accent, glow, error] = self.roles;
        match color {
            Color::Paper => paper,
            Color::Ink => ink,
            Color::Sea => sea,
            Color::Grid => grid,
            Color::Faint => faint,
            Color::Pencil => pencil,
            Color::Accent => accent,
            Color::Glow => glow,
            Color::Error => error,
            Color::Tint(number) => TINTS[usize::from(number) % TINTS.len()],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(css: &str) -> f64 {
        let channel = |at: usize| {
            let value = f64::from(u8::from_str_radix(&css[at..at + 2], 16).unwrap()) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5)
    }

    #[test]
    fn every_mark_has_aa_contrast_on_its_paper() {
        for palette in [Palette::LIGHT, Palette::DARK, Palette::PRINT] {
            for color in [Color::Ink, Color::Sea, Color::Faint, Color::Pencil, Color::Accent, Color::Error] {
                let [mark, paper] = [color, Color::Paper].map(|color| luminance(palette.css(color)) + 0.05);
                assert!(mark.max(paper) / mark.min(paper) >= 4.5, "{color:?} in {palette:?}");
            }
        }
    }
}
