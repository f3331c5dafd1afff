//! The card trick, which is a parity block: watch it, do it, and fool it.

mod link;

use parity_core::{
    Parity,
    block::{ParityBlock, Verdict},
};

use self::link::param;
use crate::{
    model::{
        Activity, Direction, Reversible,
        dice::Dice,
        link::{Link, LinkError, Params, Shown},
        named,
        typed::{
            Reading,
            bits::{Layout, ParityAt, PastedBlock},
        },
    },
    questions::{Question, exam::Exam},
    teachable::{Cue, Fact, Show, Teachable},
};

/// Five rows of five cards, and the added ones.
const USUAL_SIDE: usize = 6;

named! {
    pub enum Stage {
        /// The pupil lays out cards for the computer.
        Lay = "lay",
        /// The pupil turns one in secret.
        Turn = "turn",
        /// The pupil adds the row and the column.
        Add = "add",
        Find = "find",
        /// The pupil looks for errors that the checks miss or misplace.
        Fool = "fool",
    }
}

impl Stage {
    /// The first stage of this stage's part. `Lay` and `Turn` are one part, and each other stage is its own.
    pub fn part(self) -> Self {
        if self == Self::Turn { Self::Lay } else { self }
    }
}

named! {
    pub enum View { Cards = "cards", Bytes = "bytes" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Press(usize, usize),
    Answer(Verdict),
    /// Ends this stage. It carries the stage, so that a double click cannot end the next one too.
    Finish(Stage),
    /// Moves to another part. Only finding needs new cards, so the others keep those that are there.
    Start(Stage),
    /// Starts this part again with new cards.
    Again,
    Resize(usize, usize),
    /// Uses a typed block. At `Add`, the pupil still has to set its last row and column.
    Load(Reading<PastedBlock>),
    Parity(Parity),
    ParityAt(ParityAt),
    View(View),
    Reveal(Shown),
}

/// A row or a column, from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Row(usize),
    Column(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardTrick {
    pub stage: Stage,
    pub block: ParityBlock,
    pub layout: Layout,
    /// The block before the pupil turned any card. It means something only at `Turn` and `Fool`.
    sent: ParityBlock,
    pub parity: Parity,
    pub answer: Option<Verdict>,
    /// Whether the pupil has asked for a check, and has changed nothing since.
    pub is_checked: bool,
    pub view: View,
    pub reveal: Shown,
    /// The lines that were skipped in what was typed, until the next action.
    pub loaded: Option<Vec<String>>,
}

impl CardTrick {
    pub fn verdict(&self) -> Verdict {
        self.block.verdict(self.parity)
    }

    /// The cards that the pupil has turned.
    pub fn turned(&self) -> Vec<(usize, usize)> {
        let columns = self.block.columns();
        let places = (0..self.block.rows() * columns).map(|index| (index / columns, index % columns));
        let is_turned = |&(row, column): &_| self.block.is_one(row, column) != self.sent.is_one(row, column);
        places.filter(is_turned).filter(|_| matches!(self.stage, Stage::Turn | Stage::Fool)).collect()
    }

    pub fn first_failing(&self) -> Option<Line> {
        let row = (0..self.block.rows() - 1).find(|&row| self.block.row_fails(row, self.parity));
        let column =
            || (0..self.block.columns()).find(|&column| self.block.column_fails(column, self.parity));
        row.map(Line::Row).or_else(|| column().map(Line::Column))
    }

    /// Whether the pupil has done what this stage asks.
    pub fn has_earned_working(&self) -> bool {
        match self.stage {
            Stage::Find => self.answer == Some(self.verdict()),
            Stage::Add => self.is_checked && self.first_failing().is_none(),
            Stage::Fool => !self.turned().is_empty(),
            Stage::Lay | Stage::Turn => false,
        }
    }

    /// Whether the counts and the verdict may be seen.
    pub fn shows_working(&self) -> bool {
        self.has_earned_working() || self.reveal == Shown::All
    }

    pub fn is_added(&self, row: usize, column: usize) -> bool {
        row + 1 == self.block.rows() || column == self.layout.parity_column(&self.block)
    }

    /// The block without the pupil's flips, or without the one error that is there to be found.
    fn without_errors(&self) -> ParityBlock {
        match (self.stage, self.verdict()) {
            (Stage::Turn | Stage::Fool, _) => self.sent,
            (Stage::Find, Verdict::OneError { row, column }) => self.block.turned(row, column),
            _ => self.block,
        }
    }

    /// Starts a stage on the bits of `source` that are outside its parity row and column.
    fn start_with(&mut self, stage: Stage, source: ParityBlock, dice: &mut Dice) {
        let (rows, columns) = (source.rows(), source.columns());
        let added = self.layout.parity_column(&source);
        let is_one = |row, column| row + 1 < rows && column != added && source.is_one(row, column);
        let data = ParityBlock::from_fn(rows, columns, is_one).expect("it has the source's shape");
        self.sent = self.layout.completed(data, self.parity);
        self.block = match stage {
            Stage::Add => data,
            Stage::Find => self.sent.turned(dice.below(rows), dice.below(columns)),
            Stage::Lay | Stage::Turn | Stage::Fool => self.sent,
        };
        (self.stage, self.answer, self.is_checked, self.reveal) = (stage, None, false, Shown::None);
    }

    fn start(&mut self, stage: Stage, rows: usize, columns: usize, dice: &mut Dice) {
        if let Some(random) = ParityBlock::from_fn(rows, columns, |_, _| dice.toss()) {
            self.layout = Layout { parity_at: self.layout.parity_at, ..Layout::USUAL };
            self.start_with(stage, random, dice);
        }
    }

    /// Only the parity bits that the computer added follow the rule. All other bits stay as they are.
    fn set_parity(&mut self, parity: Parity) {
        if matches!(self.stage, Stage::Lay | Stage::Turn | Stage::Fool) {
            let turned = self.turned();
            self.sent = self.layout.completed(self.without_errors(), parity);
            self.block = turned.iter().fold(self.sent, |block, &(row, column)| block.turned(row, column));
        }
        (self.parity, self.answer, self.is_checked) = (parity, None, false);
    }

    /// A received block stays as it is printed. In any other, the parity column moves and the data stays.
    fn set_parity_at(&mut self, parity_at: ParityAt) {
        if parity_at != self.layout.parity_at && self.stage != Stage::Find {
            let columns = self.block.columns();
            let by = if parity_at == ParityAt::First { columns - 1 } else { 1 };
            let rotated = |block: ParityBlock| {
                ParityBlock::from_fn(block.rows(), columns, |row, column| {
                    block.is_one(row, (column + by) % columns)
                })
                .expect("it has the same shape")
            };
            (self.block, self.sent) = (rotated(self.block), rotated(self.sent));
            if !self.layout.column_names.is_empty() {
                self.layout.column_names.rotate_left(by);
            }
        }
        self.layout.parity_at = parity_at;
    }

    fn load(&mut self, PastedBlock { block, layout }: PastedBlock) {
        // A place that the user chose holds, unless the new block's headings give one.
        let stays_first = self.layout.parity_at == ParityAt::First
            && !self.layout.names_parity_column()
            && !layout.names_parity_column();
        let stage = if self.stage == Stage::Add { Stage::Add } else { Stage::Find };
        if (block, stage) != (self.block, self.stage) {
            (self.answer, self.is_checked) = (None, false);
        }
        (self.block, self.sent, self.layout) = (block, block, layout);
        (self.stage, self.view) = (stage, View::Bytes);
        if stays_first {
            self.set_parity_at(ParityAt::First);
        }
    }

    fn restart(&mut self, stage: Stage, dice: &mut Dice) {
        self.start(stage, self.block.rows(), self.block.columns(), dice);
    }

    fn press(&mut self, row: usize, column: usize) {
        let turned = self.block.turned(row, column);
        match self.stage {
            _ if turned == self.block => {}
            Stage::Find => self.answer = Some(Verdict::OneError { row, column }),
            Stage::Lay => self.block = self.layout.completed(turned, self.parity),
            Stage::Add if !self.is_added(row, column) => {}
            Stage::Add | Stage::Turn | Stage::Fool => (self.block, self.is_checked) = (turned, false),
        }
    }

    fn finish(&mut self, dice: &mut Dice) {
        match self.stage {
            Stage::Lay => (self.stage, self.sent, self.reveal) = (Stage::Turn, self.block, Shown::None),
            Stage::Turn | Stage::Add if !self.is_checked => self.is_checked = true,
            Stage::Turn if !self.turned().is_empty() => self.restart(Stage::Add, dice),
            // A card that was turned in these same cards would be seen to change.
            Stage::Add if self.first_failing().is_none() => self.restart(Stage::Find, dice),
            Stage::Turn | Stage::Add => {}
            Stage::Find => self.start_with(Stage::Fool, self.without_errors(), dice),
            Stage::Fool => self.block = self.sent,
        }
    }
}

impl Activity for CardTrick {
    const NAME: &'static str = "block";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        link::read(params, dice)
    }

    fn link(&self) -> String {
        Link::written(Self::NAME, |link| link::write(self, link))
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        self.loaded = None;
        match action {
            Action::Press(row, column) => self.press(row, column),
            Action::Answer(verdict) if self.stage == Stage::Find => self.answer = Some(verdict),
            Action::Finish(stage) if stage == self.stage => self.finish(dice),
            Action::Answer(_) | Action::Finish(_) => {}
            Action::Start(stage) if stage.part() == self.stage.part() => {}
            Action::Start(Stage::Find) => self.restart(Stage::Find, dice),
            Action::Start(stage) => self.start_with(stage, self.without_errors(), dice),
            Action::Again => self.restart(self.stage.part(), dice),
            Action::Resize(rows, columns) if (rows, columns) == (self.block.rows(), self.block.columns()) => {
            }
            Action::Resize(rows, columns) => self.start(self.stage, rows, columns, dice),
            Action::Load(Reading { value, titles, .. }) => {
                self.load(value);
                self.loaded = Some(titles);
            }
            Action::Parity(parity) if parity == self.parity => {}
            Action::Parity(parity) => self.set_parity(parity),
            Action::ParityAt(parity_at) => self.set_parity_at(parity_at),
            Action::View(view) => self.view = view,
            Action::Reveal(reveal) => self.reveal = reveal,
        }
    }
}

impl Reversible for CardTrick {
    fn position(&self) -> impl Eq {
        (self.stage, self.block, &self.layout, self.parity, self.answer, self.is_checked)
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        *self = Self { view: self.view, loaded: None, ..target.clone() };
    }
}

impl Teachable for CardTrick {
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()> {
        match cue {
            Cue::Show(Show::All) => self.reveal = Shown::All,
            // The trick's three moves. Each is left out if the class has made it.
            Cue::NextRole if self.stage == Stage::Lay => self.finish(dice),
            Cue::Noise(1) if self.stage == Stage::Turn && self.turned().is_empty() => {
                self.press(dice.below(self.block.rows() - 1), dice.below(self.block.columns() - 1));
            }
            Cue::Repair if self.stage == Stage::Turn => self.is_checked = true,
            Cue::NextRole | Cue::Noise(1) | Cue::Repair => {}
            Cue::Renew => self.reduce(Action::Again, dice),
            _ => return None,
        }
        Some(())
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let (row, column) = match self.verdict() {
            Verdict::OneError { row, column } => (row + 1, column + 1),
            Verdict::Intact | Verdict::SeveralErrors => (0, 0),
        };
        vec![("row", Fact::Number(row as u16)), ("column", Fact::Number(column as u16))]
    }

    fn questions(&self) -> Vec<Question> {
        // The question numbers bytes and bits in the usual way, so its answers would misname any other layout's.
        let question = Question::Exam(Exam::Block(self.block, self.parity));
        if self.layout == Layout::USUAL { vec![question] } else { Vec::new() }
    }
}
