//! The set-up panel. A change that is refused leaves the game as it was.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use nimtower_core::impartial::{
    Coins, Game as Rules, Heap, HeapGame, MAX_COINS_PER_SIDE, MAX_HEAP_SIZE, MAX_HEAPS, Position,
};
use nimtower_model::nim::{Edit, Saved, Setup, WORK, Why};
use nimtower_model::options::{Accepts, Keyword, Options};
use yew::{Callback, Html, KeyboardEvent, html};

use super::game::Game;
use super::{refusals, words};
use crate::browser::{clock, dom};
use crate::i18n::{Lang, nim as text};
use crate::ui::{Button, Icon, alert, choice, handler, select, stepper, text_field};

const AMOUNTS: &str = "subtract:";
/// Tries at a board that has not been played.
const DEALS: u32 = 10;

/// What has been typed but not yet applied.
pub struct Drafts {
    parameter: RefCell<String>,
    board: RefCell<String>,
    refusal: Cell<Option<Why>>,
}

impl Drafts {
    pub fn new(setup: &Setup) -> Self {
        Self {
            parameter: RefCell::new(setup.game.to_string().replace(AMOUNTS, "")),
            board: RefCell::new(setup.spell(&setup.start)),
            refusal: Cell::default(),
        }
    }
}

/// The list of games, which stands in the place of a title.
pub fn game_list(game: &Rc<Game>, lang: Lang) -> Html {
    let on_pick = handler(game, |game, name: String| {
        let options = game.wire.options().without(&["heaps", "coins"]);
        start(game, options.with("game", name));
    });
    let chosen = words::family(&game.state.borrow().setup().game).0;
    let entries = words::entries(lang, words::FAMILIES);
    select(text::game(lang), &entries, chosen, on_pick)
}

/// Sets up a random board. One that was played before would open with its old moves.
pub fn deal(game: &Rc<Game>) {
    let old = setup_of(game);
    let mut new = Setup {
        moves: Vec::new(),
        ..old.clone()
    };
    for _ in 0..DEALS {
        new.start = old.random_board(clock::fresh_seed());
        let slot = game.wire.slot(&new.to_options().to_query());
        if slot.and_then(|slot| slot.load(Some::<Saved>)).is_none() {
            break;
        }
    }
    set_board(game, &new, &new.start);
}

pub fn view(game: &Rc<Game>, lang: Lang) -> Html {
    let setup = setup_of(game);
    let set = |option| handler(game, move |game, value| change(game, &[(option, value)]));
    let opponents = [
        ("perfect", text::perfect(lang)),
        ("easy", text::easy(lang)),
        ("human", text::human(lang)),
    ];
    let firsts = [
        ("you", text::first_you(lang)),
        ("opponent", text::first_opponent(lang)),
    ];
    let editor = match &setup.start {
        Position::Heaps(board) => heaps(game, board.heaps(), board.is_misere(), lang),
        Position::Coins(board) => coins(game, board, lang),
    };
    let random = Button::new(text::random(lang)).action("random");
    let refusal = game.drafts.refusal.get();
    html! {
        <>
            <div class="row fields">
                { choice(text::opponent(lang), &opponents, setup.opponent.keyword(), set("opponent")) }
                { choice(text::first(lang), &firsts, setup.first.keyword(), set("first")) }
                { random.on_click(handler(game, |game, ()| deal(game))) }
            </div>
            { editor }
            { typed(game, &setup, lang) }
            { refusal.map(|why| alert(refusals::option(lang, &why))).unwrap_or_default() }
        </>
    }
}

fn heaps(game: &Rc<Game>, heaps: &[Heap], is_misere: bool, lang: Lang) -> Html {
    let entries = words::entries(lang, words::HEAP_FAMILIES);
    let row = |(index, heap): (usize, &Heap)| {
        let resize = on_edit(game, move |size| Edit::Size(index, size));
        let sizes = 0..=MAX_HEAP_SIZE.into();
        let rule = move |name: String| Edit::Rule(index, name.parse().unwrap_or(HeapGame::Nim));
        let chosen = words::heap_family(&heap.game).0;
        let remove =
            Button::new(text::RemoveRow { row: index + 1 }.text(lang)).icon_only(Icon::CLOSE);
        let remove = remove.class("quiet").disabled(heaps.len() == 1);
        html! {
            <div class="nim-heap-row" role="group" aria-label={text::Row { row: index + 1 }.text(lang)}>
                <span class="nim-number" aria-hidden="true">{ index + 1 }</span>
                { stepper(lang, text::head_size(lang), heap.size.into(), sizes, resize) }
                if !is_misere { { select(text::game(lang), &entries, chosen, on_edit(game, rule)) } }
                { remove.on_click(on_edit(game, move |()| Edit::Remove(index))) }
            </div>
        }
    };
    let add = Button::new(text::add_row(lang)).icon(Icon::PLUS);
    let add = add.action("add").disabled(heaps.len() == MAX_HEAPS);
    html! {
        <div class="nim-heap-rows">
            { heaps.iter().enumerate().map(row).collect::<Html>() }
            { add.on_click(on_edit(game, |()| Edit::Add)) }
        </div>
    }
}

fn coins(game: &Rc<Game>, board: &Coins, lang: Lang) -> Html {
    let side = |label, length: usize, edit: fn(String) -> Edit| {
        let lengths = 1..=MAX_COINS_PER_SIDE as u64;
        stepper(lang, label, length as u64, lengths, on_edit(game, edit))
    };
    let columns = board.rows().iter().map(Vec::len).fold(1, usize::max);
    html! {
        <div class="row fields">
            { side(text::rows(lang), board.rows().len(), Edit::Rows) }
            { side(text::columns(lang), columns, Edit::Columns) }
        </div>
    }
}

/// The fields that take effect with Enter or Apply. A sandbox would block a form's `submit`.
fn typed(game: &Rc<Game>, setup: &Setup, lang: Lang) -> Html {
    let field = |label, draft: fn(&Drafts) -> &RefCell<String>| {
        let on_input = handler(game, move |game, text| {
            _ = draft(&game.drafts).replace(text)
        });
        text_field(label, &draft(&game.drafts).borrow(), on_input)
    };
    let (parameter, board) = match &setup.game {
        Rules::Heaps(HeapGame::Subtraction(_)) => (Some(text::amounts(lang)), text::heaps(lang)),
        Rules::Heaps(rule) if words::has_parameter(rule) => {
            (Some(text::code(lang)), text::heaps(lang))
        }
        Rules::Coins(_) => (None, text::coins(lang)),
        _ => (None, text::heaps(lang)),
    };
    let onkeydown = handler(game, |game, event: KeyboardEvent| {
        if event.key() == "Enter" && dom::is_typing(&event) {
            event.prevent_default();
            apply(game);
        }
    });
    let button = Button::new(text::apply(lang)).action("apply");
    html! {
        <div class="row fields" {onkeydown}>
            { parameter.map(|label| field(label, |it| &it.parameter)).unwrap_or_default() }
            { field(board, |it| &it.board) }
            { button.on_click(handler(game, |game, ()| apply(game))) }
        </div>
    }
}

fn apply(game: &Rc<Game>) {
    let setup = setup_of(game);
    let takes_amounts = matches!(setup.game, Rules::Heaps(HeapGame::Subtraction(_)));
    let prefix = if takes_amounts { AMOUNTS } else { "" };
    let name = [prefix, &game.drafts.parameter.borrow()].concat();
    let board = game.drafts.board.borrow().clone();
    change(game, &[("game", &name), (setup.board_option(), &board)]);
}

fn on_edit<In>(game: &Rc<Game>, edit: impl Fn(In) -> Edit + 'static) -> Callback<In> {
    handler(game, move |game, input| {
        let setup = setup_of(game);
        match setup.edited(&edit(input)) {
            Ok(board) => set_board(game, &setup, &board),
            Err(error) => refuse(game, Why::Board(error)),
        }
    })
}

fn set_board(game: &Game, setup: &Setup, board: &Position) {
    change(game, &[(setup.board_option(), &setup.spell(board))]);
}

fn change(game: &Game, changes: &[(&str, &str)]) {
    let mut options = game.wire.options();
    for (name, value) in changes {
        options.set(name, value);
    }
    let mut problems = Setup::read(&options).1.into_iter();
    let problem = problems.find(|bad| changes.iter().any(|(name, _)| *name == bad.option));
    match problem.map(|problem| problem.accepts) {
        Some(Accepts::Other(why)) => refuse(game, why),
        _ => start(game, options),
    }
}

fn refuse(game: &Game, why: Why) {
    game.drafts.refusal.set(Some(why));
    game.wire.redraw();
}

/// The old game's moves don't fit the new one, and its `plot` would close this panel.
fn start(game: &Game, options: Options) {
    game.wire.set_up(options.without(WORK).without(&["plot"]));
}

fn setup_of(game: &Game) -> Setup {
    game.state.borrow().setup().clone()
}
