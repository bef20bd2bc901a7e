package rules

// Kind is what a project says about one kind. T is the generated struct of one
// of its versions; objects of other versions and of a supplied CRD are read into it too.
type Kind[T any] struct {
	Group, Kind string
	// Versions limits all of this to some versions. Without any, it holds for all.
	Versions []string
	// Defaults holds the JSON values that the project gives to fields that are left out
	// of an object that is there. A key joins Kubernetes names with dots, and passes
	// through lists and maps without a step: spec.users.name.
	Defaults map[string]any
	// Descriptions holds a line of plain text for each field, with keys as in Defaults.
	Descriptions map[string]string
	// Rules run in order, after the API server's checks.
	Rules []Rule[T]
	// SetRules run after the Rules of all objects of a complete set.
	SetRules []SetRule[T]
}

// Rule is a rule on one object.
type Rule[T any] struct {
	// Says states the rule in one line of Markdown, with Kubernetes names.
	Says  string
	Check func(c *Checker, object *T)
	// InCEL is set if the CRD has the rule in CEL. It then gives way to a supplied CRD.
	InCEL bool
}

// SetRule is a rule on an object and the others of its set. It may blame any of them.
type SetRule[T any] struct {
	// Says states the rule in one line of Markdown, with Kubernetes names.
	Says  string
	Check func(c *Checker, object *T, set *Set)
}

// Definition is a [Kind] of any struct.
type Definition struct {
	Group, Kind  string
	Versions     []string
	Defaults     map[string]any
	Descriptions map[string]string
	// Statements and SetStatements hold what each rule says.
	Statements, SetStatements []string

	onlyCEL    bool
	check      func(*Checker, *Object)
	checkInSet func(*Checker, *Object, *Set)
}

// For returns the definition of a kind.
func For[T any](k Kind[T]) *Definition {
	d := &Definition{Group: k.Group, Kind: k.Kind, Versions: k.Versions, Defaults: k.Defaults, Descriptions: k.Descriptions}
	for _, rule := range k.Rules {
		d.Statements = append(d.Statements, rule.Says)
	}
	for _, rule := range k.SetRules {
		d.SetStatements = append(d.SetStatements, rule.Says)
	}
	d.check = func(c *Checker, o *Object) {
		typed := new(T)
		if !c.read(o, typed) {
			return
		}
		for _, rule := range k.Rules {
			if !rule.InCEL || o.kind.OmitsRules {
				rule.Check(c, typed)
			}
		}
	}
	d.checkInSet = func(c *Checker, o *Object, set *Set) {
		for _, rule := range k.SetRules {
			rule.Check(c, o.typed.(*T), set)
		}
	}
	return d
}
