//! Worksheets: variants of one paper, to print.

use parity_core::Size;

use crate::{
    course::questions::{
        Question,
        exam::Exam,
        paper::{self, Paper},
    },
    kit::{
        Activity,
        dice::Dice,
        history::History,
        link::{Link, LinkError, Params, named},
    },
};

pub const MOST_VARIANTS: u8 = 40;
/// The rows of two questions that fit on A4 and on Letter. A row with a 64-square board or a long block counts twice.
const ROWS_A_PAGE: usize = 4;
const MOST_ROWS_OF_A_SHORT_BLOCK: usize = 6;

named! {
    pub enum Pages { SheetAndKey = "one", Sheet = "sheet", EverySheet = "sheets", EveryKey = "keys", Everything = "all" }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Paper(paper::Action),
    Variants(u8),
    Variant(u8),
    Pages(Pages),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub history: History<Paper>,
    pub variants: u8,
    /// The variant on show, counted from 1.
    pub variant: u8,
    pub pages: Pages,
    dice: Dice,
}

impl Worksheet {
    pub fn paper(&self) -> &Paper {
        self.history.now()
    }

    /// The link that a printed page carries. A pupil's opens without the key.
    pub fn link_to_variant(&self, variant: u8, with_key: bool) -> String {
        let pages = if with_key { Pages::SheetAndKey } else { Pages::Sheet };
        Self { variant, variants: variant, pages, ..self.clone() }.link()
    }

    pub fn questions(&self, variant: u8) -> Vec<Question> {
        self.paper().questions(&variant.to_string())
    }

    /// A sheet's or a key's questions, a page at a time. Few browsers can number the pages that they cut.
    pub fn paged(&self, variant: u8, key: bool) -> Vec<Vec<Question>> {
        let is_tall = |question: &Question| match question {
            Question::Exam(Exam::Block(block, _)) => block.rows() > MOST_ROWS_OF_A_SHORT_BLOCK,
            _ => question.board().is_some_and(|board| board.size() == Size::CHESSBOARD),
        };
        let (mut pages, mut page, mut used) = (Vec::new(), Vec::new(), 0);
        for row in self.questions(variant).chunks(2) {
            let height = if !key && row.iter().any(is_tall) { 2 } else { 1 };
            if used + height > ROWS_A_PAGE {
                pages.push(std::mem::take(&mut page));
                used = 0;
            }
            page.extend_from_slice(row);
            used += height;
        }
        pages.push(page);
        pages
    }

    /// The variants whose sheets are printed, and then those whose keys are.
    pub fn to_print(&self) -> (Vec<u8>, Vec<u8>) {
        let all = || (1..=self.variants).collect();
        match self.pages {
            Pages::SheetAndKey => (vec![self.variant], vec![self.variant]),
            Pages::Sheet => (vec![self.variant], Vec::new()),
            Pages::EverySheet => (all(), Vec::new()),
            Pages::EveryKey => (Vec::new(), all()),
            Pages::Everything => (all(), all()),
        }
    }
}

impl Activity for Worksheet {
    const NAME: &'static str = "worksheet";
    const PARAMETERS: &'static str = "v seed topics level questions check variant variants print";
    type Action = Action;

    fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let variants = params.number("variants", 1, MOST_VARIANTS.into())?;
        let variant = params.number("variant", 1, variants.unwrap_or(MOST_VARIANTS.into()))?.unwrap_or(1);
        Ok(Self {
            history: History::new(Paper::read_or_make(params, &mut dice)?),
            variants: variants.unwrap_or(variant) as u8,
            variant: variant as u8,
            pages: params.choice("print")?.unwrap_or(Pages::SheetAndKey),
            dice,
        })
    }

    fn link(&self) -> String {
        Link::written(Self::NAME, |link| {
            self.paper().write(link);
            link.number("variant", self.variant)
                .optional("variants", Some(self.variants).filter(|&variants| variants != self.variant))
                .unusual("print", self.pages, Pages::SheetAndKey);
        })
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Paper(action) => {
                let mut paper = *self.paper();
                paper.reduce(action, &mut self.dice);
                self.history.push(paper);
            }
            Action::Variants(variants) => {
                self.variants = variants.clamp(1, MOST_VARIANTS);
                // Whoever asks for several variants wants them all printed.
                self.pages = match self.pages {
                    Pages::SheetAndKey if self.variants > 1 => Pages::Everything,
                    Pages::Sheet if self.variants > 1 => Pages::EverySheet,
                    pages => pages,
                };
            }
            Action::Variant(variant) => self.variant = variant,
            Action::Pages(pages) => self.pages = pages,
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
        }
        self.variant = self.variant.clamp(1, self.variants);
    }

    fn memory(&self) -> String {
        self.history.write(Paper::write_step)
    }

    fn recall(&mut self, memory: &str) -> bool {
        self.history.recall(memory, Paper::read_step)
    }
}
