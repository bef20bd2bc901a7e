package target

import (
	"cmp"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/util/version"
)

// Release is a minor release of Kubernetes: 31 for 1.31. The zero value stands for [Newest].
type Release uint

// The range of releases that objects can be checked against.
const (
	Oldest Release = 30
	Newest Release = 37
)

// Minor returns 31 for 1.31.
func (r Release) Minor() uint { return uint(cmp.Or(r, Newest)) }

// Version returns the release in the form that Kubernetes' libraries take.
func (r Release) Version() *version.Version { return version.MajorMinor(1, r.Minor()) }

func (r Release) String() string { return r.Version().String() }

// ErrOutOfRange is the error for a release before [Oldest] or after [Newest].
var ErrOutOfRange = fmt.Errorf("must be a release from %s to %s", Oldest, Newest)

// ParseRelease reads "1.31", or a server's version such as "v1.31.4-eks-2d5f260".
// With [ErrOutOfRange] it returns the nearest release that is in range.
func ParseRelease(text string) (Release, error) {
	parsed, err := version.ParseGeneric(text)
	switch {
	case err != nil:
		return 0, errors.New(`must be a release of Kubernetes, such as "` + Newest.String() + `"`)
	case parsed.LessThan(Oldest.Version()):
		return Oldest, ErrOutOfRange
	case parsed.AtLeast((Newest + 1).Version()):
		return Newest, ErrOutOfRange
	}
	return Release(parsed.Minor()), nil
}
