//! Makes a step's type smaller until the step fits the projector. How much room a text takes
//! depends on the device's fonts, so no style sheet can know it.

use gloo::events::EventListener;
use web_sys::Element;
use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::browser::dom;

const SCALES: [&str; 9] = ["1", ".94", ".88", ".83", ".78", ".73", ".69", ".65", ".61"];

#[component]
pub fn Fitted(props: &ChildrenProps) -> Html {
    let root = use_node_ref();
    use_effect({
        let root = root.clone();
        move || {
            fit(&root);
            let resizing =
                EventListener::new(&gloo::utils::window(), "resize", move |_| fit(&root));
            move || drop(resizing)
        }
    });
    html! { <div ref={root} class="lesson-fitted">{ props.children.clone() }</div> }
}

fn fit(root: &NodeRef) {
    let Some(root) = root.cast::<Element>() else {
        return;
    };
    for scale in SCALES {
        dom::set_style(&root, "--fit", scale);
        if root.scroll_height() <= root.client_height() {
            break;
        }
    }
}
