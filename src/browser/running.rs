//! Work that goes on between frames, and can be cancelled.

use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};

use js_sys::Promise;
use nimtower_core::work::Job;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::MessageChannel;

use super::clock;

/// How long a job may keep the main thread, leaving half of a frame for input and painting.
const TURN_MILLIS: u64 = 8;
const REPORT_MILLIS: u64 = 100;

/// A running future. Dropping it cancels the future.
#[must_use = "dropping it cancels the work"]
pub struct Running(Rc<Switch>);

#[derive(Default)]
struct Switch {
    cancelled: Cell<bool>,
    waker: Cell<Option<Waker>>,
}

impl Running {
    pub fn spawn(future: impl Future<Output = ()> + 'static) -> Self {
        Self::spawn_boxed(Box::pin(future))
    }

    fn spawn_boxed(mut future: std::pin::Pin<Box<dyn Future<Output = ()>>>) -> Self {
        let switch = Rc::new(Switch::default());
        let running = Self(switch.clone());
        spawn_local(poll_fn(move |context| {
            if switch.cancelled.get() {
                return Poll::Ready(());
            }
            switch.waker.set(Some(context.waker().clone()));
            future.as_mut().poll(context)
        }));
        running
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.cancelled.set(true);
        if let Some(waker) = self.0.waker.take() {
            waker.wake();
        }
    }
}

/// Runs a job in short turns, telling `on_progress` its share from 0 to 1 ten times a second.
pub async fn in_turns<T>(mut job: Job<T>, on_progress: impl Fn(f32)) -> T {
    let mut reported = clock::now();
    loop {
        let start = clock::now();
        while clock::now().abs_diff(start) < TURN_MILLIS {
            if let Some(result) = job.step() {
                return result;
            }
        }
        if start.abs_diff(reported) >= REPORT_MILLIS {
            reported = start;
            on_progress(job.progress());
        }
        next_turn().await;
    }
}

/// Lets the browser paint and handle input. Unlike a timer, a message is neither delayed by 4 ms
/// nor throttled in a background tab.
pub async fn next_turn() {
    let Ok(channel) = MessageChannel::new() else {
        return gloo::timers::future::TimeoutFuture::new(0).await;
    };
    let received = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    _ = channel.port2().post_message(&JsValue::NULL);
    _ = JsFuture::from(received).await;
    channel.port1().close();
}
