//! Unicode's conversions. In WebAssembly they use JavaScript's tables, which spares a download of about 28 kB.

#[cfg(target_family = "wasm")]
pub fn lower_case(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().into()
}

#[cfg(not(target_family = "wasm"))]
pub fn lower_case(text: &str) -> String {
    text.to_lowercase()
}

/// The text in Normalization Form KD.
#[cfg(target_family = "wasm")]
pub fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKD").into()
}

/// The text in Normalization Form KD.
#[cfg(not(target_family = "wasm"))]
pub fn decomposed(text: &str) -> String {
    icu_normalizer::DecomposingNormalizer::new_nfkd().normalize(text).into()
}
