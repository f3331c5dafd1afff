//! Numbers the module's imports. Each of wasm-bindgen's names ends in a hash, which does not compress.

use walrus::Module;

/// Returns the glue code that goes with the new names.
pub fn shorten_names(module: &mut Module, mut glue: String) -> Result<String, String> {
    for (number, import) in module.imports.iter_mut().enumerate() {
        let definition = format!(" {}: ", import.name);
        if glue.matches(&definition).count() != 1 {
            return Err(format!("the glue code should define {} once", import.name));
        }
        import.name = format!("_{number}");
        glue = glue.replace(&definition, &format!(" {}: ", import.name));
    }
    Ok(glue)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn importing(names: &[&str]) -> Module {
        let mut module = Module::default();
        let signature = module.types.add(&[], &[]);
        for name in names {
            module.add_import_func("glue", name, signature);
        }
        module
    }

    #[test]
    fn both_sides_get_the_same_names() {
        let mut module = importing(&["get", "get_all"]);
        let glue = shorten_names(&mut module, "{ get_all: all, get: one }".into());
        assert_eq!(glue.unwrap(), "{ _1: all, _0: one }");
        assert!(module.imports.iter().map(|import| &import.name).eq(["_0", "_1"]));
    }

    #[test]
    fn glue_of_another_shape_is_refused() {
        assert!(shorten_names(&mut importing(&["get"]), "imports.get = one".into()).is_err());
    }
}
