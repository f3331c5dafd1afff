//! The card trick's link.

use parity_core::{
    Parity,
    block::{ParityBlock, Verdict},
};

use super::{CardTrick, Stage, USUAL_SIDE, View};
use crate::model::{
    dice::Dice,
    link::{Link, LinkError, Param, Params, Problem, Shown, parameters},
    typed::bits::{self, Layout, ParityAt},
};

parameters! {
    ROWS: String = "rows",
    PARITY: Parity = "parity",
    PARITY_AT: ParityAt = "parity-at",
    ROW_NAMES: String = "row-names",
    COLUMN_NAMES: String = "column-names",
    STAGE: Stage = "stage",
    SENT: String = "sent",
    ANSWER: String = "answer",
    CHECKED: bool = "checked",
    VIEW: View = "view",
    REVEAL: Shown = "reveal",
}

fn read_block(params: &Params, param: Param<String>) -> Result<Option<ParityBlock>, LinkError> {
    params
        .read(param, |text| bits::read_block(text).map(|reading| reading.value.block).map_err(Problem::Bits))
}

/// Returns a name for each of `count` rows or columns, or an empty list if the link gives none.
fn read_names(params: &Params, param: Param<String>, count: usize) -> Result<Vec<String>, LinkError> {
    let names = params.read(param, |text| {
        let names: Vec<String> = text.split(',').map(bits::tidied_name).collect();
        if names.len() == count { Ok(names) } else { Err(Problem::Contradiction) }
    })?;
    Ok(names.unwrap_or_default())
}

pub(super) fn read(params: &Params, dice: &mut Dice) -> Result<CardTrick, LinkError> {
    let given = read_block(params, param::ROWS)?;
    let stage =
        params.choice(param::STAGE)?.unwrap_or(if given.is_some() { Stage::Find } else { Stage::Lay });
    let block =
        given.or(ParityBlock::from_fn(USUAL_SIDE, USUAL_SIDE, |_, _| false)).expect("it is a usual size");
    let parity = params.choice(param::PARITY)?.unwrap_or(Parity::Even);
    let layout = Layout {
        parity_at: params.choice(param::PARITY_AT)?.unwrap_or(ParityAt::Last),
        row_names: read_names(params, param::ROW_NAMES, block.rows())?,
        column_names: read_names(params, param::COLUMN_NAMES, block.columns())?,
    };
    let mut state = CardTrick {
        stage,
        block: if stage == Stage::Lay { layout.completed(block, parity) } else { block },
        layout,
        sent: read_block(params, param::SENT)?.unwrap_or(block),
        parity,
        answer: params.read(param::ANSWER, |text| read_answer(text, &block).ok_or(Problem::Contradiction))?,
        is_checked: params.switch(param::CHECKED)?,
        view: params.choice(param::VIEW)?.unwrap_or(View::Cards),
        reveal: params.choice(param::REVEAL)?.unwrap_or(Shown::None),
        loaded: None,
    };
    if given.is_none() {
        state.restart(stage, dice);
        state.reveal = params.choice(param::REVEAL)?.unwrap_or(Shown::None);
    }
    let is_same_shape = (state.sent.rows(), state.sent.columns()) == (block.rows(), block.columns());
    if matches!(stage, Stage::Turn | Stage::Fool)
        && !(is_same_shape && state.sent.verdict(parity) == Verdict::Intact)
    {
        return Err(params.refuse(
            if params.has(param::SENT) { param::SENT } else { param::ROWS },
            Problem::Contradiction,
        ));
    }
    Ok(state)
}

fn read_answer(text: &str, block: &ParityBlock) -> Option<Verdict> {
    match text.split_once(',') {
        Some((row, column)) => Some(Verdict::OneError {
            row: row.parse().ok().filter(|&row| row < block.rows())?,
            column: column.parse().ok().filter(|&column| column < block.columns())?,
        }),
        None if text == "none" => Some(Verdict::Intact),
        None => (text == "several").then_some(Verdict::SeveralErrors),
    }
}

pub(super) fn write(state: &CardTrick, link: &mut Link) {
    let answer = state.answer.map(|answer| match answer {
        Verdict::Intact => "none".to_owned(),
        Verdict::OneError { row, column } => format!("{row},{column}"),
        Verdict::SeveralErrors => "several".to_owned(),
    });
    let listed = |names: &[String]| (!names.is_empty()).then(|| names.join(","));
    link.text(param::ROWS, &bits::write_block(&state.block, "", ","))
        .set(param::PARITY, state.parity)
        .unusual(param::PARITY_AT, state.layout.parity_at, ParityAt::Last)
        .optional(param::ROW_NAMES, listed(&state.layout.row_names))
        .optional(param::COLUMN_NAMES, listed(&state.layout.column_names))
        .unusual(param::STAGE, state.stage, Stage::Find)
        .optional(param::SENT, (!state.turned().is_empty()).then(|| bits::write_block(&state.sent, "", ",")))
        .optional(param::ANSWER, answer)
        .switch(param::CHECKED, state.is_checked)
        .unusual(param::VIEW, state.view, View::Cards)
        .set(param::REVEAL, state.reveal);
}
