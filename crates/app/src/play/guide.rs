//! The game's rules, with a picture of each, and its controls.

use shima_core::Phrase;

use super::{Node, Play};
use crate::context::Context;
use crate::mode::Mode;
use crate::ui::{el, fold, picture, shortcut};
use crate::words::rules as words;

const COMMON_KEYS: [(&str, Phrase); 5] = [
    ("Delete", words::CLEAR),
    ("Z Y", words::UNDO_REDO),
    ("H", crate::words::HINT),
    ("T", super::words::TRY),
    ("+ − F", words::ZOOM),
];

impl Play {
    pub(super) fn rules(&self, context: &Context) -> Node {
        let (kind, rules) = (self.puzzle().kind(), self.board.game().rules());
        let pictures =
            self.rule_pictures.get(context.palette(), &|| rules.iter().filter_map(|rule| rule.scene(kind)).collect());
        let items = rules.iter().zip(pictures);
        let items =
            items.map(|(rule, svg)| el("li").child(picture(svg, None)).child(el("span").text(context.say(&rule.text))));
        fold(context.say(&words::RULES), self.is_newcomer, el("ol.rules").children(items)).key(kind.name())
    }

    fn shortcuts(&self, context: &Context) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.board.game().shortcuts().into_iter().chain(COMMON_KEYS).map(|(keys, action)| (keys, context.say(&action)))
    }

    pub(super) fn controls(&self, context: &Context) -> Node {
        let moving = if context.system.touch { &words::PINCH } else { &words::WHEEL };
        let body = el("div.stack.controls")
            .child(el("p").text(context.say(&self.board.game().pointing())))
            .child(el("p").text(context.say(moving)))
            .child(el("dl.keys").children(self.shortcuts(context).flat_map(|(keys, action)| shortcut(keys, action))));
        fold(context.say(&words::CONTROLS), false, body)
    }

    pub(super) fn spoken_keys(&self, is_offered: &dyn Fn(&str) -> bool, context: &Context) -> String {
        self.shortcuts(context)
            .filter(|(keys, _)| is_offered(keys))
            .flat_map(|(keys, action)| [keys, ": ", action, ". "])
            .collect()
    }
}
