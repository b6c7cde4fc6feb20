//! A widget inside another, as in a lesson's step or an assignment's task.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

use nimtower_model::options::{Feature, Keyword};
use nimtower_model::state::{Model, Reading};
use yew::prelude::*;

use super::{Env, Host, Instance, Kind, Signal, Store, View};

#[derive(Properties)]
pub struct NestedProps<M: Model> {
    pub env: Env,
    /// The widget opens with this set-up and this work, and from then on goes its own way. Give it
    /// another `key` to open it anew.
    pub setup: M::Setup,
    pub work: M::Work,
    #[prop_or_default]
    pub hidden: Vec<Feature>,
    /// A teacher's instruction.
    #[prop_or_default]
    pub task: Option<AttrValue>,
    #[prop_or_default]
    pub starts_in_setup: bool,
    /// Called at once after each change. A nested widget saves nothing itself.
    #[prop_or_default]
    pub on_work: Callback<M::Work>,
    /// Called when the user has set the widget up anew.
    #[prop_or_default]
    pub on_setup: Callback<M::Setup>,
}

/// A parent redraws at every change of the work, which is no reason to draw the widget twice.
impl<M: Model> PartialEq for NestedProps<M> {
    fn eq(&self, other: &Self) -> bool {
        self.env == other.env && self.on_work == other.on_work && self.on_setup == other.on_setup
    }
}

pub struct Nested<M: View> {
    instance: Instance,
    listeners: Rc<RefCell<Listeners<M>>>,
    model: PhantomData<M>,
}

type Listeners<M> = (Callback<<M as Model>::Work>, Callback<<M as Model>::Setup>);

impl<M: View> Component for Nested<M> {
    type Message = ();
    type Properties = NestedProps<M>;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let listeners = Rc::new(RefCell::new((
            props.on_work.clone(),
            props.on_setup.clone(),
        )));
        let store: Rc<RefCell<std::rc::Weak<Store<M>>>> = Rc::default();
        let on_signal = {
            let (listeners, store) = (listeners.clone(), store.clone());
            let (work, setup) = (
                RefCell::new(props.work.clone()),
                RefCell::new(props.setup.clone()),
            );
            Callback::from(move |signal| {
                let Some(store) = store.borrow().upgrade() else {
                    return;
                };
                let (on_work, on_setup) = listeners.borrow().clone();
                match signal {
                    Signal::Changed => {
                        let now = store.read(M::work);
                        if work.replace(now.clone()) != now {
                            on_work.emit(now);
                        }
                    }
                    Signal::Link(link) => {
                        let now = M::read(&link).setup;
                        if setup.replace(now.clone()) != now {
                            on_setup.emit(now);
                        }
                    }
                    Signal::Event(..) => {}
                }
            })
        };
        let host = Host {
            is_site: false,
            site: props.env.site.as_deref().map(String::from),
            on_signal,
        };
        let hidden: Vec<_> = props.hidden.iter().map(|it| it.keyword()).collect();
        let link = M::write_setup(&props.setup).with("hide", hidden.join(","));
        let link = link.with("task", props.task.as_deref().unwrap_or_default());
        let reading = Reading {
            setup: props.setup.clone(),
            work: props.work.clone(),
            problems: Vec::new(),
        };
        let kind = const { &Kind::of::<M>() };
        let instance = Instance::open_with(kind, link, props.env.lang, host, |link, wire| {
            let opened = Rc::new(Store::open(
                link,
                wire,
                Some(reading),
                props.starts_in_setup,
            ));
            store.replace(Rc::downgrade(&opened));
            opened
        });
        Self {
            instance,
            listeners,
            model: PhantomData,
        }
    }

    fn changed(&mut self, context: &Context<Self>, earlier: &NestedProps<M>) -> bool {
        let props = context.props();
        self.listeners
            .replace((props.on_work.clone(), props.on_setup.clone()));
        props.env != earlier.env
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let env = &context.props().env;
        self.instance.view(env.lang, env.theme)
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.listeners.take();
        self.instance.close();
    }
}
