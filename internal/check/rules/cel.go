package rules

// InCEL returns the definition of a kind whose rules all restate the CEL of its CRD.
func InCEL[T any](group, kind string, all []Rule[T]) *Definition {
	for i := range all {
		all[i].InCEL = true
	}
	d := For(Kind[T]{Group: group, Kind: kind, Rules: all})
	d.onlyCEL = true
	return d
}

// OnlyCEL returns the definitions that [InCEL] made. They stand in for a part of
// the compiled CRD, so like its other parts they hold where project rules are off.
func (x Index) OnlyCEL() Index {
	only := Index{}
	for id, definitions := range x {
		for _, d := range definitions {
			if d.onlyCEL {
				only[id] = append(only[id], d)
			}
		}
	}
	return only
}
