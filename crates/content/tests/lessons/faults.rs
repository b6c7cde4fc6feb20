//! What fails the build.

use crate::{compile, compile_step, lesson_with, step_with};

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(compiled: Result<T, String>, cause: &str) {
    let fault = compiled.expect_err(cause);
    assert!(
        fault.contains("trial.md: ")
            && fault.replace(['“', '”'], "`").to_lowercase().contains(&cause.to_lowercase()),
        "{cause}: {fault}"
    );
}

#[test]
fn the_example_in_the_docs_compiles() {
    let docs = include_str!("../../../../docs/lessons.md");
    let example = docs.split("````").nth(1).unwrap().trim_start_matches("markdown\n");
    let lesson = compile(example, example).unwrap();
    assert_eq!((&*lesson.original.title, &*lesson.steps()[0].name), ("Two equal heaps", "mirror"));
}

#[test]
fn bad_settings_are_refused() {
    for (settings, cause) in [
        ("widget: chess; goal: win", "line 11: there is no widget `chess`"),
        ("widget: nim?piles=3; goal: win", "no option `piles`"),
        ("widget: hanoi?disks=0; goal: solve", "`disks=0` is not valid"),
        ("widget: table?size=5; goal: cell 1,1", "`size=5` is not valid"),
        ("widget: nim; goal: triumph", "there is no goal `triumph`"),
        ("widget: table; goal: cell colour=3", "not what this goal needs"),
        ("widget: nim; goal: win; level: 3", "there is no setting `level`"),
        ("widget: nim; goal: win; goal: win", "`goal` is set twice"),
        ("widget: nim; goal: win; show: all", "no feature `all`"),
        ("widget: nim", "`### task` needs a goal"),
        ("goal: number 7", "must be computed"),
        ("goal: choose", "exactly one choice must be marked"),
        ("widget: table; goal: win", "needs the widget `nim`"),
        ("widget: nim?opponent=human; goal: win", "needs the computer"),
        ("widget: hanoi?moves=AB; goal: solve", "takes no `moves`"),
    ] {
        assert_refused(compile_step(settings, ""), cause);
    }
}

#[test]
fn a_goal_that_cannot_be_met_is_refused() {
    for settings in [
        "widget: nim?heaps=1,2,3; goal: win",
        "widget: nim?heaps=4,4; goal: winning-move",
        "widget: table?size=4; goal: cell value=4",
        "widget: hanoi?disks=3&max-moves=6; goal: solve",
        "widget: hanoi?disks=3; goal: reach ??D",
        "widget: hanoi?disks=3; goal: reach ?C",
        "goal: equation 0*x = 1",
        "widget: calc; goal: evaluate 4 using 2",
    ] {
        assert_refused(compile_step(settings, ""), "the goal can’t be met");
    }
    assert!(compile_step("widget: hanoi?disks=3&max-moves=7; goal: solve", "").is_ok());
}

#[test]
fn a_goal_that_is_met_already_is_refused() {
    for settings in [
        "widget: table?cell=1,2; goal: cell value=3",
        "widget: hanoi?disks=3; goal: reach ??A",
        "widget: calc?expr=w^3; goal: evaluate 2 using w",
    ] {
        assert_refused(compile_step(settings, ""), "met before the pupil acts");
    }
}

#[test]
fn a_duel_that_is_lost_against_the_best_play_is_refused() {
    let second = compile_step("widget: hanoi?mode=duel&disks=3&first=opponent; goal: solve", "");
    assert_refused(second, "loses or draws");
}

#[test]
fn a_fault_names_its_line() {
    let good =
        lesson_with(&step_with("a", "widget: nim?heaps=1,2; goal: win", "### rule\nOne.\n\nTwo."));
    for (old, new) in [
        ("age: 9", "age: nine"),
        ("Teaser.", "<b>Teaser</b>"),
        ("## Step {#a}", "## Step"),
        ("widget: nim?heaps=1,2", "widget: nim?piles=1"),
        ("goal: win", "goal: {{nim 1/0}}"),
        ("Text.", "$\\nosuch$"),
        ("### rule", "### moral"),
        ("Two.", "{{moves disks=0}}"),
        ("Two.", "[a](b)"),
        ("Aims.", "```python"),
    ] {
        let line = 1 + good.lines().position(|it| it == old).unwrap();
        for text in [good.replace(old, new), good.replace(old, new).replace('\n', "\r\n")] {
            assert_refused(compile(&text, &text), &format!("line {line}: "));
        }
    }
}

#[test]
fn a_judged_tower_has_a_limit() {
    assert!(compile_step("widget: hanoi?pegs=4&disks=7; goal: fewest", "").is_ok());
    let larger = compile_step("widget: hanoi?pegs=4&disks=8; goal: fewest", "");
    assert_refused(larger, "at most 20000 positions");
}

#[test]
fn bad_parts_are_refused() {
    let (number, tower) = ("goal: number {{nim 1+2}}", "widget: hanoi?disks=2; goal: fewest");
    for (settings, parts, cause) in [
        (number, "### wrong 3\nx", "is not a mistake"),
        (tower, "### wrong moves AB\nx", "is not a mistake"),
        (tower, "### wrong position BC\nx", "is not a mistake"),
        (tower, "### wrong moves BA\nx", "`moves=BA` is not valid"),
        (number, "### wrong detour\nx", "no mistake `detour`"),
        (number, "### wrong 4", "needs a hint"),
        (number, "### tip\nx", "`### tip` doesn’t belong"),
        (number, "### choice\nx\n\ny", "`### choice` doesn’t belong"),
        ("goal: choose", "### choice right\na\n### choice\nb", "needs a hint"),
        (number, "### rule\n{{nim 1/0}}", "refuses `1/0`"),
    ] {
        assert_refused(compile_step(settings, parts), cause);
    }
}

#[test]
fn a_bad_outline_is_refused() {
    let step = step_with("a", "goal: number {{nim 1+2}}", "");
    let good = lesson_with(&step);
    for (text, cause) in [
        (lesson_with(&step.repeat(2)), "two steps are named `a`"),
        (lesson_with("## Read {#read}\nText."), "needs a step with a goal"),
        (good.replace("{#a}", ""), "must end in a name"),
        (good.replace("{#a}", "{#a_b}"), "must end in a name"),
        (good.replace("{#notes}", "{#more}"), "ends with the sections"),
        (good.replace("age: 9\n", ""), "`age` must be a number"),
        (good.replace("### task\n", ""), "needs a `### task`"),
        (good.replace("### wrong\n", "### rule\n"), "needs a `### wrong`"),
        (good.replace("# Title", "Title"), "begins with `# Title`"),
    ] {
        assert_refused(compile(&text, &text), cause);
    }
}

#[test]
fn the_languages_must_have_the_same_steps() {
    let step = |name| step_with(name, "widget: nim?heaps=2,3; goal: win", "");
    let english = lesson_with(&(step("a") + &step("b")));
    for (german, cause) in [
        (lesson_with(&step("a")), "this file has `{#summary}`, and the English one `{#b}`"),
        (
            lesson_with(&(step("b") + &step("a"))),
            "this file has `{#b}`, and the English one `{#a}`",
        ),
        (english.replace("2,3", "2,4"), "after {#a}, this file has `widget: nim?heaps=2,4`"),
        (english.replace("Do.", "Do.\n### rule\nx"), "this file has `### rule`"),
        (english.replace("Text.", ""), "this file has `no text`, and the English one `a text`"),
    ] {
        assert_refused(compile(&german, &english), cause);
    }
}
