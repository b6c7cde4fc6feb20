//! A widget inside another, as in a lesson's step or an assignment's task.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use nimtower_model::options::{Feature, Keyword};
use nimtower_model::saving::Saves;
use nimtower_model::state::{Model, OpenWidget, Opening, Reading};
use yew::prelude::*;

use super::instance::opening;
use super::{Env, Frame, Host, Instance, Store, View};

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
    reporter: Rc<Reporter<M>>,
}

/// Tells the parent of changes without waiting for Yew, or a quick click on "Next" could credit
/// the last move to another task.
struct Reporter<M: View> {
    store: OnceCell<Store<M>>,
    work: Watched<M::Work>,
    setup: Watched<M::Setup>,
}

struct Watched<T> {
    known: RefCell<T>,
    listener: RefCell<Callback<T>>,
}

impl<T: Clone + PartialEq + 'static> Watched<T> {
    fn new(known: &T, listener: &Callback<T>) -> Self {
        Self { known: known.clone().into(), listener: listener.clone().into() }
    }

    fn report(&self, now: T) {
        if *self.known.borrow() != now {
            self.known.replace(now.clone());
            let listener = self.listener.borrow().clone();
            listener.emit(now);
        }
    }
}

impl<M: View> Component for Nested<M> {
    type Message = ();
    type Properties = NestedProps<M>;

    fn create(context: &Context<Self>) -> Self {
        let props = context.props();
        let reporter = Rc::new(Reporter::<M> {
            store: OnceCell::new(),
            work: Watched::new(&props.work, &props.on_work),
            setup: Watched::new(&props.setup, &props.on_setup),
        });
        let (for_work, for_setup) = (Rc::downgrade(&reporter), Rc::downgrade(&reporter));
        let host = Host {
            site: props.env.site.clone(),
            directory: props.env.directory,
            on_change: Callback::from(move |()| {
                if let Some(reporter) = for_work.upgrade()
                    && let Some(store) = reporter.store.get()
                {
                    reporter.work.report(store.read(M::work));
                }
            }),
            on_link: Callback::from(move |link| {
                if let Some(reporter) = for_setup.upgrade() {
                    reporter.setup.report(M::read(&link).setup);
                }
            }),
            ..Host::default()
        };
        let store = open(props, host);
        let instance = Instance::of(Rc::new(store.clone()));
        _ = reporter.store.set(store);
        Self { instance, reporter }
    }

    fn changed(&mut self, context: &Context<Self>, earlier: &NestedProps<M>) -> bool {
        let props = context.props();
        self.reporter.work.listener.replace(props.on_work.clone());
        self.reporter.setup.listener.replace(props.on_setup.clone());
        props.env != earlier.env
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Env { lang, theme, is_presenting, .. } = context.props().env;
        html! { <Frame instance={self.instance.clone()} {lang} {theme} is_in_presentation={is_presenting} /> }
    }

    /// The parent has moved on, and wants no last word.
    fn destroy(&mut self, _: &Context<Self>) {
        self.reporter.work.listener.take();
        self.instance.close();
    }
}

fn open<M: View>(props: &NestedProps<M>, host: Host) -> Store<M> {
    let hidden: Vec<_> = props.hidden.iter().map(|it| it.keyword()).collect();
    let link = M::write_setup(&props.setup).with("hide", hidden.join(","));
    let link = link.with("task", props.task.as_deref().unwrap_or_default());
    let reading =
        Reading { setup: props.setup.clone(), work: props.work.clone(), problems: Vec::new() };
    let opening = Opening { starts_in_setup: props.starts_in_setup, ..opening(&link, &host) };
    Store::new(OpenWidget::new(reading, link, Saves::default(), opening), host, M::perform)
}
