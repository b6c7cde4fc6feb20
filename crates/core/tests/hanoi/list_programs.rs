//! What programs print: samples, and further forms for towers of every small size.

use std::fs;

use nimtower_core::hanoi::*;

use crate::oracle::*;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/program-output");

/// The moves of a text, or why there are none. A list that names a wrong disk says so.
pub fn moves_of(text: &str, puzzle: Puzzle) -> String {
    let list = match Reading::of(text, Some(puzzle), None).finish() {
        Ok(reading) => reading.list,
        Err(error) => return error.to_string(),
    };
    let mut position = puzzle.start();
    for listed in &list.moves {
        let Ok(disk) = puzzle.variant().check(position, listed.step) else {
            break;
        };
        if listed.disk.is_some_and(|named| named != disk) {
            return format!("wrong disk in {listed:?}");
        }
        position = position.with(disk, listed.step.to);
    }
    spell(list.steps())
}

/// A line for each height, with `blank` where a peg has no disk.
fn upright(position: Position, blank: &str) -> String {
    let row = |height| {
        let cell = |peg| position.stack(peg).nth(height).map_or(blank.into(), |it| it.to_string());
        format!(" {}\n", [Peg::A, Peg::B, Peg::C].map(cell).join("  "))
    };
    (0..position.disks().into()).rev().map(row).collect()
}

/// Prints `moves` as a program would. In `form`, `{i}` is the move's number, `{d}` its disk, `{f}`
/// and `{t}` its pegs, `{v}` the third, and `{A}` to `{C}` the disks on each peg afterwards.
/// `{P}`, `{upright}` and `{matrix}` are that whole position.
pub fn print(form: &str, names: &str, start: Position, moves: &[Move]) -> String {
    let names: Vec<_> = names.split(' ').collect();
    let (mut text, mut position) = (String::new(), start);
    for (index, step) in moves.iter().enumerate() {
        let disk = position.top(step.from).unwrap_or(1);
        position = position.with(disk, step.to);
        let third = 3usize.saturating_sub(step.from.index() + step.to.index());
        let stack = |peg| spell(position.stack(peg)).replace(',', ", ");
        let fields = [
            ("{i}", (index + 1).to_string()),
            ("{d}", disk.to_string()),
            ("{d0}", (disk - 1).to_string()),
            ("{f}", names[step.from.index()].into()),
            ("{t}", names[step.to.index()].into()),
            ("{v}", names[third.min(2)].into()),
            ("{A}", stack(Peg::A)),
            ("{B}", stack(Peg::B)),
            ("{C}", stack(Peg::C)),
            ("{P}", position.to_string()),
            ("{upright}", upright(position, "|")),
            ("{matrix}", upright(position, "0")),
        ];
        text +=
            &(fields.iter()).fold(form.to_owned(), |line, (key, value)| line.replace(key, value));
    }
    text
}

#[test]
fn every_sample_reads_as_its_index_says() {
    let index = fs::read_to_string(format!("{FOLDER}/index.tsv")).unwrap();
    let mut misread = vec![];
    for row in index.lines().skip(2) {
        let [file, disks, _, moves, may_refuse] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let text = fs::read_to_string(format!("{FOLDER}/{file}")).unwrap();
        let found = moves_of(&text, tower(Rules::Classic, 3, disks.parse().unwrap()));
        if found != moves && !(may_refuse == "yes" && found.starts_with("Unclear")) {
            misread.push(format!("{file}: {found}"));
        }
    }
    assert_eq!((index.lines().count(), misread), (30, vec![]));
}

/// Each is `names ¦ header ¦ move ¦ footer`, after the fewest disks for which it can be read.
const FORMS: &str = r#"
1 A B C¦¦Flytta skiva {d} från {f} till {t}\n¦Klart!
1 A B C¦Torens van Hanoi\n¦Verplaats schijf {d} van {f} naar {t}\n¦
1 1 2 3¦¦Mova o disco {d} da torre {f} para a torre {t}\n¦Total de movimentos: 7
1 A B C¦¦Przenieś krążek {d} z {f} na {t}\n¦
1 1 2 3¦¦Переместить диск {d} со стержня {f} на стержень {t}\n¦
2 А Б В¦¦{f} => {t}\n¦
1 A B C¦¦円盤{d}を{f}から{t}へ移動\n¦
1 A B C¦¦원반 {d}을 {f}에서 {t}로 이동\n¦
1 甲 乙 丙¦¦把{d}号盘从{f}移到{t}\n¦
1 A B C¦¦{d}. diski {f} çubuğundan {t} çubuğuna taşı\n¦
1 A B C¦¦Μετακίνηση δίσκου {d} από {f} σε {t}\n¦
1 A B C¦¦انقل القرص {d} من {f} إلى {t}\n¦
1 A B C¦¦Chuyển đĩa {d} từ cột {f} sang cột {t}\n¦
1 A B C¦¦Siirrä kiekko {d} tangosta {f} tankoon {t}\n¦
1 gauche milieu droite¦¦Déplacer un disque de {f} à {t}\n¦
1 origen auxiliar destino¦¦Mover disco {d} de {f} a {t}\n¦
1 Startturm Hilfsturm Zielturm¦¦Scheibe {d}: {f} --> {t}\n¦
1 Q H Z¦¦Scheibe {d} von {f} nach {t}\n¦
1 S T D¦¦{f} -> {t}\n¦
1 X Y Z¦¦Move disk {d} from {f} to {t}\n¦
1 p q r¦¦move({f},{t}).\n¦
1 I II III¦¦Move disk {d} from peg {f} to peg {t}\n¦
1 first second third¦¦Move from the {f} rod to the {t} rod\n¦
1 towera towerb towerc¦¦from {f} to {t}\n¦
1 Tower_1 Tower_2 Tower_3¦¦{f} -> {t}\n¦
1 L C R¦¦{f}->{t}, ¦
2 Tom Dick Harry¦Moving 3 disks from Tom to Harry\n¦Move disk {d} from {f} to {t}\n¦
1 A B C¦Enter the number of disks: ¦Move disk {d} from rod {f} to rod {t}\n¦
1 A B C¦$ python3 hanoi.py\nHow many disks? 3\n¦Step {i}: disk {d} {f} ==> {t}\n¦Process finished with exit code 0
1 A B C¦>>> hanoi(3, 'A', 'C', 'B')\n¦{f} {t}\n¦>>> 
2 A B C¦solve(3, A, C)\n¦{f} -> {t}\n¦
2 A B C¦Solving from A to C\n¦{f} -> {t}\n¦Everything went from A to C
2 1 2 3¦Tours de Hanoï\n==============\n¦Coup {i} : {f} vers {t}\n¦Résolu en 7 coups (0.002 s)
1 A B C¦¦2027-01-31 12:00:0{d}.123 INFO [main] Move disk {d} from {f} to {t}\n¦
1 A B C¦¦Move disk {d} to {t} from {f}\n¦
1 L M R¦¦{t} <- {f}\n¦
1 A B C¦¦Move disk {d} from {f} to {t} via {v}\n¦
1 0 1 2¦¦disk {d0}: {f} -> {t}\n¦
1 1 2 3¦¦Move disk [{d}] from [{f}] to [{t}]\n¦
1 1 2 3¦¦{d} {f} {t}\n¦
2 1 2 3¦¦{i},{d},{f},{t}\n¦
2 1 2 3¦¦{f} {t} {d}\n¦
1 0 1 2¦[¦({d}, {f}, {t}), ¦]
2 0 1 2¦moves = [\n¦  [{d}, {f}, {t}],\n¦]
2 0 1 2¦[\n¦  [\n    {d},\n    {f},\n    {t}\n  ],\n¦]
2 L M R¦{"moves": [\n¦ {\n  "disque": {d},\n  "de": "{f}",\n  "vers": "{t}"\n },\n¦]}
2 A B C¦moves:\n¦  - disk: {d}\n    from: {f}\n    to: {t}\n¦
2 A B C¦¦Take disk {d} from {f}\nPut disk {d} on {t}\n¦
2 A B C¦¦Déplacer le disque {d} de {f} vers {t}¦
1 A B C¦<moves>\n¦<move disk="{d}" from="{f}" to="{t}"/>\n¦</moves>
1 A B C¦Here is the solution:\n\n```text\n¦{i}. Move **disk {d}** from **{f}** to **{t}**\n¦```\n\nThis takes 2^n - 1 moves.
2 X Y Z¦| Coup | Disque | De | Vers |\n|---|---|---|---|\n¦| {i} | {d} | {f} | {t} |\n¦
2 L M R¦To;From\n¦{t};{f}\n¦
1 A B C¦¦${f} \to {t}$\n¦
2 left center right¦¦Move top disk from{f}to{t}\n¦
2 S A D¦¦{f}{t}\n¦
1 A B C¦¦Move disk {d} to {t}\n¦
2 A B C¦¦{d}{t}\n¦
2 1 2 3¦¦Scheibe {d} auf Stab {f} -> Stab {t}\n¦
2 1 2 3¦¦Scheibe {d} auf Stab {t}\n¦
2 1 2 3¦¦Move disk: {f} -> {t}\n¦
1 A B C¦¦Move disk {d} from {f} to {t}   A: [{A}]  B: [{B}]  C: [{C}]\n¦
2 1 2 3¦¦{f} -> {t}\nPeg 1: {A}\nPeg 2: {B}\nPeg 3: {C}\n\n¦
2 1 2 3¦¦--- Zug {i} ---\n{f} nach {t}\n[[{A}], [{B}], [{C}]]\n¦
2 1 2 3¦¦de {f} a {t}\n 0 | 0 | 0\n {d} | 0 | {t}\n=========\n¦
2 A B C¦¦  hanoi({d}, {f}, {t}, {v})\nsposta da {f} a {t}\n¦
2 A B C¦¦-> enter n={d} src={f} dst={t} tmp={v}\nMove {f} to {t}\n<- leave n={d}\n¦
2 A B C¦¦Mover de {f} a {t}\n   |     |     |\n  ###    |     |\n   A     B     C\n¦
2 A B C¦¦{'A': [{A}], 'B': [{B}], 'C': [{C}]}\n¦
2 A B C¦¦Step {i}: [[{A}], [{B}], [{C}]]\n¦
2 A B C¦¦[{A}]\n[{B}]\n[{C}]\n-----\n¦
2 A B C¦¦State: A: {A} B: {B} C: {C}\n¦
2 A B C¦¦Quelle [{A}]\nZiel [{C}]\nHilf [{B}]\n¦
2 A B C¦¦A| {A}\nB| {B}\nC| {C}\n\n¦
2 A B C¦¦A: deque([{A}]) B: deque([{B}]) C: deque([{C}])\n¦
2 A B C¦¦[Stack([{A}]), Stack([{B}]), Stack([{C}])]\n¦
2 A B C¦¦State([{A}], [{B}], [{C}])\n¦
2 A B C¦¦{upright}\n¦
2 A B C¦¦Step {i}\n{upright}---------\n A  B  C\n¦
2 A B C¦¦{matrix}\n¦
2 A B C¦¦Move disk {d} from {f} to {t}\n{upright}¦
2 1 2 3¦¦{f} {t}\n{upright}\n¦
2 0 1 2¦¦{f},{t}\n\n{matrix}\n¦
3 A B C¦¦{P}\n¦
"#;

#[test]
fn further_forms_read_for_every_size() {
    let mut misread = vec![];
    for row in FORMS.trim_start().lines() {
        let row = row.replace("\\n", "\n");
        let [names, header, form, footer] = row[2..].split('¦').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        for disks in (row[..1].parse().unwrap()..=5).chain([9]) {
            let puzzle = tower(Rules::Classic, 3, disks);
            let moves: Vec<_> = solve(&puzzle).moves(puzzle.start()).collect();
            let text = [header, &print(form, names, puzzle.start(), &moves), footer].concat();
            let found = moves_of(&text, puzzle);
            if found != spell(moves) {
                misread.push(format!("{disks} disks, {form:?}: {found:.150}"));
                break;
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn a_base_case_may_have_its_own_wording() {
    let puzzle = tower(Rules::Classic, 3, 3);
    let moves: Vec<_> = solve(&puzzle).moves(puzzle.start()).collect();
    for (base, general) in [
        ("Move disk 1 from source {f} to destination {t}", "Move disk {d} from {f} to {t}"),
        ("Mover el disco 1 de {f} a {t}", "Mover disco {d} de la torre {f} a la torre {t}"),
    ] {
        let print = |form| print(&format!("{form}\n"), "A B C", puzzle.start(), &moves);
        let (base, general) = (print(base), print(general));
        let lines = base.lines().zip(general.lines()).enumerate();
        let lines: Vec<_> = lines.map(|(at, (base, general))| [base, general][at % 2]).collect();
        assert_eq!(moves_of(&lines.join("\n"), puzzle), spell(&moves));
    }
}
