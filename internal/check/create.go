package check

import (
	"github.com/kindform/terraform-provider-k8s/internal/check/admission"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/crossplane"
	"github.com/kindform/terraform-provider-k8s/internal/check/rules/projects"
	"github.com/kindform/terraform-provider-k8s/internal/check/server"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// create takes a copy of a decoded object through the steps of a create. The
// faults have paths in Kubernetes names.
func (o Options) create(k *kinds.Kind, object map[string]any, printer schema.Printer) (report fault.Report, ruled *rules.Object, err error) {
	request, err := server.NewRequest(k, object, printer, &report)
	if err != nil {
		return report, nil, err
	}
	project := projects.Index()
	if o.Target.SkipProjectRules {
		project = projects.OnlyCEL()
	}
	project.Default(k, request.Object)
	request.Check()
	crossplane.RequireParameters(k, request.Object, printer, &report)
	if report.Errors.Empty() {
		o.Cluster.Check(admission.Request{Target: o.Target, Kinds: o.Kinds, Kind: k, Object: request.Object}, &report)
	}
	ruled = project.Check(k, object, request.Object, printer, &report)
	return report, ruled, nil
}
