//! Hashi's rules and controls.

use shima_core::Phrase;

use super::Hashi;
use crate::RuleCard;
use crate::game::{Guide, Pen};
use crate::words::{common, hashi as words};

const BRIDGE: &str = "M1.5 12a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M15.5 12a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M8.5 12h7";
const CROSS: &str = "M8 8l8 8M16 8l-8 8M2 12h2.5M19.5 12H22";

impl Guide for Hashi {
    fn name(&self) -> Phrase {
        words::NAME
    }

    fn rules(&self) -> [RuleCard; 3] {
        [
            RuleCard { bridges: &[2, 1], ..RuleCard::new(words::BRIDGES, "2.3.....1", &[]) },
            RuleCard { bridges: &[2, 1], ..RuleCard::new(words::NUMBERS, "3.2...1..", &[0]) },
            RuleCard { bridges: &[1, 1, 0, 1], ..RuleCard::new(words::CONNECTED, "2.2...1.1", &[0, 2, 6, 8]) },
        ]
    }

    fn pens(&self) -> [Pen; 2] {
        [
            Pen { name: words::BRIDGE, icon: BRIDGE, prompts: [words::BUILD_PROMPT; 2] },
            Pen { name: words::CROSS, icon: CROSS, prompts: [words::CROSS_PROMPT; 2] },
        ]
    }

    fn pointing(&self) -> Phrase {
        words::POINTING
    }

    fn shortcuts(&self) -> Vec<(&'static str, Phrase)> {
        vec![
            ("← ↑ ↓ →", common::MOVE),
            ("Shift", words::SHIFT_BRIDGE),
            ("Space", words::SPACE_BRIDGE),
            ("X", words::X_CROSS),
            ("L", words::LOCK),
        ]
    }
}
