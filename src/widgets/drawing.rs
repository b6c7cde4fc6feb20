//! Buttons that save a drawing for notes and slides.

use nimtower_model::drawing::{Drawing, Format};
use nimtower_model::file;
use yew::prelude::*;

use crate::browser::files;
use crate::browser::running::{self, Running};
use crate::i18n::{Lang, drawing as text};
use crate::ui::{Button, Icon, alert};

#[derive(Properties, PartialEq)]
pub struct DrawingExportProps {
    pub lang: Lang,
    /// The words of the file's name. They should tell this picture from that of another set-up.
    pub name: AttrValue,
    /// Called only when a button is pressed.
    pub draw: Callback<(), Drawing>,
}

/// Its buttons have the `data-action`s `svg` and `tikz`.
#[derive(Default)]
pub struct DrawingExport {
    writing: Option<Running>,
    is_too_large: bool,
}

impl Component for DrawingExport {
    type Message = Format;
    type Properties = DrawingExportProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, format: Format) -> bool {
        let drawing = context.props().draw.emit(());
        let name = file::name(&context.props().name, format.extension());
        self.is_too_large = !drawing.fits(format);
        self.writing = (!self.is_too_large).then(|| {
            Running::spawn(async move {
                let file = running::in_turns(drawing.write(format), |_| ()).await;
                files::download(&name, format.media_type(), file.as_bytes());
            })
        });
        true
    }

    fn changed(&mut self, context: &Context<Self>, earlier: &DrawingExportProps) -> bool {
        self.is_too_large &= context.props().name == earlier.name;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().lang;
        let button = |label, action, format| {
            let button = Button::new(label).icon(Icon::DOWNLOAD).action(action);
            button.on_click(context.link().callback(move |()| format))
        };
        html! {
            <div class="row screen-only" role="group" aria-label={text::save(lang)}>
                { button("SVG", "svg", Format::Svg) }
                { button("TikZ", "tikz", Format::Tikz) }
                if self.is_too_large { { alert(text::too_large(lang)) } }
            </div>
        }
    }
}
