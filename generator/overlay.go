package main

import (
	"maps"
	"slices"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
)

// overlay holds what this project says about kinds, beyond their CRDs.
type overlay struct {
	// Sensitive lists kinds by API group.
	Sensitive map[string][]string `json:"sensitive"`
}

func (o overlay) sensitiveKinds() []runtimeschema.GroupKind {
	var all []runtimeschema.GroupKind
	for _, group := range slices.Sorted(maps.Keys(o.Sensitive)) {
		for _, name := range o.Sensitive[group] {
			all = append(all, runtimeschema.GroupKind{Group: group, Kind: name})
		}
	}
	return all
}
