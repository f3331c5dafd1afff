//! The lesson: a script played over the other activities.

mod memory;
mod script;

use parity_core::{Group, strategy::Rule};

pub use self::script::{Cue, Route, STEPS, Step, Topic, minutes};
use crate::{
    board, code,
    dice::Dice,
    layout::Labels,
    link::{Link, LinkError, Params, Shown, named},
    nim,
    page::{self, Page, Screen},
    small, trick,
};

named! {
    pub enum Length { Full = "full", Short = "short" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Forward,
    Back,
    /// Goes to the start of the step with this index.
    Jump(usize),
    /// Puts the position back as the script has it.
    Reset,
    UndoReset,
    Length(Length),
    ToggleNotes,
    /// The teacher leaves the script and plays with the position.
    Play(Box<page::Action>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub index: usize,
    /// How many of the step's cues have been given.
    pub beat: usize,
    pub widget: Page,
    pub length: Length,
    pub notes: bool,
    /// Positions as they were left, by step and beat, so that a stray press loses nothing.
    left: Vec<((usize, usize), Page)>,
    /// The step's positions as they were before Reset, until the lesson goes on.
    before_reset: Vec<((usize, usize), Page)>,
}

/// The position of step `index` after `beat` cues. Its seed is fixed, so every class sees the same.
pub fn scripted(index: usize, beat: usize) -> Page {
    let step = &STEPS[index];
    let mut widget = Page::open(&Params::parse(step.link), 1).expect("the script's links are tested");
    step.cues[..beat].iter().for_each(|&cue| give(cue, &mut widget));
    widget
}

fn give(cue: Cue, widget: &mut Page) {
    match (cue, widget) {
        (Cue::Turn(number), Page::Board(board)) => {
            (board.view.tool, board.view.group) = (board::Tool::Turn, None);
            let square = board.puzzle().board.size().square(number);
            square.into_iter().for_each(|square| board.reduce(board::Action::Click(square)));
        }
        (Cue::Light(value), Page::Board(board)) => {
            board.reduce(board::Action::Reveal(board::Reveal::Groups));
            Group::new(value).into_iter().for_each(|group| board.reduce(board::Action::ChooseGroup(group)));
        }
        (Cue::Show(reveal), Page::Board(board)) => board.reduce(board::Action::Reveal(reveal)),
        (Cue::BinaryLabels, Page::Board(board)) => board.reduce(board::Action::Labels(Labels::Binary)),
        (Cue::MakeFlip, Page::Board(board)) => board.reduce(board::Action::MakeFlip),
        (Cue::NextRole, Page::Trick(trick)) => trick.reduce(trick::Action::Finish(trick.round().stage)),
        (Cue::ShowNim(reveal), Page::Nim(nim)) => nim.reduce(nim::Action::Reveal(reveal)),
        (Cue::BestMove(nth), Page::Nim(nim)) if nim.game().moves.len() < nth => {
            let position = nim.game().position();
            if let Some(best) = position.winning_moves(nim.game().rule).chain(position.moves()).next() {
                nim.reduce(nim::Action::Pick(best));
                nim.reduce(nim::Action::Take);
            }
        }
        (Cue::AllowPassing, Page::Small(small)) => small.reduce(small::Action::Rule(Rule::MayPass)),
        (Cue::SearchAll, Page::Small(small)) => small.reduce(small::Action::Reveal(Shown::All)),
        (Cue::Noise, Page::Code(code)) => code.reduce(code::Action::Noise(1)),
        (Cue::ShowSyndrome, Page::Code(code)) => code.reduce(code::Action::Reveal(Shown::All)),
        (Cue::Repair, Page::Code(code)) => code.reduce(code::Action::Repair),
        _ => {}
    }
}

impl Lesson {
    pub fn step(&self) -> &'static Step {
        &STEPS[self.index]
    }

    pub fn open(params: &Params, _: Dice) -> Result<Self, LinkError> {
        let index = params.number("step", 1, STEPS.len() as u32)?.unwrap_or(1) as usize - 1;
        let beat = params.number("beat", 0, STEPS[index].cues.len() as u32)?.unwrap_or(0) as usize;
        let mut widget = scripted(index, beat);
        if params.switch("played")? {
            widget = Page::open_screen(widget.screen(), params, 1)?;
        }
        let length = params.choice("route")?.unwrap_or(Length::Full);
        let mut lesson = Self {
            index,
            beat,
            widget,
            length,
            notes: params.switch("notes")?,
            left: Vec::new(),
            before_reset: Vec::new(),
        };
        lesson.follow_the_trick();
        Ok(lesson)
    }

    /// Whether the position has left the script.
    pub fn is_played(&self) -> bool {
        match (scripted(self.index, self.beat), &self.widget) {
            // A round's link leaves its secrets out.
            (Page::Trick(scripted), Page::Trick(trick)) => scripted.round() != trick.round(),
            (scripted, widget) => scripted.link() != widget.link(),
        }
    }

    pub fn can_undo_reset(&self) -> bool {
        !self.before_reset.is_empty()
    }

    pub fn link(&self) -> String {
        self.link_with(self.notes, &self.widget.link())
    }

    pub fn link_to_share(&self) -> String {
        match &self.widget {
            Page::Trick(trick) => self.link_with(false, &trick.invitation()),
            widget => self.link_with(false, &widget.link()),
        }
    }

    fn link_with(&self, notes: bool, position: &str) -> String {
        let played = self.is_played();
        let own = Link::written(Screen::Lesson, |link| {
            link.number("step", self.index + 1)
                .optional("beat", Some(self.beat).filter(|&beat| beat > 0))
                .unusual("route", self.length, Length::Full)
                .switch("notes", notes)
                .switch("played", played);
        });
        match position.split_once('&') {
            Some((_, position)) if played => format!("{own}&{position}"),
            _ => own,
        }
    }

    pub fn is_on_route(&self, index: usize) -> bool {
        self.length == Length::Full || STEPS[index].route == Route::Short
    }

    fn next_step(&self) -> Option<usize> {
        (self.index + 1..STEPS.len()).find(|&index| self.is_on_route(index))
    }

    fn previous_step(&self) -> Option<usize> {
        (0..self.index).rfind(|&index| self.is_on_route(index))
    }

    pub fn can_go_forward(&self) -> bool {
        self.beat < self.step().cues.len() || self.next_step().is_some()
    }

    pub fn can_go_back(&self) -> bool {
        self.beat > 0 || self.previous_step().is_some()
    }

    fn go_to(&mut self, index: usize, beat: usize) {
        self.remember();
        self.widget = self.as_left(index, beat).cloned().unwrap_or_else(|| scripted(index, beat));
        (self.index, self.beat) = (index, beat);
    }

    fn as_left(&self, index: usize, beat: usize) -> Option<&Page> {
        self.left.iter().find(|(place, _)| *place == (index, beat)).map(|(_, widget)| widget)
    }

    fn remember(&mut self) {
        let here = (self.index, self.beat);
        self.left.retain(|(place, _)| *place != here);
        self.left.push((here, self.widget.clone()));
    }

    pub fn reduce(&mut self, action: Action) {
        let before_reset = std::mem::take(&mut self.before_reset);
        match (action, self.step().cues.get(self.beat)) {
            (Action::Reset, _) if !self.is_played() => self.before_reset = before_reset,
            (Action::UndoReset, _) if before_reset.is_empty() => {}
            (Action::UndoReset, _) => {
                self.left.extend(before_reset);
                if let Some(widget) = self.as_left(self.index, self.beat) {
                    self.widget = widget.clone();
                }
            }
            (Action::Forward, Some(_)) if self.as_left(self.index, self.beat + 1).is_some() => {
                self.go_to(self.index, self.beat + 1)
            }
            (Action::Forward, Some(&cue)) => {
                self.remember();
                give(cue, &mut self.widget);
                self.beat += 1;
            }
            (Action::Forward, None) => self.next_step().into_iter().for_each(|next| self.go_to(next, 0)),
            (Action::Back, _) if self.beat > 0 => self.go_to(self.index, self.beat - 1),
            (Action::Back, _) => self
                .previous_step()
                .into_iter()
                .for_each(|previous| self.go_to(previous, STEPS[previous].cues.len())),
            (Action::Jump(index), _) => self.go_to(index.min(STEPS.len() - 1), 0),
            (Action::Reset, _) => {
                self.remember();
                (self.before_reset, self.left) = std::mem::take(&mut self.left)
                    .into_iter()
                    .partition(|((index, _), _)| *index == self.index);
                self.widget = scripted(self.index, self.beat);
            }
            (Action::Length(length), _) => self.length = length,
            (Action::ToggleNotes, _) => self.notes = !self.notes,
            (Action::Play(action), _) => {
                self.remember();
                self.widget.reduce(*action);
                self.follow_the_trick();
                // The step's later positions followed from the one that has now changed.
                self.left.retain(|&((index, beat), _)| index != self.index || beat <= self.beat);
            }
        }
        self.follow_the_trick();
    }

    /// The opening trick has its own buttons, so its words go by its stage.
    fn follow_the_trick(&mut self) {
        if let (Topic::Trick, Page::Trick(trick)) = (self.step().topic, &self.widget) {
            let later_stages = [trick::Stage::Flipper, trick::Stage::Guesser, trick::Stage::Debrief];
            self.beat = later_stages.iter().filter(|&&stage| stage <= trick.round().stage).count();
        }
    }
}
