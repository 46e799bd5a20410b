//! The notice that a new version is ready. The page never reloads by itself.

use crate::ui::{Node, button, el, icon_button, icons};
use crate::words::{DISMISS, update as words};
use crate::{App, Effect};

pub fn ready(app: &mut App) {
    app.update_ready = true;
    app.announce(notice(app).into());
}

fn notice(app: &App) -> &'static str {
    app.say(if app.storage_failed { &words::READY_LATER } else { &words::READY })
}

pub fn view(app: &App) -> Option<Node> {
    app.update_ready.then(|| {
        // A reload would lose a game that could not be saved.
        let reload = button(app.say(&words::RELOAD)).on_click(|app| app.effects.push(Effect::Reload));
        el("div.update")
            .child(el("p").text(notice(app)))
            .child((!app.storage_failed).then_some(reload))
            .child(icon_button(icons::CLOSE, app.say(&DISMISS)).on_click(|app| app.update_ready = false))
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::Page;
    use crate::{Effect, Event};

    #[test]
    fn the_page_reloads_only_when_asked() {
        let mut page = Page::open("hashi/3/1/1g1");
        page.send(Event::UpdateReady);
        assert!(page.text().contains("A new version of Shima is ready") && !page.effects.contains(&Effect::Reload));
        assert!(page.click("Reload").effects.contains(&Effect::Reload));
    }

    #[test]
    fn no_reload_is_offered_for_a_game_that_is_not_saved() {
        let mut page = Page::open("hashi/3/1/1g1");
        page.browser.storage_full.set(true);
        page.app.store("shima.game.1", "");
        page.send(Event::UpdateReady);
        assert!(page.text().contains("This game is not saved") && !page.text().contains("Reload"));
    }
}
