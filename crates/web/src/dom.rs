//! Keeping the document equal to the app's view, by changing only what differs.

use js_sys::Reflect;
use shima_app::Message;
use shima_app::ui::{Content, Handler};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement};

use crate::browser::{JsResult, document};

type Node = shima_app::ui::Node<Message>;

/// A node of the view, and the node of the document that shows it.
pub struct Mounted {
    /// Without its children.
    node: Node,
    dom: web_sys::Node,
    children: Vec<Mounted>,
}

impl Mounted {
    /// Adds a node to the end of a parent.
    pub fn append(parent: &web_sys::Node, node: Node) -> JsResult<Self> {
        let mounted = Self::create(node)?;
        parent.append_child(&mounted.dom)?;
        mounted.attached()?;
        Ok(mounted)
    }

    pub fn patch(&mut self, node: Node) -> JsResult {
        if (node.tag, &node.key) == (self.node.tag, &self.node.key) {
            return self.fill(node);
        }
        let old = std::mem::replace(self, Self::create(node)?);
        old.detaching();
        if let Some(parent) = old.dom.parent_node() {
            parent.replace_child(&self.dom, &old.dom)?;
        }
        self.attached()
    }

    /// The innermost handler of an event on the way down to its target.
    pub fn handler(&self, target: &web_sys::Node, event: &str) -> Option<Handler<Message>> {
        let inner = self.children.iter().find(|child| child.dom.contains(Some(target)));
        inner.and_then(|child| child.handler(target, event)).or_else(|| self.node.handler(event))
    }

    fn create(node: Node) -> JsResult<Self> {
        let dom = match node.tag {
            "" => document().create_text_node("").into(),
            tag => document().create_element(tag)?.into(),
        };
        let mut mounted = Self { node: shima_app::ui::el(""), dom, children: Vec::new() };
        mounted.fill(node)?;
        Ok(mounted)
    }

    fn fill(&mut self, mut node: Node) -> JsResult {
        let element: &Element = self.dom.unchecked_ref();
        match (&self.node.content, &node.content) {
            (Content::Children(_), Content::Children(_)) => {}
            (Content::Text(old), Content::Text(new)) if old == new => {}
            (Content::Svg(old), Content::Svg(new)) if old == new => {}
            (_, content) => {
                self.children.clear();
                match content {
                    Content::Children(_) => element.set_text_content(None),
                    Content::Text(text) => element.set_text_content(Some(text)),
                    Content::Svg(svg) => element.set_inner_html(svg),
                }
            }
        }
        let children = node.take_children();
        for gone in self.children.drain(children.len().min(self.children.len())..) {
            gone.detaching();
            gone.dom.parent_node().map(|parent| parent.remove_child(&gone.dom)).transpose()?;
        }
        for (index, child) in children.into_iter().enumerate() {
            match self.children.get_mut(index) {
                Some(mounted) => mounted.patch(child)?,
                None => self.children.push(Self::append(&self.dom, child)?),
            }
        }
        for (name, _) in self.node.attributes.iter().filter(|(name, _)| node.get(name).is_none()) {
            set(element, name, None)?;
        }
        for (name, value) in node.attributes.iter().filter(|(name, value)| self.node.get(name) != Some(value)) {
            set(element, name, Some(value))?;
        }
        // The value comes last, because a range's limits and a list's options constrain it.
        if let Some(value) = node.get("value").filter(|&value| self.node.get("value") != Some(value)) {
            set_value(element, value)?;
        }
        self.node = node;
        Ok(())
    }

    fn dialog(&self) -> Option<&HtmlDialogElement> {
        (self.node.tag == "dialog").then(|| self.dom.unchecked_ref())
    }

    fn attached(&self) -> JsResult {
        self.dialog().filter(|dialog| dialog.is_connected()).map_or(Ok(()), HtmlDialogElement::show_modal)
    }

    /// Closing a dialog gives the focus back to what opened it.
    fn detaching(&self) {
        self.dialog().inspect(|dialog| dialog.close());
    }
}

fn set(element: &Element, name: &str, value: Option<&str>) -> JsResult {
    match (name, value) {
        ("value", _) => Ok(()),
        ("checked", _) => Reflect::set(element, &name.into(), &value.is_some().into()).map(drop),
        // The style attribute is barred by the Content-Security-Policy, but this way in is not.
        _ if name.starts_with("--") => {
            element.unchecked_ref::<HtmlElement>().style().set_property(name, value.unwrap_or(""))
        }
        (_, Some(value)) => element.set_attribute(name, value),
        (_, None) => element.remove_attribute(name),
    }
}

/// The value of a form control.
pub fn value(element: &Element) -> String {
    Reflect::get(element, &"value".into()).ok().and_then(|value| value.as_string()).unwrap_or_default()
}

/// Setting the value that a field has already would move its caret.
fn set_value(element: &Element, new: &str) -> JsResult {
    if value(element) != new {
        Reflect::set(element, &"value".into(), &new.into())?;
    }
    Ok(())
}
