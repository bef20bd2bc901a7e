package server

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

const notInRelease = "Not in this Kubernetes release"

// isServed refuses a built-in kind that the release does not serve.
func (c *Request) isServed() bool {
	server := c.Kind.Server()
	switch first, last := c.Kind.Strategy.Served(); {
	case server.Release < first:
		c.report.Refuse(nil, notInRelease, fmt.Sprintf("%s does not serve %s; %s is the first release that does", server, c.Kind, first))
	case server.Release > last:
		c.report.Refuse(nil, notInRelease, fmt.Sprintf("%s does not serve %s; %s is the last release that does. %s", server, c.Kind, last, c.Kind.Deprecated))
	default:
		return true
	}
	return false
}

// builtIn checks an object of a built-in kind, and says of each fault which release or gate would mend it.
func (c *Request) builtIn() {
	server := c.Kind.Server()
	object := c.withStandIns(c.Object)
	known := value.Known(object)
	verdict := c.Kind.Strategy.Create(server, known)
	others := otherServers{strategy: c.Kind.Strategy, object: known}
	c.notes = map[*field.Error]note{}

	explained := c.losses(verdict.Losses, &others)
	c.lostVariables(object, verdict.Losses)
	verdict.Errors = slices.DeleteFunc(verdict.Errors, func(err *field.Error) bool {
		if since, excused := verdict.Excused[err]; excused {
			c.notes[err] = note{fmt.Sprintf("; %s lets this pass, and %s is the first release that refuses it", server, since), true}
			return false
		}
		if others.asked++; others.asked > limit.ShownFaults {
			return false
		}
		// An error with the remedy of a lost field follows from that loss, as when a volume is left with no source.
		remedy := server.Remedy(others.withoutError(err))
		if explained[remedy] || isLost(err.Field, verdict.Losses) {
			return true
		}
		c.notes[err] = note{text: suffix(remedy)}
		return false
	})
	c.relay(verdict, func(object map[string]any) kinds.Verdict { return c.Kind.Strategy.Create(server, object) })
}

// note is what the release adds to an error.
type note struct {
	// text follows the message.
	text string
	// excused makes the error a warning.
	excused bool
}

func suffix(remedy string) string {
	if remedy == "" {
		return ""
	}
	return "; " + remedy
}

var lossTexts = map[kinds.Cause]struct{ summary, message string }{
	kinds.NoSuchField: {notInRelease, "no such field"},
	kinds.NoSuchValue: {notInRelease, "no such value"},
	kinds.Dropped:     {"Field would be dropped", "the API server would drop this field"},
	kinds.Shortened:   {"Field would be dropped", "the API server would drop items of this list"},
	kinds.Replaced:    {"Field would be changed", "the API server would store another value here"},
}

// losses reports the fields that would not be stored, and returns their remedies.
func (c *Request) losses(losses []kinds.Loss, others *otherServers) map[string]bool {
	slices.SortFunc(losses, func(a, b kinds.Loss) int { return a.Path.Compare(b.Path) })
	remedies := map[string]bool{}
	for _, loss := range losses {
		var remedy string
		if others.asked++; others.asked <= limit.ShownFaults {
			remedy = c.Kind.Server().Remedy(others.withoutLoss(loss))
		}
		text := lossTexts[loss.Cause]
		if remedy != "" {
			remedies[remedy] = true
		} else if text.summary != notInRelease && !c.whollyKnown(parentOf(loss.Path)) {
			continue // it may hang on an unknown value beside it
		}
		c.report.Refuse(loss.Path, text.summary, text.message+suffix(cmp.Or(remedy, loss.Advice)))
	}
	return remedies
}

// isLost reports whether a field, by the name that the server gives it, is lost or lies in one that is.
func isLost(name string, losses []kinds.Loss) bool {
	return slices.ContainsFunc(losses, func(loss kinds.Loss) bool {
		rest, found := strings.CutPrefix(name, loss.Path.String())
		return found && (rest == "" || rest[0] == '.' || rest[0] == '[')
	})
}

// otherServers gives the verdicts on one object of servers with other releases and gates.
type otherServers struct {
	strategy kinds.Strategy
	object   map[string]any
	verdicts parallel.Memo[*release.Server, kinds.Verdict]
	// asked counts the faults so far. No remedy is sought for one that will not be shown.
	asked int
}

func (o *otherServers) verdict(server *release.Server) kinds.Verdict {
	return o.verdicts.Get(server, func() kinds.Verdict { return o.strategy.Create(server, o.object) })
}

func (o *otherServers) withoutLoss(loss kinds.Loss) func(*release.Server) bool {
	holds := func(other kinds.Loss) bool {
		return len(other.Path) <= len(loss.Path) && slices.Equal(other.Path, loss.Path[:len(other.Path)])
	}
	// A gate that is off drops a field, but refuses a value.
	refuses := func(err *field.Error) bool {
		return loss.Cause == kinds.NoSuchValue && strings.HasPrefix(loss.Path.String(), err.Field)
	}
	return func(server *release.Server) bool {
		verdict := o.verdict(server)
		return !slices.ContainsFunc(verdict.Losses, holds) && !slices.ContainsFunc(verdict.Errors, refuses)
	}
}

func (o *otherServers) withoutError(err *field.Error) func(*release.Server) bool {
	return func(server *release.Server) bool {
		verdict := o.verdict(server)
		same := func(other *field.Error) bool { return other.Field == err.Field && other.Type == err.Type }
		return !slices.ContainsFunc(verdict.Errors, same) && !isLost(err.Field, verdict.Losses)
	}
}
