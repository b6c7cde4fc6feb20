//! Goes through a text with its templates, and takes the moves out.

use super::Shaped;
use super::records::{Cut, Groups, Records, key};
use super::roles::Roles;
use super::strays::{Context, Stray};
use super::template::Template;
use super::text::{Atom, Text};
use crate::hanoi::list::draft::{Draft, Entry, Place};
use crate::hanoi::list::words::{End, Token};
use crate::hanoi::{Flaw, ListForm, MAX_LIST_MOVES};
use crate::work::Pace;

/// Units of work for a move or a stray record, besides its atoms.
const RECORD_COST: u64 = 20;

pub struct Extraction<'a> {
    text: &'a Text,
    /// The main template, and those akin to it.
    templates: &'a [Template],
    shaped: Shaped,
    /// For each draft of positions, where the disks are.
    places: Vec<u8>,
    moves: usize,
    /// Strays since the last move. Whether they are within the list shows with the next.
    pending: Vec<(u32, Stray)>,
    /// A header has named the target's column before the source's.
    is_reversed: bool,
    has_disk_zero: bool,
}

impl<'a> Extraction<'a> {
    pub async fn run(
        text: &'a Text,
        cut: Cut,
        groups: &Groups,
        templates: &'a [Template],
        pace: &Pace,
    ) -> Shaped {
        let main = &templates[0];
        let draft = |roles: &Roles| Draft { form: roles.form(), ..Draft::default() };
        let mut this = Self {
            text,
            templates,
            shaped: Shaped {
                drafts: main.roles.iter().map(draft).collect(),
                is_within_lines: cut != Cut::Lines,
                ..Shaped::default()
            },
            places: Vec::new(),
            moves: 0,
            pending: Vec::new(),
            is_reversed: false,
            has_disk_zero: false,
        };
        let first = groups[&main.key].rows.iter().find(|row| main.fits(text, row));
        let source = first.map(|row| row[main.roles[0].pegs()[0]]);
        let mut records = Records::new(&text.atoms, cut);
        while this.moves <= MAX_LIST_MOVES && records.advance(pace).await {
            if records.values.is_empty() {
                continue;
            }
            if let Some((index, values)) = this.fitting(&records) {
                this.settle(this.moves > 0, pace).await;
                this.take(index, values, records.lines);
            } else {
                let recurs =
                    groups.get(&key(text, &records.values)).is_some_and(|group| group.count > 1);
                let recurs = recurs && key(text, &records.values) != main.key;
                let context = Context { text, template: main, source, moves: this.moves, recurs };
                this.pending.push((records.lines.0, context.judge(&records)));
                this.shaped.is_irregular = true;
                if this.moves == 0 {
                    this.note_title(&records.values, records.lines.0);
                }
            }
            pace.spend(RECORD_COST).await;
        }
        this.settle(false, pace).await;
        if cut != Cut::Lines {
            this.shaped.ruled_out.clear();
        }
        this.finish(pace).await
    }

    /// The template that a record fits, and the values of its move.
    fn fitting<'r>(&self, record: &'r Records) -> Option<(usize, &'r [Atom])> {
        let fits = |template: &Template, values| {
            key(self.text, values) == template.key && template.fits(self.text, values)
        };
        let values = &record.values[..];
        if let Some(index) = self.templates.iter().position(|template| fits(template, values)) {
            return (!record.is_piece).then_some((index, values));
        }
        // A prompt for the number of disks leaves its line open for the first move.
        let main = &self.templates[0];
        let (prompt, rest) = values.split_at(values.len().checked_sub(main.key.1)?);
        let names_peg = prompt.iter().any(|it| it.number().is_none() && main.names.contains(it));
        let is_first = self.moves == 0 && main.names_disk && main.words.len() > 1 && !names_peg;
        (is_first && fits(main, rest)).then_some((0, rest))
    }

    /// Takes from a line before the list what it says about the goal, or about the columns.
    fn note_title(&mut self, values: &[Atom], line: u32) {
        let main = &self.templates[0];
        let place = |end| {
            let is_end = |token| token == Token::Marker(end) || token == Token::Place(end);
            values.iter().position(|&value| self.text.token(value).is_some_and(is_end))
        };
        // A table of disks and sources has lost its targets.
        let is_header = values.iter().all(|it| it.number().is_none() && !main.names.contains(it));
        if is_header
            && place(End::From).is_some()
            && main.words.is_empty()
            && main.roles[0].form() == ListForm::DiskTo
        {
            self.shaped.near_misses.push((line + 1, Flaw::Incomplete));
        }
        let Some((from, to)) = place(End::From).zip(place(End::To)) else {
            return;
        };
        match values[to + 1..].iter().find(|value| main.names.contains(value)) {
            Some(&goal) => self.shaped.drafts[0].goal = Some(self.text.spell(goal).into()),
            None => self.is_reversed = to < from && !main.is_directed && values.len() == main.key.1,
        }
    }

    async fn settle(&mut self, is_within: bool, pace: &Pace) {
        for (line, stray) in self.pending.drain(..) {
            match stray {
                Stray::NearMiss(flaw) => self.shaped.near_misses.push((line, flaw)),
                Stray::Title(flaw) | Stray::Doubtful(flaw) if is_within => {
                    self.shaped.doubt.get_or_insert((line, flaw));
                }
                Stray::Title(_) | Stray::Trace => self.shaped.ruled_out.push(line),
                Stray::Doubtful(_) | Stray::Prose => {}
            }
            pace.spend(1).await;
        }
    }

    fn take(&mut self, template: usize, values: &[Atom], (line, last_line): (u32, u32)) {
        let (text, roles) = (self.text, &self.templates[template].roles);
        for (index, draft) in self.shaped.drafts.iter_mut().enumerate() {
            let mut name = |at: usize| draft.name(&text.spell(values[at]), line);
            let (from, to, disk) = match roles[index.min(roles.len() - 1)] {
                Roles::Pegs { form, mut pegs, disk } => {
                    if form == ListForm::ToFrom || self.is_reversed {
                        pegs.reverse();
                    }
                    let [from, to] = pegs.map(|at| Place::Named(name(at)));
                    (from, to, disk.and_then(|at| values[at].number()))
                }
                Roles::Target { disk, to, disk_word } => {
                    let to = match values[to] {
                        Atom::Number(disk) if disk_word == Some(values[to.max(1) - 1]) => {
                            Place::OfDisk(disk)
                        }
                        _ => Place::Named(name(to)),
                    };
                    let disk = values[disk].number();
                    (Place::OfDisk(disk.unwrap_or(0)), to, disk)
                }
                Roles::PegPerDisk(ref pegs) => {
                    let places: Vec<_> = pegs.iter().map(|&at| name(at)).collect();
                    self.shaped.near_misses.extend(draft.step(&self.places, &places, line).err());
                    self.places = places;
                    continue;
                }
            };
            self.has_disk_zero |= disk == Some(0);
            draft.entries.push(Entry { from, to, disk, line });
        }
        self.moves += 1;
        let known = self.shaped.lines.last().map_or(0, |&line| line);
        self.shaped.lines.extend(line.max(known + 1)..=last_line);
    }

    async fn finish(mut self, pace: &Pace) -> Shaped {
        for draft in &mut self.shaped.drafts {
            if self.is_reversed {
                draft.form = draft.form.reversed().unwrap_or(draft.form);
            }
            if self.has_disk_zero && draft.opening.is_none() {
                for entry in &mut draft.entries {
                    entry.count_disks_from_one();
                    pace.spend(1).await;
                }
            }
        }
        self.shaped
    }
}
