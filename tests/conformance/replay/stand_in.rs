//! The rules that take out what a kubelet reports. The recorder's stand-in leaves it empty, and Podplace fills it in.

use serde_json::{Value, json};

use crate::normalise::{Recorded, Rule, regex, replace, without_lines};

pub(crate) const DOCUMENTS: Rule = Rule {
    name: "stand-in: documents",
    applies: |real| {
        real.text.starts_with("apiVersion") && regex!(r#"(imageID|machineID): """#).is_match(real.text)
    },
    rewrite: |text, _| {
        let mut items: Vec<_> =
            manifest::parse(text).documents.into_iter().map(|document| document.value).collect();
        let mut document = match text.contains("\nkind: List\n") {
            true => {
                json!({ "apiVersion": "v1", "items": items, "kind": "List", "metadata": { "resourceVersion": "" } })
            }
            false => items.pop().unwrap_or_default(),
        };
        assert_eq!(manifest::to_yaml(&document), text, "writing it again must hide nothing");
        strip(&mut document);
        manifest::to_yaml(&document)
    },
};

pub(crate) const NODE_DESCRIPTIONS: Rule = Rule {
    name: "stand-in: described nodes",
    applies: |real| {
        real.text.contains("Failed to get lease") || regex!(r"(?m)^  Machine ID: *$").is_match(real.text)
    },
    rewrite: |text, _| {
        let text = replace(regex!(r"(?m)^Lease:.*|( KubeletReady).*"), text, "$1");
        let reported = regex!(
            "^  (HolderIdentity|AcquireTime|RenewTime|InternalIP|Hostname|Machine ID|System UUID|Boot ID|Kernel Version\
             |OS Image|Operating System|Architecture|Container Runtime Version):| KubeletHas(Sufficient|No)"
        );
        without_lines(&text, |line| reported.is_match(line))
    },
};

pub(crate) const POD_DESCRIPTIONS: Rule = Rule {
    name: "stand-in: described pods",
    applies: |real| regex!(r"(?m)^(Node: +\S+/|    Container ID: *)$").is_match(real.text),
    rewrite: |text, _| {
        let text = replace(regex!(r"(?m)^(Node: +\S+/).*"), text, "$1");
        without_lines(&text, |line| {
            regex!("^ *(IPs?|Container ID|Image ID):|^  PodReadyToStartContainers ").is_match(line)
        })
    },
};

pub(crate) const WIDE_TABLES: Rule = Rule {
    name: "stand-in: wide tables",
    applies: |real| {
        regex!("-o[ =]?wide").is_match(real.command) && regex!("Running|<unknown>").is_match(real.text)
    },
    rewrite: |text, _| {
        let text = replace(regex!(r"\b(10\.244|192\.168)\.\d+\.\d+\b"), text, "<none>");
        replace(
            regex!(r"Ubuntu [\d.]+ LTS +[\d.]+ +containerd://[\d.]+"),
            &text,
            "<unknown>  <unknown>  <unknown>",
        )
    },
};

pub(crate) const EVENTS: Rule = Rule {
    name: "stand-in: events",
    applies: shows_events,
    rewrite: |text, _| {
        let text = replace(regex!(r"(default-scheduler), default-scheduler-\S+"), text, "$1");
        without_lines(&text, |line| regex!(" Normal +(Pulled|Created|Started|Killing) ").is_match(line))
    },
};

pub(crate) fn shows_events(real: &Recorded) -> bool {
    regex!(r"(?m)^Events:|LAST SEEN|\b(Normal|Warning)  ").is_match(real.text)
}

pub(crate) fn changes_widths(real: &Recorded) -> bool {
    // A filter may have cut the trace itself out, and left the lines that it has widened.
    regex!(r"describe (no|po).*\|").is_match(real.command)
        || [NODE_DESCRIPTIONS, POD_DESCRIPTIONS, WIDE_TABLES].iter().any(|rule| (rule.applies)(real))
}

fn remove(from: &mut Value, fields: &[&str]) {
    from.as_object_mut().into_iter().for_each(|map| map.retain(|field, _| !fields.contains(&field.as_str())));
}

fn each<'a>(parent: &'a mut Value, list: &str) -> impl Iterator<Item = &'a mut Value> {
    parent.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten()
}

fn strip(document: &mut Value) {
    each(document, "items").for_each(strip);
    if document["kind"] == "Node" {
        let status = &mut document["status"];
        remove(status, &["addresses", "daemonEndpoints"]);
        status["nodeInfo"].as_object_mut().unwrap().retain(|field, _| field.starts_with("kube"));
        let is_healthy =
            |condition: &Value| condition["reason"].as_str().is_some_and(|why| why.starts_with("KubeletHas"));
        status["conditions"].as_array_mut().unwrap().retain(|condition| !is_healthy(condition));
        let ready = each(status, "conditions").filter(|condition| condition["reason"] == "KubeletReady");
        ready.for_each(|condition| remove(condition, &["message"]));
    } else if document["kind"] == "Pod" && document["status"]["phase"] == "Running" {
        let status = &mut document["status"];
        remove(status, &["hostIP", "hostIPs", "podIP", "podIPs", "observedGeneration"]);
        status["conditions"]
            .as_array_mut()
            .unwrap()
            .retain(|condition| condition["type"] != "PodReadyToStartContainers");
        each(status, "conditions").for_each(|condition| remove(condition, &["observedGeneration"]));
        each(status, "containerStatuses")
            .for_each(|container| remove(container, &["containerID", "imageID", "started"]));
    }
}
