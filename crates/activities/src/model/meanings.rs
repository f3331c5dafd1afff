//! A small board's code as a link holds it: a square for each board, or `x` for a blank, as in `01x0`.

use parity_core::strategy::Strategy;

use super::link::Problem;

pub fn write(code: &Strategy) -> String {
    code.corners().map(|corner| code.meaning(corner).map_or('x', |key| char::from(b'0' + key))).collect()
}

pub fn read(text: &str, squares: u8) -> Result<Strategy, Problem> {
    let blank = Strategy::blank(squares).filter(|blank| blank.corners().len() == text.len());
    let mut code = blank.ok_or(Problem::Meanings)?;
    for (corner, symbol) in (0..).zip(text.chars()).filter(|(_, symbol)| !symbol.eq_ignore_ascii_case(&'x')) {
        code = code.with(corner, Some(symbol.to_digit(squares.into()).ok_or(Problem::Meanings)? as u8));
    }
    Ok(code)
}
