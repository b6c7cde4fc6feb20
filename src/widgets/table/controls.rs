//! The bar above the panel, and the tools below it.

use std::rc::Rc;

use gloo::utils::window;
use nimtower_core::nimber::table::Cell;
use nimtower_model::options::{Feature, Keyword};
use nimtower_model::table::{Action, Format, GRID_SPAN, Overlay, Setup, State, export};
use yew::Html;

use super::view::{block, paragraph};
use super::{Tables, quiz};
use crate::browser::files;
use crate::browser::task::{self, Task};
use crate::frame::Tool;
use crate::i18n::{Lang, table as text, ui as common};
use crate::ui::{Button, Icon, checkbox, choice, handler, select, stepper};

const PATTERNS: Icon = Icon("M4 4h16v16H4zm8 0v16M4 12h16M4 4l16 16");
const UP: Icon = Icon("m5 15 7-7 7 7");
const DOWN: Icon = Icon("m5 9 7 7 7-7");
const SIZES: [&str; 8] = ["2", "4", "8", "16", "32", "64", "128", "256"];

pub fn bar(this: &Rc<Tables>, state: &State, lang: Lang) -> Html {
    let (setup, mut controls) = (&state.setup, Vec::new());
    if this.wire.shows(Feature::Setup) {
        let ops = [
            ("add", text::add(lang)),
            ("mul", text::mul(lang)),
            ("both", text::both(lang)),
        ];
        let on_pick = this.on_set_up("op").reform(String::from);
        controls.push(choice(
            text::operation(lang),
            &ops,
            setup.op.keyword(),
            on_pick,
        ));
        let is_quiz = state.quiz.is_some();
        let mode = if is_quiz { "" } else { "quiz" };
        let toggle = this.on_set_up("mode").reform(move |()| mode.into());
        let button = Button::new(text::quiz(lang)).action("quiz");
        controls.push(button.pressed(is_quiz).on_click(toggle));
    }
    if setup.table.size() > GRID_SPAN {
        controls.push(zoom(this, setup, lang));
    }
    block("row table-bar", controls)
}

/// The view follows the selection, so panning moves the selection by a block.
fn zoom(this: &Rc<Tables>, setup: &Setup, lang: Lang) -> Html {
    let span = setup.span();
    let Cell { row, column } = setup.origin(span);
    let last = (setup.table.size() - span) as u8;
    let pan = |rows: i16, columns: i16| {
        Action::Step(
            setup.table.operation(),
            rows * span as i16,
            columns * span as i16,
        )
    };
    let mut buttons = Vec::new();
    for (label, icon, action, is_at_end) in [
        (
            text::zoom_out(lang),
            Icon::MINUS,
            Action::ZoomOut,
            setup.zoom == 1,
        ),
        (
            text::zoom_in(lang),
            Icon::PLUS,
            Action::ZoomIn,
            span == GRID_SPAN,
        ),
        (text::pan_left(lang), Icon::BACK, pan(0, -1), column == 0),
        (text::pan_up(lang), UP, pan(-1, 0), row == 0),
        (text::pan_down(lang), DOWN, pan(1, 0), row == last),
        (text::pan_right(lang), Icon::NEXT, pan(0, 1), column == last),
    ] {
        let button = Button::new(label).icon_only(icon).disabled(is_at_end);
        buttons.push(button.on_click(this.on(action)));
    }
    block("segments", buttons)
}

pub fn toolbox(this: &Rc<Tables>, state: &State, lang: Lang) -> Html {
    let tools = [
        Tool {
            name: "views",
            icon: PATTERNS,
            label: text::patterns(lang),
            panel: &|| patterns(this, state, lang),
        },
        Tool {
            name: "setup",
            icon: Icon::SETUP,
            label: common::setup(lang),
            panel: &|| set_up(this, state, lang),
        },
        Tool {
            name: "export",
            icon: Icon::DOWNLOAD,
            label: text::export(lang),
            panel: &|| exports(this, &state.setup, lang),
        },
    ];
    // Exporting is a way of sharing, and is hidden with it.
    let shown = if this.wire.shows(Feature::Share) {
        3
    } else {
        2
    };
    this.wire.toolbox(&tools[..shown])
}

fn patterns(this: &Rc<Tables>, state: &State, lang: Lang) -> Html {
    let (setup, mut fields) = (&state.setup, Vec::new());
    if state.quiz.is_none() {
        let overlays = [
            ("none", text::no_overlay(lang)),
            ("equal", text::equal(lang)),
            ("subfields", text::subfields(lang)),
            ("inverses", text::inverses(lang)),
            ("squares", text::squares(lang)),
            ("powers", text::powers(lang)),
        ];
        let on_pick = this.on_show("overlay").reform(String::from);
        let overlay = choice(
            text::overlay(lang),
            &overlays,
            setup.overlay.keyword(),
            on_pick,
        );
        fields.push(block("table-overlays", vec![overlay]));
        if setup.overlay == Overlay::Powers {
            let (value, range) = (setup.element.into(), 0..=setup.table.size() as u64 - 1);
            fields.push(stepper(
                lang,
                text::element(lang),
                value,
                range,
                this.on_show("element"),
            ));
        }
    }
    let on_change = this
        .on_show("color")
        .reform(|color: bool| color.keyword().into());
    fields.push(checkbox(text::color(lang), setup.color, on_change));
    block("row fields", fields)
}

fn set_up(this: &Rc<Tables>, state: &State, lang: Lang) -> Html {
    let setup = &state.setup;
    let (sizes, size) = (
        SIZES.map(|size| (size, size)),
        setup.table.size().to_string(),
    );
    let bases = [
        ("10", text::decimal(lang)),
        ("2", text::binary(lang)),
        ("16", text::hexadecimal(lang)),
    ];
    let on_base = this.on_show("base").reform(String::from);
    let mut fields = vec![
        select(text::size(lang), &sizes, &size, this.on_set_up("size")),
        choice(text::base(lang), &bases, setup.base.keyword(), on_base),
    ];
    if state.quiz.is_some() {
        let (value, range) = (setup.blanks as u64, 1..=setup.most_blanks() as u64);
        fields.push(stepper(
            lang,
            text::blanks(lang),
            value,
            range,
            this.on_set_up("blanks"),
        ));
        fields.push(quiz::new_quiz(this, lang));
    }
    block("row fields", fields)
}

fn exports(this: &Rc<Tables>, setup: &Setup, lang: Lang) -> Html {
    let is_filled = this.exports_values.get();
    let on_change = handler(this, |this, is_blank: bool| {
        this.exports_values.set(!is_blank);
        this.wire.redraw();
    });
    let mut controls = vec![checkbox(text::leave_blank(lang), !is_filled, on_change)];
    let is_printable = is_filled || setup.span() <= GRID_SPAN;
    let print = Button::new(text::print(lang))
        .icon(Icon::PRINT)
        .action("print");
    let mut buttons = vec![
        print
            .disabled(!is_printable)
            .on_click(handler(this, |_, ()| _ = window().print())),
    ];
    for (label, format) in [
        ("CSV", Format::Csv),
        ("LaTeX", Format::Latex),
        ("SVG", Format::Svg),
    ] {
        let button = Button::new(label).action(format.extension());
        buttons.push(button.on_click(handler(this, move |this, ()| this.download(format))));
    }
    controls.push(block("row", buttons));
    if !is_printable {
        controls.push(paragraph("note", text::zoom_to_print(lang).into()));
    }
    block("row fields", controls)
}

impl Tables {
    fn download(&self, format: Format) {
        let state = self.state.borrow();
        let (op, size) = (state.setup.op.keyword(), state.setup.table.size());
        let name = format!("nim-{op}-{size}.{}", format.extension());
        let job = export(&state, format, self.exports_values.get());
        self.export.replace(Some(Task::spawn(async move {
            let file = task::run(job, |_| {}).await;
            files::download(&name, format.media_type(), file.as_bytes());
        })));
    }
}
