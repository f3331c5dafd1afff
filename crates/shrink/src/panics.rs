//! Makes a panic trap at once, with no message. wasm-opt can then drop the code that builds one.
//! The compiler's own way, `panic = "immediate-abort"`, is not stable yet.

use walrus::Module;

/// How the names of the functions that only a panic reaches begin. One that is missed costs only bytes.
const ONLY_FOR_PANICS: &[&str] = &[
    "alloc::alloc::handle_alloc_error",
    "alloc::raw_vec::capacity_overflow",
    "alloc::raw_vec::handle_error",
    "console_error_panic_hook::hook",
    "core::cell::panic_already_",
    "core::option::expect_failed",
    "core::option::unwrap_failed",
    "core::panicking::",
    "core::result::unwrap_failed",
    "core::slice::index::slice_index_fail",
    "core::str::slice_error_fail",
    "std::panicking::begin_panic",
    "std::thread::local::panic_access_error",
];

/// Likewise for what `{:?}` needs, which the app uses for nothing else. Other `Debug` functions must stay:
/// the compiler may have merged one with a `Display` function that has the same code.
const ONLY_FOR_DEBUG: &[&str] = &[
    "<char as core::fmt::Debug>::",
    "<char>::escape_debug",
    "<core::fmt::Formatter>::debug_",
    "<core::fmt::builders::",
    "<core::ops::range::Range<usize> as core::fmt::Debug>::",
    "<str as core::fmt::Debug>::",
    "<wasm_bindgen::JsValue as core::fmt::Debug>::",
];

pub fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_only_for_panics)
            && let walrus::FunctionKind::Local(function) = &mut function.kind
        {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

fn is_only_for_panics(name: &str) -> bool {
    let name = without_crate_hashes(name);
    ONLY_FOR_PANICS.iter().chain(ONLY_FOR_DEBUG).any(|start| name.starts_with(start))
}

/// `core[1a2b]::panicking` becomes `core::panicking`.
fn without_crate_hashes(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}

#[cfg(test)]
mod tests {
    use super::is_only_for_panics;

    #[test]
    fn a_panic_is_known_in_both_styles_of_name() {
        assert!(is_only_for_panics("core::panicking::panic_fmt::h0123456789abcdef"));
        assert!(is_only_for_panics("core[c5930c85a12de822]::panicking::panic_fmt"));
        assert!(is_only_for_panics("<str as core[c5930c85a12de822]::fmt::Debug>::fmt"));
    }

    #[test]
    fn what_a_running_app_calls_is_kept() {
        for name in [
            "std::panicking::set_hook",
            "<str as core::fmt::Display>::fmt",
            "<&dyn core::fmt::Debug as core::fmt::Debug>::fmt",
            "core::ptr::drop_in_place<core::panicking::AssertKind>",
        ] {
            assert!(!is_only_for_panics(name), "{name}");
        }
    }
}
