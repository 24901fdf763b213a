//! A chip glides from where its pod, or the pod that it replaces, last stood.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Animated;

    #[wasm_bindgen(method)]
    fn animate(this: &Animated, frames: &JsValue, options: &JsValue);
}

struct Spot {
    workload: String,
    /// The node, or nothing for the Pending tray.
    home: String,
    at: (f64, f64),
}

/// Where each chip stood, by its pod.
#[derive(Default)]
struct Spots(BTreeMap<String, Spot>);

/// For the element that holds the chips.
#[hook]
pub(in crate::panes) fn use_gliding() -> NodeRef {
    let (drawing, spots) = (use_node_ref(), use_mut_ref(Spots::default));
    let own = drawing.clone();
    use_effect(move || own.cast().iter().for_each(|drawing| _ = spots.borrow_mut().follow(drawing)));
    drawing
}

impl Spots {
    fn follow(&mut self, map: &Element) -> Option<()> {
        let origin = map.get_bounding_client_rect();
        let calm = gloo::utils::window().match_media("(prefers-reduced-motion: reduce)").ok()??.matches();
        if calm || origin.width() == 0.0 {
            self.0.clear();
            return None;
        }
        let chips = map.query_selector_all("[data-pod]").ok()?;
        let chips = (0..chips.length()).filter_map(|index| chips.item(index)?.dyn_into::<Element>().ok());
        let measure = |chip: Element| {
            let read = |name| chip.get_attribute(name).unwrap_or_default();
            let rect = chip.get_bounding_client_rect();
            let at = (rect.x() - origin.x(), rect.y() - origin.y());
            (read("data-pod"), Spot { workload: read("data-workload"), home: read("data-home"), at }, chip)
        };
        let now: Vec<_> = chips.map(measure).collect();
        let mut before = std::mem::take(&mut self.0);
        let own: Vec<_> = now.iter().map(|(pod, ..)| before.remove(pod)).collect();
        let mut gone: Vec<_> = before.into_values().collect();
        for ((pod, spot, chip), own) in now.into_iter().zip(own) {
            let from = own.or_else(|| {
                let same = |old: &Spot| old.workload == spot.workload;
                let near = gone.iter().position(|old| same(old) && old.home == spot.home);
                Some(gone.swap_remove(near.or_else(|| gone.iter().position(same))?))
            });
            if let Some(from) = from.filter(|from| from.home != spot.home) {
                glide(&chip, from.at.0 - spot.at.0, from.at.1 - spot.at.1);
            }
            self.0.insert(pod, spot);
        }
        Some(())
    }
}

fn glide(chip: &Element, x: f64, y: f64) -> Option<()> {
    let frames = format!(r#"{{"translate": ["{}px {}px", "0 0"], "zIndex": [2, 2]}}"#, x as i32, y as i32);
    let options = js_sys::JSON::parse(r#"{"duration": 450, "easing": "ease-in-out"}"#).ok()?;
    chip.unchecked_ref::<Animated>().animate(&js_sys::JSON::parse(&frames).ok()?, &options);
    Some(())
}
