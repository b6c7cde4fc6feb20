//! The Set-up panel. Each change opens another link, so the game that was there is kept.

use std::rc::Rc;

use nimtower_core::hanoi::{MAX_PEGS, MIN_PEGS, Rules};
use nimtower_model::hanoi::{Mode, changed, spell, spell_goal};
use nimtower_model::options::Keyword;
use yew::{Callback, Html, html};

use super::{editor::Editor, review};
use crate::browser::clock;
use crate::frame::describe;
use crate::i18n::{Lang, hanoi as text};
use crate::ui::{Button, Icon, alert, checkbox, entry, handler, select, stepper};
use crate::widgets::hanoi::{Session, words};

const SHUFFLE: Icon = Icon("M3 7h4l10 10h4M3 17h4L17 7h4m-3-3 3 3-3 3m0 4 3 3-3 3");
const PENCIL: Icon = Icon("m4 20 1-5L16 4l4 4L9 19zM13 7l4 4");

pub fn view(session: &Rc<Session>, lang: Lang) -> Html {
    let (setup, variant) = (&session.setup, session.setup.puzzle.variant());
    let set = |name| setter(session, name);
    let modes = [
        ("solo", text::mode_solo(lang)),
        ("blind", text::mode_blind(lang)),
        ("race", text::mode_race(lang)),
        ("duel", text::mode_duel(lang)),
        ("legend", text::mode_legend(lang)),
    ];
    let rules = [
        ("classic", text::rules_classic(lang)),
        ("cyclic", text::rules_cyclic(lang)),
        ("linear", text::rules_linear(lang)),
        ("triangle", text::rules_triangle(lang)),
    ];
    let most_pegs = if variant.rules() == Rules::Triangle {
        MIN_PEGS
    } else {
        MAX_PEGS
    };
    let (pegs, disks) = (variant.peg_count().into(), setup.puzzle.disks().into());
    let mut fields = vec![select(
        text::mode(lang),
        &modes,
        setup.mode.keyword(),
        set("mode"),
    )];
    if setup.mode != Mode::Legend {
        fields.extend([
            stepper(
                lang,
                text::disks(lang),
                disks,
                1..=variant.max_disks().into(),
                set("disks"),
            ),
            stepper(
                lang,
                text::pegs(lang),
                pegs,
                MIN_PEGS.into()..=most_pegs.into(),
                set("pegs"),
            ),
        ]);
    }
    match setup.mode {
        Mode::Legend => {}
        Mode::Duel => fields.extend(duel_fields(session, lang)),
        _ => fields.push(select(
            text::rules(lang),
            &rules,
            variant.rules().name(),
            set("rules"),
        )),
    }
    let refused = session.panels.refused.borrow();
    let refused = refused
        .as_ref()
        .map(|it| alert(describe(lang, it, |why| words::why(lang, why))));
    let on_sound = handler(session, |session, on| session.set_sound(on));
    html! {
        <>
            <div class="row fields">{ for fields }</div>
            if setup.mode != Mode::Legend { { puzzle_fields(session, lang) } }
            { refused.unwrap_or_default() }
            <div class="row fields">
                { checkbox(text::sound(lang), session.saving.is_sound_on(), on_sound) }
                { review::log_button(session, lang) }
            </div>
        </>
    }
}

fn duel_fields(session: &Rc<Session>, lang: Lang) -> [Html; 2] {
    let opponents = [
        ("perfect", text::opponent_perfect(lang)),
        ("human", text::opponent_human(lang)),
    ];
    let sides = [
        ("you", text::first_you(lang)),
        ("opponent", text::first_opponent(lang)),
    ];
    let (opponent, first) = (
        session.setup.opponent.keyword(),
        session.setup.first.keyword(),
    );
    let first = select(text::first(lang), &sides, first, setter(session, "first"));
    [
        select(
            text::opponent(lang),
            &opponents,
            opponent,
            setter(session, "opponent"),
        ),
        session.setup.computer().map(|_| first).unwrap_or_default(),
    ]
}

fn puzzle_fields(session: &Rc<Session>, lang: Lang) -> Html {
    let (setup, puzzle) = (&session.setup, &session.setup.puzzle);
    let limit = |limit: Option<u64>| limit.map(|it| it.to_string()).unwrap_or_default();
    let shuffle = handler(session, |session, ()| {
        let seeded = session.wire.options().with("seed", clock::fresh_seed());
        let seeded = seeded.with("disks", session.setup.puzzle.disks());
        changed(&seeded, "start", "random")
            .into_iter()
            .for_each(|it| session.switch_to(it));
    });
    let arrange = handler(session, |session, ()| Editor::open(session));
    html! {
        <>
            <div class="row fields">
                { entry(text::start(lang), spell(puzzle.start()), setter(session, "start")) }
                { entry(text::goal(lang), spell_goal(puzzle.goal()), setter(session, "goal")) }
                { Button::new(text::arrange(lang)).icon(PENCIL).action("arrange").on_click(arrange) }
                { Button::new(text::shuffle(lang)).icon(SHUFFLE).action("shuffle").on_click(shuffle) }
            </div>
            <p class="note">{ text::position_help(lang) }</p>
            <div class="row fields">
                { entry(text::max_moves(lang), limit(setup.max_moves), setter(session, "max-moves")) }
                { entry(text::max_seconds(lang), limit(setup.max_seconds), setter(session, "max-seconds")) }
            </div>
        </>
    }
}

/// A bad value is named, and the game stays as it is.
fn setter(session: &Rc<Session>, name: &'static str) -> Callback<String> {
    handler(session, move |session, value: String| {
        match changed(&session.wire.options(), name, &value) {
            Ok(options) => session.switch_to(options),
            Err(problem) => {
                session.panels.refused.replace(Some(problem));
                session.wire.redraw();
            }
        }
    })
}
