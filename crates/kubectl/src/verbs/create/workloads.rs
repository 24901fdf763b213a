//! Pods, and the objects that make them, from an image's name.

use serde_json::{Value, json};

use super::{labels, name, send};
use crate::error::{Error, Result};
use crate::invocation::Kubectl;
use crate::json::Json;

fn container(k: &Kubectl, name: &str, image: &str, words_field: &str, words: &[String]) -> Result<Value> {
    let mut container = json!({ "name": name, "image": image, "resources": {} });
    if !words.is_empty() {
        container.set(words_field, words);
    }
    if let Some(port) = k.flags.get("port") {
        let port: i32 = port
            .parse()
            .map_err(|_| Error::new(format!("strconv.Atoi: parsing {port:?}: invalid syntax")))?;
        container.set("ports", json!([{ "containerPort": port }]));
    }
    Ok(container)
}

pub(crate) fn deployment(k: &mut Kubectl) -> Result {
    k.flags.required("image")?;
    let (name, images) = (name(k)?, k.flags.items("image"));
    if images.len() > 1 && !k.flags.trailing.is_empty() {
        return Err(Error::new("cannot specify multiple --image options and command"));
    }
    let mut containers = Vec::new();
    for image in &images {
        let short =
            image.rsplit('/').next().and_then(|last| last.split([':', '@']).next()).unwrap_or_default();
        containers.push(container(k, &short.replace(['_', '.'], "-"), image, "command", &k.flags.trailing)?);
    }
    containers.iter_mut().skip(1).for_each(|container| container.unset("ports"));
    let mut deployment = json!({ "spec": { "strategy": {} }, "status": {} });
    for field in ["metadata.labels.app", "spec.selector.matchLabels.app", "spec.template.metadata.labels.app"]
    {
        deployment.set(field, name.as_str());
    }
    deployment.set("spec.replicas", k.flags.integer("replicas").unwrap_or(1));
    deployment.set("spec.template.spec.containers", containers);
    send(k, "deployment", &name, deployment, Some("deployment"))
}

fn job_spec(k: &Kubectl, name: &str, restart: &str) -> Result<Value> {
    let container = container(k, name, k.flags.text("image"), "command", &k.flags.trailing)?;
    let spec = json!({ "containers": [container], "restartPolicy": restart });
    Ok(json!({ "template": { "metadata": {}, "spec": spec } }))
}

pub(crate) fn job(k: &mut Kubectl) -> Result {
    let (name, mut job) = (name(k)?, json!({ "status": {} }));
    match (k.flags.get("image"), k.flags.get("from").map(String::from)) {
        (Some(_), None) => job.set("spec", job_spec(k, &name, "Never")?),
        (None, Some(source)) => {
            let selection = k.select(&[source], false)?;
            Error::all(k.failures(&selection))?;
            let cronjob = selection.found.iter().find(|found| found.kind.name == "CronJob");
            let template = cronjob
                .ok_or_else(|| Error::new("from must be an existing cronjob"))?
                .document()
                .at("spec.jobTemplate");
            job.map_mut("").extend(template.entries("").map(|(key, value)| (key.clone(), value.clone())));
            job.map_mut("metadata.annotations")
                .insert("cronjob.kubernetes.io/instantiate".into(), "manual".into());
        }
        _ => return Err(Error::new("either --image or --from must be specified")),
    }
    send(k, "job", &name, job, Some("job"))
}

pub(crate) fn cronjob(k: &mut Kubectl) -> Result {
    k.flags.required("image")?;
    let (name, mut cronjob) = (name(k)?, json!({ "status": {} }));
    cronjob.set("spec.schedule", k.flags.required("schedule")?);
    cronjob.set("spec.jobTemplate.metadata.name", name.as_str());
    cronjob.set("spec.jobTemplate.spec", job_spec(k, &name, k.flags.get("restart").unwrap_or("OnFailure"))?);
    send(k, "cronjob", &name, cronjob, Some("cronjob"))
}

pub(crate) fn run(k: &mut Kubectl) -> Result {
    let (image, words) = (k.flags.required("image")?, k.arguments());
    let Some((name, words)) = words.split_first().filter(|_| !k.flags.arguments.is_empty()) else {
        return Err(k.misuse("NAME is required for run"));
    };
    if !is_image_name(image) {
        return Err(Error::new(format!("Invalid image name {image:?}: invalid reference format")));
    }
    let mut container =
        container(k, name, image, if k.flags.on("command") { "command" } else { "args" }, words)?;
    let pairs = |flag: &str| {
        let split =
            |pair: &String| pair.split_once('=').map(|(key, value)| (key.to_owned(), value.to_owned()));
        let checked =
            |pair: &String| split(pair).ok_or_else(|| Error::new(format!("invalid {flag}: {pair}")));
        k.flags.values(flag).iter().map(checked).collect::<Result<Vec<_>>>()
    };
    if k.flags.get("env").is_some() {
        container.set(
            "env",
            Value::from_iter(
                pairs("env")?.iter().map(|(name, value)| json!({ "name": name, "value": value })),
            ),
        );
    }
    if let Some(policy) = k.flags.get("image-pull-policy") {
        container.set("imagePullPolicy", policy);
    }
    if k.flags.on("privileged") {
        container.set("securityContext.privileged", true);
    }
    let restart = k.flags.get("restart").unwrap_or("Always");
    if !matches!(restart, "Always" | "OnFailure" | "Never") {
        return Err(k.misuse(format!("invalid restart policy: {restart}")));
    }
    let spec = json!({ "containers": [container], "dnsPolicy": "ClusterFirst", "restartPolicy": restart });
    let mut pod = json!({ "spec": spec, "status": {} });
    pod.set("metadata.labels", k.flags.get("labels").map_or(Ok(json!({ "run": name })), labels)?);
    if k.flags.get("annotations").is_some() {
        pod.set("metadata.annotations", Value::from_iter(pairs("annotations")?));
    }
    send(k, "pod", name, pod, None)
}

/// The registry and the tag may have capitals; the repository may not.
fn is_image_name(image: &str) -> bool {
    let path = image.split_once('/').map_or(image, |(_, path)| path);
    let repository = path.split([':', '@']).next().unwrap_or_default();
    let allowed = image.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:@".contains(c));
    allowed
        && !repository.is_empty()
        && !repository.contains(char::is_uppercase)
        && !image.ends_with([':', '/'])
}
