//! The board with what lies around it. It follows pointer and keys.

use std::rc::Rc;

use gloo::events::EventListener;
use nimtower_model::nim::{Action, Spot, nearest};
use web_sys::Element;
use yew::prelude::*;

use super::board::{self, Pointing, Scene};
use super::input::{self, Aim, Input};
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
    drag_guard: Option<EventListener>,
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
            Input::Act(action) => send.emit(action),
            Input::Go(way) => {
                self.cursor = self.cursor(scene).map(|from| way.from(from, &scene.stops));
                self.cursor.and_then(|to| self.piece(to)).inspect(dom::focus_and_scroll);
            }
            Input::PickHere => _ = self.cursor(scene).map(|spot| send.emit(Action::Pick(spot))),
            Input::Aim(aim) => self.aim = aim,
            // A finger aims only while it drags: its preview would stay after it has lifted.
            Input::Touch(aim) => self.aim = aim.filter(|_| self.dragged.is_some()),
            Input::Focus(spot) => self.cursor = Some(spot),
            Input::Press(spot) => self.dragged = spot,
            Input::Release(spot) => {
                let ends = self.dragged.take().zip(spot);
                if let Some((from, to)) = ends.filter(|(from, to)| from != to) {
                    self.aim = None;
                    send.emit(Action::Drag(from, to));
                }
            }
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
        let props = context.props();
        let scene = &props.scene;
        let (spot, step) = match self.aim {
            Some(Aim::Spot(spot)) => (Some(spot), scene.preview(self.dragged, spot)),
            Some(Aim::Move(step)) => (None, Some(step).filter(|it| scene.board.check(*it).is_ok())),
            None => (None, None),
        };
        let pointing = Pointing {
            cursor: self.cursor(scene),
            aimed: step.map(|it| scene.board.touched_by(it)).unwrap_or_default(),
            line: self.dragged.or(scene.anchor()).zip(spot),
        };
        html! {
            <div ref={&self.root} class={classes!("nim-desk", props.hold.map(|_| "held"))}
                onclick={on(context, input::click)} onkeydown={on(context, input::key)}
                onpointerover={on(context, input::hover)} onpointerdown={on(context, input::press)}
                onpointerup={on(context, input::release)} onfocusin={on(context, input::focus)}
                onpointerleave={on(context, input::leave)} onpointercancel={on(context, input::leave)}
                onfocusout={context.link().callback(|_| Input::Aim(None))}>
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
        if self.drag_guard.is_none() {
            self.drag_guard = self.root.cast().as_ref().map(input::guard_drags);
        }
        if std::mem::take(&mut self.wants_focus) {
            let piece = self.cursor(&props.scene).and_then(|spot| self.piece(spot));
            piece.or_else(|| self.find(".nim-board")).inspect(dom::focus);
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

/// An event is read at once: by the time that a message arrives, it has forgotten its path.
fn on<E: 'static>(context: &Context<Desk>, read: fn(&E, &Scene) -> Vec<Input>) -> Callback<E> {
    let scene = context.props().scene.clone();
    context.link().batch_callback(move |event| read(&event, &scene))
}
