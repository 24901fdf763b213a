//! Every verb: its function and its flags. A `!` marks a flag that is real but not simulated.

use super::{
    apply, config, create, delete, describe, discovery, drain, edit, events, explain, get, label, patch,
    rollout, scale, set, taint, wait,
};
use crate::error::{Result, Running};
use crate::flags::Accepted;
use crate::invocation::Kubectl;

#[derive(Clone, Copy)]
pub(super) enum Run {
    Quick(fn(&mut Kubectl) -> Result),
    /// It waits for the cluster, or may handle thousands of objects.
    Long(for<'a> fn(&'a mut Kubectl) -> Running<'a>),
}

pub(crate) struct Verb {
    /// With its parents: `create deployment`. Empty for kubectl itself.
    pub name: &'static str,
    pub(super) alias: Option<&'static str>,
    /// `None` for one that only groups others.
    pub(super) run: Option<Run>,
    pub flags: Accepted,
}

const FILES: &str = "filename recursive !kustomize,k";
const PRINT: &str = "output !allow-missing-template-keys !show-managed-fields !template";
const WRITE: &str = "dry-run field-manager";
const CREATE: &str = "save-config validate";
const DATA: &str = "from-file from-literal !append-hash !from-env-file";
const LABEL: &str =
    "all all-namespaces field-selector list overwrite record selector !local !resource-version";

pub(crate) static VERBS: &[Verb] = &[
    group(""),
    long("annotate", |k| Box::pin(label::annotate(k)), &[FILES, PRINT, WRITE, LABEL]),
    verb(
        "api-resources",
        discovery::api_resources,
        &["api-group namespaced no-headers output !cached !categories !sort-by !verbs"],
    ),
    verb("api-versions", discovery::api_versions, &[]),
    long(
        "apply",
        |k| Box::pin(apply::apply(k)),
        &[
            FILES,
            PRINT,
            WRITE,
            "selector validate force server-side force-conflicts grace-period timeout wait record !all \
            !cascade !openapi-patch !overwrite !prune !prune-allowlist !subresource",
        ],
    ),
    group("config"),
    verb("config current-context", config::current_context, &[]),
    verb("config get-contexts", config::get_contexts, &["no-headers !output,o"]),
    verb("config set-context", config::set_context, &["current"]),
    verb("config use-context", config::use_context, &[]),
    verb("config view", config::view, &[PRINT, "minify !flatten !merge !raw"]),
    verb("cordon", drain::cordon, &["dry-run selector"]),
    long(
        "create",
        |k| Box::pin(create::from_files(k)),
        &[FILES, PRINT, WRITE, CREATE, "selector record !edit !raw !windows-line-endings"],
    ),
    verb("create configmap", create::configmap, &[PRINT, WRITE, CREATE, DATA]).or("create cm"),
    verb("create cronjob", create::cronjob, &[PRINT, WRITE, CREATE, "image restart schedule"])
        .or("create cj"),
    verb("create deployment", create::deployment, &[PRINT, WRITE, CREATE, "image port replicas"])
        .or("create deploy"),
    verb("create job", create::job, &[PRINT, WRITE, CREATE, "image from"]),
    verb("create namespace", create::namespace, &[PRINT, WRITE, CREATE]).or("create ns"),
    verb(
        "create poddisruptionbudget",
        create::budget,
        &[PRINT, WRITE, CREATE, "selector min-available max-unavailable"],
    )
    .or("create pdb"),
    verb(
        "create priorityclass",
        create::priority_class,
        &[PRINT, WRITE, CREATE, "value description global-default preemption-policy"],
    )
    .or("create pc"),
    verb("create quota", create::quota, &[PRINT, WRITE, CREATE, "hard scopes"]).or("create resourcequota"),
    group("create secret"),
    verb("create secret generic", create::secret, &[PRINT, WRITE, CREATE, DATA, "type"]),
    group("create service").or("create svc"),
    verb("create service clusterip", create::service, &[PRINT, WRITE, CREATE, "clusterip tcp"]),
    verb("create service loadbalancer", create::service, &[PRINT, WRITE, CREATE, "tcp"]),
    verb("create service nodeport", create::service, &[PRINT, WRITE, CREATE, "tcp !node-port"]),
    verb("create serviceaccount", create::service_account, &[PRINT, WRITE, CREATE]).or("create sa"),
    long(
        "delete",
        |k| Box::pin(delete::delete(k)),
        &[
            FILES,
            "all all-namespaces cascade dry-run field-selector force grace-period ignore-not-found now \
            output selector timeout wait !interactive,i !raw",
        ],
    ),
    long(
        "describe",
        |k| Box::pin(describe::describe(k)),
        &[FILES, "all-namespaces chunk-size selector show-events"],
    ),
    long(
        "drain",
        |k| Box::pin(drain::drain(k)),
        &["chunk-size delete-emptydir-data disable-eviction dry-run force grace-period \
            ignore-daemonsets pod-selector selector skip-wait-for-delete-timeout timeout"],
    ),
    long(
        "edit",
        |k| Box::pin(edit::edit(k)),
        &[
            FILES,
            "field-manager subresource validate !output,o !output-patch !record !save-config \
            !show-managed-fields !template !windows-line-endings",
        ],
    ),
    verb("events", events::events, &[PRINT, "all-namespaces chunk-size for no-headers types !watch,w"]),
    verb("explain", explain::explain, &["recursive !api-version !output,o"]),
    long(
        "expose",
        |k| Box::pin(create::expose(k)),
        &[
            FILES,
            PRINT,
            WRITE,
            "labels name overrides override-type port protocol save-config selector target-port type \
            !cluster-ip !external-ip !load-balancer-ip !record !session-affinity",
        ],
    ),
    long(
        "get",
        |k| Box::pin(get::get(k)),
        &[
            FILES,
            PRINT,
            "all-namespaces chunk-size field-selector ignore-not-found label-columns no-headers selector \
            show-kind show-labels sort-by watch !output-watch-events !raw !server-print !subresource \
            !watch-only",
        ],
    ),
    long("label", |k| Box::pin(label::label(k)), &[FILES, PRINT, WRITE, LABEL]),
    long(
        "patch",
        |k| Box::pin(patch::patch(k)),
        &[FILES, PRINT, WRITE, "patch patch-file record subresource type !local"],
    ),
    long(
        "replace",
        |k| Box::pin(apply::replace(k)),
        &[FILES, PRINT, WRITE, CREATE, "cascade force grace-period subresource timeout wait !raw"],
    ),
    group("rollout"),
    verb("rollout history", rollout::history, &[FILES, "revision selector !output,o"]),
    verb("rollout pause", rollout::pause, &[FILES, PRINT, "field-manager selector"]),
    verb("rollout restart", rollout::restart, &[FILES, PRINT, "field-manager selector"]),
    verb("rollout resume", rollout::pause, &[FILES, PRINT, "field-manager selector"]),
    long("rollout status", |k| Box::pin(rollout::status(k)), &[FILES, "revision selector timeout watch"]),
    verb("rollout undo", rollout::undo, &[FILES, PRINT, "dry-run selector to-revision"]),
    verb(
        "run",
        create::run,
        &[
            PRINT,
            WRITE,
            "annotations command env image image-pull-policy labels overrides override-type port \
            privileged restart save-config !attach !expose !leave-stdin-open !pod-running-timeout \
            !quiet,q !record !rm !stdin,i !tty,t",
        ],
    ),
    verb(
        "scale",
        scale::scale,
        &[FILES, PRINT, "all current-replicas dry-run record replicas selector timeout !resource-version"],
    ),
    group("set"),
    long(
        "set env",
        |k| Box::pin(set::env(k)),
        &[
            FILES,
            PRINT,
            WRITE,
            "all containers env selector !from !keys !list !local !overwrite !prefix !resolve",
        ],
    ),
    long("set image", |k| Box::pin(set::image(k)), &[FILES, PRINT, WRITE, "all record selector !local"]),
    long(
        "set resources",
        |k| Box::pin(set::resources(k)),
        &[FILES, PRINT, WRITE, "all containers limits record requests selector !local"],
    ),
    long("taint", |k| Box::pin(taint::taint(k)), &[PRINT, WRITE, "all overwrite selector validate"]),
    verb("uncordon", drain::cordon, &["dry-run selector"]),
    verb("version", discovery::version, &["client !output,o"]),
    long(
        "wait",
        |k| Box::pin(wait::wait(k)),
        &[FILES, PRINT, "all all-namespaces field-selector for selector timeout !local"],
    ),
];

const fn verb(name: &'static str, run: fn(&mut Kubectl) -> Result, flags: &'static [&'static str]) -> Verb {
    Verb { name, alias: None, run: Some(Run::Quick(run)), flags: Accepted(flags) }
}

const fn long(
    name: &'static str,
    run: for<'a> fn(&'a mut Kubectl) -> Running<'a>,
    flags: &'static [&'static str],
) -> Verb {
    Verb { name, alias: None, run: Some(Run::Long(run)), flags: Accepted(flags) }
}

const fn group(name: &'static str) -> Verb {
    Verb { name, alias: None, run: None, flags: Accepted(&[]) }
}

impl Verb {
    const fn or(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    pub(crate) fn last_word(&self) -> &'static str {
        self.name.rsplit(' ').next().unwrap_or_default()
    }

    pub(crate) fn children(&self) -> impl Iterator<Item = &'static Verb> {
        VERBS[1..]
            .iter()
            .filter(|verb| verb.name.rsplit_once(' ').map_or("", |(parent, _)| parent) == self.name)
    }
}
