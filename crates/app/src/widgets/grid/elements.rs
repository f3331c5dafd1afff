//! A grid's elements, and what was last written to each.

use gloo::utils::document;
use js_sys::Map;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::{Attributes, Cell};

struct Drawn {
    element: HtmlElement,
    caption: Element,
    attributes: Attributes,
    caption_text: String,
}

pub struct Elements {
    pub root: Element,
    cells: Vec<Drawn>,
    /// From a cell's element to its index.
    indices: Map,
}

pub fn set(element: &Element, attribute: &str, value: Option<&str>) {
    let written = match value {
        Some(value) => element.set_attribute(attribute, value),
        None => element.remove_attribute(attribute),
    };
    written.expect("the attribute's name is valid");
}

fn create(tag: &str, attribute: &str, value: &str, parent: Option<&Element>) -> Element {
    let element = document().create_element(tag).expect("the tag is valid");
    set(&element, attribute, Some(value));
    if let Some(parent) = parent {
        parent.append_child(&element).expect("it has no parent yet");
    }
    element
}

impl Elements {
    pub fn new() -> Self {
        Self { root: create("div", "role", "grid", None), cells: Vec::new(), indices: Map::new() }
    }

    /// Replaces every cell with a blank one.
    pub fn lay_out(&mut self, rows: usize, columns: usize) {
        self.root.set_text_content(None);
        (self.cells, self.indices) = (Vec::new(), Map::new());
        for _ in 0..rows {
            let row = create("div", "role", "row", Some(&self.root));
            for _ in 0..columns {
                let element = create("div", "role", "gridcell", Some(&row));
                set(&element, "tabindex", Some("-1"));
                self.indices.set(&element, &(self.cells.len() as u32).into());
                let caption = create("small", "translate", "no", Some(&element));
                let element = element.unchecked_into();
                self.cells.push(Drawn {
                    element,
                    caption,
                    attributes: Vec::new(),
                    caption_text: String::new(),
                });
            }
        }
    }

    /// Writes only what differs from before.
    pub fn paint(&mut self, index: usize, cell: &impl Cell) {
        let (drawn, attributes, caption) = (&mut self.cells[index], cell.attributes(), cell.caption());
        for (name, _) in &drawn.attributes {
            if attributes.iter().all(|(kept, _)| kept != name) {
                set(&drawn.element, name, None);
            }
        }
        for (name, value) in attributes.iter().filter(|attribute| !drawn.attributes.contains(attribute)) {
            set(&drawn.element, name, Some(value));
        }
        if caption != drawn.caption_text {
            drawn.caption.set_text_content(Some(&caption));
        }
        (drawn.attributes, drawn.caption_text) = (attributes, caption);
    }

    pub fn cell(&self, index: usize) -> &HtmlElement {
        &self.cells[index].element
    }

    /// The cell that `event` happened on. Captions ignore the pointer, so it is the event's target.
    pub fn index_at(&self, event: &Event) -> Option<usize> {
        self.indices.get(&event.target()?.into()).as_f64().map(|index| index as usize)
    }
}
