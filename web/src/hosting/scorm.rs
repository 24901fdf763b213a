//! SCORM 1.2's run-time: finds the learning management system, and reads and writes its elements.

use gloo::utils::window;
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use workbench::{GRADE_BOOK_ELEMENTS, Records};

pub(crate) struct Lms {
    api: JsValue,
}

impl Lms {
    pub(crate) fn connect() -> Option<Self> {
        Some(Self { api: find_api()? }).filter(|lms| lms.takes("LMSInitialize", &[""]))
    }

    pub(crate) fn read(&self) -> Records {
        let read = |element: &str| Some((element.to_owned(), self.call("LMSGetValue", &[element])?));
        GRADE_BOOK_ELEMENTS.into_iter().filter_map(read).collect()
    }

    /// Whether the system took them all.
    pub(crate) fn write(&self, values: &[(&str, String)]) -> bool {
        let refused =
            values.iter().filter(|(element, value)| !self.takes("LMSSetValue", &[element, value])).count();
        self.takes("LMSCommit", &[""]) && refused == 0
    }

    pub(crate) fn finish(&self) {
        self.call("LMSFinish", &[""]);
    }

    fn takes(&self, method: &str, arguments: &[&str]) -> bool {
        self.call(method, arguments).as_deref() == Some("true")
    }

    /// Some systems answer with a boolean or a number where the standard says a string.
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let arguments: Array = arguments.iter().map(|&argument| JsValue::from(argument)).collect();
        let result =
            Reflect::apply(property(&self.api, method)?.unchecked_ref::<Function>(), &self.api, &arguments)
                .ok()?;
        (!result.is_null_or_undefined()).then(|| result.unchecked_into::<Object>().to_string().into())
    }
}

/// Reading a window of another origin throws, and the search goes on past it.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

fn find_api() -> Option<JsValue> {
    let and_parents = |start: JsValue| {
        std::iter::successors(Some(start), |child| property(child, "parent").filter(|parent| parent != child))
    };
    let openers = and_parents(window().into()).filter_map(|frame| property(&frame, "opener"));
    and_parents(window().into())
        .chain(openers.flat_map(and_parents))
        .find_map(|frame| property(&frame, "API"))
}
