package parallel

import "sync"

// Memo builds a value once for each key, however many goroutines ask. The zero value is ready to use.
type Memo[K comparable, V any] struct{ entries sync.Map }

// Get returns the value of a key, calling build if there is none yet.
func (m *Memo[K, V]) Get(key K, build func() V) V {
	entry, found := m.entries.Load(key)
	if !found {
		entry, _ = m.entries.LoadOrStore(key, sync.OnceValue(build))
	}
	return entry.(func() V)()
}
