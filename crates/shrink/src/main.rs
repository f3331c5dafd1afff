//! Makes the module a smaller download, in ways that wasm-opt cannot. Files are edited in place.
//!
//! - `parity-shrink trim MODULE.wasm GLUE.js` takes out what no visitor needs, before wasm-opt runs.
//! - `parity-shrink order MODULE.wasm` chooses the order of the functions, between two runs of wasm-opt.

mod imports;
mod locations;
mod order;
mod panics;

use std::{error::Error, fs, process::ExitCode};

use walrus::Module;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [step, module, glue] if step == "trim" => trim(module, glue),
        [step, module] if step == "order" => order(module),
        _ => Err("usage: parity-shrink trim MODULE.wasm GLUE.js | order MODULE.wasm".into()),
    };
    if let Err(fault) = outcome {
        eprintln!("error: {fault}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn trim(module_path: &str, glue_path: &str) -> Result<(), Box<dyn Error>> {
    let mut module = Module::from_file(module_path)?;
    panics::trap_at_once(&mut module);
    locations::erase(&mut module);
    let glue = imports::shorten_names(&mut module, fs::read_to_string(glue_path)?)?;
    module.emit_wasm_file(module_path)?;
    Ok(fs::write(glue_path, glue)?)
}

fn order(module_path: &str) -> Result<(), Box<dyn Error>> {
    let mut module = fs::read(module_path)?;
    order::name_by_place(&mut module)?;
    Ok(fs::write(module_path, module)?)
}
