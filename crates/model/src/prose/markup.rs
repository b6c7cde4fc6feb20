//! Prose as markup. The reader takes only what the compiler writes: every element is closed, every
//! attribute stands in double quotes, and there are no comments.

use std::fmt;
use std::str::FromStr;

use super::{Element, Node, Prose};
use crate::link::escape;

const TAGS: &str = "p a em strong code pre blockquote ul ol li h1 h2 h3 h4 h5 h6 br hr span div \
    table thead tbody tr th td figure figcaption svg path rect text \
    math mi mn mo mtext mspace mrow mfrac msqrt mroot msub msup msubsup munder mover munderover \
    mmultiscripts mprescripts mtable mtr mtd mpadded mphantom menclose";
/// Any other attribute is dropped.
const ATTRIBUTES: &str = "class href start tabindex role aria-label aria-hidden \
    viewBox d x y rx width height depth display displaystyle scriptlevel mathvariant form accent \
    accentunder stretchy symmetric movablelimits largeop lspace rspace minsize maxsize voffset \
    linethickness notation";
const VOID_TAGS: [&str; 2] = ["br", "hr"];
const ADDRESSES: [&str; 2] = ["#/", "https://"];
/// Drawing and dropping a tree take stack for each level.
const MOST_LEVELS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadMarkup;

impl FromStr for Prose {
    type Err = BadMarkup;

    fn from_str(markup: &str) -> Result<Self, BadMarkup> {
        let (mut open, mut nodes) = (Vec::<(Element, Vec<Node>)>::new(), Vec::new());
        let mut pieces = markup.split('<');
        push_text(&mut nodes, pieces.next().unwrap_or_default());
        for piece in pieces {
            let (tag, text) = piece.split_once('>').ok_or(BadMarkup)?;
            if let Some(name) = tag.strip_prefix('/') {
                let closed = open.pop().filter(|(it, _)| it.tag == name);
                let (element, siblings) = closed.ok_or(BadMarkup)?;
                let children = std::mem::replace(&mut nodes, siblings);
                nodes.push(Node::Element(Element { children, ..element }));
            } else if let Some(tag) = tag.strip_suffix('/') {
                nodes.push(Node::Element(read_tag(tag)?));
            } else if open.len() < MOST_LEVELS {
                open.push((read_tag(tag)?, std::mem::take(&mut nodes)));
            } else {
                return Err(BadMarkup);
            }
            push_text(&mut nodes, text);
        }
        open.is_empty().then(|| Self(nodes.into())).ok_or(BadMarkup)
    }
}

fn push_text(nodes: &mut Vec<Node>, text: &str) {
    if !text.is_empty() {
        nodes.push(Node::Text(unescape(text)));
    }
}

fn read_tag(text: &str) -> Result<Element, BadMarkup> {
    let known = |names: &'static str, name: &str| names.split(' ').find(|it| *it == name);
    let (name, mut rest) = text.split_once(' ').unwrap_or((text, ""));
    let tag = known(TAGS, name).ok_or(BadMarkup)?;
    let mut attributes = Vec::new();
    while let Some((name, after)) = rest.split_once("=\"") {
        let (value, after) = after.split_once('"').ok_or(BadMarkup)?;
        let is_safe = |name: &&str| {
            *name != "href" || (tag == "a" && ADDRESSES.iter().any(|it| value.starts_with(it)))
        };
        let name = known(ATTRIBUTES, name.trim()).filter(is_safe);
        attributes.extend(name.map(|name| (name, unescape(value))));
        rest = after;
    }
    Ok(Element { tag, attributes, children: Vec::new() })
}

fn unescape(text: &str) -> String {
    const ENTITIES: [(&str, &str); 7] = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&#x27;", "'"),
        ("&nbsp;", "\u{a0}"),
        ("&amp;", "&"),
    ];
    let replace = |text: String, (entity, plain): &(&str, &str)| text.replace(entity, plain);
    match text.contains('&') {
        true => ENTITIES.iter().fold(text.into(), replace),
        false => text.into(),
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|node| node.fmt(out))
    }
}

impl fmt::Display for Node {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Element { tag, attributes, children } = match self {
            Self::Text(text) => return out.write_str(&escape(text)),
            Self::Element(element) => element,
        };
        write!(out, "<{tag}")?;
        for (name, value) in attributes {
            write!(out, " {name}=\"{}\"", escape(value))?;
        }
        if VOID_TAGS.contains(tag) {
            return out.write_str("/>");
        }
        out.write_str(">")?;
        children.iter().try_for_each(|child| child.fmt(out))?;
        write!(out, "</{tag}>")
    }
}
