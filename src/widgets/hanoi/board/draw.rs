//! The board as HTML and SVG.

use std::rc::Rc;

use nimtower_core::hanoi::{Move, Peg, Position, Rules, Variant};
use yew::{Html, classes, html};

use super::colour::{disk_colour, gold};
use super::layout::{Layout, Share, WHOLE};
use super::{Board, Scene};
use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Icon, handler};
use crate::widgets::hanoi::words;

/// Thinner disks have no room for a number.
const MOST_NUMBERED: u8 = 20;
const LARGEST_DIGITS: u32 = 600;

fn share(length: u32) -> String {
    Share(length).to_string()
}

impl Board {
    pub fn view(self: &Rc<Self>, lang: Lang, scene: &Scene) -> Html {
        let (layout, position) = (self.layout, self.position.emit(()));
        self.written.set(Some(position));
        let pegs = layout.left_to_right();
        let pegs = pegs.map(|peg| self.peg(lang, scene, position, peg));
        let class = classes!(
            "board",
            layout.is_ring().then_some("ring"),
            (layout.disks > MOST_NUMBERED).then_some("thin"),
            scene.is_won.then_some("won"),
        );
        if scene.is_still {
            let name = words::position(lang, layout.variant, position);
            return html! {
                <div ref={&self.root} {class} part="board" role="img" aria-label={name}>
                    { tracks(layout) }
                    { pegs.collect::<Html>() }
                </div>
            };
        }
        html! {
            <div ref={&self.root} {class} part="board" role="group" aria-label={scene.name}
                onpointerdown={handler(self, Self::pointer_down)}
                onpointermove={handler(self, Self::pointer_move)}
                onpointerup={handler(self, Self::pointer_up)}
                onpointercancel={handler(self, Self::pointer_lost)}
                onlostpointercapture={handler(self, Self::pointer_lost)}
                onclick={handler(self, Self::click)} onkeydown={handler(self, Self::key_down)}>
                { tracks(layout) }
                { pegs.collect::<Html>() }
            </div>
        }
    }

    fn peg(&self, lang: Lang, scene: &Scene, position: Position, peg: Peg) -> Html {
        let layout = self.layout;
        let from = self.hand.get().held.map(|disk| position.peg_of(disk));
        let is_target =
            from.is_some_and(|from| from != peg && (scene.allows)(Move::new(from, peg)));
        let is_goal = (scene.goal).is_some_and(|goal| goal.is_reached(position.gathered_on(peg)));
        let class = classes!(
            "peg",
            is_goal.then_some("goal"),
            is_target.then_some("target"),
            scene
                .hint
                .is_some_and(|step| step.to == peg)
                .then_some("hinted"),
        );
        let disks = position
            .stack(peg)
            .map(|disk| self.disk(scene, position, disk));
        let tip = share(layout.rod_top(peg) + 150);
        let key = scene
            .keys
            .and_then(|keys| keys.get(peg.index()..=peg.index()));
        html! {
            <div {class} part="peg" data-peg={peg.to_string()} role="button"
                tabindex={(!scene.is_still).then_some("0")}
                aria-pressed={if from == Some(peg) { "true" } else { "false" }}
                aria-label={words::peg(lang, position, peg, is_goal)}>
                <svg aria-hidden="true">
                    <line class="rod" x1="50%" x2="50%" y1={tip.clone()} y2={share(layout.floor(peg))} />
                    <line class="rod tip" x1="50%" x2="50%" y1={tip.clone()} y2={tip} />
                    { for disks }
                </svg>
                <span class="letter" aria-hidden="true">
                    { peg.letter() }
                    { if is_goal { Icon::FLAG.view() } else { Html::default() } }
                    { key.map(|key| html! { <kbd>{ key }</kbd> }).unwrap_or_default() }
                </span>
            </div>
        }
    }

    fn disk(&self, scene: &Scene, position: Position, disk: u8) -> Html {
        let layout = self.layout;
        let spot = layout.spot(position, disk, self.raised());
        let colour = if scene.is_golden { gold } else { disk_colour }(disk, layout.disks);
        let (width, height) = (layout.width(disk), layout.thickness());
        let is_hinted = (scene.hint).is_some_and(|step| position.top(step.from) == Some(disk));
        let class = classes!(
            "disk",
            colour.is_dark.then_some("dark"),
            (self.hand.get().held == Some(disk)).then_some("held"),
            is_hinted.then_some("hinted"),
            (scene.frozen == Some(disk)).then_some("frozen"),
        );
        let shape = |class: &'static str, fill: Option<String>| {
            html! {
                <rect {class} x={share((WHOLE - width) / 2)} y={share(spot.top)}
                    width={share(width)} height={share(height)} rx="12" {fill} />
            }
        };
        let (has_room, gloss) = (layout.disks <= MOST_NUMBERED, share(spot.top + height / 7));
        // Thin disks are filled by their number.
        let digits = (height * 4 / 5).min(LARGEST_DIGITS);
        html! {
            <g key={disk} {class} data-disk={disk.to_string()} data-on={spot.peg.to_string()}>
                if has_room { { shape("shade", None) } }
                { shape("body", Some(colour.fill)) }
                if has_room {
                    <line class="gloss" x1={share(WHOLE / 2 - width / 3)}
                        x2={share(WHOLE / 2 + width / 3)} y1={gloss.clone()} y2={gloss} />
                    <text x="50%" y={share(spot.top + height / 2)} font-size={share(digits)}>
                        { disk }
                    </text>
                }
            </g>
        }
    }
}

/// Arrows on the base for the directions that the rules allow.
fn tracks(layout: Layout) -> Html {
    let variant = layout.variant;
    if variant.rules() == Rules::Classic {
        return Html::default();
    }
    let steps = variant
        .pegs()
        .flat_map(|from| variant.pegs().map(move |to| Move::new(from, to)));
    let track = |step: Move| {
        let is_for_smallest = !variant.allows(2, step);
        let is_two_way = variant.rules() != Rules::Cyclic;
        let is_upper = if layout.is_ring() {
            is_for_smallest
        } else {
            step.from < step.to
        };
        let shift = match (is_two_way, is_upper) {
            (false, _) => 200,
            (true, true) => 170,
            (true, false) => 430,
        };
        let between = |place: &dyn Fn(Peg) -> u32, tenths: u32| {
            share((place(step.from) * (10 - tenths) + place(step.to) * tenths) / 10)
        };
        // A ring of arrows lies inside the ring of pegs, where no disk covers it.
        let inset = if layout.is_ring() { 25 } else { 0 };
        let x = |peg| (layout.centre(peg) * (100 - inset) + WHOLE / 2 * inset) / 100;
        let y = |peg| layout.floor(peg) + shift;
        html! {
            <line class={is_for_smallest.then_some("smallest")} marker-end="url(#nimtower-arrow)"
                x1={between(&x, 3)} y1={between(&y, 3)} x2={between(&x, 7)} y2={between(&y, 7)} />
        }
    };
    html! {
        <svg class="tracks" aria-hidden="true">
            <marker id="nimtower-arrow" viewBox="-4 -2 4 4" refX="-1" orient="auto"
                markerWidth="4" markerHeight="4"><path d="M0 0-4-2v4z" /></marker>
            { for steps.filter(|&it| variant.allows(1, it) || variant.allows(2, it)).map(track) }
        </svg>
    }
}

/// A small picture of a position.
pub fn diagram(lang: Lang, variant: Variant, position: Position) -> Html {
    const COLUMN: u32 = 100;
    let layout = Layout::new(variant, position.disks());
    let thickness = (256 / u32::from(layout.disks)).min(56);
    let middle = |peg| layout.column(peg) * COLUMN * 4 + COLUMN * 2;
    let disk = |disk| {
        let width = layout.width(disk) * COLUMN * 4 / WHOLE;
        let top = 280 - (u32::from(position.level(disk)) + 1) * thickness;
        html! {
            <rect x={(middle(position.peg_of(disk)) - width / 2).to_string()} y={top.to_string()}
                width={width.to_string()} height={thickness.to_string()} rx="20"
                fill={disk_colour(disk, layout.disks).fill} />
        }
    };
    let width = layout.columns() * COLUMN * 4;
    let rods: String = variant
        .pegs()
        .map(|peg| format!("M{} 16V290", middle(peg)))
        .collect();
    let pegs: Vec<_> = variant
        .pegs()
        .map(|peg| words::peg(lang, position, peg, false))
        .collect();
    html! {
        <svg class="diagram" viewBox={format!("0 0 {width} 304")} role="img"
            aria-label={text::GoalPicture { pegs: pegs.join(" ") }.text(lang)}>
            <path d={format!("M12 292H{}{rods}", width - 12)} />
            { for (1..=layout.disks).map(disk) }
        </svg>
    }
}
