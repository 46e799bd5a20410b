//! Nurikabe's rules and controls.

use shima_core::Phrase;
use shima_scene::Emphasis;

use super::Nurikabe;
use crate::RuleCard;
use crate::game::{Guide, Pen};
use crate::words::{common, nurikabe as words};

const SEA: &str = "M5 5h14v14H5zM6 6.5h12V8H6v1.5h12V11H6v1.5h12V14H6v1.5h12V17H6v1h12";
const DOT: &str = "M5 5h14v14H5zM11 12a1 1 0 102 0 1 1 0 10-2 0";

impl Guide for Nurikabe {
    fn name(&self) -> Phrase {
        words::NAME
    }

    fn rules(&self) -> [RuleCard; 3] {
        [
            RuleCard::new(words::ISLANDS, "3.#.####1", &[0, 1, 3]),
            RuleCard::new(words::SEA, "1#2##.1##", &[]),
            RuleCard { stress: (&[0, 1, 3, 4], Emphasis::Error), ..RuleCard::new(words::POOLS, "##.##...5", &[]) },
        ]
    }

    fn pens(&self) -> [Pen; 2] {
        [
            Pen { name: words::SHADE, icon: SEA, prompts: [words::SHADE_PROMPT, words::SHADE_TOUCH_PROMPT] },
            Pen { name: words::DOT, icon: DOT, prompts: [words::DOT_PROMPT; 2] },
        ]
    }

    fn pointing(&self) -> Phrase {
        words::POINTING
    }

    fn shortcuts(&self) -> Vec<(&'static str, Phrase)> {
        vec![
            ("← ↑ ↓ →", common::MOVE),
            ("Space", words::KEY_SHADE),
            ("X", words::KEY_DOT),
            ("Shift", words::SHIFT_COPY),
        ]
    }
}
