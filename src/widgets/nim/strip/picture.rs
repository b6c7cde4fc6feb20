//! The strip itself. Arcs above it lead to single heaps, and forks below it to both parts of a split.

use nimtower_model::nim::{Action, Remainder, Strip};
use web_sys::Element;
use yew::prelude::*;

use crate::browser::dom;
use crate::i18n::{Lang, nim as text};
use crate::widgets::nim::words;

/// The picture's units, of which 16 are an em.
const CELL: u32 = 44;
const MARGIN: u32 = 52;
const TOP: u32 = 62;
const BOTTOM: u32 = TOP + 66;
const LANE: u32 = 24;
/// Further splits are only listed, and further remainders only counted.
const MOST_LANES: usize = 14;
const MOST_LISTED: usize = 120;

#[derive(Properties, PartialEq)]
pub struct StripPictureProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub strip: Strip,
    pub selected: u32,
    /// How many values are shown. The next one is the blank.
    pub known: usize,
    /// The heaps whose first answer was wrong.
    #[prop_or_default]
    pub missed: Vec<u32>,
}

#[component]
pub fn StripPicture(props: &StripPictureProps) -> Html {
    let (lang, strip, selected) = (props.lang, &props.strip, props.selected);
    let window = use_node_ref();
    use_effect_with((window.clone(), selected), |(window, _)| _ = follow_selection(window));

    let remainders = strip.remainders(selected);
    let is_known = (selected as usize) < props.known;
    let splits = remainders.iter().filter(|it| it.right > 0).take(MOST_LANES);
    let forks =
        (1..).zip(splits).map(|(lane, &it)| fork(selected, it, lane, sum(strip, it, is_known)));
    let forks: Vec<_> = forks.collect();
    let arcs = remainders.iter().filter(|it| it.right == 0).map(|it| arc(selected, it.left));
    let heaps = 0..strip.values().len() as u32;
    let (width, height) = (MARGIN + heaps.end * CELL + 4, BOTTOM + forks.len() as u32 * LANE + 12);
    let onkeydown = props.send.filter_reform(move |event| step(&event, selected));
    let equation = match strip.values().get(selected as usize).filter(|_| is_known) {
        Some(value) => {
            format!("G({selected}) = {} = {value}", words::mex(&strip.options(selected)))
        }
        None => format!("G({selected}) = ?"),
    };
    let item = |&rest: &Remainder| {
        let name = words::remainder(rest.left, rest.right);
        html! { <li>{ format!("→ {name}: ") }<b>{ sum(strip, rest, is_known) }</b></li> }
    };
    let count = remainders.len().saturating_sub(MOST_LISTED);
    html! {
        <>
            <div ref={window} class="nim-strip" role="group" aria-label={text::strip_keys(lang)}
                onkeydown={move |event| _ = onkeydown.emit(event)}>
                <svg viewBox={format!("0 0 {width} {height}")} width={format!("{}em", width / 16)}>
                    <g class="names" aria-hidden="true">
                        <text x="24" y={(TOP + 13).to_string()}>{ "n" }</text>
                        <text x="24" y={(TOP + 46).to_string()}>{ "G(n)" }</text>
                    </g>
                    <g>{ for heaps.map(|heap| cell(props, heap, &remainders)) }</g>
                    <g class="ways" aria-hidden="true">{ for arcs.chain(forks) }</g>
                </svg>
            </div>
            <p class="nim-equation" aria-live="polite">{ equation }</p>
            <ul class="nim-remainders" aria-label={text::remainders(lang)}>
                { remainders.iter().take(MOST_LISTED).map(item).collect::<Html>() }
                if count > 0 { <li>{ text::MoreMoves { count }.text(lang) }</li> }
                if remainders.is_empty() { <li>{ text::no_remainder(lang) }</li> }
            </ul>
        </>
    }
}

/// Keeps the selected heap in the window, and the focus on it if the strip has that.
fn follow_selection(window: &NodeRef) -> Option<()> {
    let window: Element = window.cast()?;
    let cell = dom::find(&window, "[aria-pressed=true]")?;
    if window.matches(":focus-within") == Ok(true) {
        dom::focus(&cell);
    }
    let (outer, inner) = (window.get_bounding_client_rect(), cell.get_bounding_client_rect());
    let hidden = (inner.right() - outer.right()).max(0.0) + (inner.left() - outer.left()).min(0.0);
    if hidden != 0.0 {
        window.scroll_by_with_x_and_y(hidden + inner.width().copysign(hidden) / 2.0, 0.0);
    }
    Some(())
}

fn step(event: &KeyboardEvent, selected: u32) -> Option<Action> {
    let heap = match event.key().as_str() {
        _ if dom::has_modifier(event) => return None,
        "ArrowLeft" => selected.saturating_sub(1),
        "ArrowRight" => selected + 1,
        "Home" => 0,
        "End" => u32::MAX,
        _ => return None,
    };
    event.prevent_default();
    Some(Action::SelectHeap(heap))
}

/// The value of a remainder. For the blank, a nim-sum is left to work out.
fn sum(strip: &Strip, rest: Remainder, with_result: bool) -> String {
    let [left, right] = [rest.left, rest.right].map(|heap| strip.values()[heap as usize]);
    match (rest.right, with_result) {
        (0, _) => left.to_string(),
        (_, true) => format!("{left} ⊕ {right} = {}", rest.value),
        (_, false) => format!("{left} ⊕ {right}"),
    }
}

fn middle(heap: u32) -> u32 {
    MARGIN + heap * CELL + CELL / 2
}

fn cell(props: &StripPictureProps, heap: u32, remainders: &[Remainder]) -> Html {
    let (lang, index) = (props.lang, heap as usize);
    let value = props.strip.values().get(index).filter(|_| index < props.known);
    let label = match value {
        Some(value) => text::StripCell { heap, value }.text(lang),
        None => text::StripBlank { heap }.text(lang),
    };
    let (is_selected, is_ahead) = (heap == props.selected, index > props.known);
    let is_reached = remainders.iter().any(|it| it.left == heap || it.right == heap && heap > 0);
    let is_missed = props.missed.contains(&heap);
    let class = classes!(
        "cell",
        is_selected.then_some("selected"),
        is_reached.then_some("reached"),
        is_missed.then_some("missed")
    );
    html! {
        <g {class} transform={format!("translate({} {TOP})", middle(heap))}>
            <rect class="size" x="-22" width="44" height="26" />
            <rect class="value" x="-22" y="26" width="44" height="40" />
            <text y="13" class="size" aria-hidden="true">{ heap }</text>
            <text y="46" class="value" aria-hidden="true">
                if let Some(value) = value { { value } } else if !is_ahead { { "?" } }
            </text>
            if is_missed { <path d="M12 26h10v10z" /> }
            <rect class="button-area" x="-22" width="44" height="66" role="button" aria-label={label}
                aria-pressed={is_selected.to_string()} aria-disabled={is_ahead.then_some("true")}
                tabindex={if is_selected { "0" } else { "-1" }} data-strip={heap.to_string()}
                onclick={props.send.reform(move |_| Action::SelectHeap(heap))} />
        </g>
    }
}

fn arc(from: u32, to: u32) -> Html {
    let (start, end) = (middle(from), middle(to));
    // Longer arcs are higher, and approach the picture's edge.
    let (length, foot) = (from - to, TOP - 7);
    let peak = foot as i32 - (76 * length / (length + 2)) as i32;
    html! {
        <g>
            <path d={format!("M{start} {TOP}C{start} {peak} {end} {peak} {end} {foot}")} />
            <path class="head" d={format!("M{end} {TOP}l-4-8h8z")} />
        </g>
    }
}

fn fork(from: u32, rest: Remainder, lane: u32, sum: String) -> Html {
    let (start, depth) = (middle(from), BOTTOM + lane * LANE);
    // Equal parts are two arrows to one heap.
    let apart = if rest.left == rest.right { 6 } else { 0 };
    let (near, far) = (middle(rest.left) + apart, middle(rest.right) - apart);
    let label_at = if start - near > 2 * CELL { (start + near) / 2 } else { (start + far) / 2 };
    let rise = LANE - 10;
    html! {
        <g>
            <path class="guide" d={format!("M{near} {BOTTOM}V{depth}M{far} {BOTTOM}V{depth}")} />
            <path d={format!("M{start} {BOTTOM}V{depth}H{far}v-{rise}M{near} {depth}v-{rise}")} />
            <path class="head" d={format!("M{near} {0}l-4 8h8zM{far} {0}l-4 8h8z", depth - rise - 4)} />
            <text x={label_at.to_string()} y={(depth - 9).to_string()}>{ sum }</text>
        </g>
    }
}
