//! The board. Its own state is its size, the pointer on it, and the scene that it last drew.

use gloo::events::EventListener;
use nimtower_core::hanoi;
use nimtower_model::hanoi::Gesture;
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};
use yew::{AttrValue, Callback, Component, Context, Html, NodeRef, classes, html};

use super::base::Base;
use super::demo::Demo;
use super::disk::DiskProps;
use super::input::{self, Key, Keyboard};
use super::layout::{Layout, PIXEL, Point};
use super::motion::{Flight, Scene};
use super::names::{describe_peg, describe_position};
use super::paints::Paints;
use super::peg::Peg;
use super::press::{Pointer, Press};
use super::props::BoardProps;
use super::size_watch::SizeWatch;
use crate::browser::dom;
use crate::i18n::hanoi_board as text;
use crate::ui::ends_double_tap;

/// Until the board has been measured, as while it is hidden.
const USUAL_SIZE: Point = Point::new(720 * PIXEL, 340 * PIXEL);
/// A click this soon after a pointer went up belongs to that pointer.
const ECHO_MILLIS: f64 = 100.0;

pub struct Board {
    root: NodeRef,
    paints: Paints,
    size: Point,
    press: Option<Press>,
    /// When a pointer last went up, to tell its click from a screen reader's.
    released_at: f64,
    drawn: Option<Scene>,
    _size_watch: Option<SizeWatch>,
    touch_guard: Option<Vec<EventListener>>,
}

pub enum Message {
    Resized,
    Down(Pointer, hanoi::Peg, Option<u8>),
    Moved(Pointer),
    Up(Pointer, f64),
    Lost(Pointer),
    /// Screen readers and voice control click without a pointer.
    Clicked(hanoi::Peg, f64),
    Keyed(Gesture),
}

impl Component for Board {
    type Message = Message;
    type Properties = BoardProps;

    fn create(_: &Context<Self>) -> Self {
        Self {
            root: NodeRef::default(),
            paints: Paints::unique(),
            size: USUAL_SIZE,
            press: None,
            released_at: f64::NEG_INFINITY,
            drawn: None,
            _size_watch: None,
            touch_guard: None,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (props, before) = (context.props(), (self.size, self.scene(context.props())));
        let is_own = |press: &mut Press, pointer: Pointer| press.origin.id == pointer.id;
        match message {
            Message::Resized => self.size = self.measure().unwrap_or(self.size),
            Message::Down(pointer, peg, disk) => match self.press.take() {
                Some(first) if first.origin.id != pointer.id => props.report(Gesture::PutBack),
                _ => self.press = Some(Press::begin(pointer, peg, disk, props)),
            },
            Message::Moved(pointer) => {
                if let Some(press) = self.press.as_mut().filter(|it| it.origin.id == pointer.id) {
                    press.move_to(pointer.at, props);
                }
            }
            Message::Up(pointer, time) => {
                self.released_at = time;
                if let Some(press) = self.press.take_if(|press| is_own(press, pointer)) {
                    press.end(self.layout(props).peg_at(pointer.at), props);
                }
            }
            Message::Lost(pointer) => {
                if self.press.take_if(|press| is_own(press, pointer)).is_some() {
                    props.report(Gesture::PutBack);
                }
            }
            Message::Clicked(_, time) if (time - self.released_at).abs() < ECHO_MILLIS => {}
            Message::Clicked(peg, _) => props.report(Gesture::Tap(peg)),
            Message::Keyed(gesture) => {
                self.press = None;
                props.report(gesture);
            }
        }
        before != (self.size, self.scene(props))
    }

    fn changed(&mut self, context: &Context<Self>, old: &BoardProps) -> bool {
        let props = context.props();
        // Once its disk is taken away, a pointer that is still down has nothing more to say.
        self.press.take_if(|press| press.carried(old).is_some() && press.carried(props).is_none());
        self.drawn.take_if(|_| old.variant != props.variant);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let (layout, paints) = (self.layout(props), self.paints);
        let class = classes!("board", "tower", props.is_won.then_some("won"));
        let drawing = html! {
            <>
                <Base {layout} {paints} />
                { self.pegs(props) }
                if let Some(step) = props.demo && props.held.is_none()
                    && let Some(disk) = props.position.top(step.from) {
                    <Demo {layout} {paints} position={props.position} {step} {disk} />
                }
            </>
        };
        let is_live = props.on_gesture.is_some();
        let name = match &props.name {
            _ if !is_live => describe_position(props.lang, props.variant, props.position).into(),
            Some(name) => name.clone(),
            None => AttrValue::from(text::board(props.lang)),
        };
        let on = |read| is_live.then(|| self.on_pointer(context, read));
        html! {
            <div ref={&self.root} {class} part="board" aria-label={name}
                role={if is_live { "group" } else { "img" }}
                onpointerdown={on(pointer_down)}
                onpointermove={on(|_, pointer, _| Some(Message::Moved(pointer)))}
                onpointerup={on(|event, pointer, _| Some(Message::Up(pointer, event.time_stamp())))}
                onpointercancel={on(|_, pointer, _| Some(Message::Lost(pointer)))}
                onlostpointercapture={on(|_, pointer, _| Some(Message::Lost(pointer)))}
                onclick={context.link().batch_callback(click)} onkeydown={on_key(context, self.root.clone())}>
                { drawing }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        self.drawn = Some(self.scene(context.props()));
        let Some(root) = self.root.cast::<Element>() else {
            return;
        };
        if is_first {
            self._size_watch =
                SizeWatch::new(&root, context.link().callback(|()| Message::Resized));
        }
        let is_live = context.props().on_gesture.is_some();
        if is_live != self.touch_guard.is_some() {
            self.touch_guard = is_live.then(|| input::guard_touches(&root));
        }
    }
}

type ReadPointer = fn(&PointerEvent, Pointer, &Element) -> Option<Message>;

impl Board {
    fn layout(&self, props: &BoardProps) -> Layout {
        Layout::new(props.variant, props.position.disks(), self.size)
    }

    fn scene(&self, props: &BoardProps) -> Scene {
        let carried = (self.press).and_then(|press| Some((press.carried(props)?, press)));
        let is_kept_down = carried.is_some_and(|(_, press)| press.keeps_down());
        Scene {
            position: props.position,
            raised: props.held.filter(|_| !is_kept_down),
            dragged: carried.and_then(|(disk, press)| Some((disk, press.offset?))),
        }
    }

    fn pegs(&self, props: &BoardProps) -> Html {
        let (layout, paints, scene) = (self.layout(props), self.paints, self.scene(props));
        let (position, millis) = (props.position, props.flight_millis);
        let flights = self.drawn.map(|drawn| scene.flights(&drawn, &layout, millis));
        let flight_of = |disk| -> Option<Flight> {
            let found = flights.iter().flatten().find(|flight| flight.0 == disk);
            found.map(|flight| flight.1.clone())
        };
        let hinted = props.hint.and_then(|step| position.top(step.from));
        let disk = |number| DiskProps {
            layout,
            paints,
            number,
            peg: position.peg_of(number),
            pose: scene.pose(&layout, number),
            flight: flight_of(number),
            is_held: props.held == Some(number),
            is_hinted: hinted == Some(number),
            is_frozen: props.frozen == Some(number),
            is_golden: props.is_golden,
        };
        let aimed_at =
            (self.press).and_then(|press| layout.peg_at(press.origin.at + press.offset?));
        let peg = |peg: hanoi::Peg| {
            let is_goal = props.goal.is_some_and(|goal| goal.is_reached(position.gathered_on(peg)));
            let name =
                props.on_gesture.as_ref().map(|_| describe_peg(props.lang, position, peg, is_goal));
            html! {
                <Peg {layout} {paints} {peg} {is_goal} name={name.map(AttrValue::from)}
                    disks={position.stack(peg).filter(|_| !props.is_rushing()).map(disk).collect::<Vec<_>>()}
                    shortcut={props.keys.and_then(|keys| keys.chars().nth(peg.index()))}
                    is_target={props.targets.contains(&peg)} is_aimed_at={aimed_at == Some(peg)}
                    is_hinted={props.hint.is_some_and(|step| step.to == peg)} />
            }
        };
        html! {
            <>
                { props.variant.pegs().map(peg).collect::<Html>() }
                if props.is_rushing() { { super::rush::layer(&layout, disk) } }
            </>
        }
    }

    fn on_pointer(&self, context: &Context<Self>, read: ReadPointer) -> Callback<PointerEvent> {
        let (root, size) = (self.root.clone(), self.size);
        context.link().batch_callback(move |event: PointerEvent| {
            let root = root.cast::<Element>()?;
            read(&event, input::locate(&event, &root, size), &root)
        })
    }

    fn measure(&self) -> Option<Point> {
        let root = self.root.cast::<Element>()?;
        let size = Point::new(root.client_width() * PIXEL, root.client_height() * PIXEL);
        (size.x > 0 && size.y > 0).then_some(size)
    }
}

fn pointer_down(event: &PointerEvent, pointer: Pointer, board: &Element) -> Option<Message> {
    let peg = input::peg_at(event).filter(|_| event.button() == 0 && !ends_double_tap(event))?;
    _ = board.set_pointer_capture(pointer.id);
    Some(Message::Down(pointer, peg, input::disk_at(event)))
}

fn click(event: MouseEvent) -> Option<Message> {
    let peg = input::peg_at(&event).filter(|_| event.detail() == 0)?;
    Some(Message::Clicked(peg, event.time_stamp()))
}

fn on_key(context: &Context<Board>, root: NodeRef) -> Callback<KeyboardEvent> {
    let &BoardProps { variant, position, held, is_loose, .. } = context.props();
    let keyboard = Keyboard { variant, position, held, is_loose };
    context.link().batch_callback(move |event: KeyboardEvent| {
        let key = keyboard.read(&event)?;
        event.prevent_default();
        event.stop_propagation();
        match key {
            Key::Gesture(gesture) => return Some(Message::Keyed(gesture)),
            // At once, since a message might arrive after the next key.
            Key::Focus(peg) => {
                let board = root.cast::<Element>()?;
                dom::focus(&dom::find(&board, &format!("[data-peg='{peg}']"))?);
            }
            Key::Repeat => {}
        }
        None
    })
}
