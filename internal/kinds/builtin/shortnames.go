package builtin

// shortNames are those that the API server announces, by kind. Its storage
// declares them, which the provider does not link. A test compares with a real server.
var shortNames = map[string][]string{
	"CertificateSigningRequest": {"csr"},
	"ConfigMap":                 {"cm"},
	"CronJob":                   {"cj"},
	"CustomResourceDefinition":  {"crd", "crds"},
	"DaemonSet":                 {"ds"},
	"Deployment":                {"deploy"},
	"Endpoints":                 {"ep"},
	"Event":                     {"ev"},
	"HorizontalPodAutoscaler":   {"hpa"},
	"IPAddress":                 {"ip"},
	"Ingress":                   {"ing"},
	"LimitRange":                {"limits"},
	"Namespace":                 {"ns"},
	"NetworkPolicy":             {"netpol"},
	"Node":                      {"no"},
	"PersistentVolume":          {"pv"},
	"PersistentVolumeClaim":     {"pvc"},
	"Pod":                       {"po"},
	"PodDisruptionBudget":       {"pdb"},
	"PriorityClass":             {"pc"},
	"ReplicaSet":                {"rs"},
	"ReplicationController":     {"rc"},
	"ResourceQuota":             {"quota"},
	"Service":                   {"svc"},
	"ServiceAccount":            {"sa"},
	"StatefulSet":               {"sts"},
	"StorageClass":              {"sc"},
	"VolumeAttributesClass":     {"vac"},
}
