//! The two ways to put the board in another web page, with a preview.

use super::view::{copier, group};
use super::{Message, Share, words};
use crate::context::Context;
use crate::ui::{self, button, checkbox, el};

type Node = ui::Node<Message>;

/// The button that opens this part of the dialog, or the one that leaves it.
pub const SWITCH: &str = "share-embed";

#[derive(Clone, Copy, Default)]
pub struct Embedding {
    hints: bool,
}

impl Share {
    /// The folder of the site, and the link after the `#`.
    fn place(&self) -> (&str, &str) {
        let (page, link) = self.link.split_once('#').unwrap_or_default();
        (page.trim_end_matches(|letter| letter != '/'), link)
    }

    fn has_hints(&self) -> bool {
        self.embedding.is_some_and(|embedding| embedding.hints) && !self.is_watched()
    }

    fn is_watched(&self) -> bool {
        self.offer().link.view.is_some_and(|view| view != shima_core::formats::View::Edit)
    }

    fn frame_address(&self) -> String {
        let (site, link) = self.place();
        format!("{site}embed.html#{link}{}", if self.has_hints() { "&hints=1" } else { "" })
    }

    fn script_snippet(&self) -> String {
        let ((site, link), hints) = (self.place(), if self.has_hints() { " hints" } else { "" });
        let [site, link] = [site, link].map(attribute);
        format!(
            "<script type=\"module\" src=\"{site}board.js\"></script>\n<shima-board puzzle=\"{link}\"{hints}></shima-board>"
        )
    }

    fn frame_snippet(&self) -> String {
        let title = Some(self.credit.title()).filter(|title| !title.is_empty()).unwrap_or("Shima");
        let [address, title] = [&self.frame_address(), title].map(attribute);
        format!(
            "<iframe src=\"{address}\" title=\"{title}\" width=\"100%\" height=\"600\" style=\"border: 0\"></iframe>"
        )
    }

    pub(super) fn embed_button(&self, context: &Context) -> Node {
        let open = button(context.say(&words::EMBED)).id(SWITCH).on_click(Message::Embed(Some(Embedding::default())));
        group(context, &words::WEB_PAGE, [open])
    }

    pub(super) fn embed_view(&self, embedding: Embedding, context: &Context) -> Node {
        let allow = |hints| Message::Embed(Some(Embedding { hints }));
        let hints = (!self.is_watched()).then(|| checkbox(context.say(&words::ALLOW_HINTS), embedding.hints, allow));
        let back = button(context.say(&words::BACK)).id(SWITCH).on_click(Message::Embed(None));
        // A frame that went to another address would add to the page's history.
        let preview = el("iframe.embed-preview")
            .key(self.frame_address())
            .attr("title", context.say(&words::PREVIEW))
            .attr("src", self.frame_address());
        let snippet = |name, note, text: fn(&Self) -> String| {
            let code = el("textarea").flag("readonly", true).attr("aria-label", context.say(note));
            el("div.snippet")
                .child(el("p.note").text(context.say(note)))
                .child(code.attr("value", text(self)))
                .child(copier(context, self, name, text))
        };
        el("div.stack")
            .key("embed")
            .child(el("div.row.embed-head").child(back).child(hints))
            .child(preview)
            .child(snippet(&words::COPY_SCRIPT, &words::SCRIPT_NOTE, Self::script_snippet))
            .child(snippet(&words::COPY_FRAME, &words::FRAME_NOTE, Self::frame_snippet))
    }
}

/// Text for between an HTML attribute's double quotes.
fn attribute(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}
