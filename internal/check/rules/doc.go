// Package rules runs what a project asks of its kinds beyond their CRDs.
//
// Each project is a package below this one, and is listed in package projects.
// It states its rules on the generated structs:
//
//	func Kinds() []*rules.Definition {
//		return []*rules.Definition{rules.For(rules.Kind[api.PoolV1]{
//			Group: "example.com", Kind: "Pool",
//			Defaults:     map[string]any{"spec.size": 1},
//			Descriptions: map[string]string{"spec.size": "The number of machines."},
//			Rules: []rules.Rule[api.PoolV1]{
//				{Says: "`size` is at most `limit`, which is required.", Check: poolSize},
//			},
//		})}
//	}
//
//	func poolSize(c *rules.Checker, pool *api.PoolV1) {
//		if spec := pool.Spec; c.Require(spec.Limit) && *spec.Size > *spec.Limit {
//			c.Refuse(spec.Size, "must be at most %s", spec.Limit)
//		}
//	}
//
// # Reading an object
//
// No pointer in the struct is nil. A field that is left out points to a zero
// value, so a rule follows any chain of fields without a test, and never compares
// one with nil. It asks [Checker.Has], [Checker.Lacks] or [Checker.Empty] instead.
//
// A pointer also stands for its field's place in the object; see [Place]. So take
// list items by index or with [Each], since a copy is nowhere in the object.
//
// # Unknown values
//
// A value is unknown if Terraform does not know it yet, if an earlier check or
// rule has refused it, or if a supplied CRD gives it another type than the struct.
// It reads as zero, and Has, Lacks and Empty are all false for it. A fault is
// dropped if its place, or a place that its message names, is unknown. That covers
// most rules. One that concludes something from any other zero value, or from
// finding no match in a list, first asks [Checker.Known].
//
// Package rulestest makes each place of each test case unknown in turn, and so
// finds a rule that forgot to ask.
//
// # Messages
//
// A message follows the field's path, says what is allowed, and holds no value of
// the user's. It names other fields with %s, which spells them as the user does.
//
// # Cost
//
// The definitions are built when the first object is checked. A project's package
// does no work before that, so it wraps a regular expression in [sync.OnceValue].
package rules
