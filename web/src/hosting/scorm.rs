//! SCORM 1.2: finds the learning management system, reports the score, and resumes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::{Array, Function, Object, Reflect};
use scenario::stored::{read_suspend_data, write_suspend_data};
use wasm_bindgen::prelude::*;

use crate::kept::now;
use crate::kept::passes::Passes;

const STATUS: &str = "cmi.core.lesson_status";
const LOCATION: &str = "cmi.core.lesson_location";
const SCORE: &str = "cmi.core.score.raw";
const SUSPEND_DATA: &str = "cmi.suspend_data";

pub(crate) struct Lms {
    api: JsValue,
    /// Keeps apart the drafts of students who share a computer.
    pub student: String,
    /// The exercise that was open last time.
    pub location: String,
    suspend_data: String,
    passed_now: RefCell<BTreeSet<String>>,
    /// Nothing may be written in review mode, or after `LMSFinish`.
    writable: Cell<bool>,
    started: u64,
}

/// A page has one.
impl PartialEq for Lms {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Lms {
    pub(crate) fn connect() -> Option<Rc<Self>> {
        let api = find_api()?;
        call(&api, "LMSInitialize", &[""]).filter(|result| result == "true")?;
        let get = |element| call(&api, "LMSGetValue", &[element]).unwrap_or_default();
        let lms = Rc::new(Self {
            student: get("cmi.core.student_id"),
            location: get(LOCATION),
            suspend_data: get(SUSPEND_DATA),
            passed_now: RefCell::default(),
            writable: Cell::new(get("cmi.core.lesson_mode") != "review"),
            started: now(),
            api: api.clone(),
        });
        if matches!(get(STATUS).as_str(), "" | "not attempted") {
            lms.write(&[(STATUS, "incomplete")]);
        }
        // Set now, since a browser may drop what is sent while a page closes.
        lms.write(&[("cmi.core.exit", "suspend")]);
        let leaving = lms.clone();
        EventListener::once(&window(), "pagehide", move |_| leaving.finish()).forget();
        Some(lms)
    }

    pub(crate) fn passes(&self, assigned: &[String]) -> Passes {
        let before = read_suspend_data(&self.suspend_data, assigned);
        let unreadable = before.as_ref().err().copied();
        Passes { ids: &before.unwrap_or_default() | &self.passed_now.borrow(), unreadable }
    }

    pub(crate) fn visit(&self, exercise: &str) {
        self.write(&[(LOCATION, exercise)]);
    }

    /// Reports a pass, and says whether the system took it.
    /// A score is never lowered, and data that cannot be read is left in place.
    pub(crate) fn report(&self, exercise: &str, assigned: &[String]) -> bool {
        self.passed_now.borrow_mut().insert(exercise.to_owned());
        let Passes { ids: passed, unreadable } = self.passes(assigned);
        let done = assigned.iter().filter(|id| passed.contains(*id)).count();
        let score = done * 100 / assigned.len().max(1);
        let recorded = call(&self.api, "LMSGetValue", &[SCORE]).map_or(0.0, |raw| js_sys::parse_float(&raw));
        let (raw, data) = (score.to_string(), write_suspend_data(&passed));
        let mut values = Vec::new();
        if recorded.is_nan() || score as f64 >= recorded {
            values.extend([("cmi.core.score.min", "0"), ("cmi.core.score.max", "100"), (SCORE, &*raw)]);
        }
        if unreadable.is_none() {
            values.push((SUSPEND_DATA, &data));
        }
        if done == assigned.len() {
            values.push((STATUS, "completed"));
        }
        self.write(&values)
    }

    fn write(&self, values: &[(&str, &str)]) -> bool {
        if !self.writable.get() {
            return false;
        }
        let taken =
            |method, arguments: &[&str]| call(&self.api, method, arguments).as_deref() == Some("true");
        let refused =
            values.iter().filter(|(element, value)| !taken("LMSSetValue", &[element, value])).count();
        taken("LMSCommit", &[""]) && refused == 0
    }

    fn finish(&self) {
        let seconds = now().saturating_sub(self.started) / 1000;
        let time = format!("{:04}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.write(&[("cmi.core.session_time", &time)]);
        self.writable.set(false);
        call(&self.api, "LMSFinish", &[""]);
    }
}

/// Some systems answer with a boolean or a number where the standard says a string.
fn call(api: &JsValue, method: &str, arguments: &[&str]) -> Option<String> {
    let arguments: Array = arguments.iter().map(|&argument| JsValue::from(argument)).collect();
    let result = Reflect::apply(property(api, method)?.unchecked_ref::<Function>(), api, &arguments).ok()?;
    (!result.is_null_or_undefined()).then(|| result.unchecked_into::<Object>().to_string().into())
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
