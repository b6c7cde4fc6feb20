//! The call stack, the call tree and the printed output, as they are at one step.

use nimtower_model::code::{Branch, MAX_TRACED_LINES, Playback};
use web_sys::Element;
use yew::prelude::*;

use crate::i18n::{Lang, code as text};

/// Of a longer output, only the end is shown.
const SHOWN_BYTES: usize = 20_000;
/// Deeper calls are indented no further.
const DEEPEST_INDENT: usize = 12;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub playback: Playback,
    pub shows_calls: bool,
}

#[component]
pub fn Calls(Props { lang, playback, shows_calls }: &Props) -> Html {
    let (lang, trace) = (*lang, playback.trace());
    let has_calls = *shows_calls && trace.has_calls();
    let output = playback.output();
    let hidden = output.ceil_char_boundary(output.len().saturating_sub(SHOWN_BYTES));
    let frame = |label: &str| html! { <li>{ label }</li> };
    html! {
        <div class="code-panes">
            if has_calls {
                <Pane name="stack" title={text::stack(lang)}>
                    <ol>{ for playback.stack().into_iter().rev().map(frame) }</ol>
                </Pane>
                <Pane name="tree" title={text::tree(lang)}>
                    <ul>{ for playback.tree().into_iter().map(branch) }</ul>
                </Pane>
            }
            if trace.has_output() {
                <Pane name="output" title={text::output(lang)}>
                    <pre>{ if hidden > 0 { "…" } else { "" } }{ &output[hidden..] }</pre>
                </Pane>
            }
            if has_calls && trace.is_abridged {
                <p class="note">{ text::Abridged { lines: MAX_TRACED_LINES }.text(lang) }</p>
            }
        </div>
    }
}

fn branch(Branch { label, depth, is_open }: Branch) -> Html {
    let guides = (0..depth.min(DEEPEST_INDENT)).map(|_| html! { <i /> });
    html! {
        <li aria-level={(depth + 1).to_string()} aria-current={is_open.then_some("step")}>
            { for guides }<span>{ label }</span>
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct PaneProps {
    name: &'static str,
    title: &'static str,
    children: Html,
}

/// A box that keeps its latest row in view.
#[component]
fn Pane(props: &PaneProps) -> Html {
    let node = use_node_ref();
    use_effect({
        let node = node.clone();
        move || _ = node.cast::<Element>().map(|pane| pane.set_scroll_top(pane.scroll_height()))
    });
    html! {
        <div class="code-pane" part="pane" data-pane={props.name}>
            <p class="label" aria-hidden="true">{ props.title }</p>
            <div ref={node} role="group" aria-label={props.title} tabindex="0" dir="ltr">{ props.children.clone() }</div>
        </div>
    }
}
