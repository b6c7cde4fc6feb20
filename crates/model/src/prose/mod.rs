//! Formatted text as a tree of nodes.
//!
//! A node can only be one of a few harmless elements, with a few harmless attributes. So a text
//! from a stranger's link can be drawn like any other: it runs no script and loads nothing.

mod markup;

use std::rc::Rc;

pub use markup::BadMarkup;

/// Cheap to clone. It is written and read as the markup that it stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(Rc<[Node]>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Text(String),
    Element(Element),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
}

impl Prose {
    pub fn nodes(&self) -> &[Node] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The words alone, on one line.
    pub fn plain(&self) -> String {
        let mut text = String::new();
        self.0.iter().for_each(|node| node.write_plain(&mut text));
        Vec::from_iter(text.split_whitespace()).join(" ")
    }

    /// What stands in its only paragraph, if that is all that it holds.
    pub fn into_line(self) -> Option<Self> {
        match self.nodes() {
            [Node::Element(only)] if only.tag == "p" => Some(Self(only.children[..].into())),
            _ => None,
        }
    }

    /// Whether an element with this tag is among its blocks.
    pub fn has_block(&self, tag: &str) -> bool {
        let is_one = |node: &Node| matches!(node, Node::Element(it) if it.tag == tag);
        self.0.iter().any(is_one)
    }
}

impl Node {
    fn write_plain(&self, text: &mut String) {
        match self {
            Self::Text(words) => *text += words,
            Self::Element(element) => {
                for (index, child) in element.children.iter().enumerate() {
                    match (element.tag, index) {
                        ("msup", 1) => text.push('^'),
                        ("mfrac", 1) => text.push('/'),
                        _ => {}
                    }
                    child.write_plain(text);
                }
                if matches!(element.tag, "p" | "li" | "pre" | "br" | "td" | "th") {
                    text.push(' ');
                }
            }
        }
    }
}

/// Stores a type as the string that its `Display` writes and its `FromStr` reads.
macro_rules! stored_as_text {
    ($($name:ty),+) => {$(
        impl miniserde::Serialize for $name {
            fn begin(&self) -> miniserde::ser::Fragment<'_> {
                miniserde::ser::Fragment::Str(self.to_string().into())
            }
        }

        const _: () = {
            miniserde::make_place!(Place);

            impl miniserde::de::Visitor for Place<$name> {
                fn string(&mut self, text: &str) -> miniserde::Result<()> {
                    self.out = Some(text.parse().map_err(|_| miniserde::Error)?);
                    Ok(())
                }
            }

            impl miniserde::Deserialize for $name {
                fn begin(out: &mut Option<Self>) -> &mut dyn miniserde::de::Visitor {
                    Place::new(out)
                }
            }
        };
    )+};
}

pub(crate) use stored_as_text;

stored_as_text!(Prose);
