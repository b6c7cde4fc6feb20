//! An open widget of any sort, as its host holds it.

use std::ops::Deref;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use nimtower_model::options::{Common, Options};
use nimtower_model::state::{Leaving, OpenWidget, Opening};

use super::any_store::AnyStore;
use super::{Host, Place, Store, View};
use crate::browser::{clock, location};

/// Dropping the last clone closes the widget.
#[derive(Clone)]
pub struct Instance(Rc<Open>);

struct Open {
    store: Rc<dyn AnyStore>,
    _listeners: [EventListener; 3],
}

impl Instance {
    pub fn open<M: View>(link: Options, host: Host) -> Self {
        let (saves, opening) = (host.saves(&Common::read(&link).0), opening(&link, &host));
        let opened = OpenWidget::<M>::from_link(link, saves, opening);
        Self::of(Rc::new(Store::new(opened, host, M::perform)))
    }

    pub(super) fn of(store: Rc<dyn AnyStore>) -> Self {
        let on = |target: &web_sys::EventTarget, name, handle: fn(&dyn AnyStore)| {
            let store = store.clone();
            EventListener::new(target, name, move |_| handle(&*store))
        };
        let _listeners = [
            on(&window(), "storage", |store| store.sync()),
            on(&window(), "pagehide", |store| store.leave(Leaving::Closed)),
            on(&document(), "visibilitychange", |store| match document().hidden() {
                true => store.leave(Leaving::Hidden),
                false => store.sync(),
            }),
        ];
        Self(Rc::new(Open { store, _listeners }))
    }

    /// Tells instances apart, so that no text or scroll position carries over to the next.
    pub fn key(&self) -> usize {
        Rc::as_ptr(&self.0) as usize
    }

    /// Draws the widget, and calls back once the page shows it.
    pub fn after_drawing(&self, callback: impl FnOnce() + 'static) {
        self.drawing().then(|_| callback());
    }
}

impl Deref for Instance {
    type Target = dyn AnyStore;

    fn deref(&self) -> &Self::Target {
        &*self.0.store
    }
}

impl PartialEq for Instance {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        self.store.close();
    }
}

pub(super) fn opening(link: &Options, host: &Host) -> Opening {
    let common = Common::read(link).0;
    Opening {
        now: clock::now(),
        zone_minutes: clock::zone_minutes(),
        entropy: clock::entropy(),
        history_length: location::history_length(),
        link: link.clone(),
        hidden: common.hide,
        is_site: host.place == Place::Site,
        is_element: host.place == Place::Element,
        is_presenting: common.present,
        starts_in_setup: false,
    }
}
