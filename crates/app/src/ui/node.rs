//! A tree of HTML elements, which the shell keeps the document equal to.
//!
//! Children are matched by their place. A child that is `None` keeps its place, so its siblings keep their focus.

use std::borrow::Cow;
use std::rc::Rc;

/// Makes the message that an element sends when it fires, from the element's value.
pub type Handler<M> = Rc<dyn Fn(&str) -> M>;

type Text = Cow<'static, str>;

/// What an element holds.
#[derive(Clone)]
pub enum Content<M> {
    Children(Vec<Node<M>>),
    /// Plain text, never read as markup.
    Text(Text),
    /// SVG that the app itself wrote.
    Svg(Rc<str>),
}

/// An element whose events are messages of type `M`. It is boxed so that the builder's calls move one pointer.
#[derive(Clone)]
pub struct Node<M>(Box<Element<M>>);

#[derive(Clone)]
pub struct Element<M> {
    /// Empty for a place that is kept for a child that is absent.
    pub tag: &'static str,
    /// An element whose key changes is made anew rather than patched.
    pub key: Text,
    /// `value` and `checked` are set as properties, and names that start with `--` as CSS variables.
    pub attributes: Vec<(&'static str, Text)>,
    pub handlers: Vec<(&'static str, Handler<M>)>,
    pub content: Content<M>,
}

/// An element, from its tag and any classes: `"div"`, `"p.note.small"`.
pub fn el<M>(selector: &'static str) -> Node<M> {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let attributes = if classes.is_empty() { Vec::new() } else { vec![("class", classes.replace('.', " ").into())] };
    let content = Content::Children(Vec::new());
    Node(Box::new(Element { tag, key: "".into(), attributes, handlers: Vec::new(), content }))
}

impl<M> std::ops::Deref for Node<M> {
    type Target = Element<M>;

    fn deref(&self) -> &Element<M> {
        &self.0
    }
}

impl<M: 'static> Node<M> {
    pub fn attr(mut self, name: &'static str, value: impl Into<Text>) -> Self {
        self.0.attributes.retain(|(own, _)| *own != name);
        self.0.attributes.push((name, value.into()));
        self
    }

    /// An attribute that is there or not, such as `hidden` or `checked`.
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.attr(name, "") } else { self }
    }

    pub fn id(self, id: impl Into<Text>) -> Self {
        self.attr("id", id)
    }

    pub fn class(self, class: &str) -> Self {
        let all = self.get("class").map_or_else(|| class.to_owned(), |others| [others, class].join(" "));
        self.attr("class", all)
    }

    pub fn class_if(self, class: &str, on: bool) -> Self {
        if on { self.class(class) } else { self }
    }

    pub fn key(mut self, key: impl Into<Text>) -> Self {
        self.0.key = key.into();
        self
    }

    /// Makes a button a toggle.
    pub fn pressed(self, pressed: bool) -> Self {
        self.attr("aria-pressed", if pressed { "true" } else { "false" })
    }

    /// A control that is not enabled fires nothing, but can still hold the focus.
    pub fn enabled(self, enabled: bool) -> Self {
        if enabled { self } else { self.attr("aria-disabled", "true") }
    }

    /// Lets a control be pressed again at once. Any other takes a double click as one press.
    pub fn repeats(self) -> Self {
        self.attr("data-repeats", "")
    }

    /// Makes the element a named group of controls.
    pub fn group(self, name: &'static str) -> Self {
        self.attr("role", "group").attr("aria-label", name)
    }

    /// Replaces the content with text.
    pub fn text(mut self, text: impl Into<Text>) -> Self {
        self.0.content = Content::Text(text.into());
        self
    }

    /// Replaces the content with SVG that the app itself wrote.
    pub fn svg(mut self, svg: impl Into<Rc<str>>) -> Self {
        self.0.content = Content::Svg(svg.into());
        self
    }

    /// Adds a child, or keeps a place for one. Text or SVG that was there already becomes the first child.
    pub fn child(mut self, child: impl Into<Option<Self>>) -> Self {
        let mut children = match std::mem::replace(&mut self.0.content, Content::Children(Vec::new())) {
            Content::Children(children) => children,
            Content::Text(text) => vec![el("span").text(text)],
            Content::Svg(svg) => vec![el("span").svg(svg)],
        };
        children.push(child.into().unwrap_or_else(|| el("")));
        self.0.content = Content::Children(children);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Listens for `click`, `input`, `change`, `submit`, `close`, `pointerover`, `pointerout`, or `arrow` (an arrow
    /// key, whose name is the value).
    pub fn on(mut self, event: &'static str, message: impl Fn(&str) -> M + 'static) -> Self {
        self.0.handlers.push((event, Rc::new(message)));
        self
    }

    pub fn on_click(self, message: M) -> Self
    where
        M: Clone,
    {
        self.on("click", move |_| message.clone())
    }

    /// The same element, with its messages wrapped for whoever holds its feature.
    pub fn map<N: 'static>(self, wrap: fn(M) -> N) -> Node<N> {
        let Element { tag, key, attributes, handlers, content } = *self.0;
        let wrapped =
            |(event, handler): (_, Handler<M>)| (event, Rc::new(move |value: &str| wrap(handler(value))) as _);
        let content = match content {
            Content::Children(children) => {
                Content::Children(children.into_iter().map(|child| child.map(wrap)).collect())
            }
            Content::Text(text) => Content::Text(text),
            Content::Svg(svg) => Content::Svg(svg),
        };
        Node(Box::new(Element { tag, key, attributes, handlers: handlers.into_iter().map(wrapped).collect(), content }))
    }

    /// The value of an attribute.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| &**value)
    }

    /// The handler of an event, unless the control is disabled.
    pub fn handler(&self, event: &str) -> Option<Handler<M>> {
        let found = self.handlers.iter().find(|(own, _)| *own == event);
        found.filter(|_| self.get("aria-disabled").is_none()).map(|(_, handler)| Rc::clone(handler))
    }

    pub fn content_mut(&mut self) -> &mut Content<M> {
        &mut self.0.content
    }

    /// Takes the children out.
    pub fn take_children(&mut self) -> Vec<Self> {
        match &mut self.0.content {
            Content::Children(children) => std::mem::take(children),
            _ => Vec::new(),
        }
    }
}
