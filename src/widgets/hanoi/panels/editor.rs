//! Arranging start and goal by hand, on two boards without rules.

use std::cell::Cell;
use std::rc::Rc;

use nimtower_core::hanoi::{Goal, Position};
use nimtower_model::hanoi::{Tap, WORK, spell};
use yew::{Callback, Html, html};

use crate::i18n::{Lang, hanoi as text, ui};
use crate::ui::{Button, Icon, handler};
use crate::widgets::hanoi::board::{Board, Scene};
use crate::widgets::hanoi::{Session, words};

const FLIGHT_MILLIS: u32 = 260;

pub struct Editor {
    /// The start, then the goal.
    drafts: [Draft; 2],
    /// The draft that was touched last, and how.
    last: Rc<Cell<Option<(usize, Tap)>>>,
}

struct Draft {
    position: Rc<Cell<Position>>,
    board: Rc<Board>,
}

impl Editor {
    pub fn open(session: &Rc<Session>) {
        let (puzzle, last) = (session.setup.puzzle, Rc::<Cell<_>>::default());
        let draft = |index, position: Position| {
            let position = Rc::new(Cell::new(position));
            let (read, write, last) = (position.clone(), position.clone(), last.clone());
            let on_tap = handler(session, move |session, tap| {
                if let Tap::Dropped { disk, step } = tap {
                    write.set(write.get().with(disk, step.to));
                }
                last.set(Some((index, tap)));
                session.wire.redraw();
            });
            let size = (puzzle.variant(), puzzle.disks());
            let board = Board::new(size, true, Callback::from(move |()| read.get()), on_tap);
            Draft { position, board }
        };
        let goal = puzzle.ends().last().unwrap_or(puzzle.start());
        let drafts = [draft(0, puzzle.start()), draft(1, goal)];
        session.autoplay.stop();
        show(session, Some(Rc::new(Self { drafts, last })));
    }

    pub fn view(self: Rc<Self>, session: &Rc<Session>, lang: Lang) -> Html {
        let side = |index: usize, name: &'static str| {
            let Draft { position, board } = &self.drafts[index];
            html! {
                <div class="play" data-draft={["start", "goal"][index]}>
                    <p class="briefing"><strong>{ name }</strong><code>{ position.get().to_string() }</code></p>
                    { board.view(lang, &Scene::plain(name)) }
                </div>
            }
        };
        let spoken = self.last.get().map(|(index, tap)| match tap {
            Tap::Lifted { disk, from } => text::Lifted { disk, from }.text(lang),
            _ => {
                let position = self.drafts[index].position.get();
                words::position(lang, session.setup.puzzle.variant(), position)
            }
        });
        let editor = self.clone();
        let apply = handler(session, move |session, ()| editor.apply(session));
        let cancel = handler(session, |session, ()| show(session, None));
        let play = Button::new(text::play_this(lang))
            .icon(Icon::CHECK)
            .class("primary");
        html! {
            <div class="play editor">
                <p class="note">{ text::editor_help(lang) }</p>
                <div class="pair">{ side(0, text::start(lang)) }{ side(1, text::goal(lang)) }</div>
                <p class="unseen" role="status">{ spoken.unwrap_or_default() }</p>
                <div class="row centred">
                    { play.action("apply").on_click(apply) }
                    { Button::new(ui::cancel(lang)).action("cancel").on_click(cancel) }
                </div>
            </div>
        }
    }

    pub fn rendered(&self) {
        self.drafts
            .iter()
            .for_each(|draft| draft.board.rendered(FLIGHT_MILLIS));
    }

    fn apply(&self, session: &Session) {
        let [start, goal] = self.drafts.each_ref().map(|draft| draft.position.get());
        let puzzle = &session.setup.puzzle;
        let mut options = session.wire.options().without(WORK).without(&["seed"]);
        options = options
            .with("start", spell(start))
            .with("disks", puzzle.disks());
        let keeps_any = matches!(puzzle.goal(), Goal::AnyTowerExcept(_));
        if !(keeps_any && puzzle.ends().last() == Some(goal)) {
            options.set("goal", &spell(goal));
        }
        session.wire.open_tool(None);
        session.switch_to(options);
        session.wire.focus_later("[data-peg]");
    }
}

fn show(session: &Session, editor: Option<Rc<Editor>>) {
    session.panels.editor.replace(editor);
    session.wire.focus_later("[data-peg]");
}
