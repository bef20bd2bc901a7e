package credential

// These places hold credentials though no name says so. Each is the end of a
// path, as dotted keys without indexes.

// listedEverywhere is cloud-init data, which projects also embed in each other's kinds, and files that hold only passwords.
var listedEverywhere = []string{"userData", "userDataBase64", "userdata", "user-data", "user_data", "customData", "userlist.txt", ".pgpass"}

var listedByGroup = map[string][]string{
	"anywhere.eks.amazonaws.com": {"licenseToken"},
	"kustomize.config.k8s.io":    {"secretGenerator.literals"},
}
