//! Draws compiled text node by node, so that none of it is ever parsed as HTML.

use nimtower_model::link::Route;
use nimtower_model::prose::{Element, Node, Prose};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::frame::Env;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub prose: Prose,
    #[prop_or("prose")]
    pub class: &'static str,
}

/// A text may be in another language than the page, so it finds its own direction.
#[component]
pub fn ProseBlock(props: &Props) -> Html {
    html! { <div class={props.class} dir="auto">{ line(&props.prose, &props.env) }</div> }
}

pub fn block(prose: &Prose, class: &'static str, env: &Env) -> Html {
    html! { if !prose.is_empty() { <ProseBlock env={env.clone()} prose={prose.clone()} {class} /> } }
}

/// The nodes with no element around them.
pub fn line(prose: &Prose, env: &Env) -> Html {
    prose.nodes().iter().map(|it| node(it, env)).collect()
}

fn node(source: &Node, env: &Env) -> Html {
    let Element { tag, attributes, children } = match source {
        Node::Text(text) => return text.clone().into(),
        Node::Element(element) => element,
    };
    let mut drawn = VTag::new(*tag);
    for (name, value) in attributes {
        match *name {
            "href" => link(&mut drawn, value, env),
            name => drawn.add_attribute(name, value.clone()),
        }
    }
    drawn.add_children(children.iter().map(|it| node(it, env)));
    drawn.into()
}

/// Away from the site, a route opens the site in a new tab, or is plain text if the site's address
/// is unknown.
fn link(anchor: &mut VTag, address: &str, env: &Env) {
    let elsewhere = match (address.starts_with('#'), &env.site) {
        (true, _) if env.is_site => return anchor.add_attribute("href", address.to_owned()),
        (true, None) => return,
        (true, Some(site)) => {
            let mut route = Route::parse(address);
            route.options.set("lang", env.lang.tag());
            format!("{site}{route}")
        }
        (false, _) => address.into(),
    };
    anchor.add_attribute("href", elsewhere);
    anchor.add_attribute("target", "_blank");
    anchor.add_attribute("rel", "noreferrer");
}
