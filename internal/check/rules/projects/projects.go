// Package projects lists the projects that have rules.
package projects

import (
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
)

// Index returns the definitions of all projects.
var Index = sync.OnceValue(func() rules.Index {
	return rules.NewIndex()
})
