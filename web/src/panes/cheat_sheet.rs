//! Operators, effects, the shapes of the placement fields, a few commands, and the page's keys.

use words::Words;
use yew::prelude::*;

use crate::controls::prose;
use crate::dialog::Dialog;
use crate::language::use_words;

/// Each row is a term, and the end of the id of the text that explains it.
type Rows = &'static [(&'static str, &'static str)];

const OPERATORS: Rows = &[
    ("In", "in"),
    ("NotIn", "not-in"),
    ("Exists", "exists"),
    ("DoesNotExist", "does-not-exist"),
    ("Gt, Lt", "gt-lt"),
];

const EFFECTS: Rows =
    &[("NoSchedule", "no-schedule"), ("PreferNoSchedule", "prefer-no-schedule"), ("NoExecute", "no-execute")];

const COMMANDS: Rows = &[
    ("kubectl get pvc,pv", "get-volumes"),
    ("kubectl describe pvc NAME", "describe-claim"),
    ("kubectl describe quota", "describe-quota"),
    ("kube-scheduler --config FILE", "configure"),
];

const KEYS: Rows = &[
    ("Ctrl+Enter", "key-apply"),
    ("Ctrl+Space, Alt+/", "key-complete"),
    ("Ctrl+.", "key-fix"),
    ("Esc, Tab", "key-leave"),
    ("← ↑ → ↓, Enter", "key-table"),
];

const SHAPES: Rows = &[
    ("nodeSelector:\n  disktype: ssd", "node-selector"),
    (
        "affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - {key: zone, operator: In, values: [east]}",
        "required",
    ),
    (
        "affinity:
  nodeAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
    - weight: 50
      preference:
        matchExpressions:
        - {key: gpu, operator: Exists}",
        "preferred",
    ),
    (
        "affinity:
  podAntiAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
    - topologyKey: kubernetes.io/hostname
      labelSelector:
        matchLabels: {app: web}",
        "pod-required",
    ),
    (
        "affinity:
  podAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
    - weight: 50
      podAffinityTerm:
        topologyKey: topology.kubernetes.io/zone
        labelSelector:
          matchLabels: {app: cache}",
        "pod-preferred",
    ),
    (
        "tolerations:
- key: dedicated
  operator: Equal
  value: batch
  effect: NoExecute
  tolerationSeconds: 60",
        "tolerations",
    ),
    (
        "topologySpreadConstraints:
- maxSkew: 1
  topologyKey: topology.kubernetes.io/zone
  whenUnsatisfiable: DoNotSchedule
  labelSelector:
    matchLabels: {app: web}",
        "spread",
    ),
    ("volumes:\n- name: data\n  persistentVolumeClaim: {claimName: data}", "claim"),
    ("schedulerName: packer", "scheduler-name"),
];

#[derive(Properties, PartialEq)]
pub(super) struct CheatSheetProps {
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn CheatSheet(props: &CheatSheetProps) -> Html {
    let words = use_words();
    html! {
        <Dialog title={words.say("workbench-sheet")} class="cheat-sheet" on_close={&props.on_close}>
            { glossary(&words, "operators", OPERATORS) }
            { glossary(&words, "effects", EFFECTS) }
            <section>
                <h3>{ text(&words, "shapes") }</h3>
                for (yaml, id) in SHAPES {
                    <p>{ text(&words, id) }</p>
                    <pre tabindex="0">{ yaml }</pre>
                }
            </section>
            { glossary(&words, "commands", COMMANDS) }
            { glossary(&words, "keys", KEYS) }
        </Dialog>
    }
}

fn text(words: &Words, id: &str) -> Html {
    prose(&words.say(&format!("workbench-sheet-{id}")))
}

fn glossary(words: &Words, title: &str, rows: Rows) -> Html {
    html! {
        <section>
            <h3>{ text(words, title) }</h3>
            <dl>
                for (term, id) in rows {
                    <dt><code>{ term }</code></dt>
                    <dd>{ text(words, id) }</dd>
                }
            </dl>
        </section>
    }
}
