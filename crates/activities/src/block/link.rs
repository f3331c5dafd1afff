use parity_core::{
    Parity,
    block::{ParityBlock, Verdict},
};

use super::{CardTrick, Stage, USUAL_SIDE, View};
use crate::kit::{
    dice::Dice,
    link::{Link, LinkError, Params, Problem},
    typed::bits::{self, Layout, ParityAt},
};

fn read_block(params: &Params, name: &'static str) -> Result<Option<ParityBlock>, LinkError> {
    params.read(name, |text| bits::read_block(text).map(|reading| reading.value.block).map_err(Problem::Bits))
}

/// A name for each of `count` rows or columns, or none at all.
fn read_names(params: &Params, name: &'static str, count: usize) -> Result<Vec<String>, LinkError> {
    let names = params.read(name, |text| {
        let names: Vec<String> = text.split(',').map(bits::tidied_name).collect();
        if names.len() == count { Ok(names) } else { Err(Problem::Contradiction) }
    })?;
    Ok(names.unwrap_or_default())
}

pub(super) fn read(params: &Params, dice: &mut Dice) -> Result<CardTrick, LinkError> {
    let given = read_block(params, "rows")?;
    let stage = params.choice("stage")?.unwrap_or(if given.is_some() { Stage::Find } else { Stage::Lay });
    let block =
        given.or(ParityBlock::from_fn(USUAL_SIDE, USUAL_SIDE, |_, _| false)).expect("it is a usual size");
    let parity = params.choice("parity")?.unwrap_or(Parity::Even);
    let layout = Layout {
        parity_at: params.choice("parity-at")?.unwrap_or(ParityAt::Last),
        row_names: read_names(params, "row-names", block.rows())?,
        column_names: read_names(params, "column-names", block.columns())?,
    };
    let mut state = CardTrick {
        stage,
        block: if stage == Stage::Lay { layout.completed(block, parity) } else { block },
        layout,
        sent: read_block(params, "sent")?.unwrap_or(block),
        parity,
        answer: params.read("answer", |text| read_answer(text, &block).ok_or(Problem::Contradiction))?,
        is_checked: params.switch("checked")?,
        view: params.choice("view")?.unwrap_or(View::Cards),
        reveal: params.reveal()?,
        loaded: None,
    };
    if given.is_none() {
        state.restart(stage, dice);
        state.reveal = params.reveal()?;
    }
    let is_same_shape = (state.sent.rows(), state.sent.columns()) == (block.rows(), block.columns());
    if matches!(stage, Stage::Turn | Stage::Fool)
        && !(is_same_shape && state.sent.verdict(parity) == Verdict::Intact)
    {
        return Err(params.refuse(if params.has("sent") { "sent" } else { "rows" }, Problem::Contradiction));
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
    link.text("rows", &bits::write_block(&state.block, "", ","))
        .choice("parity", state.parity)
        .unusual("parity-at", state.layout.parity_at, ParityAt::Last)
        .optional("row-names", listed(&state.layout.row_names))
        .optional("column-names", listed(&state.layout.column_names))
        .unusual("stage", state.stage, Stage::Find)
        .optional("sent", (!state.turned().is_empty()).then(|| bits::write_block(&state.sent, "", ",")))
        .optional("answer", answer)
        .switch("checked", state.is_checked)
        .unusual("view", state.view, View::Cards)
        .choice("reveal", state.reveal);
}
