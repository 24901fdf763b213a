#![cfg(test)]

mod arguments;
mod completion;
mod limits;
mod objects;
mod scheduler_config;
mod server;
mod yaml;

/// A Pod with one container and these further lines under `spec`.
fn pod(spec: &str) -> String {
    let spec: String = spec.lines().flat_map(|line| ["  ", line, "\n"]).collect();
    format!(
        "apiVersion: v1\nkind: Pod\nmetadata: {{name: app, labels: {{rev: one}}}}\nspec:\n{spec}  containers: [{{name: app, image: nginx}}]\n"
    )
}
