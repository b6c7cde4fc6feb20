//! The ways in which an assignment reaches a class.

use crate::assignment::{Activity, Assignment, MAX_CODE, SAVE, Task};
use crate::authoring::Material;
use crate::lang::Lang;
use crate::link::{Route, element_snippet, iframe_snippet};
use crate::options::{Common, Keyword, NotAnAddress, Options, keywords};
use crate::widget_id::WidgetId;

keywords! {
    #[derive(Default)]
    pub enum Way {
        #[default]
        Qr = "qr",
        Link = "link",
        Iframe = "iframe",
        Scorm = "scorm",
        Offline = "offline",
        Element = "element",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    pub way: Way,
    /// Without it, a single task goes out as the widget alone.
    pub has_summary: bool,
    /// As typed, where this copy of the app has no address of its own.
    pub address: String,
    /// The app's script could not be had, so no file was written.
    pub lacks_script: bool,
}

/// What pupils open.
pub struct Target {
    widget: WidgetId,
    options: Options,
    site: String,
}

impl Handout {
    /// The typed address, if any. Teachers leave out the `https://` that browsers don't show.
    pub fn site(&self) -> Result<Option<String>, NotAnAddress> {
        let address = self.address.trim();
        let host = address.split(['/', '#', '?']).next().unwrap_or_default();
        let scheme = if host.contains('.') && !address.contains("://") { "https://" } else { "" };
        let (common, problems) =
            Common::read(&Options::default().with("site", [scheme, address].concat()));
        problems.is_empty().then_some(common.site).ok_or(NotAnAddress)
    }

    pub fn target(&self, assignment: &Assignment, site: &str, lang: Lang) -> Target {
        let (widget, options) = match assignment.tasks() {
            [task] if !self.has_summary && can_stand_alone(assignment) => {
                (task.entry().widget, task.link())
            }
            _ => (WidgetId::Assignment, Options::default().with("tasks", assignment.code())),
        };
        Target {
            widget,
            options: Options::default().with("lang", lang.tag()).merged(&options),
            site: site.into(),
        }
    }
}

/// Whether it is a single task that has a link of its own. A teacher's own texts have none.
pub fn can_stand_alone(assignment: &Assignment) -> bool {
    let has_link = |task: &Task| {
        matches!(
            task.activity(),
            Activity::Exercise(_) | Activity::Lesson(Material::Lesson { .. }, _)
        )
    };
    matches!(assignment.tasks(), [task] if has_link(task))
}

/// Whether pupils could not open the assignment's code.
pub fn is_too_long(assignment: &Assignment) -> bool {
    assignment.code().to_string().len() > MAX_CODE
}

impl Target {
    pub fn link(&self) -> String {
        format!("{}{}", self.site, self.route(self.options.clone()))
    }

    pub fn iframe(&self, title: &str) -> String {
        iframe_snippet(&self.site, &self.route(self.embedded()), title, self.widget.height())
    }

    pub fn element(&self) -> String {
        let tag = self.widget.element().unwrap_or_default();
        element_snippet(Some(&self.site), tag, &self.embedded())
    }

    fn embedded(&self) -> Options {
        Options::default().with("save", SAVE).merged(&self.options)
    }

    fn route(&self, options: Options) -> Route {
        let item_option = self.widget.item_option();
        Route {
            page: self.widget.keyword().into(),
            item: item_option.and_then(|it| options.get(it)).unwrap_or_default().into(),
            options: options.without(item_option.as_slice()),
        }
    }
}
