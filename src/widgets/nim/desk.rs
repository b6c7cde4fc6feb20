//! The board with what lies around it. It follows pointer and keys, and turns them into actions.

use std::rc::Rc;

use nimtower_model::nim::{Action, Move, Spot, nearest, neighbour};
use web_sys::Element;
use yew::prelude::*;

use super::board::{self, Pointing, Scene};
use crate::browser::dom;

/// What can vanish under the focus when the board changes.
const FLEETING: &str = ":is(.nim-board, [data-move], [data-option], [data-action=again], \
    [data-action=bring-back], [data-action=draw], [data-action=drawn]):focus-within";

/// While the set-up panel is open, the desk keeps its height, so that no button of the panel moves
/// between two taps. It is measured anew when one of these changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Hold {
    pub family: &'static str,
    pub is_analysed: bool,
    pub is_drawn: bool,
}

#[derive(Properties, PartialEq)]
pub struct DeskProps {
    pub send: Callback<Action>,
    pub scene: Rc<Scene>,
    pub hold: Option<Hold>,
    /// Beside the board. Its `data-move` and `data-option` buttons are moves to aim at and make.
    pub aside: Html,
    /// Under the board.
    pub children: Html,
}

/// What the mouse or the keyboard's focus rests on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Spot(Spot),
    Move(Move),
}

pub enum Input {
    Click(MouseEvent),
    Key(KeyboardEvent),
    Hover(PointerEvent),
    Press(PointerEvent),
    Release(PointerEvent),
    Focus(FocusEvent),
    Blur,
    Leave,
}

#[derive(Default)]
pub struct Desk {
    root: NodeRef,
    aim: Option<Aim>,
    /// The spot that had the focus last.
    cursor: Option<Spot>,
    /// The node that a drag began on.
    dragged: Option<Spot>,
    wants_focus: bool,
    held: Option<Hold>,
}

impl Component for Desk {
    type Message = Input;
    type Properties = DeskProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let DeskProps { send, scene, .. } = context.props();
        let before = (self.aim, self.cursor, self.dragged);
        match input {
            Input::Click(event) => click(&event, scene)
                .into_iter()
                .for_each(|it| send.emit(it)),
            Input::Key(event) => self.key(&event, scene, send),
            // A finger aims only while it drags: its preview would stay after it has lifted.
            Input::Hover(event) if event.pointer_type() == "touch" && self.dragged.is_none() => {}
            Input::Hover(event) => self.aim = aim_of(&event, scene),
            Input::Press(event) => self.press(&event, scene),
            Input::Release(event) => {
                let ends = self.dragged.take().zip(spot_of(&event));
                if let Some((from, to)) = ends.filter(|(from, to)| from != to) {
                    send.emit(Action::Drag(from, to));
                }
                self.aim = self.aim.filter(|_| event.pointer_type() != "touch");
            }
            Input::Focus(event) => {
                self.cursor = spot_of(&event).or(self.cursor);
                if dom::origin(&event).is_some_and(|it| it.matches(":focus-visible") == Ok(true)) {
                    self.aim = aim_of(&event, scene);
                }
            }
            Input::Blur => self.aim = None,
            Input::Leave => (self.aim, self.dragged) = (None, None),
        }
        before != (self.aim, self.cursor, self.dragged)
    }

    fn changed(&mut self, context: &Context<Self>, earlier: &DeskProps) -> bool {
        if context.props().scene.is_other_board(&earlier.scene) {
            self.wants_focus |= self.find(FLEETING).is_some();
            self.aim = self.aim.filter(|aim| matches!(aim, Aim::Spot(_)));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let scene = &props.scene;
        let (spot, step) = match self.aim {
            Some(Aim::Spot(spot)) => (Some(spot), scene.preview(self.dragged, spot)),
            Some(Aim::Move(step)) => (None, Some(step).filter(|it| scene.board.check(*it).is_ok())),
            None => (None, None),
        };
        let pointing = Pointing {
            cursor: self.cursor(scene),
            aimed: step
                .map(|it| scene.board.touched_by(it))
                .unwrap_or_default(),
            line: self.dragged.or(scene.anchor()).zip(spot),
        };
        // The default has to be prevented at once, which a message would be too late for.
        let onkeydown = link.callback(|event: KeyboardEvent| {
            if is_board_key(&event) || event.repeat() && event.key() == "Enter" {
                event.prevent_default();
            }
            Input::Key(event)
        });
        html! {
            <div ref={&self.root} class={classes!("nim-desk", props.hold.map(|_| "held"))} {onkeydown}
                onclick={link.callback(Input::Click)} onpointerover={link.callback(Input::Hover)}
                onpointerdown={link.callback(Input::Press)} onpointerup={link.callback(Input::Release)}
                onpointerleave={link.callback(|_| Input::Leave)} onpointercancel={link.callback(|_| Input::Leave)}
                onfocusin={link.callback(Input::Focus)} onfocusout={link.callback(|_| Input::Blur)}>
                <div class="nim-play">
                    { board::view(scene, pointing) }
                    { props.children.clone() }
                </div>
                { props.aside.clone() }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let props = context.props();
        if std::mem::take(&mut self.wants_focus) {
            let piece = self.cursor(&props.scene).and_then(|spot| self.piece(spot));
            piece
                .or_else(|| self.find(".nim-board"))
                .inspect(dom::focus);
        }
        if std::mem::replace(&mut self.held, props.hold) != props.hold {
            self.hold_height();
        }
    }
}

impl Desk {
    /// The board's one tab stop.
    fn cursor(&self, scene: &Scene) -> Option<Spot> {
        nearest(&scene.stops, self.cursor.unwrap_or(scene.home()))
    }

    fn key(&self, event: &KeyboardEvent, scene: &Scene, send: &Callback<Action>) {
        let Some(from) = self.cursor(scene).filter(|_| is_board_key(event)) else {
            return;
        };
        let (stops, row_end) = (&scene.stops, |column| Spot { column, ..from });
        let to = match event.key().as_str() {
            "ArrowLeft" => neighbour(stops, from, 0, -1),
            "ArrowRight" => neighbour(stops, from, 0, 1),
            "ArrowUp" => neighbour(stops, from, -1, 0),
            "ArrowDown" => neighbour(stops, from, 1, 0),
            "Home" => nearest(stops, row_end(0)),
            "End" => nearest(stops, row_end(u32::MAX)),
            "Escape" => return send.emit(Action::Cancel),
            // A held key would play both sides.
            _ if event.repeat() => return,
            _ => {
                return spot_of(event)
                    .into_iter()
                    .for_each(|it| send.emit(Action::Pick(it)));
            }
        };
        self.piece(to.unwrap_or(from))
            .inspect(dom::focus_and_scroll);
    }

    fn press(&mut self, event: &PointerEvent, scene: &Scene) {
        let is_main = event.is_primary() && event.button() == 0;
        self.dragged = spot_of(event).filter(|&spot| is_main && scene.can_drag(spot));
        if let Some(node) = dom::origin(event).filter(|_| self.dragged.is_some()) {
            // A finger is tied to what it touched first, and would never reach another node.
            _ = node.release_pointer_capture(event.pointer_id());
        }
    }

    fn hold_height(&self) -> Option<()> {
        let (desk, board): (Element, _) = (self.root.cast()?, self.find(".nim-board")?);
        let set = |height: Option<i32>, property| {
            let height = height.filter(|&it| it > 0).map(|it| format!("{it}px"));
            dom::set_style(&desk, property, &height.unwrap_or_default());
        };
        set(None, "height");
        set(None, "--held-room");
        let room = board.first_element_child()?.client_height();
        set(self.held.map(|_| desk.client_height() + 1), "height");
        set(self.held.map(|_| room), "--held-room");
        Some(())
    }

    fn piece(&self, spot: Spot) -> Option<Element> {
        self.find(&format!("[data-spot='{}']", board::spot_name(spot)))
    }

    fn find(&self, selector: &str) -> Option<Element> {
        dom::find(&self.root.cast()?, selector)
    }
}

/// Escape is left to the page unless there is a pick to let go of.
fn is_board_key(event: &KeyboardEvent) -> bool {
    let board = dom::origin(event).and_then(|it| it.closest(".nim-board").ok()?);
    board.is_some_and(|board| match event.key().as_str() {
        _ if dom::has_modifier(event) => false,
        "Escape" => dom::find(&board, "[aria-pressed]").is_some(),
        "Home" | "End" | "Enter" | " " => true,
        key => key.starts_with("Arrow"),
    })
}

fn click(event: &MouseEvent, scene: &Scene) -> Option<Action> {
    match (
        aim_of(event, scene),
        dom::attribute_at(event, "data-ground").as_deref(),
    ) {
        (Some(Aim::Spot(spot)), _) => Some(Action::Pick(spot)),
        // The list is another after each move, so a double click would make two.
        (Some(Aim::Move(step)), _) => (event.detail() < 2).then_some(Action::Play(step)),
        (None, Some("squares")) => Some(Action::Miss),
        // A drag across a graph ends with a click on the felt.
        (None, Some(_)) if scene.board.graph().is_none() => Some(Action::Cancel),
        (None, _) => None,
    }
}

fn aim_of(event: &Event, scene: &Scene) -> Option<Aim> {
    let step =
        dom::attribute_at(event, "data-move").or_else(|| dom::attribute_at(event, "data-option"));
    match step {
        Some(step) => scene.board.read_move(&step).map(Aim::Move),
        None => spot_of(event).map(Aim::Spot),
    }
}

fn spot_of(event: &Event) -> Option<Spot> {
    let spot = dom::attribute_at(event, "data-spot")?;
    let (row, column) = spot.split_once(',')?;
    let (row, column) = (row.parse().ok()?, column.parse().ok()?);
    Some(Spot { row, column })
}
