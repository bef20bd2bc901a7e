// Package builtin offers the kinds that the API server has without a CRD, and
// runs on them what the server runs on a create, from k8s.io/kubernetes.
package builtin

import (
	"cmp"
	"context"
	"encoding/json"
	"reflect"
	"slices"
	_ "time/tzdata" // A CronJob's time zone is looked up on this host, which may have no database of them.

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/endpoints/deprecation"
	"k8s.io/apiserver/pkg/registry/rest"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// Origin names the release of Kubernetes that go.mod requires.
var Origin = kinds.Origin{Project: "kubernetes", Source: "kubernetes/kubernetes", Revision: "v1.37.2"}

// version is one version of an API group.
type version struct {
	schema.GroupVersion
	resources []resource
}

type resource struct {
	// prototype is an empty object of the versioned type.
	prototype            runtime.Object
	namespaced, nameless bool
	// storesStatus is set where a create keeps the status that it is given.
	storesStatus bool
	// handler is what the server checks outside any strategy. It takes an object of the internal type, and may change it.
	handler func(context.Context, runtime.Object) field.ErrorList
	// strategy is nil for a kind that is not stored.
	strategy rest.RESTCreateStrategy
}

// strategy is the [kinds.Strategy] of one kind.
type strategy struct {
	id schema.GroupVersionKind
	resource
}

func (r resource) goType() reflect.Type { return reflect.TypeOf(r.prototype).Elem() }

// Kinds returns the built-in kinds that the newest release serves.
func Kinds() []*kinds.Kind { return kindsOf(versions()) }

// WithRemovedVersions returns every version of the kinds of which an older release serves one that the newest does not.
func WithRemovedVersions() []*kinds.Kind {
	removed := kindsOf(removedVersions())
	return append(slices.DeleteFunc(Kinds(), func(k *kinds.Kind) bool {
		return !slices.ContainsFunc(removed, func(other *kinds.Kind) bool { return other.ID().GroupKind() == k.ID().GroupKind() })
	}), removed...)
}

func kindsOf(versions []version) []*kinds.Kind {
	var all []*kinds.Kind
	for _, v := range versions {
		for _, r := range v.resources {
			info := kinds.Info{
				Group: v.Group, Version: v.Version, Kind: r.goType().Name(), Origin: Origin,
				BuiltIn: true, Namespaced: r.namespaced, Nameless: r.nameless, StatusSubresource: !r.storesStatus,
			}
			typed := r.prototype.DeepCopyObject()
			typed.GetObjectKind().SetGroupVersionKind(info.ID())
			info.Deprecated = deprecation.WarningMessage(typed)
			plural, _ := meta.UnsafeGuessKindToResource(info.ID()) // right for every built-in kind
			info.Plural, info.ShortNames = plural.Resource, shortNames[info.Kind]
			k := kinds.FromStruct(info, r.goType())
			k.Strategy = strategy{info.ID(), r}
			all = append(all, k)
		}
	}
	return all
}

func (s strategy) Served() (first, last target.Release) {
	first, last = cmp.Or(release.Items(s.goType())[""].Since, target.Oldest), target.Newest
	if beta, ok := s.prototype.(interface{ APILifecycleRemoved() (major, minor int) }); ok {
		_, removed := beta.APILifecycleRemoved()
		last = min(last, target.Release(removed-1))
	}
	return first, last
}

func (s strategy) Create(server *release.Server, object map[string]any) kinds.Verdict {
	defer useScheme(s.id.Group)()
	defer asRunBy(server, s.id.Kind).Use()()
	internal, err := toInternal(s.id, object)
	if err != nil {
		return unreadable(err)
	}
	ctx := kinds.CreateRequest(s.id, object)
	var refused field.ErrorList
	if s.handler != nil {
		refused = s.handler(ctx, internal)
	}
	var verdict kinds.Verdict
	if s.strategy != nil {
		verdict = kinds.RunCreate(ctx, bound(s.strategy, object), internal)
	}
	stored, err := scheme.UnsafeConvertToVersion(internal, s.id.GroupVersion())
	if err != nil {
		return unreadable(err)
	}
	c := comparison{server: server, kind: s.id.Kind}
	c.value(object, reflect.ValueOf(stored))
	verdict.Losses, verdict.Warnings = c.losses, append(verdict.Warnings, c.warnings...)
	verdict.Errors = slices.DeleteFunc(slices.Concat(verdict.Errors, refused, c.errors, laterCEL(server.Release, s.id.Group, object)), c.isUnseen)
	verdict.Errors = withoutDerived(s.id.Kind, verdict.Errors)
	hideUID(verdict.Errors)
	placeFormats(verdict.Warnings, object)
	verdict.Excused = excused(server.Release, s.id.Kind, verdict.Errors)
	return verdict
}

func unreadable(err error) kinds.Verdict {
	return kinds.Verdict{Errors: field.ErrorList{{Type: field.ErrorTypeInvalid, Detail: err.Error()}}}
}

func (s strategy) Serialise(server *release.Server, object map[string]any) (served map[string]any, err error) {
	apiVersion, _ := object["apiVersion"].(string)
	written := schema.FromAPIVersionAndKind(cmp.Or(apiVersion, s.id.GroupVersion().String()), s.id.Kind)
	register(written.Group) // an Event may be one of the other group
	defer useScheme(s.id.Group)()
	defer asRunBy(server, s.id.Kind).Use()()
	internal, err := toInternal(written, object)
	if err != nil {
		return nil, err
	}
	if s.strategy != nil {
		kinds.Prepare(kinds.CreateRequest(s.id, object), s.strategy, internal)
	}
	versioned, err := scheme.UnsafeConvertToVersion(internal, s.id.GroupVersion())
	if err != nil {
		return nil, err
	}
	err = throughJSON(versioned, &served)
	return served, err
}

func toInternal(id schema.GroupVersionKind, object map[string]any) (runtime.Object, error) {
	versioned, err := scheme.New(id)
	if err != nil {
		return nil, err
	}
	if err := throughJSON(object, versioned); err != nil {
		return nil, err
	}
	scheme.Default(versioned)
	return scheme.UnsafeConvertToVersion(versioned, runtime.InternalGroupVersioner)
}

// throughJSON converts as a request does. The library's direct converter copies
// its whole cache for each field that is new to it, which a plan of many kinds feels.
func throughJSON(from, to any) error {
	text, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return utiljson.Unmarshal(text, to)
}

func stored(prototype runtime.Object, strategy rest.RESTCreateStrategy) resource {
	return resource{prototype: prototype, namespaced: strategy.NamespaceScoped(), strategy: strategy}
}
